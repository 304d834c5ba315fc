CREATE TABLE coaches (
  id INTEGER PRIMARY KEY,
  name TEXT,
  licensed INTEGER,
  hired TEXT,
  salary INTEGER
);
INSERT INTO coaches VALUES
(1, 'Zeno Dunn', 0, '2015-03-17', 52072),
(2, 'Ines Farrow', 1, '2023-05-20', 48022),
(3, 'Sami Brandt', 1, '2020-11-07', 46764),
(4, 'Ada Holt', 0, '2020-07-19', 35435),
(5, 'Edda Thorne', 0, '2014-10-28', 33692),
(6, 'Umar Dunn', 0, '2021-02-03', 48499),
(7, 'Mina Pryce', 1, '2019-03-04', 40343),
(8, 'Orla Mbeki', 1, '2024-12-09', 24946),
(9, 'Boris Tanaka', 1, '2015-05-03', 51514),
(10, 'Alba Novak', 1, '2021-10-04', 37026),
(11, 'Vera Novak', 1, '2024-12-06', 49796),
(12, 'Dara Ibarra', 1, '2018-11-27', 56157);
CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name TEXT,
  position TEXT,
  age INTEGER,
  injured TEXT,
  hometown TEXT,
  goals INTEGER
);
INSERT INTO players VALUES
(1, 'Gita Novak', 'defender', 13, 'yes', 'Crail', 13),
(2, 'Hugo Keane', 'striker', 14, 'yes', 'Dunmore', 20),
(3, 'Wim Tanaka', 'striker', 18, 'yes', 'Crail', 23),
(4, 'Jon Sayer', 'keeper', 19, 'no', 'Dunmore', 6),
(5, 'Piet Keane', 'winger', 18, 'no', 'Dunmore', 9),
(6, 'Emil Amari', 'keeper', 13, 'yes', 'Ashby', 19),
(7, 'Finn Ibarra', 'defender', 14, 'yes', 'Dunmore', 21),
(8, 'Kira Farrow', 'winger', 18, 'no', 'Crail', 5),
(9, 'Bram Holt', 'striker', 18, 'yes', 'Crail', 0),
(10, 'Dev Voss', 'defender', 19, 'yes', 'Ashby', 27),
(11, 'Leo Voss', 'keeper', 14, 'no', 'Ashby', 17),
(12, 'Cora Novak', 'winger', 17, 'yes', 'Ashby', 12);
CREATE TABLE squads (
  id INTEGER PRIMARY KEY,
  name TEXT,
  league TEXT,
  points INTEGER,
  coach_id INTEGER,
  captain_id INTEGER,
  FOREIGN KEY (coach_id) REFERENCES coaches(id),
  FOREIGN KEY (captain_id) REFERENCES players(id)
);
INSERT INTO squads VALUES
(1, 'Falcons', 'South', 34, 7, 6),
(2, 'Otters', 'South', 52, 4, 9),
(3, 'Lynxes', 'Coastal', 14, 4, 4),
(4, 'Badgers', 'South', 48, 3, 10),
(5, 'Hornets', 'Coastal', 18, 6, 3),
(6, 'Ravens', 'North', 19, 4, 12),
(7, 'Stags', 'North', 33, 8, 4),
(8, 'Pumas', 'North', 49, 8, 5);
CREATE TABLE appearances (
  id INTEGER PRIMARY KEY,
  player_id INTEGER,
  squad_id INTEGER,
  minutes INTEGER,
  FOREIGN KEY (player_id) REFERENCES players(id),
  FOREIGN KEY (squad_id) REFERENCES squads(id)
);
INSERT INTO appearances VALUES
(1, 4, 7, 397),
(2, 2, 6, 316),
(3, 10, 4, 257),
(4, 4, 4, 708),
(7, 1, 1, 374),
(8, 4, 2, 451),
(9, 9, 3, 534),
(10, 11, 4, 356),
(11, 2, 2, 334),
(12, 7, 1, 342),
(13, 2, 1, 237),
(14, 4, 6, 309),
(15, 8, 4, 216),
(16, 2, 5, 702),
(17, 6, 5, 756),
(18, 11, 3, 649),
(21, 9, 2, 758),
(22, 5, 1, 583),
(23, 10, 7, 606),
(24, 2, 4, 259);
