CREATE TABLE Farm (
  FarmID INTEGER,
  Farm TEXT,
  County TEXT,
  HerdSize INTEGER,
  Organic TEXT,
  PRIMARY KEY (FarmID)
);
CREATE TABLE Cheese (
  CheeseID INTEGER,
  Cheese TEXT,
  Milk TEXT,
  Texture TEXT,
  AgeingMonths INTEGER,
  PricePerKilo INTEGER,
  PRIMARY KEY (CheeseID)
);
CREATE TABLE Batch (
  BatchNo INTEGER,
  CheeseID INTEGER,
  FarmID INTEGER,
  MadeOn TEXT,
  Litres INTEGER,
  Wheels INTEGER,
  Grade TEXT,
  PRIMARY KEY (BatchNo),
  FOREIGN KEY (CheeseID) REFERENCES Cheese(CheeseID),
  FOREIGN KEY (FarmID) REFERENCES Farm(FarmID)
);
INSERT INTO Farm VALUES
(1, 'Larkrise', 'Devon', 140, 'Yes'),
(2, 'Stony Fold', 'Cumbria', 320, 'No'),
(3, 'Nettlebank', 'Devon', 60, 'Yes'),
(4, 'High Tor', 'Dorset', 210, 'No'),
(5, 'Willow End', 'Devon', 95, 'No'),
(6, 'Crag Foot', 'Cumbria', 180, 'Yes'),
(7, 'Meadowby', 'Kent', 45, 'Yes'),
(8, 'Two Oaks', 'Dorset', 260, 'No');
INSERT INTO Cheese VALUES
(1, 'Tor Blue', 'cow', 'soft', 3, 24),
(2, 'Old Larkin', 'cow', 'hard', 18, 29),
(3, 'Nettle Round', 'goat', 'soft', 1, 31),
(4, 'Fellside', 'sheep', 'hard', 9, 36),
(5, 'Smoked Abbot', 'cow', 'hard', 12, 22),
(6, 'White Button', 'goat', 'fresh', 0, 19),
(7, 'Crag Blue', 'sheep', 'soft', 4, 33),
(8, 'Dairymaid', 'cow', 'hard', 6, 15);
INSERT INTO Batch VALUES
(1, 1, 1, '2023-01-10', 900, 30, 'A'),
(2, 2, 1, '2023-01-24', 2000, 18, 'A'),
(3, 2, 2, '2023-02-14', 2400, 22, 'B'),
(4, 3, 3, '2023-03-03', 300, 60, 'A'),
(5, 4, 6, '2023-03-29', 700, 14, 'B'),
(6, 5, 4, '2023-04-16', 1600, 16, 'C'),
(7, 2, 4, '2023-05-08', 1800, 17, 'A'),
(8, 7, 6, '2023-06-12', 500, 20, 'A'),
(9, 1, 1, '2023-07-07', 1000, 34, 'B'),
(10, 6, 3, '2023-08-01', 200, 80, 'C');
