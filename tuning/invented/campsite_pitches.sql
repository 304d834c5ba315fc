CREATE TABLE pitch (
  pitch_id INTEGER,
  pitch_name TEXT,
  surface TEXT,
  area_sqm INTEGER,
  nightly_rate INTEGER,
  PRIMARY KEY (pitch_id)
);
CREATE TABLE camper (
  camper_id INTEGER,
  first_name TEXT,
  last_name TEXT,
  country TEXT,
  age INTEGER,
  PRIMARY KEY (camper_id)
);
CREATE TABLE booking (
  booking_id INTEGER,
  pitch_id INTEGER,
  camper_id INTEGER,
  arrival_date TEXT,
  nights INTEGER,
  unit_type TEXT,
  PRIMARY KEY (booking_id),
  FOREIGN KEY (pitch_id) REFERENCES pitch(pitch_id),
  FOREIGN KEY (camper_id) REFERENCES camper(camper_id)
);
INSERT INTO pitch VALUES
(1, 'Alder', 'grass', 80, 18),
(2, 'Birch', 'gravel', 95, 26),
(3, 'Cedar', 'grass', 120, 31),
(4, 'Dell', 'sand', 60, 14),
(5, 'Elm', 'gravel', 110, 35),
(6, 'Fern', 'grass', 70, 16),
(7, 'Gorse', 'bark', 85, 22),
(8, 'Holly', 'grass', 140, 29);
INSERT INTO camper VALUES
(1, 'Ina', 'Voll', 'Norway', 34),
(2, 'Tom', 'Brack', 'Wales', 58),
(3, 'Lise', 'Marot', 'France', 27),
(4, 'Odd', 'Henne', 'Norway', 45),
(5, 'Pia', 'Dorn', 'Austria', 63),
(6, 'Rhys', 'Maddow', 'Wales', 22),
(7, 'Kari', 'Sunde', 'Norway', 39),
(8, 'Luc', 'Ferrat', 'France', 51);
INSERT INTO booking VALUES
(1, 1, 1, '2023-06-02', 3, 'tent'),
(2, 2, 2, '2023-06-10', 7, 'caravan'),
(3, 1, 3, '2023-07-01', 2, 'tent'),
(4, 3, 1, '2023-07-15', 5, 'caravan'),
(5, 5, 4, '2023-08-03', 14, 'motorhome'),
(6, 1, 1, '2024-05-20', 4, 'tent'),
(7, 2, 5, '2024-06-11', 6, 'motorhome'),
(8, 4, 3, '2024-07-08', 1, 'tent'),
(9, 3, 7, '2024-08-01', 9, 'tent');
