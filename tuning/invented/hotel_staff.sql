CREATE TABLE staff (
  id INTEGER PRIMARY KEY,
  name TEXT,
  department TEXT,
  full_time INTEGER,
  hired TEXT,
  salary INTEGER,
  reports_to INTEGER,
  FOREIGN KEY (reports_to) REFERENCES staff(id)
);
INSERT INTO staff VALUES
(1, 'Cora Pryce', 'Housekeeping', 1, '2023-03-15', 44906, NULL),
(2, 'Orla Quill', 'Reception', 0, '2019-03-24', 25312, 1),
(3, 'Piet Roche', 'Kitchen', 0, '2022-05-23', 34763, 1),
(4, 'Ada Voss', 'Reception', 1, '2022-03-23', 41640, 3),
(5, 'Umar Dunn', 'Reception', 1, '2023-05-18', 31819, 2),
(6, 'Mina Brandt', 'Kitchen', 1, '2021-10-05', 29436, 2),
(7, 'Emil Desai', 'Housekeeping', 1, '2018-11-24', 35815, 5),
(8, 'Faye Amari', 'Reception', 1, '2024-12-03', 28876, 3),
(9, 'Vera Farrow', 'Kitchen', 0, '2016-09-08', 27303, 5),
(10, 'Wim Okoro', 'Kitchen', 1, '2021-10-03', 33413, 3),
(11, 'Kira Mbeki', 'Housekeeping', 1, '2020-08-05', 20544, 4),
(12, 'Bram Thorne', 'Housekeeping', 0, '2018-01-05', 21169, 3);
CREATE TABLE guests (
  id INTEGER PRIMARY KEY,
  name TEXT,
  country TEXT,
  vip TEXT,
  age INTEGER
);
INSERT INTO guests VALUES
(1, 'Rosa Thorne', 'Norway', 'no', 27),
(2, 'Alba Voss', 'Japan', 'yes', 26),
(3, 'Cleo Tanaka', 'Kenya', 'yes', 24),
(4, 'Leo Brandt', 'Kenya', 'no', 54),
(5, 'Jon Roche', 'Japan', 'no', 37),
(6, 'Finn Varga', 'Peru', 'yes', 52),
(7, 'Tess Ekdal', 'Kenya', 'yes', 66),
(8, 'Dara Novak', 'Peru', 'yes', 36),
(9, 'Edda Roche', 'Norway', 'yes', 74),
(10, 'Sami Ibarra', 'Japan', 'no', 62),
(11, 'Ned Keane', 'Peru', 'yes', 23),
(12, 'Yara Mbeki', 'Norway', 'yes', 42);
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  name TEXT,
  floor INTEGER,
  price INTEGER,
  attendant_id INTEGER,
  FOREIGN KEY (attendant_id) REFERENCES staff(id)
);
INSERT INTO rooms VALUES
(1, 'Amber', 3, 195, 11),
(2, 'Birch', 2, 192, 3),
(3, 'Coral', 1, 133, 8),
(4, 'Dune', 2, 147, 4),
(5, 'Fern', 3, 281, 10),
(6, 'Garnet', 4, 203, 10),
(7, 'Heron', 4, 82, 8),
(8, 'Iris', 3, 88, 1);
CREATE TABLE stays (
  id INTEGER PRIMARY KEY,
  guest_id INTEGER,
  room_id INTEGER,
  check_in TEXT,
  nights INTEGER,
  FOREIGN KEY (guest_id) REFERENCES guests(id),
  FOREIGN KEY (room_id) REFERENCES rooms(id)
);
INSERT INTO stays VALUES
(2, 6, 2, '2024-10-14', 3),
(4, 3, 5, '2023-06-06', 1),
(5, 9, 4, '2025-04-10', 5),
(6, 3, 2, '2025-10-09', 2),
(7, 2, 5, '2023-04-22', 2),
(8, 10, 4, '2025-06-24', 4),
(9, 5, 7, '2023-06-06', 1),
(10, 7, 5, '2025-09-07', 9),
(11, 9, 7, '2025-07-14', 8),
(12, 3, 6, '2024-03-24', 6),
(13, 1, 7, '2024-10-27', 5),
(14, 6, 3, '2023-02-25', 7),
(15, 7, 2, '2024-09-04', 8),
(16, 11, 6, '2024-05-28', 1),
(17, 6, 5, '2025-10-16', 9),
(18, 8, 3, '2024-03-03', 7),
(19, 2, 3, '2025-10-01', 3),
(20, 3, 4, '2023-08-06', 3),
(21, 1, 1, '2024-07-07', 1),
(22, 8, 5, '2024-01-19', 4),
(23, 11, 4, '2023-03-18', 5),
(24, 9, 1, '2024-11-27', 8);
