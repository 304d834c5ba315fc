CREATE TABLE actors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  hometown TEXT,
  union_member TEXT
);
INSERT INTO actors VALUES
(1, 'Zeno Desai', 26, 'Rusk', 'yes'),
(2, 'Orla Marsh', 27, 'Windle', 'yes'),
(3, 'Rosa Brandt', 24, 'Pell', 'yes'),
(4, 'Tess Okoro', 42, 'Pell', 'no'),
(5, 'Leo Voss', 46, 'Windle', 'yes'),
(6, 'Cleo Tanaka', 19, 'Windle', 'yes'),
(7, 'Finn Okoro', 30, 'Rusk', 'yes'),
(8, 'Cora Desai', 55, 'Rusk', 'yes'),
(9, 'Alba Farrow', 66, 'Windle', 'no'),
(10, 'Ada Roche', 54, 'Pell', 'no'),
(11, 'Boris Holt', 62, 'Pell', 'yes'),
(12, 'Dara Lind', 65, 'Rusk', 'no');
CREATE TABLE directors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  resident INTEGER,
  joined TEXT,
  nationality TEXT
);
INSERT INTO directors VALUES
(1, 'Gita Farrow', 1, '2023-09-03', 'Chilean'),
(2, 'Vera Tanaka', 1, '2013-01-27', 'Irish'),
(3, 'Emil Brandt', 1, '2020-04-13', 'Polish'),
(4, 'Bram Pryce', 1, '2018-10-05', 'Polish'),
(5, 'Kira Amari', 0, '2022-09-15', 'Irish'),
(6, 'Umar Tanaka', 1, '2015-06-17', 'Polish'),
(7, 'Dev Desai', 0, '2016-05-25', 'Irish'),
(8, 'Faye Quill', 1, '2020-08-18', 'Chilean'),
(9, 'Hugo Ekdal', 1, '2021-11-07', 'Chilean'),
(10, 'Mina Roche', 0, '2023-04-12', 'Chilean'),
(11, 'Ned Ekdal', 0, '2017-08-09', 'Polish'),
(12, 'Wim Mbeki', 1, '2022-07-26', 'Irish');
CREATE TABLE plays (
  id INTEGER PRIMARY KEY,
  name TEXT,
  genre TEXT,
  opened TEXT,
  tickets_sold INTEGER,
  director_id INTEGER,
  playwright_id INTEGER,
  FOREIGN KEY (director_id) REFERENCES directors(id),
  FOREIGN KEY (playwright_id) REFERENCES actors(id)
);
INSERT INTO plays VALUES
(1, 'Salt Moon', 'musical', '2024-04-22', 3016, 8, 11),
(2, 'The Lodger Sings', 'comedy', '2024-08-14', 438, 12, 9),
(3, 'Tin Crown', 'tragedy', '2024-06-17', 1280, 6, 11),
(4, 'Low Tide', 'musical', '2024-07-24', 1461, 11, 5),
(5, 'Paper Wolves', 'comedy', '2024-11-05', 3230, 4, 9),
(6, 'Night Ferry', 'tragedy', '2025-08-17', 4038, 11, 5),
(7, 'Glass Orchard', 'tragedy', '2025-06-21', 334, 3, 6),
(8, 'Cold Supper', 'comedy', '2025-10-05', 3722, 5, 11);
CREATE TABLE castings (
  id INTEGER PRIMARY KEY,
  actor_id INTEGER,
  play_id INTEGER,
  fee INTEGER,
  FOREIGN KEY (actor_id) REFERENCES actors(id),
  FOREIGN KEY (play_id) REFERENCES plays(id)
);
INSERT INTO castings VALUES
(1, 3, 2, 1691),
(3, 11, 2, 1941),
(4, 5, 4, 2263),
(5, 10, 1, 901),
(6, 2, 4, 1181),
(7, 11, 4, 2126),
(8, 3, 1, 1930),
(9, 1, 3, 1993),
(10, 2, 6, 2306),
(11, 4, 2, 2562),
(12, 7, 7, 1753),
(13, 4, 4, 1096),
(15, 7, 4, 2599),
(16, 1, 6, 2656),
(17, 4, 3, 2250),
(19, 10, 4, 1221),
(20, 2, 3, 2309),
(21, 5, 6, 714),
(22, 5, 2, 433),
(23, 4, 5, 1122),
(24, 3, 5, 926);
