CREATE TABLE Courts (
  Court_ID INTEGER,
  Court_Name TEXT,
  City TEXT,
  Courtrooms INTEGER,
  PRIMARY KEY (Court_ID)
);
CREATE TABLE Judges (
  Judge_ID INTEGER,
  Judge_Name TEXT,
  Year_Appointed INTEGER,
  Court_ID INTEGER,
  PRIMARY KEY (Judge_ID),
  FOREIGN KEY (Court_ID) REFERENCES Courts(Court_ID)
);
CREATE TABLE Ref_Case_Types (
  Type_Code TEXT,
  Type_Description TEXT,
  Filing_Fee INTEGER,
  PRIMARY KEY (Type_Code)
);
CREATE TABLE Parties (
  Party_ID INTEGER,
  Party_Name TEXT,
  Party_Kind TEXT,
  PRIMARY KEY (Party_ID)
);
CREATE TABLE Cases (
  Case_ID INTEGER,
  Case_Number TEXT,
  Type_Code TEXT,
  Claimant_ID INTEGER,
  Defendant_ID INTEGER,
  Claim_Amount INTEGER,
  Status TEXT,
  PRIMARY KEY (Case_ID),
  FOREIGN KEY (Type_Code) REFERENCES Ref_Case_Types(Type_Code),
  FOREIGN KEY (Claimant_ID) REFERENCES Parties(Party_ID),
  FOREIGN KEY (Defendant_ID) REFERENCES Parties(Party_ID)
);
CREATE TABLE Hearings (
  Hearing_ID INTEGER,
  Case_ID INTEGER,
  Judge_ID INTEGER,
  Hearing_Date TEXT,
  Duration_Minutes INTEGER,
  Outcome TEXT,
  PRIMARY KEY (Hearing_ID),
  FOREIGN KEY (Case_ID) REFERENCES Cases(Case_ID),
  FOREIGN KEY (Judge_ID) REFERENCES Judges(Judge_ID)
);
INSERT INTO Courts VALUES
(1, 'Eastgate Court', 'Marlby', 6),
(2, 'Guild Court', 'Marlby', 12),
(3, 'Quay Court', 'Senton', 4),
(4, 'Castle Court', 'Harrow Vale', 9),
(5, 'Bridge Court', 'Marlby', 3),
(6, 'Fen Court', 'Ludden', 2),
(7, 'Park Court', 'Senton', 7),
(8, 'Minster Court', 'Orley', 5);
INSERT INTO Judges VALUES
(1, 'Iris Thane', 2001, 2),
(2, 'Joel Usher', 2014, 1),
(3, 'Kay Verne', 1996, 2),
(4, 'Leo Ward', 2019, 3),
(5, 'Mona Yeo', 2008, 4),
(6, 'Nils Zorn', 2021, 2),
(7, 'Opal Aird', 2011, 1),
(8, 'Piers Bohm', 2005, 7);
INSERT INTO Ref_Case_Types VALUES
('CON', 'Contract dispute', 300),
('TEN', 'Tenancy dispute', 120),
('INJ', 'Personal injury', 450),
('DEB', 'Debt recovery', 90),
('DEF', 'Defamation', 700),
('EMP', 'Employment', 150),
('PRO', 'Probate', 260),
('PAT', 'Patent', 900);
INSERT INTO Parties VALUES
(1, 'Acorn Ltd', 'company'),
(2, 'Rita Combe', 'individual'),
(3, 'Sol Drake', 'individual'),
(4, 'Marlby Council', 'public body'),
(5, 'Brightway Ltd', 'company'),
(6, 'Tess Eyre', 'individual'),
(7, 'Ulf Frey', 'individual'),
(8, 'Cobalt Works', 'company');
INSERT INTO Cases VALUES
(1, 'C-101', 'CON', 1, 5, 42000, 'open'),
(2, 'C-102', 'TEN', 2, 4, 3500, 'closed'),
(3, 'C-103', 'INJ', 3, 5, 88000, 'open'),
(4, 'C-104', 'DEB', 1, 3, 1200, 'settled'),
(5, 'C-105', 'CON', 8, 1, 27000, 'closed'),
(6, 'C-106', 'EMP', 6, 5, 15000, 'open'),
(7, 'C-107', 'CON', 1, 8, 9600, 'open'),
(8, 'C-108', 'DEF', 2, 6, 50000, 'settled');
INSERT INTO Hearings VALUES
(1, 1, 1, '2024-01-15', 90, 'adjourned'),
(2, 1, 1, '2024-02-20', 150, 'adjourned'),
(3, 2, 2, '2024-01-22', 45, 'judgment'),
(4, 3, 3, '2024-03-05', 240, 'adjourned'),
(5, 5, 1, '2024-03-12', 180, 'judgment'),
(6, 4, 4, '2024-04-02', 20, 'withdrawn'),
(7, 1, 3, '2024-04-18', 60, 'adjourned'),
(8, 6, 5, '2024-05-07', 75, 'adjourned'),
(9, 5, 2, '2024-02-06', 30, 'adjourned');
