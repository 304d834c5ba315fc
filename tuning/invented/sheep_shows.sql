CREATE TABLE Farm (
  Farm_No INTEGER,
  Farm_Name TEXT,
  County TEXT,
  Acres INTEGER,
  PRIMARY KEY (Farm_No)
);
CREATE TABLE Breed (
  Breed_Code TEXT,
  Breed TEXT,
  Wool_Type TEXT,
  PRIMARY KEY (Breed_Code)
);
CREATE TABLE Sheep (
  Tag_No INTEGER,
  Name TEXT,
  Sex TEXT,
  Weight INTEGER,
  Birth_Year INTEGER,
  Breed_Code TEXT,
  Bred_At INTEGER,
  Owned_By INTEGER,
  PRIMARY KEY (Tag_No),
  FOREIGN KEY (Breed_Code) REFERENCES Breed(Breed_Code),
  FOREIGN KEY (Bred_At) REFERENCES Farm(Farm_No),
  FOREIGN KEY (Owned_By) REFERENCES Farm(Farm_No)
);
CREATE TABLE Show (
  Show_No INTEGER,
  Show_Name TEXT,
  Month TEXT,
  Attendance INTEGER,
  Judge TEXT,
  PRIMARY KEY (Show_No)
);
CREATE TABLE Placing (
  Show_No INTEGER,
  Tag_No INTEGER,
  Score INTEGER,
  Rosette TEXT,
  Prize_Money INTEGER,
  PRIMARY KEY (Show_No, Tag_No),
  FOREIGN KEY (Show_No) REFERENCES Show(Show_No),
  FOREIGN KEY (Tag_No) REFERENCES Sheep(Tag_No)
);
INSERT INTO Farm VALUES
(1, 'High Fell', 'Westmark', 640),
(2, 'Beck Side', 'Westmark', 210),
(3, 'Cold Knap', 'Eastmere', 380),
(4, 'Rushy Lea', 'Norland', 95),
(5, 'High Moss', 'Norland', 820),
(6, 'Thorn End', 'Westmark', 150),
(7, 'Gill Head', 'Eastmere', 470),
(8, 'Windle', 'Sudley', 300);
INSERT INTO Breed VALUES
('FB', 'Fell Blackface', 'coarse'),
('SL', 'Silver Longwool', 'long'),
('DN', 'Downland', 'fine'),
('MH', 'Moor Horn', 'coarse'),
('CR', 'Crag', 'coarse'),
('VL', 'Vale Lustre', 'long'),
('IS', 'Islet', 'fine'),
('MD', 'Marsh Dun', 'medium');
INSERT INTO Sheep VALUES
(1, 'Duke', 'ram', 118, 2019, 'FB', 1, 1),
(2, 'Clover', 'ewe', 72, 2020, 'DN', 2, 3),
(3, 'Major', 'ram', 135, 2018, 'SL', 1, 5),
(4, 'Poppy', 'ewe', 64, 2022, 'FB', 3, 3),
(5, 'Bramble', 'ewe', 69, 2021, 'FB', 1, 2),
(6, 'Titan', 'ram', 126, 2020, 'MH', 5, 3),
(7, 'Dolly Day', 'ewe', 81, 2020, 'SL', 4, 1),
(8, 'Nib', 'ram', 58, 2023, 'IS', 2, 7);
INSERT INTO Show VALUES
(1, 'Dale Fair', 'June', 4200, 'Ann Roe'),
(2, 'County Classic', 'July', 15000, 'Bill Tace'),
(3, 'Harvest Show', 'September', 6800, 'Ann Roe'),
(4, 'Spring Fleece', 'April', 1900, 'Cath Orme'),
(5, 'Moor Fair', 'July', 3100, 'Don Isk'),
(6, 'Tup Day', 'October', 2500, 'Ann Roe'),
(7, 'Lakes Open', 'July', 9000, 'Cath Orme'),
(8, 'Winter Gather', 'December', 800, 'Bill Tace');
INSERT INTO Placing VALUES
(1, 1, 91, 'gold', 100),
(1, 2, 84, 'silver', 50),
(2, 1, 88, 'silver', 150),
(2, 3, 96, 'gold', 400),
(2, 4, 79, 'bronze', 75),
(3, 2, 90, 'gold', 120),
(3, 1, 82, 'bronze', 30),
(5, 6, 86, 'gold', 80),
(7, 7, 74, 'bronze', 40);
