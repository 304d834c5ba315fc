CREATE TABLE Ref_Periods (
  Period_Code TEXT,
  Period_Description TEXT,
  Start_Year INTEGER,
  PRIMARY KEY (Period_Code)
);
CREATE TABLE Archaeologists (
  Archaeologist_ID INTEGER,
  Archaeologist_Name TEXT,
  University TEXT,
  Years_Experience INTEGER,
  PRIMARY KEY (Archaeologist_ID)
);
CREATE TABLE Digs (
  Dig_ID INTEGER,
  Dig_Name TEXT,
  Region TEXT,
  Budget INTEGER,
  Start_Date DATE,
  Director_ID INTEGER,
  PRIMARY KEY (Dig_ID),
  FOREIGN KEY (Director_ID) REFERENCES Archaeologists(Archaeologist_ID)
);
CREATE TABLE Finds (
  Find_ID INTEGER,
  Dig_ID INTEGER,
  Period_Code TEXT,
  Object_Type TEXT,
  Material TEXT,
  Depth_cm INTEGER,
  PRIMARY KEY (Find_ID),
  FOREIGN KEY (Dig_ID) REFERENCES Digs(Dig_ID),
  FOREIGN KEY (Period_Code) REFERENCES Ref_Periods(Period_Code)
);
INSERT INTO Ref_Periods VALUES
('NEO', 'Neolithic', -4000),
('BRZ', 'Bronze Age', -2300),
('IRN', 'Iron Age', -800),
('ROM', 'Roman', 43),
('SAX', 'Saxon', 410),
('VIK', 'Viking', 793),
('MED', 'Medieval', 1066),
('TUD', 'Tudor', 1485);
INSERT INTO Archaeologists VALUES
(1, 'Maud Ellery', 'Wexcombe', 28),
(2, 'Idris Kane', 'Northam', 12),
(3, 'Petra Voll', 'Wexcombe', 7),
(4, 'Sean Okoro', 'Larch', 19),
(5, 'Tilda Marsh', 'Northam', 3),
(6, 'Ugo Ferri', 'Wexcombe', 15),
(7, 'Vik Anand', 'Stour', 22),
(8, 'Willa Crewe', 'Larch', 9);
INSERT INTO Digs VALUES
(1, 'Barrow Field', 'Downs', 54000, '2019-05-06', 1),
(2, 'Fort Hill', 'Border', 120000, '2021-06-14', 4),
(3, 'Mill Ditch', 'Fens', 18000, '2018-04-02', 2),
(4, 'Abbey Close', 'Downs', 76000, '2022-07-11', 1),
(5, 'Salt Ford', 'Coast', 33000, '2020-08-17', 7),
(6, 'Kings Barrow', 'Downs', 91000, '2023-05-22', 1),
(7, 'Eel Bank', 'Fens', 12000, '2017-09-04', 6),
(8, 'Watch Tower', 'Border', 47000, '2023-03-13', 4);
INSERT INTO Finds VALUES
(1, 1, 'BRZ', 'axe', 'bronze', 110),
(2, 1, 'NEO', 'arrowhead', 'flint', 165),
(3, 2, 'ROM', 'coin', 'silver', 60),
(4, 2, 'ROM', 'brooch', 'bronze', 72),
(5, 2, 'IRN', 'pot', 'clay', 130),
(6, 2, 'ROM', 'coin', 'bronze', 55),
(7, 4, 'MED', 'coin', 'silver', 35),
(8, 5, 'VIK', 'comb', 'bone', 84),
(9, 6, 'BRZ', 'pot', 'clay', 142),
(10, 3, 'ROM', 'ring', 'gold', 48);
