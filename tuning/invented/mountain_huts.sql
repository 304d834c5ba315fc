CREATE TABLE hut (
  hid INTEGER,
  hut TEXT,
  valley TEXT,
  elevation INTEGER,
  beds INTEGER,
  nightly_price INTEGER,
  PRIMARY KEY (hid)
);
CREATE TABLE trail (
  tid INTEGER,
  trail_name TEXT,
  from_hut INTEGER,
  to_hut INTEGER,
  length_km REAL,
  difficulty TEXT,
  PRIMARY KEY (tid),
  FOREIGN KEY (from_hut) REFERENCES hut(hid),
  FOREIGN KEY (to_hut) REFERENCES hut(hid)
);
CREATE TABLE hiker (
  hkid INTEGER,
  name TEXT,
  nationality TEXT,
  age INTEGER,
  PRIMARY KEY (hkid)
);
CREATE TABLE stay (
  sid INTEGER,
  hid INTEGER,
  hkid INTEGER,
  arrival TEXT,
  nights INTEGER,
  rating INTEGER,
  PRIMARY KEY (sid),
  FOREIGN KEY (hid) REFERENCES hut(hid),
  FOREIGN KEY (hkid) REFERENCES hiker(hkid)
);
INSERT INTO hut VALUES
(1, 'Eagle Rest', 'Varn', 2650, 40, 38),
(2, 'Larch Lodge', 'Ossel', 1720, 64, 29),
(3, 'Col Refuge', 'Varn', 3100, 18, 45),
(4, 'Tarn House', 'Brenna', 2050, 52, 33),
(5, 'Ibex Refuge', 'Ossel', 2880, 24, 42),
(6, 'Stone Nest', 'Varn', 2400, 12, 20),
(7, 'Meadow Inn', 'Brenna', 1450, 80, 55),
(8, 'Wind Gap', 'Kesh', 2760, 30, 36);
INSERT INTO trail VALUES
(1, 'Goat Path', 1, 3, 5.5, 'hard'),
(2, 'Larch Way', 2, 5, 9.0, 'moderate'),
(3, 'Long Traverse', 1, 4, 17.2, 'hard'),
(4, 'Brook Walk', 7, 4, 6.1, 'easy'),
(5, 'Scree Run', 5, 3, 7.4, 'hard'),
(6, 'Shepherd Way', 1, 6, 3.2, 'easy'),
(7, 'High Line', 6, 3, 8.3, 'moderate'),
(8, 'Pine Track', 2, 7, 12.0, 'easy');
INSERT INTO hiker VALUES
(1, 'Arno Feld', 'Austrian', 54),
(2, 'Bibi Sorel', 'French', 27),
(3, 'Curt Amsel', 'Swiss', 38),
(4, 'Dora Vitt', 'Austrian', 31),
(5, 'Emil Rask', 'Danish', 66),
(6, 'Fia Conti', 'Italian', 22),
(7, 'Gero Lutz', 'Austrian', 45),
(8, 'Heli Brun', 'Swiss', 59);
INSERT INTO stay VALUES
(1, 1, 1, '2023-07-02', 2, 5),
(2, 3, 1, '2023-07-04', 1, 3),
(3, 1, 2, '2023-07-15', 3, 4),
(4, 2, 3, '2023-08-01', 1, 2),
(5, 4, 4, '2023-08-09', 6, 5),
(6, 1, 5, '2023-08-20', 1, 3),
(7, 5, 1, '2024-06-28', 2, 4),
(8, 2, 2, '2024-07-11', 2, 3),
(9, 7, 7, '2024-07-30', 4, 1);
