CREATE TABLE plots (
  plot_no INTEGER,
  plot_name TEXT,
  estate TEXT,
  soil TEXT,
  hectares REAL,
  elev_m INTEGER,
  PRIMARY KEY (plot_no)
);
CREATE TABLE tree_species (
  sp_code TEXT,
  sp_name TEXT,
  wood_type TEXT,
  rotation_yrs INTEGER,
  PRIMARY KEY (sp_code)
);
CREATE TABLE plantings (
  plot_no INTEGER,
  sp_code TEXT,
  yr_planted INTEGER,
  num_trees INTEGER,
  survival_pct INTEGER,
  PRIMARY KEY (plot_no, sp_code),
  FOREIGN KEY (plot_no) REFERENCES plots(plot_no),
  FOREIGN KEY (sp_code) REFERENCES tree_species(sp_code)
);
INSERT INTO plots VALUES
(1, 'Raven Bank', 'Glenmor', 'peat', 12.5, 340),
(2, 'Fox Hollow', 'Ardle', 'loam', 6.0, 120),
(3, 'Long Ride', 'Glenmor', 'clay', 21.0, 210),
(4, 'Stag Hill', 'Corrie', 'peat', 17.5, 480),
(5, 'Mill Bank', 'Ardle', 'loam', 3.5, 60),
(6, 'Owl Dene', 'Glenmor', 'loam', 9.0, 180),
(7, 'Windy Gap', 'Corrie', 'sand', 14.0, 410),
(8, 'Brock Side', 'Tarvie', 'clay', 7.5, 150);
INSERT INTO tree_species VALUES
('SP', 'Spruce', 'softwood', 40),
('PI', 'Pine', 'softwood', 60),
('OK', 'Oak', 'hardwood', 130),
('BE', 'Beech', 'hardwood', 100),
('LA', 'Larch', 'softwood', 50),
('BI', 'Birch', 'hardwood', 45),
('AL', 'Alder', 'hardwood', 35),
('FI', 'Fir', 'softwood', 55),
('WI', 'Willow', 'hardwood', 20);
INSERT INTO plantings VALUES
(1, 'SP', 1998, 9000, 88),
(1, 'LA', 2005, 2500, 72),
(2, 'OK', 2010, 1200, 93),
(3, 'SP', 2001, 15000, 85),
(3, 'OK', 2015, 3000, 79),
(3, 'BI', 2015, 1800, 96),
(4, 'SP', 1992, 12000, 64),
(4, 'PI', 2008, 4000, 81),
(6, 'BE', 2019, 2200, 90),
(7, 'PI', 2015, 7000, 58);
