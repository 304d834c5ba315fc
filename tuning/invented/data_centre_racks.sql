CREATE TABLE hall (
  hall_id INTEGER,
  hall TEXT,
  floor_no INTEGER,
  cooling TEXT,
  PRIMARY KEY (hall_id)
);
CREATE TABLE rack (
  rack_id INTEGER,
  hall_id INTEGER,
  label TEXT,
  height_u INTEGER,
  max_kw INTEGER,
  PRIMARY KEY (rack_id),
  FOREIGN KEY (hall_id) REFERENCES hall(hall_id)
);
CREATE TABLE tenant (
  tenant_id INTEGER,
  name TEXT,
  industry TEXT,
  monthly_fee INTEGER,
  PRIMARY KEY (tenant_id)
);
CREATE TABLE server (
  srv_id INTEGER,
  rack_id INTEGER,
  tenant_id INTEGER,
  hostname TEXT,
  os TEXT,
  ram_gb INTEGER,
  cpu_cores INTEGER,
  PRIMARY KEY (srv_id),
  FOREIGN KEY (rack_id) REFERENCES rack(rack_id),
  FOREIGN KEY (tenant_id) REFERENCES tenant(tenant_id)
);
CREATE TABLE incident (
  inc_id INTEGER,
  srv_id INTEGER,
  severity TEXT,
  downtime_min INTEGER,
  PRIMARY KEY (inc_id),
  FOREIGN KEY (srv_id) REFERENCES server(srv_id)
);
INSERT INTO hall VALUES
(1, 'North', 1, 'air'),
(2, 'South', 1, 'liquid'),
(3, 'East', 2, 'air'),
(4, 'West', 2, 'air'),
(5, 'Annex', 0, 'evaporative'),
(6, 'Vault', 0, 'liquid'),
(7, 'Loft', 3, 'air'),
(8, 'Core', 1, 'liquid');
INSERT INTO rack VALUES
(1, 1, 'N-01', 42, 8),
(2, 1, 'N-02', 48, 12),
(3, 2, 'S-01', 42, 30),
(4, 3, 'E-01', 24, 5),
(5, 1, 'N-03', 42, 10),
(6, 6, 'V-01', 52, 40),
(7, 2, 'S-02', 45, 25),
(8, 4, 'W-01', 36, 6);
INSERT INTO tenant VALUES
(1, 'Finlo', 'banking', 9200),
(2, 'Pixelbay', 'media', 4100),
(3, 'Medrix', 'health', 6500),
(4, 'Coinhall', 'banking', 12000),
(5, 'Streamly', 'media', 7800),
(6, 'Shopnest', 'retail', 2300),
(7, 'Lendra', 'banking', 5400),
(8, 'Edulink', 'education', 1500);
INSERT INTO server VALUES
(1, 1, 1, 'db-amber', 'Linux', 256, 32),
(2, 1, 2, 'web-birch', 'Linux', 32, 8),
(3, 3, 1, 'db-coral', 'Windows', 512, 48),
(4, 6, 4, 'calc-dune', 'Linux', 1024, 128),
(5, 2, 3, 'app-ember', 'Windows', 64, 16),
(6, 1, 1, 'web-frost', 'BSD', 16, 4),
(7, 3, 5, 'web-gale', 'Linux', 128, 24),
(8, 4, 6, 'db-haze', 'Linux', 96, 12),
(9, 7, 4, 'app-iris', 'BSD', 48, 16);
INSERT INTO incident VALUES
(1, 1, 'high', 95),
(2, 2, 'low', 5),
(3, 1, 'low', 12),
(4, 4, 'high', 240),
(5, 5, 'medium', 35),
(6, 1, 'medium', 20),
(7, 7, 'low', 8),
(8, 5, 'low', 15);
