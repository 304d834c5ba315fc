CREATE TABLE Rower (
  RowerNo INTEGER,
  Fname TEXT,
  Lname TEXT,
  Side TEXT,
  WeightKg INTEGER,
  JoinYear INTEGER,
  PRIMARY KEY (RowerNo)
);
CREATE TABLE Boat (
  BoatNo INTEGER,
  BoatName TEXT,
  Seats INTEGER,
  Maker TEXT,
  Price INTEGER,
  PRIMARY KEY (BoatNo)
);
CREATE TABLE Regatta (
  RegattaNo INTEGER,
  Title TEXT,
  River TEXT,
  DistanceM INTEGER,
  EntryFee INTEGER,
  PRIMARY KEY (RegattaNo)
);
CREATE TABLE RaceEntry (
  EntryNo INTEGER,
  RegattaNo INTEGER,
  BoatNo INTEGER,
  CaptainNo INTEGER,
  Place INTEGER,
  TimeSec INTEGER,
  PRIMARY KEY (EntryNo),
  FOREIGN KEY (RegattaNo) REFERENCES Regatta(RegattaNo),
  FOREIGN KEY (BoatNo) REFERENCES Boat(BoatNo),
  FOREIGN KEY (CaptainNo) REFERENCES Rower(RowerNo)
);
CREATE TABLE Outing (
  RowerNo INTEGER,
  BoatNo INTEGER,
  OutingDate TEXT,
  Km INTEGER,
  PRIMARY KEY (RowerNo, BoatNo, OutingDate),
  FOREIGN KEY (RowerNo) REFERENCES Rower(RowerNo),
  FOREIGN KEY (BoatNo) REFERENCES Boat(BoatNo)
);
INSERT INTO Rower VALUES
(1, 'Anya', 'Birch', 'bow', 68, 2015),
(2, 'Ben', 'Corr', 'stroke', 88, 2018),
(3, 'Cal', 'Dray', 'bow', 92, 2012),
(4, 'Dina', 'Eske', 'stroke', 71, 2020),
(5, 'Ed', 'Fallon', 'stroke', 84, 2018),
(6, 'Flo', 'Gant', 'cox', 52, 2019),
(7, 'Gil', 'Hurst', 'bow', 79, 2018),
(8, 'Hope', 'Innes', 'cox', 55, 2022);
INSERT INTO Boat VALUES
(1, 'Swift', 8, 'Halden', 32000),
(2, 'Otter', 4, 'Halden', 18000),
(3, 'Reed', 2, 'Marlo', 9500),
(4, 'Lady May', 8, 'Sykora', 36000),
(5, 'Pike', 1, 'Marlo', 6000),
(6, 'Lady Jo', 4, 'Halden', 16500),
(7, 'Teal', 2, 'Sykora', 11000),
(8, 'Minnow', 1, 'Halden', 5200);
INSERT INTO Regatta VALUES
(1, 'Spring Head', 'Wend', 4000, 45),
(2, 'Town Sprint', 'Arle', 500, 20),
(3, 'Autumn Cup', 'Wend', 2000, 60),
(4, 'Bridge Dash', 'Sall', 750, 25),
(5, 'Long Reach', 'Wend', 6500, 70),
(6, 'Mill Plate', 'Arle', 1500, 35),
(7, 'Frost Fours', 'Sall', 3000, 40),
(8, 'Vale Open', 'Tave', 1000, 30);
INSERT INTO RaceEntry VALUES
(1, 1, 1, 3, 1, 840),
(2, 1, 2, 1, 4, 925),
(3, 2, 1, 3, 2, 92),
(4, 3, 4, 2, 1, 372),
(5, 3, 1, 5, 3, 380),
(6, 3, 3, 4, 6, 455),
(7, 5, 2, 1, 2, 1510),
(8, 6, 1, 3, 1, 281),
(9, 4, 5, 7, 5, 170);
INSERT INTO Outing VALUES
(1, 2, '2024-03-02', 12),
(1, 3, '2024-03-09', 8),
(2, 1, '2024-03-02', 16),
(3, 1, '2024-03-02', 16),
(4, 3, '2024-03-09', 8),
(1, 5, '2024-04-01', 10),
(5, 4, '2024-04-06', 18),
(7, 8, '2024-04-07', 6),
(3, 2, '2024-04-13', 20),
(6, 1, '2024-03-02', 16);
