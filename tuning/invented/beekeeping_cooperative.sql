CREATE TABLE keeper (
  keeper_id INTEGER,
  name TEXT,
  village TEXT,
  age INTEGER,
  year_joined INTEGER,
  PRIMARY KEY (keeper_id)
);
CREATE TABLE hive (
  hive_id INTEGER,
  keeper_id INTEGER,
  hive_type TEXT,
  frames INTEGER,
  queen_breed TEXT,
  PRIMARY KEY (hive_id),
  FOREIGN KEY (keeper_id) REFERENCES keeper(keeper_id)
);
CREATE TABLE harvest (
  harvest_id INTEGER,
  hive_id INTEGER,
  flower TEXT,
  weight_kg REAL,
  year INTEGER,
  PRIMARY KEY (harvest_id),
  FOREIGN KEY (hive_id) REFERENCES hive(hive_id)
);
INSERT INTO keeper VALUES
(1, 'Orla Venn', 'Ashby', 54, 2004),
(2, 'Tom Brack', 'Dunmere', 31, 2018),
(3, 'Ines Polk', 'Ashby', 47, 2011),
(4, 'Raj Moss', 'Feld', 68, 1999),
(5, 'Una Teal', 'Dunmere', 26, 2021),
(6, 'Bo Harker', 'Ashby', 39, 2015),
(7, 'Lia Quill', 'Orton', 61, 2011),
(8, 'Ned Farrow', 'Feld', 43, 2019);
INSERT INTO hive VALUES
(1, 1, 'Langstroth', 20, 'Carniolan'),
(2, 1, 'Warre', 8, 'Buckfast'),
(3, 1, 'Langstroth', 30, 'Italian'),
(4, 2, 'Top Bar', 16, 'Buckfast'),
(5, 3, 'Warre', 12, 'Carniolan'),
(6, 3, 'Langstroth', 10, 'Buckfast'),
(7, 4, 'Langstroth', 24, 'Buckfast'),
(8, 5, 'Top Bar', 18, 'Italian'),
(9, 7, 'Dadant', 22, 'Caucasian');
INSERT INTO harvest VALUES
(1, 1, 'clover', 18.5, 2022),
(2, 1, 'heather', 12, 2023),
(3, 1, 'clover', 21, 2023),
(4, 2, 'lime', 7.5, 2022),
(5, 3, 'clover', 26, 2023),
(6, 4, 'heather', 9, 2021),
(7, 5, 'clover', 14, 2022),
(8, 7, 'acacia', 31, 2023),
(9, 7, 'lime', 11, 2021),
(10, 6, 'heather', 6, 2023);
