CREATE TABLE Towns (
  town_id INTEGER,
  town_name TEXT,
  county TEXT,
  PRIMARY KEY (town_id)
);
CREATE TABLE Customers (
  cust_id INTEGER,
  cust_name TEXT,
  cust_phone TEXT,
  cust_type TEXT,
  PRIMARY KEY (cust_id)
);
CREATE TABLE Vans (
  van_id INTEGER,
  reg_no TEXT,
  make TEXT,
  capacity_m3 INTEGER,
  mileage INTEGER,
  PRIMARY KEY (van_id)
);
CREATE TABLE Porters (
  porter_id INTEGER,
  porter_name TEXT,
  age INTEGER,
  hourly_wage REAL,
  PRIMARY KEY (porter_id)
);
CREATE TABLE Moves (
  move_id INTEGER,
  cust_id INTEGER,
  van_id INTEGER,
  from_town_id INTEGER,
  to_town_id INTEGER,
  move_date TEXT,
  distance_miles INTEGER,
  charge INTEGER,
  PRIMARY KEY (move_id),
  FOREIGN KEY (cust_id) REFERENCES Customers(cust_id),
  FOREIGN KEY (van_id) REFERENCES Vans(van_id),
  FOREIGN KEY (from_town_id) REFERENCES Towns(town_id),
  FOREIGN KEY (to_town_id) REFERENCES Towns(town_id)
);
CREATE TABLE Move_Crew (
  move_id INTEGER,
  porter_id INTEGER,
  crew_role TEXT,
  hours_worked INTEGER,
  PRIMARY KEY (move_id, porter_id),
  FOREIGN KEY (move_id) REFERENCES Moves(move_id),
  FOREIGN KEY (porter_id) REFERENCES Porters(porter_id)
);
INSERT INTO Towns VALUES
(1, 'Aldwick', 'Harnshire'),
(2, 'Bexmoor', 'Harnshire'),
(3, 'Culver', 'Tolland'),
(4, 'Denby Vale', 'Tolland'),
(5, 'Elmstow', 'Wesset'),
(6, 'Farrow', 'Harnshire'),
(7, 'Glaston Bay', 'Wesset'),
(8, 'Holm', 'Orkland');
INSERT INTO Customers VALUES
(1, 'Iris Bell', '555-0121', 'private'),
(2, 'Jarvis Ltd', '555-0132', 'business'),
(3, 'Ken Adair', '555-0143', 'private'),
(4, 'Lumen Ltd', '555-0154', 'business'),
(5, 'Meg Toon', '555-0165', 'private'),
(6, 'Nora Shay', '555-0176', 'private'),
(7, 'Oak Trust', '555-0187', 'charity'),
(8, 'Phil Drew', '555-0198', 'private');
INSERT INTO Vans VALUES
(1, 'RV11', 'Brunt', 18, 92000),
(2, 'RV12', 'Brunt', 35, 140000),
(3, 'RV13', 'Cargon', 12, 41000),
(4, 'RV14', 'Haulix', 50, 188000),
(5, 'RV15', 'Cargon', 20, 67000),
(6, 'RV16', 'Brunt', 28, 15000),
(7, 'RV17', 'Haulix', 42, 103000),
(8, 'RV18', 'Brunt', 10, 8000);
INSERT INTO Porters VALUES
(1, 'Al Stubbs', 46, 16),
(2, 'Baz Kerr', 29, 13.5),
(3, 'Cat Lyle', 34, 15),
(4, 'Des Wynn', 57, 17.5),
(5, 'Edda Roy', 23, 12),
(6, 'Fred Oxley', 39, 14),
(7, 'Gaz Pratt', 20, 11),
(8, 'Hetty Lo', 31, 14.5);
INSERT INTO Moves VALUES
(1, 1, 1, 1, 3, '2023-03-04', 48, 620),
(2, 2, 4, 2, 3, '2023-05-19', 55, 2100),
(3, 3, 3, 1, 2, '2023-07-22', 9, 280),
(4, 2, 4, 3, 5, '2023-09-08', 130, 3400),
(5, 4, 2, 1, 8, '2023-11-30', 310, 2900),
(6, 5, 1, 4, 3, '2024-01-13', 14, 390),
(7, 1, 1, 3, 7, '2024-03-02', 95, 880),
(8, 7, 5, 6, 1, '2024-04-26', 21, 450);
INSERT INTO Move_Crew VALUES
(1, 1, 'driver', 6),
(1, 2, 'loader', 6),
(2, 1, 'driver', 10),
(2, 3, 'packer', 9),
(2, 5, 'loader', 8),
(3, 2, 'driver', 3),
(4, 4, 'driver', 14),
(4, 3, 'packer', 12),
(5, 1, 'driver', 16),
(6, 6, 'driver', 4),
(7, 2, 'loader', 7),
(8, 6, 'driver', 5);
