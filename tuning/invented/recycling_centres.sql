CREATE TABLE Councils (
  council_id INTEGER,
  council_name TEXT,
  population INTEGER,
  recycling_target INTEGER,
  PRIMARY KEY (council_id)
);
CREATE TABLE Centres (
  centre_id INTEGER,
  centre_name TEXT,
  centre_address TEXT,
  council_id INTEGER,
  skip_count INTEGER,
  staff_count INTEGER,
  PRIMARY KEY (centre_id),
  FOREIGN KEY (council_id) REFERENCES Councils(council_id)
);
CREATE TABLE Material_Types (
  material_code TEXT,
  material_description TEXT,
  hazardous_yn TEXT,
  price_per_tonne INTEGER,
  PRIMARY KEY (material_code)
);
CREATE TABLE Hauliers (
  haulier_id INTEGER,
  haulier_name TEXT,
  fleet_size INTEGER,
  phone TEXT,
  PRIMARY KEY (haulier_id)
);
CREATE TABLE Pickups (
  pickup_id INTEGER,
  centre_id INTEGER,
  material_code TEXT,
  haulier_id INTEGER,
  pickup_date DATE,
  tonnes REAL,
  PRIMARY KEY (pickup_id),
  FOREIGN KEY (centre_id) REFERENCES Centres(centre_id),
  FOREIGN KEY (material_code) REFERENCES Material_Types(material_code),
  FOREIGN KEY (haulier_id) REFERENCES Hauliers(haulier_id)
);
INSERT INTO Councils VALUES
(1, 'Ashdown', 84000, 55),
(2, 'Brayford', 152000, 60),
(3, 'Colne Vale', 47000, 50),
(4, 'Dunsley', 210000, 65),
(5, 'Eastmere', 66000, 45),
(6, 'Farrow', 118000, 58),
(7, 'Glenby', 29000, 40),
(8, 'Holt', 93000, 52);
INSERT INTO Centres VALUES
(1, 'Tip Lane', '4 Tip Lane', 1, 14, 6),
(2, 'Greenway', '90 Forge Road', 2, 22, 11),
(3, 'Quarry Park', '7 Quarry Road', 2, 18, 8),
(4, 'Southfield', '31 Mead Street', 4, 30, 15),
(5, 'The Sidings', '2 Rail Road', 4, 12, 5),
(6, 'Brookside', '56 Brook Way', 3, 8, 3),
(7, 'Northfield', '18 Kiln Street', 4, 25, 9),
(8, 'Old Depot', '11 Dock Way', 6, 10, 4);
INSERT INTO Material_Types VALUES
('GLS', 'Glass', 'N', 25),
('PAP', 'Paper', 'N', 70),
('ALU', 'Aluminium', 'N', 900),
('BAT', 'Batteries', 'Y', 350),
('OIL', 'Engine Oil', 'Y', 110),
('WOD', 'Wood', 'N', 15),
('TEX', 'Textiles', 'N', 280),
('PNT', 'Paint', 'Y', 5);
INSERT INTO Hauliers VALUES
(1, 'Binley Freight', 24, '555-0141'),
(2, 'Cartwell', 9, '555-0172'),
(3, 'EcoHaul', 41, '555-0113'),
(4, 'Drum and Sons', 6, '555-0194'),
(5, 'Loop Freight', 17, '555-0125'),
(6, 'Skipway', 33, '555-0156'),
(7, 'Tipper Co', 12, '555-0187'),
(8, 'Verdant', 3, '555-0108');
INSERT INTO Pickups VALUES
(1, 1, 'GLS', 1, '2024-01-05', 8.5),
(2, 1, 'PAP', 3, '2024-01-19', 5),
(3, 2, 'GLS', 3, '2024-02-02', 12),
(4, 2, 'BAT', 4, '2024-02-16', 0.6),
(5, 2, 'PAP', 3, '2024-03-01', 9.2),
(6, 4, 'WOD', 6, '2024-03-15', 21),
(7, 4, 'GLS', 3, '2024-03-29', 14),
(8, 3, 'OIL', 4, '2024-04-12', 1.4),
(9, 6, 'ALU', 2, '2024-04-26', 2.2),
(10, 2, 'GLS', 1, '2024-05-10', 7);
