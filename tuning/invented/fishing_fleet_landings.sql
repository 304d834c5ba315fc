CREATE TABLE PORT (
  PortCode TEXT,
  PortName TEXT,
  Region TEXT,
  PRIMARY KEY (PortCode)
);
CREATE TABLE VESSEL (
  VesID INTEGER,
  VesName TEXT,
  Skipper TEXT,
  LengthM INTEGER,
  Gear TEXT,
  HomePort TEXT,
  PRIMARY KEY (VesID),
  FOREIGN KEY (HomePort) REFERENCES PORT(PortCode)
);
CREATE TABLE LANDING (
  LandID INTEGER,
  VesID INTEGER,
  PortCode TEXT,
  Species TEXT,
  WeightKg INTEGER,
  PricePerKg REAL,
  LandDate TEXT,
  PRIMARY KEY (LandID),
  FOREIGN KEY (VesID) REFERENCES VESSEL(VesID),
  FOREIGN KEY (PortCode) REFERENCES PORT(PortCode)
);
INSERT INTO PORT VALUES
('SKV', 'Skarvik', 'North'),
('ELM', 'Elmouth', 'South'),
('TOR', 'Torhaven', 'North'),
('GUL', 'Gull Bay', 'West'),
('BRI', 'Brinsey', 'South'),
('NES', 'Nessock', 'North'),
('COV', 'Cove End', 'West'),
('ARD', 'Ardwyn', 'East');
INSERT INTO VESSEL VALUES
(1, 'Sea Wren', 'Al Rook', 18, 'trawl', 'SKV'),
(2, 'Bonny Jo', 'Meg Tarn', 11, 'pots', 'ELM'),
(3, 'Sea Drum', 'Per Holt', 34, 'trawl', 'SKV'),
(4, 'Petrel', 'Ian Voss', 22, 'longline', 'TOR'),
(5, 'Marigold', 'Una Bray', 9, 'pots', 'GUL'),
(6, 'Stormcock', 'Ed Lyle', 41, 'trawl', 'SKV'),
(7, 'Tern', 'Bo Nash', 15, 'gillnet', 'ELM'),
(8, 'Halcyon', 'Kit Moor', 27, 'trawl', 'BRI');
INSERT INTO LANDING VALUES
(1, 1, 'SKV', 'cod', 1200, 3.1, '2022-03-01'),
(2, 1, 'TOR', 'haddock', 800, 2.2, '2022-03-09'),
(3, 2, 'ELM', 'crab', 150, 5.5, '2022-04-02'),
(4, 3, 'SKV', 'cod', 4300, 2.9, '2022-04-18'),
(5, 3, 'SKV', 'herring', 6100, 0.7, '2022-05-05'),
(6, 4, 'TOR', 'ling', 950, 2.4, '2022-05-21'),
(7, 5, 'GUL', 'lobster', 60, 16, '2022-06-11'),
(8, 1, 'SKV', 'cod', 1400, 3.4, '2022-07-03'),
(9, 6, 'NES', 'herring', 9000, 0.6, '2022-08-15'),
(10, 4, 'ELM', 'cod', 700, 3.8, '2022-09-27'),
(11, 2, 'GUL', 'lobster', 45, 18, '2022-10-06');
