CREATE TABLE teachers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  department TEXT,
  visiting INTEGER,
  appointed TEXT
);
INSERT INTO teachers VALUES
(1, 'Kira Marsh', 'Strings', 1, '2016-03-24'),
(2, 'Faye Lind', 'Keyboard', 1, '2013-01-23'),
(3, 'Sami Roche', 'Strings', 0, '2014-12-11'),
(4, 'Gita Dunn', 'Strings', 0, '2018-09-27'),
(5, 'Hugo Quill', 'Keyboard', 1, '2005-05-15'),
(6, 'Yara Thorne', 'Keyboard', 0, '2014-12-18'),
(7, 'Tess Dunn', 'Keyboard', 1, '2020-12-14'),
(8, 'Ines Keane', 'Brass', 1, '2014-10-23'),
(9, 'Alba Dunn', 'Brass', 1, '2012-11-26'),
(10, 'Cleo Sayer', 'Brass', 1, '2017-11-22'),
(11, 'Bram Quill', 'Strings', 1, '2022-05-01'),
(12, 'Cora Tanaka', 'Brass', 0, '2015-06-03');
CREATE TABLE students (
  id INTEGER PRIMARY KEY,
  name TEXT,
  instrument TEXT,
  age INTEGER,
  scholarship TEXT,
  country TEXT,
  tutor_id INTEGER,
  FOREIGN KEY (tutor_id) REFERENCES teachers(id)
);
INSERT INTO students VALUES
(1, 'Emil Sayer', 'violin', 18, 'no', 'Brazil', 9),
(2, 'Ada Tanaka', 'horn', 16, 'yes', 'Korea', 3),
(3, 'Rosa Tanaka', 'piano', 23, 'yes', 'Latvia', 4),
(4, 'Ned Lind', 'cello', 19, 'yes', 'Korea', 12),
(5, 'Leo Dunn', 'violin', 21, 'yes', 'Brazil', 6),
(6, 'Finn Holt', 'piano', 28, 'no', 'Brazil', 10),
(7, 'Edda Novak', 'violin', 24, 'no', 'Latvia', 6),
(8, 'Umar Voss', 'cello', 29, 'yes', 'Latvia', 7),
(9, 'Boris Roche', 'horn', 20, 'yes', 'Latvia', 6),
(10, 'Piet Voss', 'cello', 30, 'yes', 'Korea', 1),
(11, 'Jon Pryce', 'piano', 27, 'no', 'Brazil', 5),
(12, 'Mina Okoro', 'horn', 25, 'yes', 'Korea', 12);
CREATE TABLE ensembles (
  id INTEGER PRIMARY KEY,
  name TEXT,
  founded TEXT,
  concerts INTEGER,
  conductor_id INTEGER,
  FOREIGN KEY (conductor_id) REFERENCES teachers(id)
);
INSERT INTO ensembles VALUES
(1, 'Camerata', '2018-06-05', 35, 3),
(2, 'Nocturne', '2015-06-11', 25, 1),
(3, 'Vivace', '2002-08-10', 26, 3),
(4, 'Arco', '2007-01-16', 10, 9),
(5, 'Lumen', '2004-12-25', 20, 5),
(6, 'Fanfare', '2018-10-10', 22, 10),
(7, 'Cadenza', '2011-04-06', 8, 7),
(8, 'Rondo', '2009-07-09', 3, 1);
CREATE TABLE memberships (
  id INTEGER PRIMARY KEY,
  student_id INTEGER,
  ensemble_id INTEGER,
  seat INTEGER,
  FOREIGN KEY (student_id) REFERENCES students(id),
  FOREIGN KEY (ensemble_id) REFERENCES ensembles(id)
);
INSERT INTO memberships VALUES
(1, 7, 4, 4),
(2, 10, 4, 5),
(3, 11, 2, 4),
(4, 6, 6, 3),
(5, 11, 6, 2),
(6, 9, 7, 9),
(7, 6, 3, 1),
(9, 5, 6, 3),
(10, 4, 4, 8),
(11, 10, 6, 5),
(12, 9, 4, 1),
(13, 4, 1, 5),
(14, 8, 6, 8),
(15, 10, 3, 7),
(16, 5, 7, 6),
(17, 3, 4, 5),
(18, 9, 6, 2),
(19, 2, 1, 2),
(20, 8, 3, 5),
(21, 7, 5, 7),
(23, 5, 5, 3),
(24, 7, 7, 6);
