CREATE TABLE Structures (
  structure_id INTEGER,
  structure_name TEXT,
  material TEXT,
  river TEXT,
  span_metres INTEGER,
  year_opened INTEGER,
  PRIMARY KEY (structure_id)
);
CREATE TABLE Inspectors (
  inspector_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  firm TEXT,
  day_rate INTEGER,
  PRIMARY KEY (inspector_id)
);
CREATE TABLE Inspections (
  inspection_id INTEGER,
  structure_id INTEGER,
  inspector_id INTEGER,
  inspection_date TEXT,
  condition_score INTEGER,
  PRIMARY KEY (inspection_id),
  FOREIGN KEY (structure_id) REFERENCES Structures(structure_id),
  FOREIGN KEY (inspector_id) REFERENCES Inspectors(inspector_id)
);
CREATE TABLE Ref_Defect_Types (
  defect_code TEXT,
  defect_description TEXT,
  PRIMARY KEY (defect_code)
);
CREATE TABLE Defects_Found (
  inspection_id INTEGER,
  defect_code TEXT,
  severity TEXT,
  repair_cost INTEGER,
  PRIMARY KEY (inspection_id, defect_code),
  FOREIGN KEY (inspection_id) REFERENCES Inspections(inspection_id),
  FOREIGN KEY (defect_code) REFERENCES Ref_Defect_Types(defect_code)
);
INSERT INTO Structures VALUES
(1, 'Tanner Bridge', 'stone', 'Wend', 42, 1820),
(2, 'North Viaduct', 'concrete', 'Arle', 610, 1972),
(3, 'Iron Gate', 'steel', 'Wend', 180, 1911),
(4, 'Mill Footbridge', 'timber', 'Sill', 18, 1995),
(5, 'Jubilee Crossing', 'steel', 'Arle', 890, 2002),
(6, 'Abbey Bridge', 'stone', 'Wend', 55, 1764),
(7, 'South Viaduct', 'concrete', 'Teme', 470, 1968),
(8, 'Ferry Link', 'steel', 'Sill', 240, 2017);
INSERT INTO Inspectors VALUES
(1, 'Alma', 'Reyes', 'Spanwell', 520),
(2, 'Boris', 'Kent', 'Civitas', 450),
(3, 'Chloe', 'Adair', 'Spanwell', 610),
(4, 'Dirk', 'Maas', 'Keystone', 390),
(5, 'Esme', 'Lowry', 'Civitas', 480),
(6, 'Femi', 'Ojo', 'Spanwell', 560),
(7, 'Gil', 'Hart', 'Truss Co', 350),
(8, 'Hedy', 'Blum', 'Keystone', 430);
INSERT INTO Inspections VALUES
(1, 1, 1, '2021-04-12', 62),
(2, 2, 2, '2021-06-30', 71),
(3, 3, 1, '2021-09-08', 48),
(4, 3, 3, '2022-03-15', 55),
(5, 5, 4, '2022-05-23', 93),
(6, 1, 5, '2022-10-04', 58),
(7, 7, 1, '2023-02-17', 66),
(8, 3, 2, '2023-07-11', 74),
(9, 4, 6, '2023-11-29', 81);
INSERT INTO Ref_Defect_Types VALUES
('COR', 'Corrosion'),
('CRK', 'Cracking'),
('SCR', 'Scour'),
('SPL', 'Spalling'),
('ROT', 'Wood rot'),
('BRG', 'Bearing wear'),
('DRN', 'Blocked drain'),
('IMP', 'Impact damage');
INSERT INTO Defects_Found VALUES
(1, 'CRK', 'medium', 8000),
(1, 'SCR', 'high', 26000),
(2, 'SPL', 'low', 4500),
(3, 'COR', 'high', 54000),
(3, 'BRG', 'medium', 17000),
(3, 'CRK', 'low', 3000),
(4, 'COR', 'high', 41000),
(6, 'CRK', 'medium', 9500),
(7, 'CRK', 'low', 5200),
(7, 'SPL', 'medium', 12000),
(9, 'ROT', 'low', 1500);
