CREATE TABLE Ref_Blood_Groups (
  group_code TEXT,
  group_description TEXT,
  rarity TEXT,
  PRIMARY KEY (group_code)
);
CREATE TABLE Donors (
  donor_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  gender TEXT,
  weight INTEGER,
  group_code TEXT,
  PRIMARY KEY (donor_id),
  FOREIGN KEY (group_code) REFERENCES Ref_Blood_Groups(group_code)
);
CREATE TABLE Collection_Sites (
  site_id INTEGER,
  site_name TEXT,
  city TEXT,
  beds INTEGER,
  PRIMARY KEY (site_id)
);
CREATE TABLE Donations (
  donation_id INTEGER,
  donor_id INTEGER,
  site_id INTEGER,
  date_donated DATE,
  volume_ml INTEGER,
  status TEXT,
  PRIMARY KEY (donation_id),
  FOREIGN KEY (donor_id) REFERENCES Donors(donor_id),
  FOREIGN KEY (site_id) REFERENCES Collection_Sites(site_id)
);
INSERT INTO Ref_Blood_Groups VALUES
('OP', 'O positive', 'common'),
('ON', 'O negative', 'uncommon'),
('AP', 'A positive', 'common'),
('AN', 'A negative', 'uncommon'),
('BP', 'B positive', 'common'),
('BN', 'B negative', 'rare'),
('ABP', 'AB positive', 'uncommon'),
('ABN', 'AB negative', 'rare');
INSERT INTO Donors VALUES
(1, 'Mara', 'Dunn', 'F', 62, 'OP'),
(2, 'Ivo', 'Kessel', 'M', 88, 'AP'),
(3, 'Tess', 'Marlow', 'F', 57, 'ON'),
(4, 'Jon', 'Abara', 'M', 95, 'OP'),
(5, 'Pia', 'Lund', 'F', 70, 'BN'),
(6, 'Karl', 'Mabey', 'M', 79, 'OP'),
(7, 'Zoe', 'Rudd', 'F', 66, 'AP'),
(8, 'Eli', 'Stroud', 'M', 73, 'ABP'),
(9, 'Ada', 'Finch', 'F', 81, 'BP');
INSERT INTO Collection_Sites VALUES
(1, 'Old Mill Hall', 'Varn', 12),
(2, 'Riverside Unit', 'Varn', 6),
(3, 'Corn Exchange', 'Pelham', 20),
(4, 'Campus Van', 'Tolby', 3),
(5, 'North Hall', 'Pelham', 9),
(6, 'Quay Rooms', 'Varn', 15),
(7, 'Elm Lodge', 'Sorrel', 5),
(8, 'Depot Annex', 'Tolby', 8);
INSERT INTO Donations VALUES
(1, 1, 1, '2023-01-12', 450, 'Used'),
(2, 1, 3, '2023-05-20', 470, 'Stored'),
(3, 1, 1, '2023-10-02', 440, 'Used'),
(4, 2, 1, '2023-02-14', 500, 'Discarded'),
(5, 3, 2, '2023-03-09', 400, 'Used'),
(6, 4, 3, '2023-06-30', 520, 'Stored'),
(7, 4, 1, '2023-11-18', 480, 'Used'),
(8, 5, 5, '2023-07-07', 430, 'Discarded'),
(9, 7, 6, '2023-08-23', 460, 'Used'),
(10, 8, 3, '2023-09-15', 455, 'Stored');
