CREATE TABLE org (
  org_id INTEGER,
  org_name TEXT,
  country TEXT,
  founded INTEGER,
  PRIMARY KEY (org_id)
);
CREATE TABLE rocket (
  rkt_id INTEGER,
  rkt_name TEXT,
  stages INTEGER,
  max_payload_kg INTEGER,
  PRIMARY KEY (rkt_id)
);
CREATE TABLE launch (
  lch_id INTEGER,
  rkt_id INTEGER,
  site TEXT,
  lch_year INTEGER,
  outcome TEXT,
  cost_musd INTEGER,
  PRIMARY KEY (lch_id),
  FOREIGN KEY (rkt_id) REFERENCES rocket(rkt_id)
);
CREATE TABLE satellite (
  sat_id INTEGER,
  sat_name TEXT,
  purpose TEXT,
  mass_kg INTEGER,
  orbit TEXT,
  lch_id INTEGER,
  builder_id INTEGER,
  operator_id INTEGER,
  PRIMARY KEY (sat_id),
  FOREIGN KEY (lch_id) REFERENCES launch(lch_id),
  FOREIGN KEY (builder_id) REFERENCES org(org_id),
  FOREIGN KEY (operator_id) REFERENCES org(org_id)
);
INSERT INTO org VALUES
(1, 'Orbica', 'France', 1988),
(2, 'Skyloom', 'Japan', 2004),
(3, 'Helix Space', 'Brazil', 2011),
(4, 'Nordsat', 'Norway', 1996),
(5, 'Tern Labs', 'Japan', 2016),
(6, 'Apexa', 'France', 1979),
(7, 'Kestrel Space', 'Japan', 2009),
(8, 'Vantor', 'India', 2001);
INSERT INTO rocket VALUES
(1, 'Arrowhead', 2, 5000),
(2, 'Bolt II', 2, 1200),
(3, 'Condor', 3, 14000),
(4, 'Dart', 1, 400),
(5, 'Egret', 3, 9000),
(6, 'Flare', 2, 3500),
(7, 'Gale', 4, 11000),
(8, 'Heron', 2, 2600);
INSERT INTO launch VALUES
(1, 1, 'Cape Sorrel', 2017, 'success', 62),
(2, 3, 'Mirage Flats', 2018, 'success', 140),
(3, 2, 'Cape Sorrel', 2018, 'failure', 18),
(4, 1, 'Tusk Island', 2019, 'failure', 58),
(5, 5, 'Cape Sorrel', 2020, 'success', 95),
(6, 1, 'Mirage Flats', 2020, 'success', 66),
(7, 3, 'Cape Sorrel', 2020, 'success', 155),
(8, 6, 'Tusk Island', 2022, 'success', 41);
INSERT INTO satellite VALUES
(1, 'Iris-1', 'imaging', 850, 'LEO', 1, 1, 4),
(2, 'Echoline', 'telecom', 4200, 'GEO', 2, 6, 2),
(3, 'Nimbo', 'weather', 600, 'LEO', 3, 2, 4),
(4, 'Iris-2', 'imaging', 910, 'LEO', 5, 1, 4),
(5, 'Waypost', 'navigation', 1500, 'MEO', 5, 1, 8),
(6, 'Chatter', 'telecom', 5100, 'GEO', 7, 6, 6),
(7, 'Speck', 'imaging', 45, 'LEO', 5, 5, 3),
(8, 'Drizzle', 'weather', 2100, 'GEO', 6, 2, 2),
(9, 'Iris-3', 'imaging', 980, 'LEO', 8, 1, 2);
