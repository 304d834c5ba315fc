CREATE TABLE Rooms (
  room_id INTEGER,
  room_name TEXT,
  capacity INTEGER,
  floor INTEGER,
  PRIMARY KEY (room_id)
);
CREATE TABLE Carers (
  carer_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  qualification TEXT,
  hourly_pay REAL,
  PRIMARY KEY (carer_id)
);
CREATE TABLE Children (
  child_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  gender TEXT,
  age_months INTEGER,
  room_id INTEGER,
  key_carer_id INTEGER,
  PRIMARY KEY (child_id),
  FOREIGN KEY (room_id) REFERENCES Rooms(room_id),
  FOREIGN KEY (key_carer_id) REFERENCES Carers(carer_id)
);
CREATE TABLE Ref_Incident_Types (
  incident_type_code TEXT,
  incident_type_description TEXT,
  severity INTEGER,
  PRIMARY KEY (incident_type_code)
);
CREATE TABLE Incidents (
  incident_id INTEGER,
  child_id INTEGER,
  reported_by_carer_id INTEGER,
  incident_type_code TEXT,
  incident_date TEXT,
  PRIMARY KEY (incident_id),
  FOREIGN KEY (child_id) REFERENCES Children(child_id),
  FOREIGN KEY (reported_by_carer_id) REFERENCES Carers(carer_id),
  FOREIGN KEY (incident_type_code) REFERENCES Ref_Incident_Types(incident_type_code)
);
INSERT INTO Rooms VALUES
(1, 'Acorns', 10, 0),
(2, 'Bluebells', 14, 0),
(3, 'Conkers', 18, 1),
(4, 'Daisies', 12, 0),
(5, 'Elves', 20, 1),
(6, 'Ferns', 8, 2),
(7, 'Goslings', 16, 1),
(8, 'Hedgehogs', 9, 0);
INSERT INTO Carers VALUES
(1, 'Rosa', 'Tull', 'Diploma', 14.5),
(2, 'Sam', 'Iver', 'Degree', 18),
(3, 'Tess', 'Moran', 'Diploma', 15),
(4, 'Uma', 'Crake', 'Trainee', 10.5),
(5, 'Vic', 'Dunn', 'Degree', 19.5),
(6, 'Wyn', 'Abara', 'Diploma', 13),
(7, 'Xena', 'Poole', 'Trainee', 11),
(8, 'Yann', 'Roth', 'Diploma', 16);
INSERT INTO Children VALUES
(1, 'Alfie', 'Wren', 'M', 26, 1, 1),
(2, 'Bea', 'Sandle', 'F', 38, 2, 2),
(3, 'Cora', 'Wren', 'F', 49, 3, 2),
(4, 'Dex', 'Hollis', 'M', 31, 1, 3),
(5, 'Effie', 'Stamp', 'F', 18, 4, 1),
(6, 'Finn', 'Garro', 'M', 44, 3, 2),
(7, 'Gia', 'Lowell', 'F', 52, 3, 5),
(8, 'Hugo', 'Sayer', 'M', 35, 2, 6),
(9, 'Isla', 'Penn', 'F', 23, 3, 3);
INSERT INTO Ref_Incident_Types VALUES
('BMP', 'Bumped head', 3),
('GRZ', 'Grazed knee', 1),
('FEV', 'Fever', 4),
('BIT', 'Bite', 2),
('ALG', 'Allergic reaction', 5),
('NOS', 'Nosebleed', 2),
('SPL', 'Splinter', 1),
('RSH', 'Rash', 2);
INSERT INTO Incidents VALUES
(1, 1, 1, 'GRZ', '2024-01-09'),
(2, 1, 4, 'BMP', '2024-01-22'),
(3, 2, 2, 'GRZ', '2024-02-05'),
(4, 4, 4, 'FEV', '2024-02-14'),
(5, 6, 3, 'GRZ', '2024-03-01'),
(6, 1, 4, 'BIT', '2024-03-12'),
(7, 7, 5, 'ALG', '2024-04-03'),
(8, 6, 2, 'BMP', '2024-04-18');
