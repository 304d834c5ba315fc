CREATE TABLE choir (
  Choir_ID INTEGER,
  Choir TEXT,
  Town TEXT,
  Singers INTEGER,
  Formed INTEGER,
  PRIMARY KEY (Choir_ID)
);
CREATE TABLE piece (
  Piece_ID INTEGER,
  Title TEXT,
  Composer TEXT,
  Language TEXT,
  Minutes INTEGER,
  PRIMARY KEY (Piece_ID)
);
CREATE TABLE performance (
  Choir_ID INTEGER,
  Piece_ID INTEGER,
  Day TEXT,
  Venue TEXT,
  Score INTEGER,
  PRIMARY KEY (Choir_ID, Piece_ID),
  FOREIGN KEY (Choir_ID) REFERENCES choir(Choir_ID),
  FOREIGN KEY (Piece_ID) REFERENCES piece(Piece_ID)
);
INSERT INTO choir VALUES
(1, 'Vox Alba', 'Lindow', 32, 1994),
(2, 'Tidesong', 'Porth', 18, 2010),
(3, 'Bell Voices', 'Lindow', 45, 1972),
(4, 'Cantilo', 'Essen', 24, 2001),
(5, 'Night Larks', 'Porth', 12, 2018),
(6, 'Ferry Voices', 'Lindow', 60, 1955),
(7, 'Aurel', 'Varn', 28, 1987),
(8, 'Hum', 'Essen', 16, 2015);
INSERT INTO piece VALUES
(1, 'Lux Nova', 'Arne Kell', 'Latin', 6),
(2, 'River Song', 'Mia Dorr', 'English', 4),
(3, 'Ave Stella', 'Arne Kell', 'Latin', 8),
(4, 'Nachtweg', 'Jo Brandt', 'German', 5),
(5, 'Snow Song', 'Mia Dorr', 'English', 3),
(6, 'Gloria Maris', 'Arne Kell', 'Latin', 12),
(7, 'Ar Lan', 'Efa Pugh', 'Welsh', 7),
(8, 'Pax', 'Jo Brandt', 'Latin', 2);
INSERT INTO performance VALUES
(1, 1, 'Friday', 'Abbey', 88),
(1, 2, 'Saturday', 'Town Hall', 91),
(1, 4, 'Sunday', 'Abbey', 79),
(2, 2, 'Friday', 'Pavilion', 74),
(3, 3, 'Saturday', 'Abbey', 95),
(3, 2, 'Sunday', 'Town Hall', 83),
(4, 1, 'Saturday', 'Abbey', 68),
(6, 6, 'Saturday', 'Pavilion', 86),
(7, 7, 'Friday', 'Abbey', 81);
