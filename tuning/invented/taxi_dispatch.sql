CREATE TABLE zones (
  id INTEGER,
  name TEXT,
  borough TEXT,
  surcharge INTEGER,
  PRIMARY KEY (id)
);
CREATE TABLE drivers (
  id INTEGER,
  name TEXT,
  rating REAL,
  hire_year INTEGER,
  PRIMARY KEY (id)
);
CREATE TABLE rides (
  id INTEGER,
  driver_id INTEGER,
  pickup_zone_id INTEGER,
  dropoff_zone_id INTEGER,
  distance_km INTEGER,
  fare INTEGER,
  payment TEXT,
  PRIMARY KEY (id),
  FOREIGN KEY (driver_id) REFERENCES drivers(id),
  FOREIGN KEY (pickup_zone_id) REFERENCES zones(id),
  FOREIGN KEY (dropoff_zone_id) REFERENCES zones(id)
);
INSERT INTO zones VALUES
(1, 'Harbour', 'East', 2),
(2, 'Old Town', 'Centre', 0),
(3, 'Airfield', 'West', 6),
(4, 'Market', 'Centre', 1),
(5, 'Hillside', 'North', 3),
(6, 'Campus', 'Centre', 0),
(7, 'Docks', 'East', 4),
(8, 'Parkway', 'West', 5);
INSERT INTO drivers VALUES
(1, 'Omar Tell', 4.8, 2015),
(2, 'Bea Lunt', 4.2, 2019),
(3, 'Cal Whit', 3.9, 2021),
(4, 'Dina Roe', 4.9, 2012),
(5, 'Eli Marsh', 4.5, 2019),
(6, 'Fay Orrin', 3.6, 2023),
(7, 'Gus Penn', 4.4, 2017),
(8, 'Hal Soto', 4.1, 2019);
INSERT INTO rides VALUES
(1, 1, 1, 3, 18, 42, 'card'),
(2, 1, 2, 3, 15, 37, 'cash'),
(3, 2, 2, 4, 2, 7, 'cash'),
(4, 4, 3, 2, 16, 39, 'card'),
(5, 1, 2, 5, 6, 14, 'app'),
(6, 5, 4, 3, 13, 33, 'card'),
(7, 2, 7, 1, 3, 11, 'card'),
(8, 3, 2, 1, 5, 12, 'app'),
(9, 4, 1, 6, 8, 19, 'card');
