CREATE TABLE Enclosures (
  EncNo INTEGER,
  EncName TEXT,
  Zone TEXT,
  AreaSqM INTEGER,
  PRIMARY KEY (EncNo)
);
CREATE TABLE Animals (
  AnimalNo INTEGER,
  Nickname TEXT,
  Species TEXT,
  Sex TEXT,
  Age INTEGER,
  Weight INTEGER,
  EncNo INTEGER,
  PRIMARY KEY (AnimalNo),
  FOREIGN KEY (EncNo) REFERENCES Enclosures(EncNo)
);
CREATE TABLE Foods (
  FoodNo INTEGER,
  FoodName TEXT,
  FoodGroup TEXT,
  CostPerKg REAL,
  PRIMARY KEY (FoodNo)
);
CREATE TABLE Feedings (
  FeedNo INTEGER,
  AnimalNo INTEGER,
  FoodNo INTEGER,
  Keeper TEXT,
  Weekday TEXT,
  Kilos REAL,
  PRIMARY KEY (FeedNo),
  FOREIGN KEY (AnimalNo) REFERENCES Animals(AnimalNo),
  FOREIGN KEY (FoodNo) REFERENCES Foods(FoodNo)
);
INSERT INTO Enclosures VALUES
(1, 'Lion Rock', 'Savanna', 2400),
(2, 'Giraffe Plain', 'Savanna', 5200),
(3, 'Penguin Cove', 'Polar', 600),
(4, 'Ape Island', 'Forest', 1800),
(5, 'Bear Ridge', 'Polar', 3100),
(6, 'Reptile House', 'Indoor', 350),
(7, 'Zebra Plain', 'Savanna', 4000),
(8, 'Otter Creek', 'Forest', 420);
INSERT INTO Animals VALUES
(1, 'Rufus', 'lion', 'M', 9, 190, 1),
(2, 'Nala Bay', 'lion', 'F', 7, 128, 1),
(3, 'Stilts', 'giraffe', 'M', 12, 1100, 2),
(4, 'Pip', 'penguin', 'F', 3, 5, 3),
(5, 'Waddle', 'penguin', 'M', 6, 6, 3),
(6, 'Bongo', 'gorilla', 'M', 21, 170, 4),
(7, 'Frost', 'polar bear', 'F', 15, 290, 5),
(8, 'Dot', 'penguin', 'F', 1, 4, 3),
(9, 'Coil', 'python', 'F', 11, 45, 6);
INSERT INTO Foods VALUES
(1, 'Beef', 'meat', 7.5),
(2, 'Herring', 'fish', 3.2),
(3, 'Acacia Leaves', 'plant', 1.8),
(4, 'Banana', 'plant', 1.1),
(5, 'Chicken', 'meat', 4.4),
(6, 'Squid', 'fish', 6),
(7, 'Hay', 'plant', 0.3),
(8, 'Sweet Potato', 'plant', 0.9);
INSERT INTO Feedings VALUES
(1, 1, 1, 'Marta', 'Monday', 7),
(2, 1, 5, 'Owen', 'Thursday', 4),
(3, 2, 1, 'Marta', 'Monday', 5),
(4, 3, 3, 'Sunil', 'Tuesday', 30),
(5, 4, 2, 'Owen', 'Monday', 0.5),
(6, 5, 2, 'Owen', 'Friday', 0.7),
(7, 6, 4, 'Sunil', 'Tuesday', 3),
(8, 7, 2, 'Marta', 'Friday', 9),
(9, 7, 1, 'Marta', 'Monday', 6),
(10, 7, 6, 'Gail', 'Sunday', 2),
(11, 6, 8, 'Marta', 'Thursday', 4.5);
