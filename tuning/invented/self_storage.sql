CREATE TABLE facility (
  id INTEGER,
  name TEXT,
  city TEXT,
  has_cctv INTEGER,
  year_opened INTEGER,
  PRIMARY KEY (id)
);
CREATE TABLE unit (
  id INTEGER,
  facility_id INTEGER,
  label TEXT,
  area_sqft INTEGER,
  monthly_rent INTEGER,
  unit_type TEXT,
  PRIMARY KEY (id),
  FOREIGN KEY (facility_id) REFERENCES facility(id)
);
CREATE TABLE tenant (
  id INTEGER,
  name TEXT,
  city TEXT,
  phone TEXT,
  credit_score INTEGER,
  PRIMARY KEY (id)
);
CREATE TABLE lease (
  id INTEGER,
  unit_id INTEGER,
  tenant_id INTEGER,
  start_date TEXT,
  months INTEGER,
  deposit INTEGER,
  PRIMARY KEY (id),
  FOREIGN KEY (unit_id) REFERENCES unit(id),
  FOREIGN KEY (tenant_id) REFERENCES tenant(id)
);
INSERT INTO facility VALUES
(1, 'Lockwell', 'Derwen', 1, 2005),
(2, 'BoxYard', 'Derwen', 0, 2012),
(3, 'Stowaway', 'Pentry', 1, 2018),
(4, 'Keep Safe', 'Ashmoor', 1, 1999),
(5, 'The Vault', 'Derwen', 1, 2020),
(6, 'Spare Room', 'Pentry', 0, 2009),
(7, 'Attic Plus', 'Lyde', 0, 2015),
(8, 'Safe Harbour', 'Ashmoor', 1, 2022);
INSERT INTO unit VALUES
(1, 1, 'A1', 50, 60, 'indoor'),
(2, 1, 'A2', 100, 105, 'indoor'),
(3, 1, 'D1', 200, 180, 'drive-up'),
(4, 2, 'B1', 25, 30, 'locker'),
(5, 3, 'C1', 75, 120, 'climate'),
(6, 3, 'C2', 150, 210, 'climate'),
(7, 4, 'K1', 120, 110, 'drive-up'),
(8, 5, 'V1', 60, 85, 'indoor'),
(9, 1, 'A3', 35, 45, 'indoor'),
(10, 4, 'K2', 20, 28, 'locker');
INSERT INTO tenant VALUES
(1, 'Orla Binns', 'Derwen', '555-0141', 710),
(2, 'Piet Vane', 'Lyde', '555-0172', 640),
(3, 'Quin Adler', 'Pentry', '555-0113', 780),
(4, 'Rae Colley', 'Derwen', '555-0194', 590),
(5, 'Saul Imber', 'Marden', '555-0125', 675),
(6, 'Tia Frome', 'Derwen', '555-0166', 735),
(7, 'Ugo Lark', 'Pentry', '555-0187', 610),
(8, 'Vera Nash', 'Corley', '555-0108', 800);
INSERT INTO lease VALUES
(1, 1, 1, '2021-02-01', 12, 60),
(2, 3, 1, '2022-06-15', 6, 200),
(3, 5, 3, '2021-09-01', 24, 150),
(4, 2, 2, '2023-01-10', 3, 100),
(5, 1, 4, '2022-03-01', 9, 70),
(6, 6, 1, '2023-04-01', 18, 250),
(7, 7, 5, '2020-11-20', 30, 110),
(8, 4, 3, '2023-08-05', 1, 20),
(9, 1, 6, '2023-02-01', 12, 65);
