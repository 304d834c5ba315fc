CREATE TABLE Species (
  Species_Code TEXT,
  Common_Name TEXT,
  Family TEXT,
  Wingspan_cm INTEGER,
  PRIMARY KEY (Species_Code)
);
CREATE TABLE Ringer (
  Ringer_ID INTEGER,
  Name TEXT,
  Permit TEXT,
  Years_Experience INTEGER,
  PRIMARY KEY (Ringer_ID)
);
CREATE TABLE Site (
  Site_ID INTEGER,
  Name TEXT,
  Habitat TEXT,
  Altitude INTEGER,
  PRIMARY KEY (Site_ID)
);
CREATE TABLE Capture (
  Ring_No INTEGER,
  Species_Code TEXT,
  Ringer_ID INTEGER,
  Site_ID INTEGER,
  Year INTEGER,
  Weight_g REAL,
  PRIMARY KEY (Ring_No),
  FOREIGN KEY (Species_Code) REFERENCES Species(Species_Code),
  FOREIGN KEY (Ringer_ID) REFERENCES Ringer(Ringer_ID),
  FOREIGN KEY (Site_ID) REFERENCES Site(Site_ID)
);
INSERT INTO Species VALUES
('ROB', 'Robin', 'chat', 21),
('WRE', 'Wren', 'wren', 15),
('BLT', 'Blue Tit', 'tit', 18),
('GRT', 'Great Tit', 'tit', 24),
('COT', 'Coal Tit', 'tit', 17),
('LIN', 'Linnet', 'finch', 23),
('SIS', 'Siskin', 'finch', 22),
('JAY', 'Jay', 'crow', 55);
INSERT INTO Ringer VALUES
(1, 'Una Fell', 'A', 22),
(2, 'Ivo Crane', 'C', 4),
(3, 'Meg Sallow', 'A', 15),
(4, 'Ned Pryor', 'T', 1),
(5, 'Oda Wick', 'C', 7),
(6, 'Per Lund', 'A', 30),
(7, 'Ria Holt', 'C', 6),
(8, 'Sam Ketter', 'C', 3);
INSERT INTO Site VALUES
(1, 'Mill Marsh', 'reedbed', 5),
(2, 'Crow Wood', 'woodland', 140),
(3, 'High Moor', 'heath', 420),
(4, 'Long Copse', 'woodland', 95),
(5, 'Salt Marsh', 'coast', 2),
(6, 'Kiln Wood', 'woodland', 210),
(7, 'Bell Fen', 'reedbed', 12),
(8, 'Red Heath', 'heath', 260);
INSERT INTO Capture VALUES
(1, 'ROB', 1, 2, 2021, 18.5),
(2, 'BLT', 1, 2, 2021, 11.0),
(3, 'WRE', 2, 1, 2022, 9.1),
(4, 'BLT', 3, 4, 2022, 10.6),
(5, 'JAY', 1, 6, 2022, 165.0),
(6, 'LIN', 5, 3, 2023, 19.2),
(7, 'BLT', 2, 2, 2023, 11.8),
(8, 'ROB', 3, 1, 2023, 17.4),
(9, 'GRT', 1, 2, 2023, 18.9),
(10, 'LIN', 7, 8, 2021, 20.3);
