CREATE TABLE officers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  office TEXT,
  senior INTEGER,
  started TEXT,
  reports_to INTEGER,
  FOREIGN KEY (reports_to) REFERENCES officers(id)
);
INSERT INTO officers VALUES
(1, 'Mina Farrow', 'Eastgate', 1, '2019-11-14', NULL),
(2, 'Cleo Roche', 'Quarry', 0, '2018-12-15', 1),
(3, 'Leo Amari', 'Millside', 1, '2019-03-14', 2),
(4, 'Boris Desai', 'Quarry', 1, '2019-08-06', 3),
(5, 'Rosa Amari', 'Quarry', 1, '2022-01-04', 3),
(6, 'Bram Sayer', 'Quarry', 1, '2011-07-04', 1),
(7, 'Ned Thorne', 'Millside', 1, '2021-11-24', 1),
(8, 'Dev Holt', 'Eastgate', 0, '2024-10-23', 1),
(9, 'Alba Tanaka', 'Eastgate', 0, '2020-09-09', 3),
(10, 'Gita Marsh', 'Eastgate', 1, '2021-03-12', 5),
(11, 'Hugo Tanaka', 'Millside', 1, '2018-12-06', 3),
(12, 'Dara Ekdal', 'Millside', 0, '2017-05-25', 3);
CREATE TABLE tenants (
  id INTEGER PRIMARY KEY,
  name TEXT,
  age INTEGER,
  in_arrears TEXT,
  moved_in TEXT,
  rent INTEGER,
  block_id INTEGER,
  FOREIGN KEY (block_id) REFERENCES blocks(id)
);
INSERT INTO tenants VALUES
(1, 'Finn Voss', 42, 'yes', '2015-06-24', 566, 5),
(2, 'Orla Voss', 21, 'yes', '2022-03-12', 770, 1),
(3, 'Emil Mbeki', 74, 'yes', '2024-03-18', 605, 3),
(4, 'Zeno Mbeki', 50, 'no', '2015-05-14', 472, 4),
(5, 'Sami Farrow', 66, 'yes', '2019-05-22', 684, 8),
(6, 'Umar Sayer', 59, 'yes', '2024-03-11', 440, 7),
(7, 'Ada Ekdal', 70, 'no', '2017-06-23', 410, 3),
(8, 'Kira Keane', 71, 'yes', '2018-08-15', 734, 5),
(9, 'Wim Sayer', 51, 'no', '2020-02-05', 637, 6),
(10, 'Vera Novak', 85, 'no', '2023-01-10', 671, 5),
(11, 'Ines Pryce', 22, 'yes', '2022-03-28', 478, 8),
(12, 'Cora Okoro', 54, 'yes', '2021-11-08', 845, 5);
CREATE TABLE blocks (
  id INTEGER PRIMARY KEY,
  name TEXT,
  flats INTEGER,
  has_lift INTEGER,
  manager_id INTEGER,
  FOREIGN KEY (manager_id) REFERENCES officers(id)
);
INSERT INTO blocks VALUES
(1, 'Alder House', 41, 0, 5),
(2, 'Beech Court', 77, 1, 4),
(3, 'Cedar Row', 6, 0, 8),
(4, 'Hazel Point', 21, 1, 4),
(5, 'Larch View', 68, 1, 10),
(6, 'Maple Yard', 22, 1, 9),
(7, 'Rowan Place', 56, 0, 6),
(8, 'Yew Lodge', 25, 1, 2);
CREATE TABLE inspections (
  id INTEGER PRIMARY KEY,
  officer_id INTEGER,
  block_id INTEGER,
  inspected_on TEXT,
  score INTEGER,
  FOREIGN KEY (officer_id) REFERENCES officers(id),
  FOREIGN KEY (block_id) REFERENCES blocks(id)
);
INSERT INTO inspections VALUES
(1, 6, 6, '2023-05-10', 81),
(2, 9, 5, '2025-05-11', 72),
(6, 10, 7, '2025-06-27', 58),
(7, 5, 2, '2023-05-13', 42),
(8, 6, 3, '2023-11-13', 86),
(9, 6, 7, '2025-12-08', 80),
(10, 4, 2, '2025-09-27', 45),
(11, 1, 1, '2023-02-23', 66),
(12, 7, 2, '2025-12-08', 93),
(13, 11, 6, '2024-06-21', 89),
(14, 7, 3, '2023-10-09', 74),
(15, 6, 4, '2023-09-13', 97),
(16, 3, 1, '2025-07-15', 48),
(17, 8, 6, '2024-10-13', 71),
(18, 5, 3, '2023-06-10', 83),
(19, 2, 3, '2023-09-09', 99),
(20, 2, 1, '2023-06-05', 40),
(21, 5, 1, '2024-12-20', 44),
(22, 4, 4, '2023-05-04', 68),
(23, 11, 2, '2025-12-07', 87),
(24, 11, 3, '2024-09-23', 69);
