CREATE TABLE importers (
  imp_id INTEGER,
  imp_name TEXT,
  imp_city TEXT,
  staff_count INTEGER,
  PRIMARY KEY (imp_id)
);
CREATE TABLE estates (
  est_id INTEGER,
  est_name TEXT,
  country TEXT,
  altitude_m INTEGER,
  PRIMARY KEY (est_id)
);
CREATE TABLE teas (
  tea_id INTEGER,
  tea_name TEXT,
  tea_type TEXT,
  price_per_kg INTEGER,
  est_id INTEGER,
  PRIMARY KEY (tea_id),
  FOREIGN KEY (est_id) REFERENCES estates(est_id)
);
CREATE TABLE shipments (
  shp_id INTEGER,
  imp_id INTEGER,
  tea_id INTEGER,
  weight_kg INTEGER,
  arrival_date TEXT,
  transport_mode TEXT,
  PRIMARY KEY (shp_id),
  FOREIGN KEY (imp_id) REFERENCES importers(imp_id),
  FOREIGN KEY (tea_id) REFERENCES teas(tea_id)
);
INSERT INTO importers VALUES
(1, 'Leaf and Co', 'Bristol', 24),
(2, 'Camellia House', 'Hamburg', 60),
(3, 'Steepwell', 'Bristol', 9),
(4, 'Kettle Traders', 'Antwerp', 35),
(5, 'Amber Leaf', 'Leith', 14),
(6, 'Brewline', 'Hamburg', 48),
(7, 'Caddy Bros', 'Bristol', 5),
(8, 'Samovar Ltd', 'Gdansk', 19);
INSERT INTO estates VALUES
(1, 'Mistvale', 'India', 1900),
(2, 'Kiru Hill', 'Kenya', 2100),
(3, 'Jade Step', 'China', 1200),
(4, 'Rainford', 'India', 300),
(5, 'Lotus Ridge', 'China', 1500),
(6, 'Tallow Peak', 'Nepal', 2300),
(7, 'Green Fold', 'India', 900),
(8, 'Sunbank', 'Kenya', 1700);
INSERT INTO teas VALUES
(1, 'First Mist', 'black', 48, 1),
(2, 'Kiru Bold', 'black', 12, 2),
(3, 'Jade Needle', 'white', 95, 3),
(4, 'River Malt', 'black', 15, 4),
(5, 'Lotus Curl', 'green', 36, 5),
(6, 'Moon Mist', 'white', 80, 1),
(7, 'Step Dragon', 'oolong', 58, 3),
(8, 'Mist Pearl', 'green', 42, 1),
(9, 'Peak Gold', 'black', 64, 6);
INSERT INTO shipments VALUES
(1, 1, 1, 400, '2023-01-12', 'sea'),
(2, 2, 2, 5000, '2023-02-03', 'sea'),
(3, 2, 3, 80, '2023-02-25', 'air'),
(4, 3, 1, 150, '2023-04-14', 'air'),
(5, 4, 4, 3200, '2023-05-30', 'sea'),
(6, 2, 5, 700, '2023-07-08', 'rail'),
(7, 1, 7, 220, '2023-09-19', 'sea'),
(8, 6, 2, 4100, '2023-10-02', 'sea'),
(9, 2, 1, 300, '2023-11-21', 'air'),
(10, 5, 5, 260, '2023-12-05', 'rail');
