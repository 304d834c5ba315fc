CREATE TABLE Telescope (
  Telescope_ID INTEGER,
  Name TEXT,
  Site TEXT,
  Aperture REAL,
  Year_Built INTEGER,
  PRIMARY KEY (Telescope_ID)
);
CREATE TABLE Astronomer (
  Astronomer_ID INTEGER,
  Name TEXT,
  Country TEXT,
  Age INTEGER,
  Field TEXT,
  PRIMARY KEY (Astronomer_ID)
);
CREATE TABLE Booking (
  Booking_ID INTEGER,
  Telescope_ID INTEGER,
  Astronomer_ID INTEGER,
  Night TEXT,
  Hours INTEGER,
  Fee INTEGER,
  Status TEXT,
  PRIMARY KEY (Booking_ID),
  FOREIGN KEY (Telescope_ID) REFERENCES Telescope(Telescope_ID),
  FOREIGN KEY (Astronomer_ID) REFERENCES Astronomer(Astronomer_ID)
);
INSERT INTO Telescope VALUES
(1, 'Heron', 'Mount Orla', 2.4, 1988),
(2, 'Big Iris', 'Mount Orla', 8.1, 2009),
(3, 'Lantern', 'Dry Mesa', 1.2, 1974),
(4, 'Kestrel', 'Dry Mesa', 3.6, 1999),
(5, 'Far Eye', 'Cold Ridge', 6.5, 2015),
(6, 'Owlet', 'Mount Orla', 0.8, 1961),
(7, 'Vesper', 'Cold Ridge', 4.2, 2003),
(8, 'Little Iris', 'Salt Peak', 1.5, 2020);
INSERT INTO Astronomer VALUES
(1, 'Ines Varga', 'Chile', 44, 'Comets'),
(2, 'Tom Okell', 'Canada', 31, 'Galaxies'),
(3, 'Yui Harada', 'Japan', 58, 'Galaxies'),
(4, 'Raul Pinto', 'Chile', 27, 'Pulsars'),
(5, 'Mira Sand', 'Norway', 39, 'Comets'),
(6, 'Leo Brask', 'Canada', 63, 'Galaxies'),
(7, 'Ana Quiro', 'Chile', 35, 'Galaxies'),
(8, 'Ken Oda', 'Japan', 49, 'Pulsars');
INSERT INTO Booking VALUES
(1, 1, 1, '2023-01-04', 6, 900, 'Completed'),
(2, 2, 1, '2023-02-11', 8, 4000, 'Completed'),
(3, 2, 2, '2023-02-19', 3, 1500, 'Cancelled'),
(4, 2, 3, '2023-03-07', 9, 4500, 'Completed'),
(5, 3, 4, '2023-04-22', 2, 160, 'Pending'),
(6, 4, 1, '2023-05-30', 5, 1100, 'Cancelled'),
(7, 5, 3, '2023-06-14', 7, 2800, 'Completed'),
(8, 1, 5, '2023-07-02', 4, 600, 'Pending'),
(9, 2, 7, '2023-08-09', 1, 500, 'Completed'),
(10, 5, 2, '2023-09-17', 10, 3900, 'Completed'),
(11, 7, 5, '2023-10-25', 4, 1250, 'Completed');
