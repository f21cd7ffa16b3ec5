-- A database as version 2 wrote it. Never change this file: every release must open it.
BEGIN TRANSACTION;
CREATE TABLE actions (
        game TEXT NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        turns INTEGER NOT NULL,  -- this and the winner after the action, so lists replay nothing
        winner INTEGER,
        time INTEGER NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',0,'start',0,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',1,'roll 3',0,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',2,'move S-3',1,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',3,'roll 3',1,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',4,'move S-3',2,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',5,'roll F5',2,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',6,'move pass',3,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',7,'roll 1',3,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',8,'move 3-6',4,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',9,'roll 5',4,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',10,'move 3-10',5,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',11,'roll 1',5,NULL,1798942970);
INSERT INTO "actions" VALUES('cuzl6l6xtwio67uindi5xswv',12,'move 6-7',6,NULL,1798942970);
CREATE TABLE boards (
        visitor TEXT NOT NULL,
        id TEXT NOT NULL,
        file TEXT NOT NULL,     -- the board file
        about TEXT NOT NULL,    -- JSON: its house rules and minutes, so lists play no games
        time INTEGER NOT NULL,  -- in microseconds
        PRIMARY KEY (visitor, id)
    ) WITHOUT ROWID;
INSERT INTO "boards" VALUES('66d34fba71f8f450f7e45598853e53bf','0123456789abcdef','format = 1
name = "Gärtchen <3"
die = [1, 2, 3, 4, 5]
opening = 3
right = 2
left = 4
main = 9
back = 1
pollen = [8]
papa = [16]
river = [12, 13]
fly = 11
','{"house": {"cure": "stop", "lap": "last-resort", "fork": "passing"}, "minutes": {"2": 6, "3": 9, "4": 10}}',1798942970226131);
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        board TEXT NOT NULL,    -- its name, for lists
        seating TEXT NOT NULL,  -- JSON: who sits where, and the table's settings
        start TEXT NOT NULL     -- the saved game that the actions continue
    );
INSERT INTO "games" VALUES('cuzl6l6xtwio67uindi5xswv','Gärtchen <3','{"seats":[{"player":{"name":"","colour":"red","bot":null},"holder":"66d34fba71f8f450f7e45598853e53bf","stand_in":false,"key":"2nvaYIKKvWx5XLevsVAnIRd_"},{"player":{"name":"","colour":"yellow","bot":null},"holder":"66d34fba71f8f450f7e45598853e53bf","stand_in":false,"key":"xv-tMlFDx4yo1yFN1MFn3b23"}],"host":"66d34fba71f8f450f7e45598853e53bf","key":"dhJ16nDlLOAwcnh_FVe4D3W3","real_die":false,"hints":true,"speed":"instant","rematch":null}','{
  "format": 1,
  "board": {"format": 1, "name": "Gärtchen <3", "die": [1, 2, 3, 4, 5], "opening": 3, "right": 2, "left": 4, "main": 9, "back": 1, "pollen": [8], "papa": [16], "river": [12, 13], "fly": 11},
  "rules": {"cure": "stop", "lap": "last-resort", "fork": "passing"},
  "players": [
    {"name": "", "colour": "red", "bot": null},
    {"name": "", "colour": "yellow", "bot": null}
  ],
  "opening": [[0, 3]],
  "first": 2,
  "turns": [],
  "seen": []
}
');
CREATE TABLE members (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (visitor, game)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('66d34fba71f8f450f7e45598853e53bf','cuzl6l6xtwio67uindi5xswv');
CREATE INDEX members_by_game ON members (game);
COMMIT;
PRAGMA user_version = 2;
