CREATE TABLE yacht (
  sail_no INTEGER,
  yacht TEXT,
  class TEXT,
  length_m REAL,
  skipper TEXT,
  home_port TEXT,
  PRIMARY KEY (sail_no)
);
CREATE TABLE race (
  race_no INTEGER,
  title TEXT,
  course TEXT,
  distance_nm INTEGER,
  wind_knots INTEGER,
  race_day TEXT,
  PRIMARY KEY (race_no)
);
CREATE TABLE entry (
  sail_no INTEGER,
  race_no INTEGER,
  place INTEGER,
  points INTEGER,
  penalty INTEGER,
  PRIMARY KEY (sail_no, race_no),
  FOREIGN KEY (sail_no) REFERENCES yacht(sail_no),
  FOREIGN KEY (race_no) REFERENCES race(race_no)
);
CREATE TABLE crew_member (
  crew_id INTEGER,
  name TEXT,
  role TEXT,
  age INTEGER,
  sail_no INTEGER,
  PRIMARY KEY (crew_id),
  FOREIGN KEY (sail_no) REFERENCES yacht(sail_no)
);
INSERT INTO yacht VALUES
(101, 'Wild Goose', 'Cruiser', 11.2, 'Ann Teague', 'Polmer'),
(214, 'Blue Streak', 'Racer', 12.8, 'Ben Oakes', 'Rhos'),
(330, 'Marigold', 'Classic', 9.4, 'Cy Landry', 'Polmer'),
(417, 'Blue Moon', 'Cruiser', 10.1, 'Di Farr', 'Stenna'),
(508, 'Vixen', 'Racer', 14.5, 'Eric Soto', 'Polmer'),
(622, 'Halcyon', 'Cruiser', 8.7, 'Fi Munro', 'Rhos'),
(745, 'Osier', 'Classic', 13.3, 'Guy Peel', 'Tarbay'),
(860, 'Puffin', 'Cruiser', 7.6, 'Hed Lind', 'Stenna');
INSERT INTO race VALUES
(1, 'Opening Cup', 'inshore', 12, 9, 'Friday'),
(2, 'Island Dash', 'offshore', 48, 22, 'Saturday'),
(3, 'Harbour Sprint', 'inshore', 6, 14, 'Saturday'),
(4, 'Night Passage', 'offshore', 85, 18, 'Saturday'),
(5, 'Founders Cup', 'coastal', 26, 11, 'Sunday'),
(6, 'Bay Triangle', 'inshore', 15, 7, 'Sunday'),
(7, 'Headland Chase', 'coastal', 32, 26, 'Monday'),
(8, 'Final Fling', 'inshore', 9, 16, 'Monday');
INSERT INTO entry VALUES
(101, 1, 2, 8, 0),
(214, 1, 1, 10, 0),
(330, 1, 3, 6, 2),
(417, 1, 4, 4, 0),
(214, 2, 2, 8, 1),
(508, 2, 1, 10, 0),
(101, 2, 3, 6, 0),
(214, 3, 1, 10, 0),
(622, 3, 2, 8, 3),
(508, 4, 1, 10, 0),
(745, 5, 1, 10, 0),
(214, 5, 2, 8, 0),
(330, 6, 1, 10, 5);
INSERT INTO crew_member VALUES
(1, 'Ida Bloom', 'navigator', 44, 101),
(2, 'Jem Cole', 'trimmer', 23, 214),
(3, 'Kai Roper', 'bowman', 19, 214),
(4, 'Liv Storr', 'trimmer', 31, 508),
(5, 'Mac Dunne', 'navigator', 57, 214),
(6, 'Nat Ferris', 'trimmer', 27, 330),
(7, 'Ola Wick', 'cook', 38, 508),
(8, 'Pip Garne', 'trimmer', 21, 745);
