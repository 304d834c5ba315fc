CREATE TABLE Ref_Languages (
  Language_Code TEXT,
  Language_Name TEXT,
  Script TEXT,
  PRIMARY KEY (Language_Code)
);
CREATE TABLE Translators (
  Translator_ID INTEGER,
  Translator_Name TEXT,
  City TEXT,
  Rate_Per_Word REAL,
  Years_Experience INTEGER,
  PRIMARY KEY (Translator_ID)
);
CREATE TABLE Clients (
  Client_ID INTEGER,
  Client_Name TEXT,
  Industry TEXT,
  PRIMARY KEY (Client_ID)
);
CREATE TABLE Jobs (
  Job_ID INTEGER,
  Client_ID INTEGER,
  Translator_ID INTEGER,
  Source_Language TEXT,
  Target_Language TEXT,
  Word_Count INTEGER,
  Due_Date TEXT,
  PRIMARY KEY (Job_ID),
  FOREIGN KEY (Client_ID) REFERENCES Clients(Client_ID),
  FOREIGN KEY (Translator_ID) REFERENCES Translators(Translator_ID),
  FOREIGN KEY (Source_Language) REFERENCES Ref_Languages(Language_Code),
  FOREIGN KEY (Target_Language) REFERENCES Ref_Languages(Language_Code)
);
INSERT INTO Ref_Languages VALUES
('EN', 'English', 'Latin'),
('DE', 'German', 'Latin'),
('RU', 'Russian', 'Cyrillic'),
('EL', 'Greek', 'Greek'),
('FR', 'French', 'Latin'),
('BG', 'Bulgarian', 'Cyrillic'),
('AR', 'Arabic', 'Arabic'),
('PL', 'Polish', 'Latin');
INSERT INTO Translators VALUES
(1, 'Vera Lund', 'Berlin', 0.14, 12),
(2, 'Hugo Bell', 'Lyon', 0.11, 5),
(3, 'Daria Kos', 'Sofia', 0.09, 8),
(4, 'Nils Auer', 'Berlin', 0.18, 21),
(5, 'Lina Said', 'Lyon', 0.16, 15),
(6, 'Otto Fry', 'Berlin', 0.08, 1),
(7, 'Eleni Mara', 'Athens', 0.12, 9),
(8, 'Jan Wilk', 'Sofia', 0.1, 3);
INSERT INTO Clients VALUES
(1, 'Brightlaw Ltd', 'Legal'),
(2, 'Medora', 'Health'),
(3, 'Quill House', 'Publishing'),
(4, 'Orbis Pills Ltd', 'Health'),
(5, 'Tarn Bank', 'Finance'),
(6, 'Carewell', 'Health'),
(7, 'Lexa Group', 'Legal'),
(8, 'Foxpress', 'Publishing');
INSERT INTO Jobs VALUES
(1, 1, 1, 'DE', 'EN', 4200, '2024-01-15'),
(2, 2, 2, 'FR', 'EN', 1800, '2024-02-03'),
(3, 3, 3, 'RU', 'BG', 52000, '2024-02-20'),
(4, 1, 4, 'DE', 'FR', 7600, '2024-03-11'),
(5, 4, 1, 'EN', 'DE', 2500, '2024-03-28'),
(6, 5, 5, 'AR', 'EN', 900, '2024-04-09'),
(7, 1, 1, 'DE', 'EN', 3100, '2024-05-17'),
(8, 3, 7, 'EL', 'EN', 38000, '2024-06-01'),
(9, 2, 4, 'DE', 'RU', 6400, '2024-06-22'),
(10, 7, 8, 'EN', 'FR', 1200, '2024-07-30');
