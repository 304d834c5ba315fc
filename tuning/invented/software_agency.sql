CREATE TABLE developers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  language TEXT,
  remote INTEGER,
  hired TEXT,
  salary INTEGER,
  manager_id INTEGER,
  FOREIGN KEY (manager_id) REFERENCES developers(id)
);
INSERT INTO developers VALUES
(1, 'Cora Thorne', 'Rust', 1, '2016-10-09', 56180, NULL),
(2, 'Vera Ibarra', 'Python', 1, '2024-06-06', 59985, 1),
(3, 'Piet Dunn', 'Kotlin', 0, '2025-01-11', 55596, 1),
(4, 'Ines Desai', 'Kotlin', 1, '2022-06-07', 55746, 1),
(5, 'Orla Ekdal', 'Kotlin', 1, '2020-12-07', 62408, 2),
(6, 'Boris Farrow', 'Python', 1, '2021-02-02', 61404, 5),
(7, 'Alba Voss', 'Kotlin', 0, '2025-04-25', 73411, 2),
(8, 'Mina Lind', 'Python', 1, '2021-08-19', 63446, 1),
(9, 'Wim Okoro', 'Rust', 1, '2021-05-13', 67939, 1),
(10, 'Jon Quill', 'Rust', 0, '2020-10-19', 74729, 2),
(11, 'Edda Holt', 'Rust', 0, '2018-05-09', 60802, 2),
(12, 'Zeno Brandt', 'Python', 1, '2025-10-18', 83770, 5);
CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  active TEXT
);
INSERT INTO clients VALUES
(1, 'Faye Ibarra', 'Spain', 'yes'),
(2, 'Kira Voss', 'Canada', 'yes'),
(3, 'Emil Okoro', 'Spain', 'yes'),
(4, 'Sami Sayer', 'Canada', 'yes'),
(5, 'Cleo Ekdal', 'Ghana', 'yes'),
(6, 'Leo Novak', 'Ghana', 'no'),
(7, 'Yara Marsh', 'Ghana', 'yes'),
(8, 'Ada Quill', 'Spain', 'yes'),
(9, 'Ned Pryce', 'Ghana', 'no'),
(10, 'Hugo Pryce', 'Canada', 'yes'),
(11, 'Gita Pryce', 'Canada', 'no'),
(12, 'Tess Thorne', 'Spain', 'no');
CREATE TABLE projects (
  id INTEGER PRIMARY KEY,
  name TEXT,
  budget INTEGER,
  deadline TEXT,
  owner_id INTEGER,
  client_id INTEGER,
  FOREIGN KEY (owner_id) REFERENCES developers(id),
  FOREIGN KEY (client_id) REFERENCES clients(id)
);
INSERT INTO projects VALUES
(1, 'Atlas', 18077, '2025-02-02', 6, 6),
(2, 'Beacon', 180919, '2026-03-03', 3, 10),
(3, 'Cobalt', 23369, '2025-03-15', 1, 12),
(4, 'Delta', 82821, '2025-08-03', 2, 12),
(5, 'Echo', 124742, '2025-05-17', 6, 9),
(6, 'Forge', 149317, '2027-08-16', 8, 6),
(7, 'Grove', 112071, '2026-05-10', 8, 2),
(8, 'Helix', 106199, '2025-04-14', 10, 6);
CREATE TABLE contributions (
  id INTEGER PRIMARY KEY,
  developer_id INTEGER,
  project_id INTEGER,
  commits INTEGER,
  FOREIGN KEY (developer_id) REFERENCES developers(id),
  FOREIGN KEY (project_id) REFERENCES projects(id)
);
INSERT INTO contributions VALUES
(1, 9, 3, 144),
(2, 3, 7, 11),
(4, 3, 2, 110),
(5, 5, 6, 184),
(6, 1, 7, 243),
(8, 3, 6, 268),
(10, 5, 4, 385),
(11, 3, 1, 9),
(12, 1, 3, 159),
(13, 10, 3, 20),
(14, 3, 3, 314),
(15, 11, 4, 279),
(16, 3, 5, 128),
(17, 11, 6, 288),
(18, 5, 5, 383),
(19, 4, 7, 217),
(20, 1, 2, 359),
(21, 7, 3, 285),
(22, 8, 1, 169),
(23, 11, 1, 22),
(24, 10, 4, 298);
