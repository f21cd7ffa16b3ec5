-- A database as version 1 wrote it. Never change this file: every release must open it.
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
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',0,'start',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',1,'face 3',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',2,'unface 0',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',3,'face F',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',4,'face 4',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',5,'roll 2',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',6,'unroll',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',7,'roll F2',0,NULL,1798914135);
INSERT INTO "actions" VALUES('fzac6w4wladtjn4soaxluky5',8,'move F11-13',1,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',0,'start',0,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',1,'roll F5',0,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',2,'move F20-25',1,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',3,'roll 4',1,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',4,'move S-8',2,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',5,'roll 5',2,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',6,'move S-9',3,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',7,'roll 1',3,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',8,'move 8-9',4,NULL,1798914135);
INSERT INTO "actions" VALUES('ln2odn7mlxtxrrgqh47f334q',9,'undo 3',3,NULL,1798914135);
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        board TEXT NOT NULL,    -- its name, for lists
        seating TEXT NOT NULL,  -- JSON: who sits where, and the table's settings
        start TEXT NOT NULL     -- the saved game that the actions continue
    );
INSERT INTO "games" VALUES('ln2odn7mlxtxrrgqh47f334q','Classic','{"seats":[{"player":{"name":"Mia","colour":"red","bot":null},"holder":"6950df1962704ead20733418df924c40","stand_in":false,"key":"RXW2gcO-ZOLX_e1DFdeB3QxJ"},{"player":{"name":"Oma","colour":"yellow","bot":null},"holder":"3907791a831e2e5c383fba601a0f08e0","stand_in":true,"key":"4daEzpbTz2jlTcGTgC8r7PZn"}],"host":"6950df1962704ead20733418df924c40","key":"eklhi7EO47m8Judpf0irgpcw","real_die":false,"hints":true,"speed":"instant","rematch":null}','{
  "format": 1,
  "board": {"format": 1, "name": "Classic", "die": [1, 2, 3, 4, 5], "opening": 3, "right": 4, "left": 7, "main": 17, "back": 4, "pollen": [11], "papa": [29], "river": [16, 17, 25, 26, 27], "fly": 20},
  "rules": {"cure": "stop", "lap": "free", "fork": "passing"},
  "players": [
    {"name": "Mia", "colour": "red", "bot": null},
    {"name": "", "colour": "yellow", "bot": null}
  ],
  "opening": [[2, 3]],
  "first": 2,
  "turns": [],
  "seen": []
}
');
INSERT INTO "games" VALUES('fzac6w4wladtjn4soaxluky5','Short','{"seats":[{"player":{"name":"Mia","colour":"red","bot":null},"holder":"6950df1962704ead20733418df924c40","stand_in":false,"key":"h6zDXhsrgWDN-wTX0JhVXTiv"},{"player":{"name":"Jörg","colour":"yellow","bot":null},"holder":"6950df1962704ead20733418df924c40","stand_in":false,"key":"v-Qgnb9KYE_gwJilASBjlPQq"}],"host":"6950df1962704ead20733418df924c40","key":"i3YF8vXDaMOyKpZtApO8ve09","real_die":true,"hints":true,"speed":"instant","rematch":null}','{
  "format": 1,
  "board": {"format": 1, "name": "Short", "die": [1, 2, 3, 4, 5], "opening": 3, "right": 2, "left": 4, "main": 9, "back": 1, "pollen": [8], "papa": [16], "river": [12, 13], "fly": 11},
  "rules": {"cure": "stop", "lap": "last-resort", "fork": "passing"},
  "players": [
    {"name": "Mia", "colour": "red", "bot": null},
    {"name": "Jörg", "colour": "yellow", "bot": null}
  ],
  "opening": [],
  "first": 1,
  "turns": [],
  "seen": []
}
');
CREATE TABLE members (
        visitor TEXT NOT NULL,
        game TEXT NOT NULL,
        PRIMARY KEY (visitor, game)
    ) WITHOUT ROWID;
INSERT INTO "members" VALUES('6950df1962704ead20733418df924c40','fzac6w4wladtjn4soaxluky5');
INSERT INTO "members" VALUES('3907791a831e2e5c383fba601a0f08e0','ln2odn7mlxtxrrgqh47f334q');
INSERT INTO "members" VALUES('6950df1962704ead20733418df924c40','ln2odn7mlxtxrrgqh47f334q');
CREATE INDEX members_by_game ON members (game);
COMMIT;
PRAGMA user_version = 1;
