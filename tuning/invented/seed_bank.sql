CREATE TABLE plant_families (
  family_code TEXT,
  family_name TEXT,
  typical_habit TEXT,
  PRIMARY KEY (family_code)
);
CREATE TABLE species (
  id INTEGER,
  name TEXT,
  family_code TEXT,
  threat_status TEXT,
  lifespan_years INTEGER,
  PRIMARY KEY (id),
  FOREIGN KEY (family_code) REFERENCES plant_families(family_code)
);
CREATE TABLE collectors (
  id INTEGER,
  name TEXT,
  institute TEXT,
  country TEXT,
  PRIMARY KEY (id)
);
CREATE TABLE samples (
  id INTEGER,
  species_id INTEGER,
  collector_id INTEGER,
  year_collected INTEGER,
  seed_count INTEGER,
  germination_rate INTEGER,
  vault TEXT,
  PRIMARY KEY (id),
  FOREIGN KEY (species_id) REFERENCES species(id),
  FOREIGN KEY (collector_id) REFERENCES collectors(id)
);
INSERT INTO plant_families VALUES
('FAB', 'Pea family', 'climber'),
('POA', 'Grass family', 'grass'),
('AST', 'Daisy family', 'herb'),
('ROS', 'Rose family', 'shrub'),
('BRA', 'Cabbage family', 'herb'),
('SOL', 'Nightshade family', 'herb'),
('PIN', 'Pine family', 'tree'),
('FAG', 'Beech family', 'tree');
INSERT INTO species VALUES
(1, 'Marsh Vetchling', 'FAB', 'endangered', 3),
(2, 'Dune Barley', 'POA', 'secure', 1),
(3, 'Silver Tansy', 'AST', 'vulnerable', 4),
(4, 'Cliff Briar', 'ROS', 'endangered', 35),
(5, 'Marsh Oat', 'POA', 'secure', 2),
(6, 'Blue Rye', 'POA', 'vulnerable', 6),
(7, 'Ridge Pine', 'PIN', 'secure', 240),
(8, 'Sand Pea', 'FAB', 'secure', 5);
INSERT INTO collectors VALUES
(1, 'Ama Osei', 'Greenvault', 'Ghana'),
(2, 'Lars Eide', 'Nordfro', 'Norway'),
(3, 'Inti Mayta', 'Andes Trust', 'Peru'),
(4, 'Kari Holt', 'Nordfro', 'Norway'),
(5, 'Luz Vega', 'Greenvault', 'Peru'),
(6, 'Tomo Ise', 'Hana Lab', 'Japan'),
(7, 'Rui Salas', 'Greenvault', 'Peru'),
(8, 'Efua Badu', 'Coast Herbarium', 'Ghana');
INSERT INTO samples VALUES
(1, 1, 1, 2015, 400, 72, 'A'),
(2, 2, 2, 2018, 5200, 94, 'B'),
(3, 2, 3, 2020, 3100, 88, 'A'),
(4, 3, 2, 2012, 850, 61, 'C'),
(5, 4, 4, 2021, 120, 45, 'A'),
(6, 2, 2, 2022, 2700, 97, 'B'),
(7, 5, 5, 2018, 1900, 83, 'B'),
(8, 7, 3, 2016, 640, 79, 'C'),
(9, 1, 2, 2020, 310, 68, 'A');
