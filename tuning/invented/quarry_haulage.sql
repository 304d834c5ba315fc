CREATE TABLE Ref_Materials (
  material_code TEXT,
  material_description TEXT,
  price_per_tonne INTEGER,
  PRIMARY KEY (material_code)
);
CREATE TABLE Quarries (
  quarry_id INTEGER,
  quarry_name TEXT,
  county TEXT,
  depth_m INTEGER,
  PRIMARY KEY (quarry_id)
);
CREATE TABLE Hauliers (
  haulier_id INTEGER,
  haulier_name TEXT,
  base_town TEXT,
  phone TEXT,
  PRIMARY KEY (haulier_id)
);
CREATE TABLE Lorries (
  lorry_id INTEGER,
  haulier_id INTEGER,
  registration TEXT,
  make TEXT,
  capacity_tonnes INTEGER,
  PRIMARY KEY (lorry_id),
  FOREIGN KEY (haulier_id) REFERENCES Hauliers(haulier_id)
);
CREATE TABLE Loads (
  load_id INTEGER,
  lorry_id INTEGER,
  quarry_id INTEGER,
  material_code TEXT,
  tonnes INTEGER,
  date_loaded TEXT,
  PRIMARY KEY (load_id),
  FOREIGN KEY (lorry_id) REFERENCES Lorries(lorry_id),
  FOREIGN KEY (quarry_id) REFERENCES Quarries(quarry_id),
  FOREIGN KEY (material_code) REFERENCES Ref_Materials(material_code)
);
INSERT INTO Ref_Materials VALUES
('GR', 'Granite chips', 34),
('LS', 'Crushed limestone', 19),
('SS', 'Sharp sand', 15),
('BS', 'Building sand', 13),
('SL', 'Slate', 58),
('CH', 'Chalk', 11),
('BA', 'Basalt', 41),
('GV', 'Pea gravel', 22);
INSERT INTO Quarries VALUES
(1, 'Greyscar', 'Norland', 85),
(2, 'Whitepit', 'Eastmere', 30),
(3, 'Blackedge', 'Norland', 120),
(4, 'Sandhole', 'Wexmoor', 12),
(5, 'Torfell', 'Norland', 66),
(6, 'Dunhead', 'Eastmere', 48),
(7, 'Redbank', 'Calder', 25),
(8, 'Coldcut', 'Wexmoor', 73);
INSERT INTO Hauliers VALUES
(1, 'Bray Haulage', 'Ormsby', '555-0141'),
(2, 'Kemp Freight', 'Tadley', '555-0172'),
(3, 'Stout Haulage', 'Ormsby', '555-0113'),
(4, 'Yarrow Bros', 'Wick', '555-0184'),
(5, 'Dunn Tippers', 'Ormsby', '555-0125'),
(6, 'Long Mile', 'Tadley', '555-0166'),
(7, 'Harker', 'Rudge', '555-0107'),
(8, 'Pell Bulk', 'Elston', '555-0198');
INSERT INTO Lorries VALUES
(1, 1, 'KA11', 'Torvan', 20),
(2, 1, 'KB22', 'Holm', 28),
(3, 2, 'LC33', 'Torvan', 18),
(4, 3, 'MD44', 'Brekk', 32),
(5, 1, 'KE55', 'Torvan', 24),
(6, 4, 'NF66', 'Holm', 16),
(7, 2, 'LG77', 'Brekk', 30),
(8, 5, 'PH88', 'Torvan', 12);
INSERT INTO Loads VALUES
(1, 1, 1, 'GR', 19, '2024-03-01'),
(2, 2, 1, 'SL', 26, '2024-03-04'),
(3, 1, 2, 'CH', 17, '2024-03-09'),
(4, 3, 4, 'SS', 15, '2024-03-15'),
(5, 4, 3, 'GR', 31, '2024-04-02'),
(6, 1, 1, 'GR', 20, '2024-04-08'),
(7, 7, 3, 'BA', 29, '2024-04-19'),
(8, 6, 4, 'BS', 9, '2024-05-03'),
(9, 2, 6, 'LS', 27, '2024-05-11');
