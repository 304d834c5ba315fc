CREATE TABLE depot (
  dep_no INTEGER,
  dep_name TEXT,
  region TEXT,
  floor_area INTEGER,
  opened INTEGER,
  PRIMARY KEY (dep_no)
);
CREATE TABLE courier (
  cour_no INTEGER,
  cour_name TEXT,
  vehicle TEXT,
  rating REAL,
  dep_no INTEGER,
  PRIMARY KEY (cour_no),
  FOREIGN KEY (dep_no) REFERENCES depot(dep_no)
);
CREATE TABLE sender (
  snd_no INTEGER,
  snd_name TEXT,
  snd_city TEXT,
  account_type TEXT,
  PRIMARY KEY (snd_no)
);
CREATE TABLE parcel (
  parcel_no INTEGER,
  snd_no INTEGER,
  cour_no INTEGER,
  weight_kg REAL,
  service TEXT,
  charge REAL,
  status TEXT,
  PRIMARY KEY (parcel_no),
  FOREIGN KEY (snd_no) REFERENCES sender(snd_no),
  FOREIGN KEY (cour_no) REFERENCES courier(cour_no)
);
INSERT INTO depot VALUES
(1, 'Canal Yard', 'North', 2400, 2001),
(2, 'Airside', 'South', 5200, 2014),
(3, 'Brick Lane Hub', 'North', 1300, 1996),
(4, 'Westgate', 'West', 3100, 2009),
(5, 'Dockside', 'South', 4400, 2005),
(6, 'Moor End', 'North', 900, 2020),
(7, 'Ring Road', 'East', 2800, 2017),
(8, 'Hill Hub', 'West', 1700, 2011);
INSERT INTO courier VALUES
(1, 'Jas Patel', 'van', 4.6, 1),
(2, 'Kim Roe', 'bike', 4.9, 1),
(3, 'Lou Grant', 'van', 3.8, 2),
(4, 'Mo Idris', 'scooter', 4.2, 3),
(5, 'Nia Cole', 'van', 4.4, 1),
(6, 'Oz Baird', 'bike', 3.5, 4),
(7, 'Pam Dyer', 'van', 4.7, 5),
(8, 'Quin Lowe', 'scooter', 4, 2);
INSERT INTO sender VALUES
(1, 'Acorn Books', 'Lyle', 'business'),
(2, 'Bex Harlow', 'Marby', 'personal'),
(3, 'Cobalt Ltd', 'Lyle', 'business'),
(4, 'Dora Finn', 'Norby', 'personal'),
(5, 'Elk Tools Ltd', 'Marby', 'business'),
(6, 'Fern Florist', 'Lyle', 'business'),
(7, 'Gil Amos', 'Oxley', 'personal'),
(8, 'Hope Shelter', 'Norby', 'charity');
INSERT INTO parcel VALUES
(1, 1, 1, 2.5, 'standard', 6.5, 'delivered'),
(2, 1, 2, 0.4, 'express', 9, 'delivered'),
(3, 3, 1, 14, 'standard', 18, 'in transit'),
(4, 5, 3, 22, 'freight', 41, 'delivered'),
(5, 2, 4, 1.1, 'express', 11, 'lost'),
(6, 1, 1, 3.2, 'express', 14, 'delivered'),
(7, 6, 5, 1.8, 'standard', 5, 'returned'),
(8, 3, 7, 30, 'freight', 55, 'in transit'),
(9, 4, 2, 0.7, 'standard', 4, 'delivered');
