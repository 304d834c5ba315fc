CREATE TABLE Sponsors (
  SponsorID INTEGER,
  Name TEXT,
  Country TEXT,
  Founded INTEGER,
  PRIMARY KEY (SponsorID)
);
CREATE TABLE Trials (
  TrialID INTEGER,
  Title TEXT,
  Phase INTEGER,
  Disease TEXT,
  Budget INTEGER,
  SponsorID INTEGER,
  PRIMARY KEY (TrialID),
  FOREIGN KEY (SponsorID) REFERENCES Sponsors(SponsorID)
);
CREATE TABLE Volunteers (
  VolID INTEGER,
  Name TEXT,
  Sex TEXT,
  Age INTEGER,
  WeightKg INTEGER,
  PRIMARY KEY (VolID)
);
CREATE TABLE Enrolments (
  TrialID INTEGER,
  VolID INTEGER,
  Arm TEXT,
  DoseMg INTEGER,
  PRIMARY KEY (TrialID, VolID),
  FOREIGN KEY (TrialID) REFERENCES Trials(TrialID),
  FOREIGN KEY (VolID) REFERENCES Volunteers(VolID)
);
INSERT INTO Sponsors VALUES
(1, 'Velmara', 'Sweden', 1988),
(2, 'Orbix', 'Canada', 2004),
(3, 'Talden', 'Sweden', 1961),
(4, 'Quorra', 'Japan', 1995),
(5, 'Nimbex', 'Canada', 2012),
(6, 'Halvia', 'Sweden', 1979),
(7, 'Petrel', 'Spain', 2001),
(8, 'Sorano', 'Japan', 1950);
INSERT INTO Trials VALUES
(1, 'AERO', 2, 'asthma', 400, 1),
(2, 'BRIDGE', 3, 'diabetes', 950, 1),
(3, 'CALM', 1, 'migraine', 120, 2),
(4, 'DAWN', 3, 'asthma', 780, 3),
(5, 'EMBER', 2, 'diabetes', 510, 4),
(6, 'FLINT', 3, 'asthma', 860, 1),
(7, 'GLOW', 1, 'eczema', 90, 2),
(8, 'HAVEN', 3, 'migraine', 640, 7);
INSERT INTO Volunteers VALUES
(1, 'Ada Renk', 'F', 41, 66),
(2, 'Bo Tarn', 'M', 59, 91),
(3, 'Cleo Vash', 'F', 28, 58),
(4, 'Dev Orla', 'M', 35, 79),
(5, 'Eva Prill', 'F', 67, 72),
(6, 'Finn Roake', 'M', 23, 84),
(7, 'Gia Lorn', 'F', 52, 61),
(8, 'Hana Moss', 'F', 46, 69);
INSERT INTO Enrolments VALUES
(1, 1, 'active', 20),
(1, 2, 'placebo', 0),
(1, 3, 'active', 40),
(2, 1, 'placebo', 0),
(2, 5, 'active', 75),
(3, 4, 'active', 10),
(4, 1, 'active', 30),
(4, 7, 'placebo', 0),
(1, 5, 'active', 25),
(5, 2, 'active', 50);
