-- A database as version 3 wrote it. Never change this file: every release must open it.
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
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',0,'start',0,NULL,1799079624);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',1,'face 5',0,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',2,'face 4 computer',0,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',3,'face 1',0,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',4,'roll 5',0,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',5,'move S-7',1,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',6,'roll 4 computer',1,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',7,'move S-4',2,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',8,'roll 1',2,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',9,'move S-1',3,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',10,'roll 5',3,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',11,'move S-7',4,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',12,'roll F4 computer',4,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',13,'move F11-15',5,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',14,'roll 2',5,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',15,'move 1-3',6,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',16,'roll 2',6,NULL,1799079625);
INSERT INTO "actions" VALUES('ipdrtnmjf5xuvbuubgwp4xhz',17,'withdraw',6,NULL,1799079625);
CREATE TABLE boards (
        visitor TEXT NOT NULL,
        id TEXT NOT NULL,
        file TEXT NOT NULL,     -- the board file
        about TEXT NOT NULL,    -- JSON: its house rules and minutes, so lists play no games
        time INTEGER NOT NULL,  -- in microseconds
        PRIMARY KEY (visitor, id)
    ) WITHOUT ROWID;
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        board TEXT NOT NULL,    -- its name, for lists
        seating TEXT NOT NULL,  -- JSON: who sits where, and the table's settings
        start TEXT NOT NULL     -- the saved game that the actions continue
    );
INSERT INTO "games" VALUES('ipdrtnmjf5xuvbuubgwp4xhz','Short','{"seats":[{"player":{"name":"Mia","colour":"red","bot":null},"holder":"6950df1962704ead20733418df924c40","stand_in":false,"resting":false,"key":"E34IAKdcf1pL0z7UHW9joP45"},{"player":{"name":"","colour":"yellow","bot":"casual"},"holder":null,"stand_in":false,"resting":false,"key":"oxhUOzAwDI6kPpYQ77JcsbXU"},{"player":{"name":"Oma","colour":"green","bot":null},"holder":"3907791a831e2e5c383fba601a0f08e0","stand_in":true,"resting":true,"key":"JSKeTeFvUFc1MUNghmxYoNwE"}],"host":"6950df1962704ead20733418df924c40","key":"PutWktIrRtOOM-a0Z6WgsgHj","real_die":true,"hints":false,"speed":"instant","rematch":null,"series":null,"wins":[],"closed":true,"removed":[]}','{
  "format": 2,
  "board": {"format": 1, "name": "Short", "die": [1, 2, 3, 4, 5], "opening": 3, "right": 2, "left": 4, "main": 9, "back": 1, "pollen": [8], "papa": [16], "river": [12, 13], "fly": 11},
  "rules": {"cure": "stop", "lap": "last-resort", "fork": "passing"},
  "settings": {"real_die": true, "hints": false, "speed": "instant"},
  "players": [
    {"name": "Mia", "colour": "red", "bot": null},
    {"name": "", "colour": "yellow", "bot": "casual"},
    {"name": "", "colour": "green", "bot": null}
  ],
  "opening": [],
  "first": 1,
  "start": "S,S,V,V/S,S,S,S/S,S,S,V 11 1",
  "turns": [],
  "seen": []
}
');
CREATE TABLE members (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (visitor, game)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('3907791a831e2e5c383fba601a0f08e0','ipdrtnmjf5xuvbuubgwp4xhz');
INSERT INTO "members" VALUES('6950df1962704ead20733418df924c40','ipdrtnmjf5xuvbuubgwp4xhz');
CREATE INDEX members_by_game ON members (game);
COMMIT;
PRAGMA user_version = 3;
