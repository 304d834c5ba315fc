CREATE TABLE Zones (
  ZoneID INTEGER,
  ZoneName TEXT,
  Spaces INTEGER,
  HourlyRate REAL,
  PRIMARY KEY (ZoneID)
);
CREATE TABLE Residents (
  ResidentID INTEGER,
  FirstName TEXT,
  LastName TEXT,
  Age INTEGER,
  Street TEXT,
  PRIMARY KEY (ResidentID)
);
CREATE TABLE Vehicles (
  VehicleID INTEGER,
  Plate TEXT,
  Colour TEXT,
  FuelType TEXT,
  OwnerID INTEGER,
  PRIMARY KEY (VehicleID),
  FOREIGN KEY (OwnerID) REFERENCES Residents(ResidentID)
);
CREATE TABLE Permits (
  PermitID INTEGER,
  VehicleID INTEGER,
  ZoneID INTEGER,
  IssueYear INTEGER,
  Fee INTEGER,
  PRIMARY KEY (PermitID),
  FOREIGN KEY (VehicleID) REFERENCES Vehicles(VehicleID),
  FOREIGN KEY (ZoneID) REFERENCES Zones(ZoneID)
);
CREATE TABLE Fines (
  FineID INTEGER,
  VehicleID INTEGER,
  ZoneID INTEGER,
  Amount INTEGER,
  Reason TEXT,
  PRIMARY KEY (FineID),
  FOREIGN KEY (VehicleID) REFERENCES Vehicles(VehicleID),
  FOREIGN KEY (ZoneID) REFERENCES Zones(ZoneID)
);
INSERT INTO Zones VALUES
(1, 'Quayside', 120, 2.5),
(2, 'Mill Lane', 45, 1.2),
(3, 'Abbey North', 80, 1.8),
(4, 'Abbey South', 60, 1.6),
(5, 'Market', 200, 3.0),
(6, 'Tannery', 30, 0.8),
(7, 'Hillcrest', 55, 1.0),
(8, 'Canal', 95, 2.0);
INSERT INTO Residents VALUES
(1, 'Ivo', 'Kemp', 44, 'Elm Road'),
(2, 'Jill', 'Noor', 29, 'Fish Street'),
(3, 'Kai', 'Brandt', 67, 'Elm Road'),
(4, 'Lena', 'Oake', 35, 'Pound Way'),
(5, 'Milo', 'Kemp', 19, 'Elm Road'),
(6, 'Nia', 'Sallow', 52, 'Fish Street'),
(7, 'Otto', 'Reeve', 73, 'Kiln Road'),
(8, 'Pia', 'Lund', 40, 'Pound Way');
INSERT INTO Vehicles VALUES
(1, 'KX41', 'red', 'petrol', 1),
(2, 'LM77', 'blue', 'electric', 1),
(3, 'PB20', 'red', 'diesel', 2),
(4, 'KT09', 'black', 'petrol', 3),
(5, 'ZA55', 'white', 'electric', 4),
(6, 'RD63', 'red', 'petrol', 6),
(7, 'WQ18', 'blue', 'diesel', 1),
(8, 'HN32', 'grey', 'petrol', 4);
INSERT INTO Permits VALUES
(1, 1, 1, 2021, 90),
(2, 1, 1, 2022, 95),
(3, 2, 5, 2022, 40),
(4, 3, 2, 2021, 70),
(5, 4, 1, 2023, 110),
(6, 5, 3, 2023, 35),
(7, 6, 5, 2022, 130),
(8, 3, 1, 2022, 100),
(9, 7, 4, 2023, 85);
INSERT INTO Fines VALUES
(1, 1, 5, 60, 'Overstay'),
(2, 3, 5, 35, 'No permit'),
(3, 3, 1, 70, 'Obstruction'),
(4, 8, 2, 40, 'No permit'),
(5, 4, 5, 25, 'Overstay'),
(6, 3, 6, 55, 'No permit'),
(7, 6, 3, 120, 'Obstruction'),
(8, 8, 8, 45, 'No permit');
