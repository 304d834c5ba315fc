CREATE TABLE Marathon (
  Marathon_ID INTEGER,
  Name TEXT,
  City TEXT,
  Month TEXT,
  Entry_Fee INTEGER,
  Elevation_Gain INTEGER,
  PRIMARY KEY (Marathon_ID)
);
CREATE TABLE Runner (
  Runner_ID INTEGER,
  Name TEXT,
  Nationality TEXT,
  Sex TEXT,
  Birth_Year INTEGER,
  PRIMARY KEY (Runner_ID)
);
CREATE TABLE Result (
  Marathon_ID INTEGER,
  Runner_ID INTEGER,
  Position INTEGER,
  Minutes INTEGER,
  Prize INTEGER,
  PRIMARY KEY (Marathon_ID, Runner_ID),
  FOREIGN KEY (Marathon_ID) REFERENCES Marathon(Marathon_ID),
  FOREIGN KEY (Runner_ID) REFERENCES Runner(Runner_ID)
);
INSERT INTO Marathon VALUES
(1, 'Harbour Run', 'Portlow', 'April', 60, 120),
(2, 'Granite Challenge', 'Stenby', 'June', 75, 940),
(3, 'River Classic', 'Aldmouth', 'April', 55, 80),
(4, 'Midnight Run', 'Portlow', 'July', 90, 150),
(5, 'Vineyard Classic', 'Corvin', 'September', 68, 410),
(6, 'Frost Dash', 'Stenby', 'January', 40, 260),
(7, 'Coast Path', 'Portlow', 'October', 50, 620),
(8, 'Old Town Loop', 'Aldmouth', 'April', 45, 190);
INSERT INTO Runner VALUES
(1, 'Abel Kiro', 'Kenya', 'M', 1994),
(2, 'Sara Holm', 'Sweden', 'F', 1988),
(3, 'Tess Wanja', 'Kenya', 'F', 1997),
(4, 'Luc Perrin', 'France', 'M', 1979),
(5, 'Emi Sato', 'Japan', 'F', 1991),
(6, 'Noah Ruto', 'Kenya', 'M', 2000),
(7, 'Odile Marc', 'France', 'F', 1984),
(8, 'Karl Eng', 'Sweden', 'M', 1972);
INSERT INTO Result VALUES
(1, 1, 1, 129, 5000),
(1, 3, 2, 143, 2500),
(1, 2, 3, 155, 1000),
(1, 4, 4, 171, 0),
(2, 1, 2, 148, 2000),
(2, 6, 1, 146, 4000),
(3, 3, 1, 141, 3000),
(3, 5, 2, 150, 1500),
(4, 1, 1, 131, 6000),
(5, 4, 2, 180, 500),
(5, 2, 1, 164, 1800),
(6, 7, 1, 192, 700);
