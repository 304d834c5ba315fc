CREATE TABLE instructors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  certified INTEGER,
  start_date TEXT,
  rate INTEGER,
  mentor_id INTEGER,
  FOREIGN KEY (mentor_id) REFERENCES instructors(id)
);
INSERT INTO instructors VALUES
(1, 'Mina Desai', 'Elmby', 0, '2020-01-02', 28, NULL),
(2, 'Dev Farrow', 'Oxlow', 1, '2018-06-23', 39, 1),
(3, 'Alba Keane', 'Elmby', 0, '2020-07-22', 31, 1),
(4, 'Kira Quill', 'Elmby', 1, '2019-03-08', 40, 3),
(5, 'Faye Pryce', 'Oxlow', 0, '2018-09-05', 32, 3),
(6, 'Cora Farrow', 'Oxlow', 0, '2017-03-23', 29, 1),
(7, 'Piet Voss', 'Tarn', 1, '2023-10-25', 34, 1),
(8, 'Ines Pryce', 'Tarn', 1, '2017-09-03', 35, 4),
(9, 'Ada Keane', 'Oxlow', 1, '2020-05-05', 48, 3),
(10, 'Dara Ekdal', 'Tarn', 1, '2015-12-15', 27, 4),
(11, 'Orla Quill', 'Elmby', 1, '2016-06-02', 36, 4),
(12, 'Emil Ekdal', 'Tarn', 1, '2016-06-07', 30, 5);
CREATE TABLE learners (
  id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  passed INTEGER,
  instructor_id INTEGER,
  FOREIGN KEY (instructor_id) REFERENCES instructors(id)
);
INSERT INTO learners VALUES
(1, 'Hugo Okoro', 29, 1, 1),
(2, 'Umar Sayer', 25, 1, 8),
(3, 'Bram Lind', 40, 0, 5),
(4, 'Leo Desai', 36, 1, 11),
(5, 'Edda Mbeki', 32, 1, 1),
(6, 'Rosa Okoro', 45, 1, 8),
(7, 'Wim Ekdal', 38, 1, 4),
(8, 'Tess Dunn', 28, 1, 5),
(9, 'Ned Dunn', 31, 1, 1),
(10, 'Cleo Ibarra', 35, 0, 10),
(11, 'Vera Novak', 41, 0, 11),
(12, 'Sami Novak', 42, 0, 2);
CREATE TABLE cars (
  id INTEGER PRIMARY KEY,
  name TEXT,
  gearbox TEXT,
  mileage INTEGER,
  owner_id INTEGER,
  FOREIGN KEY (owner_id) REFERENCES instructors(id)
);
INSERT INTO cars VALUES
(1, 'Bluebird', 'manual', 32068, 7),
(2, 'Comet', 'automatic', 63279, 11),
(3, 'Dart', 'manual', 35651, 11),
(4, 'Pip', 'automatic', 47691, 8),
(5, 'Rover', 'manual', 23230, 8),
(6, 'Swift', 'manual', 27770, 6),
(7, 'Tango', 'automatic', 33928, 6),
(8, 'Wasp', 'automatic', 43039, 2);
CREATE TABLE bookings (
  id INTEGER PRIMARY KEY,
  learner_id INTEGER,
  car_id INTEGER,
  booked_on TEXT,
  FOREIGN KEY (learner_id) REFERENCES learners(id),
  FOREIGN KEY (car_id) REFERENCES cars(id)
);
INSERT INTO bookings VALUES
(1, 2, 5, '2025-01-14'),
(3, 6, 6, '2025-08-05'),
(4, 5, 3, '2024-11-13'),
(5, 8, 3, '2024-09-05'),
(7, 9, 3, '2025-07-05'),
(8, 3, 1, '2025-10-19'),
(9, 11, 1, '2024-11-21'),
(10, 7, 4, '2024-07-02'),
(11, 7, 3, '2025-11-04'),
(12, 11, 3, '2025-10-12'),
(13, 10, 7, '2025-04-04'),
(16, 6, 2, '2024-09-02'),
(17, 6, 3, '2024-10-11'),
(18, 3, 7, '2024-10-28'),
(19, 6, 5, '2024-05-02'),
(20, 9, 5, '2024-05-16'),
(21, 10, 6, '2025-06-12'),
(22, 4, 5, '2025-04-01'),
(23, 8, 4, '2025-03-02'),
(24, 11, 5, '2025-08-19');
