CREATE TABLE caves (
  cave_id INTEGER,
  cave_name TEXT,
  region TEXT,
  rock_type TEXT,
  depth_m INTEGER,
  discovered INTEGER,
  PRIMARY KEY (cave_id)
);
CREATE TABLE cavers (
  caver_id INTEGER,
  name TEXT,
  club TEXT,
  age INTEGER,
  PRIMARY KEY (caver_id)
);
CREATE TABLE surveys (
  survey_id INTEGER,
  cave_id INTEGER,
  leader_id INTEGER,
  year INTEGER,
  metres_mapped INTEGER,
  instrument TEXT,
  PRIMARY KEY (survey_id),
  FOREIGN KEY (cave_id) REFERENCES caves(cave_id),
  FOREIGN KEY (leader_id) REFERENCES cavers(caver_id)
);
CREATE TABLE survey_team (
  survey_id INTEGER,
  caver_id INTEGER,
  role TEXT,
  PRIMARY KEY (survey_id, caver_id),
  FOREIGN KEY (survey_id) REFERENCES surveys(survey_id),
  FOREIGN KEY (caver_id) REFERENCES cavers(caver_id)
);
INSERT INTO caves VALUES
(1, 'Raven Pot', 'Karsk', 'limestone', 210, 1932),
(2, 'Echo Hole', 'Karsk', 'limestone', 95, 1968),
(3, 'Ember Tube', 'Volna', 'basalt', 30, 1990),
(4, 'Glass Grotto', 'Tessin', 'gypsum', 64, 1875),
(5, 'Long Drop Pot', 'Karsk', 'limestone', 480, 1954),
(6, 'Bat Hollow', 'Tessin', 'limestone', 120, 2004),
(7, 'Cinder Hall', 'Volna', 'basalt', 42, 2016),
(8, 'Whisper Rift', 'Orme', 'marble', 155, 1981);
INSERT INTO cavers VALUES
(1, 'Ros Tell', 'Moles', 46),
(2, 'Jim Arno', 'Deep Six', 29),
(3, 'Kaia Bru', 'Moles', 35),
(4, 'Lev Orsk', 'Lamplighters', 58),
(5, 'Mo Haddi', 'Deep Six', 24),
(6, 'Nell Frey', 'Moles', 51),
(7, 'Pio Sanz', 'Lamplighters', 40),
(8, 'Quin Ley', 'Troglos', 21);
INSERT INTO surveys VALUES
(1, 1, 1, 2015, 850, 'compass'),
(2, 1, 4, 2019, 1200, 'laser'),
(3, 5, 1, 2018, 2300, 'laser'),
(4, 2, 3, 2016, 400, 'compass'),
(5, 3, 7, 2021, 620, 'laser'),
(6, 1, 1, 2022, 300, 'laser'),
(7, 4, 4, 2019, 510, 'theodolite'),
(8, 5, 6, 2023, 1750, 'laser'),
(9, 8, 3, 2019, 940, 'compass');
INSERT INTO survey_team VALUES
(1, 2, 'sketcher'),
(1, 3, 'rigger'),
(2, 2, 'rigger'),
(3, 2, 'sketcher'),
(3, 5, 'photographer'),
(3, 6, 'rigger'),
(4, 5, 'sketcher'),
(5, 3, 'photographer'),
(6, 2, 'sketcher'),
(7, 7, 'sketcher'),
(8, 4, 'rigger'),
(9, 6, 'sketcher');
