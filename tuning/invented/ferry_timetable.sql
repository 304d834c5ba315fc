CREATE TABLE Ports (
  PortCode TEXT,
  PortName TEXT,
  Island TEXT,
  Berths INTEGER,
  PRIMARY KEY (PortCode)
);
CREATE TABLE Vessels (
  VesselID INTEGER,
  VesselName TEXT,
  Operator TEXT,
  Capacity INTEGER,
  BuiltYear INTEGER,
  PRIMARY KEY (VesselID)
);
CREATE TABLE Sailings (
  SailingNo INTEGER,
  VesselID INTEGER,
  FromPort TEXT,
  ToPort TEXT,
  Weekday TEXT,
  Minutes INTEGER,
  Fare REAL,
  PRIMARY KEY (SailingNo),
  FOREIGN KEY (VesselID) REFERENCES Vessels(VesselID),
  FOREIGN KEY (FromPort) REFERENCES Ports(PortCode),
  FOREIGN KEY (ToPort) REFERENCES Ports(PortCode)
);
INSERT INTO Ports VALUES
('KEL', 'Kelvik', 'Norra', 6),
('SAN', 'Sandwick Pier', 'Norra', 3),
('TOR', 'Torhaven', 'Eld', 9),
('MUL', 'Mullan', 'Eld', 2),
('BRA', 'Brae Pier', 'Skarn', 4),
('OST', 'Ostby', 'Norra', 5),
('FYN', 'Fynn', 'Holm', 1),
('GAR', 'Garth', 'Skarn', 7);
INSERT INTO Vessels VALUES
(1, 'Petrel', 'Bluewake', 320, 1998),
(2, 'Sea Lark', 'Bluewake', 150, 2012),
(3, 'Fulmar', 'Isleway', 540, 2019),
(4, 'Sea Otter', 'Tidelink', 90, 1987),
(5, 'Gannet', 'Isleway', 410, 2005),
(6, 'Skua', 'Bluewake', 260, 2016),
(7, 'Tern', 'Tidelink', 120, 2021),
(8, 'Auk', 'Northrun', 200, 2001);
INSERT INTO Sailings VALUES
(1, 1, 'KEL', 'TOR', 'Monday', 75, 14),
(2, 1, 'TOR', 'KEL', 'Friday', 80, 15),
(3, 1, 'KEL', 'BRA', 'Monday', 40, 9),
(4, 2, 'SAN', 'TOR', 'Sunday', 55, 11),
(5, 3, 'KEL', 'GAR', 'Friday', 140, 28),
(6, 3, 'GAR', 'TOR', 'Monday', 110, 22),
(7, 4, 'MUL', 'SAN', 'Tuesday', 20, 4.5),
(8, 5, 'TOR', 'OST', 'Monday', 95, 19),
(9, 6, 'KEL', 'TOR', 'Sunday', 65, 16),
(10, 2, 'BRA', 'MUL', 'Friday', 35, 7);
