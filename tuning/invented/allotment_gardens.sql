CREATE TABLE tenants (
  tenant_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  street TEXT,
  year_joined INTEGER,
  PRIMARY KEY (tenant_id)
);
CREATE TABLE plots (
  plot_id INTEGER,
  tenant_id INTEGER,
  area_sqm INTEGER,
  soil TEXT,
  annual_rent INTEGER,
  PRIMARY KEY (plot_id),
  FOREIGN KEY (tenant_id) REFERENCES tenants(tenant_id)
);
CREATE TABLE crops (
  crop_id INTEGER,
  crop TEXT,
  family TEXT,
  days_to_harvest INTEGER,
  PRIMARY KEY (crop_id)
);
CREATE TABLE plantings (
  plot_id INTEGER,
  crop_id INTEGER,
  yield_kg INTEGER,
  PRIMARY KEY (plot_id, crop_id),
  FOREIGN KEY (plot_id) REFERENCES plots(plot_id),
  FOREIGN KEY (crop_id) REFERENCES crops(crop_id)
);
INSERT INTO tenants VALUES
(1, 'Edna', 'Marsh', 'Mill Lane', 1998),
(2, 'Omar', 'Tilley', 'Kiln Road', 2015),
(3, 'Priya', 'Dunn', 'Mill Lane', 2020),
(4, 'Walt', 'Marsh', 'Ash Close', 2004),
(5, 'Greta', 'Fenn', 'Kiln Road', 2011),
(6, 'Ivo', 'Pratt', 'Mill Lane', 2022),
(7, 'Sal', 'Orton', 'Ferry Road', 2008),
(8, 'Nina', 'Coe', 'Ash Close', 2018);
INSERT INTO plots VALUES
(1, 1, 250, 'clay', 80),
(2, 1, 120, 'loam', 45),
(3, 2, 180, 'loam', 62),
(4, 3, 90, 'sandy', 30),
(5, 4, 300, 'clay', 95),
(6, 5, 140, 'loam', 50),
(7, 1, 60, 'sandy', 22),
(8, 5, 210, 'loam', 71),
(9, 7, 160, 'peat', 55);
INSERT INTO crops VALUES
(1, 'Leek', 'Allium', 130),
(2, 'Garlic', 'Allium', 240),
(3, 'Runner Bean', 'Legume', 85),
(4, 'Broad Bean', 'Legume', 110),
(5, 'Kale', 'Brassica', 70),
(6, 'Radish', 'Brassica', 25),
(7, 'Shallot', 'Allium', 100),
(8, 'Pumpkin', 'Cucurbit', 120);
INSERT INTO plantings VALUES
(1, 1, 14),
(1, 5, 9),
(1, 3, 21),
(2, 5, 6),
(3, 1, 11),
(3, 2, 4),
(4, 5, 3),
(5, 8, 60),
(5, 5, 12),
(6, 3, 17),
(8, 4, 8),
(8, 1, 10);
