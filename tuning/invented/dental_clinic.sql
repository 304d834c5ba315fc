CREATE TABLE tblDentist (
  DentistID INTEGER,
  Forename TEXT,
  Surname TEXT,
  Speciality TEXT,
  YearQualified INTEGER,
  PRIMARY KEY (DentistID)
);
CREATE TABLE tblInsurer (
  InsurerID INTEGER,
  InsurerName TEXT,
  CoverPercent INTEGER,
  PRIMARY KEY (InsurerID)
);
CREATE TABLE tblPatient (
  PatientID INTEGER,
  Forename TEXT,
  Surname TEXT,
  BirthYear INTEGER,
  Suburb TEXT,
  InsurerID INTEGER,
  PRIMARY KEY (PatientID),
  FOREIGN KEY (InsurerID) REFERENCES tblInsurer(InsurerID)
);
CREATE TABLE tblProcedure (
  ProcCode TEXT,
  ProcName TEXT,
  Fee INTEGER,
  Minutes INTEGER,
  PRIMARY KEY (ProcCode)
);
CREATE TABLE tblVisit (
  VisitID INTEGER,
  PatientID INTEGER,
  DentistID INTEGER,
  ProcCode TEXT,
  VisitDate DATE,
  Room INTEGER,
  Paid TEXT,
  PRIMARY KEY (VisitID),
  FOREIGN KEY (PatientID) REFERENCES tblPatient(PatientID),
  FOREIGN KEY (DentistID) REFERENCES tblDentist(DentistID),
  FOREIGN KEY (ProcCode) REFERENCES tblProcedure(ProcCode)
);
INSERT INTO tblDentist VALUES
(1, 'Amy', 'Thorne', 'general', 2009),
(2, 'Basil', 'Okun', 'orthodontics', 1998),
(3, 'Cara', 'Whitt', 'general', 2017),
(4, 'Dov', 'Lerner', 'surgery', 2004),
(5, 'Esme', 'Rao', 'paediatric', 2013),
(6, 'Finn', 'Doyle', 'general', 2021),
(7, 'Gwen', 'Sayer', 'surgery', 1992),
(8, 'Hugo', 'Blanc', 'orthodontics', 2015);
INSERT INTO tblInsurer VALUES
(1, 'SmileSure', 80),
(2, 'Dentaplan', 60),
(3, 'Oak Mutual', 50),
(4, 'BrightCare', 90),
(5, 'Civic Mutual', 40),
(6, 'Molar Direct', 70),
(7, 'Unity', 65),
(8, 'Basic Cover', 25);
INSERT INTO tblPatient VALUES
(1, 'Ian', 'Crowe', 1961, 'Elmside', 1),
(2, 'Jade', 'Moffat', 1994, 'Redhill', 2),
(3, 'Kurt', 'Benson', 1978, 'Elmside', 1),
(4, 'Lena', 'Wilson', 2012, 'Parkview', 4),
(5, 'Moe', 'Hart', 1949, 'Redhill', 3),
(6, 'Nora', 'Jepson', 1987, 'Elmside', 1),
(7, 'Owen', 'Tull', 2005, 'Lakeside', 2),
(8, 'Posy', 'Vane', 1999, 'Parkview', 6);
INSERT INTO tblProcedure VALUES
('CHK', 'Check-up', 45, 15),
('FIL', 'Filling', 120, 40),
('EXT', 'Extraction', 180, 45),
('RCT', 'Root Canal', 520, 90),
('SCL', 'Scale and Polish', 70, 30),
('BRC', 'Brace Fitting', 950, 75),
('WHT', 'Whitening', 300, 60),
('XRY', 'X-ray', 35, 10);
INSERT INTO tblVisit VALUES
(1, 1, 1, 'CHK', '2024-01-09', 1, 'Y'),
(2, 1, 1, 'FIL', '2024-01-23', 1, 'Y'),
(3, 2, 3, 'CHK', '2024-02-05', 2, 'Y'),
(4, 3, 4, 'EXT', '2024-02-19', 3, 'N'),
(5, 4, 2, 'BRC', '2024-03-04', 4, 'Y'),
(6, 1, 4, 'RCT', '2024-03-18', 3, 'N'),
(7, 5, 1, 'CHK', '2024-04-01', 1, 'Y'),
(8, 6, 3, 'SCL', '2024-04-15', 2, 'N'),
(9, 2, 1, 'FIL', '2024-05-06', 1, 'Y'),
(10, 4, 5, 'CHK', '2024-05-20', 2, 'Y');
