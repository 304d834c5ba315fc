CREATE TABLE resort (
  id INTEGER,
  name TEXT,
  country TEXT,
  base_altitude INTEGER,
  day_pass_price INTEGER,
  PRIMARY KEY (id)
);
CREATE TABLE lift (
  id INTEGER,
  name TEXT,
  type TEXT,
  capacity INTEGER,
  length INTEGER,
  opened INTEGER,
  resort_id INTEGER,
  PRIMARY KEY (id),
  FOREIGN KEY (resort_id) REFERENCES resort(id)
);
CREATE TABLE stoppage (
  id INTEGER,
  lift_id INTEGER,
  cause TEXT,
  minutes INTEGER,
  month TEXT,
  PRIMARY KEY (id),
  FOREIGN KEY (lift_id) REFERENCES lift(id)
);
INSERT INTO resort VALUES
(1, 'Valdorn', 'Austria', 1100, 58),
(2, 'Pic Bleu', 'France', 1650, 64),
(3, 'Snowmere', 'Canada', 900, 89),
(4, 'Hochegg', 'Austria', 1420, 52),
(5, 'Les Arnes', 'France', 1280, 47),
(6, 'Monte Lira', 'Italy', 1530, 55),
(7, 'Grauhorn', 'Austria', 1800, 71),
(8, 'Elk Notch', 'Canada', 760, 76);
INSERT INTO lift VALUES
(1, 'Eagle Express', 'chairlift', 2400, 1800, 2012, 1),
(2, 'Sunbowl', 'gondola', 3000, 3100, 2018, 1),
(3, 'Bunny Tow', 'drag', 600, 250, 1985, 1),
(4, 'Col Express', 'chairlift', 2200, 1500, 2006, 2),
(5, 'Glacier One', 'gondola', 2800, 4200, 1999, 2),
(6, 'Timber', 'chairlift', 1800, 1300, 1993, 3),
(7, 'Almweg', 'drag', 900, 700, 1978, 4),
(8, 'Stella', 'chairlift', 2000, 1650, 2021, 6),
(9, 'Ridgeback', 'chairlift', 1500, 1100, 2001, 4);
INSERT INTO stoppage VALUES
(1, 1, 'wind', 45, 'January'),
(2, 2, 'wind', 180, 'January'),
(3, 2, 'power cut', 30, 'February'),
(4, 5, 'ice', 95, 'December'),
(5, 2, 'wind', 120, 'March'),
(6, 4, 'fallen skier', 8, 'February'),
(7, 5, 'wind', 240, 'January'),
(8, 7, 'power cut', 60, 'March'),
(9, 1, 'ice', 25, 'December'),
(10, 6, 'fallen skier', 12, 'January');
