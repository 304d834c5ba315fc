CREATE TABLE Buildings (
  Building_ID INTEGER,
  Building_Name TEXT,
  District TEXT,
  Storeys INTEGER,
  PRIMARY KEY (Building_ID)
);
CREATE TABLE Lifts (
  Lift_ID INTEGER,
  Building_ID INTEGER,
  Model TEXT,
  Max_Load INTEGER,
  Year_Installed INTEGER,
  PRIMARY KEY (Lift_ID),
  FOREIGN KEY (Building_ID) REFERENCES Buildings(Building_ID)
);
CREATE TABLE Mechanics (
  Mechanic_ID INTEGER,
  Mechanic_Name TEXT,
  Grade TEXT,
  Day_Rate INTEGER,
  Supervisor_ID INTEGER,
  PRIMARY KEY (Mechanic_ID),
  FOREIGN KEY (Supervisor_ID) REFERENCES Mechanics(Mechanic_ID)
);
CREATE TABLE Fault_Codes (
  Fault_Code TEXT,
  Fault_Description TEXT,
  Priority TEXT,
  PRIMARY KEY (Fault_Code)
);
CREATE TABLE Repairs (
  Repair_ID INTEGER,
  Lift_ID INTEGER,
  Mechanic_ID INTEGER,
  Fault_Code TEXT,
  Repair_Date TEXT,
  Hours REAL,
  Cost INTEGER,
  PRIMARY KEY (Repair_ID),
  FOREIGN KEY (Lift_ID) REFERENCES Lifts(Lift_ID),
  FOREIGN KEY (Mechanic_ID) REFERENCES Mechanics(Mechanic_ID),
  FOREIGN KEY (Fault_Code) REFERENCES Fault_Codes(Fault_Code)
);
INSERT INTO Buildings VALUES
(1, 'Corn Tower', 'Docks', 22),
(2, 'Alder Court', 'Oldtown', 6),
(3, 'Prism House', 'Central', 31),
(4, 'Weir Flats', 'Docks', 12),
(5, 'Linden Court', 'Central', 9),
(6, 'Exchange', 'Central', 17),
(7, 'Gable Hall', 'Oldtown', 4),
(8, 'Beacon Point', 'Heath', 26);
INSERT INTO Lifts VALUES
(1, 1, 'Ascenta', 1000, 1998),
(2, 1, 'Glide', 630, 2010),
(3, 2, 'Ascenta', 450, 1985),
(4, 3, 'Zenith', 1600, 2019),
(5, 3, 'Zenith', 1275, 2018),
(6, 3, 'Glide', 800, 2012),
(7, 4, 'Ascenta', 680, 1992),
(8, 6, 'Ascenta', 900, 2005),
(9, 8, 'Hoista', 1150, 2015);
INSERT INTO Mechanics VALUES
(1, 'Rita Cobb', 'Senior', 340, NULL),
(2, 'Sol Varga', 'Senior', 320, 1),
(3, 'Tom Ebb', 'Junior', 190, 1),
(4, 'Una Pike', 'Junior', 205, 2),
(5, 'Val Storr', 'Apprentice', 110, 2),
(6, 'Wes Lamb', 'Junior', 180, 1),
(7, 'Yara Dole', 'Senior', 300, 1),
(8, 'Zed Munn', 'Apprentice', 120, 7);
INSERT INTO Fault_Codes VALUES
('DR', 'Door jammed', 'Medium'),
('CB', 'Cable worn', 'High'),
('MT', 'Motor overheating', 'High'),
('LT', 'Light out', 'Low'),
('BT', 'Button stuck', 'Low'),
('BR', 'Brake slipping', 'High'),
('AL', 'Alarm silent', 'Medium'),
('DS', 'Door sensor dirty', 'Low');
INSERT INTO Repairs VALUES
(1, 1, 1, 'CB', '2022-02-11', 9, 2400),
(2, 1, 3, 'DR', '2022-05-06', 2, 260),
(3, 3, 2, 'MT', '2022-07-19', 12, 3100),
(4, 3, 3, 'DR', '2022-10-01', 3, 310),
(5, 4, 4, 'BT', '2023-01-23', 1, 80),
(6, 7, 1, 'BR', '2023-03-15', 7, 1500),
(7, 3, 3, 'LT', '2023-06-09', 0.5, 40),
(8, 2, 2, 'DR', '2023-08-28', 4, 420),
(9, 8, 7, 'MT', '2023-11-02', 10, 2750);
