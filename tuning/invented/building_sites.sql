CREATE TABLE workers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  trade TEXT,
  certified INTEGER,
  started TEXT,
  day_rate INTEGER,
  supervisor_id INTEGER,
  FOREIGN KEY (supervisor_id) REFERENCES workers(id)
);
INSERT INTO workers VALUES
(1, 'Ada Thorne', 'roofer', 0, '2024-01-08', 175, NULL),
(2, 'Tess Roche', 'plumber', 0, '2019-01-11', 176, 1),
(3, 'Emil Mbeki', 'plumber', 1, '2015-05-16', 240, 1),
(4, 'Bram Farrow', 'plumber', 1, '2022-02-26', 139, 2),
(5, 'Piet Keane', 'bricklayer', 1, '2024-11-23', 222, 2),
(6, 'Leo Lind', 'plumber', 1, '2015-05-17', 245, 4),
(7, 'Rosa Tanaka', 'roofer', 1, '2017-06-14', 177, 5),
(8, 'Orla Roche', 'roofer', 1, '2021-03-04', 192, 1),
(9, 'Sami Varga', 'bricklayer', 1, '2021-10-05', 241, 1),
(10, 'Cora Thorne', 'bricklayer', 0, '2024-03-12', 198, 4),
(11, 'Dara Keane', 'roofer', 1, '2021-02-17', 168, 1),
(12, 'Vera Varga', 'bricklayer', 0, '2020-11-17', 224, 1);
CREATE TABLE architects (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  chartered TEXT,
  age INTEGER
);
INSERT INTO architects VALUES
(1, 'Cleo Holt', 'Norhaven', 'yes', 56),
(2, 'Hugo Holt', 'Selby Cross', 'yes', 34),
(3, 'Wim Sayer', 'Tolmouth', 'yes', 51),
(4, 'Gita Quill', 'Selby Cross', 'yes', 40),
(5, 'Finn Ekdal', 'Selby Cross', 'yes', 64),
(6, 'Edda Roche', 'Tolmouth', 'no', 43),
(7, 'Jon Tanaka', 'Tolmouth', 'yes', 53),
(8, 'Dev Farrow', 'Norhaven', 'yes', 54),
(9, 'Mina Sayer', 'Tolmouth', 'no', 39),
(10, 'Zeno Marsh', 'Norhaven', 'yes', 52),
(11, 'Ned Dunn', 'Norhaven', 'no', 28),
(12, 'Alba Sayer', 'Selby Cross', 'no', 47);
CREATE TABLE sites (
  id INTEGER PRIMARY KEY,
  name TEXT,
  finished INTEGER,
  budget INTEGER,
  foreman_id INTEGER,
  architect_id INTEGER,
  FOREIGN KEY (foreman_id) REFERENCES workers(id),
  FOREIGN KEY (architect_id) REFERENCES architects(id)
);
INSERT INTO sites VALUES
(1, 'Canal Wharf', 1, 521538, 10, 3),
(2, 'Gasworks', 0, 421452, 7, 7),
(3, 'Mint Street', 0, 208836, 10, 12),
(4, 'Old Dairy', 1, 764950, 7, 7),
(5, 'Pier Head', 1, 672505, 11, 12),
(6, 'Rope Walk', 1, 651111, 5, 2),
(7, 'Tannery', 1, 687737, 1, 10),
(8, 'West Sidings', 0, 643065, 6, 11);
CREATE TABLE shifts (
  id INTEGER PRIMARY KEY,
  worker_id INTEGER,
  site_id INTEGER,
  worked_on TEXT,
  hours INTEGER,
  FOREIGN KEY (worker_id) REFERENCES workers(id),
  FOREIGN KEY (site_id) REFERENCES sites(id)
);
INSERT INTO shifts VALUES
(1, 1, 4, '2025-08-11', 7),
(2, 8, 2, '2024-05-05', 8),
(3, 7, 5, '2024-06-11', 6),
(5, 8, 4, '2024-08-03', 7),
(6, 7, 2, '2024-08-24', 7),
(7, 9, 5, '2025-02-13', 7),
(9, 8, 7, '2025-03-18', 5),
(10, 1, 5, '2024-10-26', 7),
(11, 5, 7, '2025-04-02', 8),
(14, 11, 5, '2025-12-04', 10),
(15, 6, 7, '2024-09-13', 4),
(16, 9, 4, '2025-09-28', 7),
(17, 9, 3, '2024-09-13', 4),
(18, 8, 3, '2024-01-01', 4),
(19, 3, 7, '2025-10-01', 4),
(20, 2, 7, '2024-01-23', 10),
(21, 5, 5, '2025-11-15', 5),
(22, 8, 5, '2024-03-26', 5),
(23, 4, 6, '2025-03-13', 4),
(24, 6, 4, '2024-02-11', 8);
