CREATE TABLE stations (
  stn_id INTEGER,
  stn_name TEXT,
  district TEXT,
  num_engines INTEGER,
  PRIMARY KEY (stn_id)
);
CREATE TABLE firefighters (
  ff_id INTEGER,
  ff_name TEXT,
  ff_rank TEXT,
  salary INTEGER,
  stn_id INTEGER,
  PRIMARY KEY (ff_id),
  FOREIGN KEY (stn_id) REFERENCES stations(stn_id)
);
CREATE TABLE incident_types (
  type_code TEXT,
  type_desc TEXT,
  PRIMARY KEY (type_code)
);
CREATE TABLE callouts (
  callout_id INTEGER,
  stn_id INTEGER,
  type_code TEXT,
  call_date TEXT,
  address TEXT,
  response_mins INTEGER,
  injuries INTEGER,
  PRIMARY KEY (callout_id),
  FOREIGN KEY (stn_id) REFERENCES stations(stn_id),
  FOREIGN KEY (type_code) REFERENCES incident_types(type_code)
);
CREATE TABLE attendance (
  callout_id INTEGER,
  ff_id INTEGER,
  hours_on_scene INTEGER,
  PRIMARY KEY (callout_id, ff_id),
  FOREIGN KEY (callout_id) REFERENCES callouts(callout_id),
  FOREIGN KEY (ff_id) REFERENCES firefighters(ff_id)
);
INSERT INTO stations VALUES
(1, 'Quayside', 'Harbour', 4),
(2, 'Elm Cross', 'North', 2),
(3, 'Foundry Row', 'Central', 6),
(4, 'Highmoor', 'North', 1),
(5, 'Canal Gate', 'Central', 3),
(6, 'Westlea', 'West', 2),
(7, 'Old Market', 'Central', 5),
(8, 'Dockhead', 'Harbour', 3);
INSERT INTO firefighters VALUES
(1, 'Jo Tarrant', 'Captain', 52000, 1),
(2, 'Max Ibe', 'Firefighter', 34000, 1),
(3, 'Sue Lorne', 'Lieutenant', 44000, 2),
(4, 'Raj Mehl', 'Firefighter', 33000, 3),
(5, 'Tia Wolf', 'Captain', 56000, 3),
(6, 'Ben Ostry', 'Firefighter', 31000, 3),
(7, 'Cal Dean', 'Trainee', 24000, 5),
(8, 'Liv Hart', 'Firefighter', 36000, 6);
INSERT INTO incident_types VALUES
('HF', 'House fire'),
('VF', 'Vehicle fire'),
('FA', 'False alarm'),
('FL', 'Flooding'),
('AR', 'Animal rescue'),
('CS', 'Chemical spill'),
('LR', 'Lift rescue'),
('GF', 'Grass fire');
INSERT INTO callouts VALUES
(1, 1, 'HF', '2023-01-08', '12 Rope Street', 6, 2),
(2, 1, 'FA', '2023-01-19', '4 Pier Road', 5, 0),
(3, 3, 'FA', '2023-02-02', '80 Anvil Street', 4, 0),
(4, 2, 'FL', '2023-03-14', '7 Brook Way', 14, 0),
(5, 3, 'HF', '2023-04-27', '33 Coal Road', 7, 4),
(6, 3, 'VF', '2023-05-05', '2 Ring Road', 9, 1),
(7, 5, 'FA', '2023-06-18', '19 Lock Street', 8, 0),
(8, 6, 'AR', '2023-07-21', '5 Farm Way', 18, 0),
(9, 3, 'CS', '2023-08-30', '61 Vat Lane', 11, 3);
INSERT INTO attendance VALUES
(1, 1, 4),
(1, 2, 5),
(2, 2, 1),
(3, 4, 1),
(4, 3, 6),
(5, 4, 7),
(5, 5, 6),
(5, 6, 3),
(6, 4, 2),
(8, 8, 2),
(9, 5, 9);
