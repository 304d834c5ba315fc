CREATE TABLE Wind_Farm (
  Farm_ID INTEGER,
  Name TEXT,
  County TEXT,
  Setting TEXT,
  Owner TEXT,
  Commissioned_Year INTEGER,
  PRIMARY KEY (Farm_ID)
);
CREATE TABLE Turbine_Model (
  Model_ID INTEGER,
  Name TEXT,
  Maker TEXT,
  Power_MW REAL,
  Rotor_Diameter INTEGER,
  PRIMARY KEY (Model_ID)
);
CREATE TABLE Turbine (
  Turbine_ID INTEGER,
  Farm_ID INTEGER,
  Model_ID INTEGER,
  Hub_Height INTEGER,
  Status TEXT,
  Annual_Output INTEGER,
  PRIMARY KEY (Turbine_ID),
  FOREIGN KEY (Farm_ID) REFERENCES Wind_Farm(Farm_ID),
  FOREIGN KEY (Model_ID) REFERENCES Turbine_Model(Model_ID)
);
INSERT INTO Wind_Farm VALUES
(1, 'Gale Ridge', 'Harrow', 'onshore', 'Ventra', 2008),
(2, 'Outer Bank', 'Selk', 'offshore', 'Boreal Power', 2019),
(3, 'High Moor', 'Harrow', 'onshore', 'Ventra', 2012),
(4, 'Grey Shoal', 'Selk', 'offshore', 'Ventra', 2021),
(5, 'Crow Ridge', 'Tarn', 'onshore', 'Aeolix', 2003),
(6, 'Long Fen', 'Harrow', 'onshore', 'Aeolix', 2016),
(7, 'Kite Sands', 'Wray', 'offshore', 'Boreal Power', 2014),
(8, 'Bell Down', 'Tarn', 'onshore', 'Commonwind', 2010);
INSERT INTO Turbine_Model VALUES
(1, 'Breeze 2', 'Nordvane', 2, 80),
(2, 'Breeze 3', 'Nordvane', 3.2, 105),
(3, 'Titan', 'Halden', 9.5, 170),
(4, 'Kestrel', 'Aerolis', 1.5, 66),
(5, 'Titan Lite', 'Halden', 6, 150),
(6, 'Osprey', 'Aerolis', 4.2, 126),
(7, 'Breeze 5', 'Nordvane', 5, 132),
(8, 'Wisp', 'Minivolt', 0.8, 48);
INSERT INTO Turbine VALUES
(1, 1, 1, 78, 'running', 5100),
(2, 1, 1, 80, 'stopped', 3200),
(3, 1, 2, 94, 'running', 8400),
(4, 2, 3, 120, 'running', 38000),
(5, 2, 5, 105, 'running', 24000),
(6, 3, 1, 75, 'running', 4900),
(7, 4, 3, 125, 'testing', 12000),
(8, 5, 4, 60, 'stopped', 2100),
(9, 6, 6, 110, 'running', 11500),
(10, 7, 5, 100, 'running', 22500);
