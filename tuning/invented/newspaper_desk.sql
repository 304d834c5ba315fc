CREATE TABLE reporters (
  id INTEGER PRIMARY KEY,
  name TEXT,
  beat TEXT,
  freelance INTEGER,
  joined TEXT,
  age INTEGER
);
INSERT INTO reporters VALUES
(1, 'Dev Novak', 'business', 1, '2017-01-17', 29),
(2, 'Bram Thorne', 'politics', 0, '2015-06-16', 49),
(3, 'Emil Keane', 'politics', 0, '2019-09-28', 28),
(4, 'Sami Farrow', 'sport', 0, '2015-11-23', 24),
(5, 'Jon Lind', 'politics', 1, '2023-08-09', 52),
(6, 'Alba Voss', 'sport', 1, '2013-01-06', 56),
(7, 'Gita Lind', 'sport', 1, '2022-09-24', 41),
(8, 'Dara Voss', 'sport', 1, '2023-09-16', 43),
(9, 'Piet Lind', 'politics', 1, '2023-08-17', 25),
(10, 'Ada Ibarra', 'business', 1, '2016-01-25', 39),
(11, 'Kira Amari', 'business', 0, '2016-12-18', 26),
(12, 'Boris Desai', 'business', 1, '2021-09-10', 60);
CREATE TABLE editors (
  id INTEGER PRIMARY KEY,
  name TEXT,
  desk TEXT,
  senior TEXT,
  salary INTEGER
);
INSERT INTO editors VALUES
(1, 'Umar Amari', 'News', 'no', 55794),
(2, 'Faye Mbeki', 'News', 'yes', 47421),
(3, 'Ned Quill', 'Features', 'yes', 70154),
(4, 'Hugo Desai', 'Features', 'yes', 48659),
(5, 'Tess Sayer', 'News', 'yes', 52176),
(6, 'Leo Amari', 'News', 'yes', 68697),
(7, 'Yara Marsh', 'Features', 'yes', 43291),
(8, 'Edda Ibarra', 'Weekend', 'no', 35095),
(9, 'Vera Brandt', 'Features', 'yes', 60181),
(10, 'Cora Dunn', 'Weekend', 'no', 48625),
(11, 'Finn Roche', 'Weekend', 'yes', 35071),
(12, 'Mina Roche', 'Weekend', 'no', 65570);
CREATE TABLE articles (
  id INTEGER PRIMARY KEY,
  name TEXT,
  published TEXT,
  views INTEGER,
  editor_id INTEGER,
  fact_checker_id INTEGER,
  FOREIGN KEY (editor_id) REFERENCES editors(id),
  FOREIGN KEY (fact_checker_id) REFERENCES reporters(id)
);
INSERT INTO articles VALUES
(1, 'Bridge Shut', '2024-01-15', 77921, 12, 12),
(2, 'Harbour Vote', '2023-11-11', 63423, 12, 7),
(3, 'Late Winner', '2023-12-18', 21553, 4, 9),
(4, 'Mill Reopens', '2025-05-04', 26884, 1, 11),
(5, 'Rates Climb', '2024-09-25', 29647, 12, 1),
(6, 'Storm Bill', '2024-04-15', 50366, 4, 3),
(7, 'Bus Wars', '2024-02-25', 73673, 12, 5),
(8, 'Market Fire', '2023-12-15', 61740, 9, 11),
(9, 'School Gap', '2023-06-21', 59427, 6, 10);
CREATE TABLE bylines (
  id INTEGER PRIMARY KEY,
  reporter_id INTEGER,
  article_id INTEGER,
  words INTEGER,
  FOREIGN KEY (reporter_id) REFERENCES reporters(id),
  FOREIGN KEY (article_id) REFERENCES articles(id)
);
INSERT INTO bylines VALUES
(2, 2, 4, 1179),
(3, 6, 8, 1612),
(4, 9, 7, 1419),
(6, 7, 7, 1758),
(7, 6, 6, 480),
(8, 6, 1, 609),
(9, 7, 5, 349),
(10, 11, 5, 972),
(11, 2, 6, 847),
(12, 1, 5, 1129),
(14, 8, 7, 1412),
(15, 11, 8, 410),
(16, 5, 8, 1654),
(17, 9, 2, 1487),
(18, 4, 5, 1779),
(19, 4, 4, 1233),
(20, 5, 5, 581),
(21, 8, 8, 1145),
(22, 6, 4, 1512),
(23, 11, 4, 1269),
(24, 7, 1, 1427);
