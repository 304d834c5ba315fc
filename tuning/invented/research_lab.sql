CREATE TABLE scientists (
  id INTEGER PRIMARY KEY,
  name TEXT,
  field TEXT,
  tenured INTEGER,
  appointed TEXT,
  papers INTEGER,
  mentor_id INTEGER,
  FOREIGN KEY (mentor_id) REFERENCES scientists(id)
);
INSERT INTO scientists VALUES
(1, 'Cora Tanaka', 'ecology', 1, '2012-12-07', 32, NULL),
(2, 'Kira Okoro', 'ecology', 0, '2014-09-17', 21, 1),
(3, 'Finn Tanaka', 'optics', 1, '2019-09-18', 46, 2),
(4, 'Piet Amari', 'optics', 1, '2016-02-08', 61, 1),
(5, 'Ines Mbeki', 'optics', 1, '2015-04-19', 82, 2),
(6, 'Yara Ibarra', 'genetics', 1, '2008-01-10', 64, 2),
(7, 'Ned Tanaka', 'genetics', 1, '2008-09-07', 8, 1),
(8, 'Rosa Desai', 'optics', 1, '2019-06-10', 57, 2),
(9, 'Dev Okoro', 'ecology', 0, '2012-01-23', 87, 3),
(10, 'Boris Dunn', 'ecology', 0, '2022-09-01', 30, 2),
(11, 'Vera Desai', 'genetics', 1, '2008-09-22', 13, 4),
(12, 'Faye Novak', 'genetics', 0, '2016-03-19', 54, 5);
CREATE TABLE technicians (
  id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  certified TEXT,
  manager_id INTEGER,
  FOREIGN KEY (manager_id) REFERENCES scientists(id)
);
INSERT INTO technicians VALUES
(1, 'Dara Thorne', 53, 'no', 10),
(2, 'Emil Brandt', 22, 'yes', 12),
(3, 'Hugo Desai', 59, 'yes', 4),
(4, 'Cleo Ibarra', 42, 'no', 12),
(5, 'Bram Marsh', 54, 'yes', 8),
(6, 'Edda Marsh', 23, 'yes', 2),
(7, 'Wim Okoro', 49, 'yes', 4),
(8, 'Leo Holt', 50, 'yes', 5),
(9, 'Sami Farrow', 61, 'yes', 2),
(10, 'Mina Ibarra', 62, 'no', 9),
(11, 'Zeno Lind', 48, 'no', 10),
(12, 'Tess Varga', 58, 'yes', 4);
CREATE TABLE experiments (
  id INTEGER PRIMARY KEY,
  name TEXT,
  budget INTEGER,
  approved INTEGER,
  reviewer_id INTEGER,
  FOREIGN KEY (reviewer_id) REFERENCES scientists(id)
);
INSERT INTO experiments VALUES
(1, 'Aurora', 65375, 1, 4),
(2, 'Basalt', 66753, 0, 9),
(3, 'Cinder', 76645, 1, 10),
(4, 'Drift', 10737, 0, 9),
(5, 'Ember', 50050, 0, 4),
(6, 'Flux', 9728, 1, 12),
(7, 'Gale', 55087, 1, 6),
(8, 'Halo', 83122, 1, 1);
CREATE TABLE assignments (
  id INTEGER PRIMARY KEY,
  technician_id INTEGER,
  experiment_id INTEGER,
  hours INTEGER,
  FOREIGN KEY (technician_id) REFERENCES technicians(id),
  FOREIGN KEY (experiment_id) REFERENCES experiments(id)
);
INSERT INTO assignments VALUES
(1, 1, 2, 28),
(3, 2, 6, 45),
(4, 10, 5, 97),
(6, 11, 7, 113),
(7, 4, 7, 58),
(9, 3, 2, 98),
(10, 6, 7, 12),
(14, 11, 2, 57),
(16, 3, 7, 62),
(17, 11, 6, 63),
(18, 3, 4, 116),
(19, 4, 5, 79),
(20, 8, 1, 26),
(21, 7, 4, 103),
(22, 3, 1, 56),
(23, 9, 1, 93),
(24, 4, 4, 78);
