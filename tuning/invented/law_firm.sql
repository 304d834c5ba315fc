CREATE TABLE lawyers (
  id INTEGER PRIMARY KEY,
  name TEXT,
  specialty TEXT,
  senior INTEGER,
  joined TEXT,
  hourly_rate INTEGER,
  supervisor_id INTEGER,
  FOREIGN KEY (supervisor_id) REFERENCES lawyers(id)
);
INSERT INTO lawyers VALUES
(1, 'Ada Voss', 'property', 1, '2015-02-07', 342, NULL),
(2, 'Mina Marsh', 'tax', 1, '2023-12-01', 324, 1),
(3, 'Faye Dunn', 'family', 1, '2014-01-16', 450, 1),
(4, 'Gita Mbeki', 'tax', 1, '2018-11-08', 338, 3),
(5, 'Jon Ekdal', 'family', 1, '2014-08-19', 159, 3),
(6, 'Cleo Quill', 'property', 0, '2011-05-04', 299, 4),
(7, 'Hugo Tanaka', 'tax', 0, '2021-06-04', 294, 4),
(8, 'Kira Holt', 'tax', 1, '2021-07-23', 315, 5),
(9, 'Orla Ibarra', 'property', 1, '2013-10-05', 357, 1),
(10, 'Alba Roche', 'family', 1, '2010-01-15', 232, 1),
(11, 'Leo Holt', 'family', 0, '2019-08-09', 149, 1),
(12, 'Dev Novak', 'property', 0, '2022-10-19', 360, 1);
CREATE TABLE clients (
  id INTEGER PRIMARY KEY,
  name TEXT,
  city TEXT,
  age INTEGER
);
INSERT INTO clients VALUES
(1, 'Rosa Holt', 'Corve', 25),
(2, 'Sami Ibarra', 'Belmar', 73),
(3, 'Wim Holt', 'Belmar', 39),
(4, 'Cora Tanaka', 'Belmar', 42),
(5, 'Dara Holt', 'Arden', 61),
(6, 'Bram Roche', 'Corve', 36),
(7, 'Boris Roche', 'Belmar', 58),
(8, 'Piet Marsh', 'Arden', 75),
(9, 'Ines Sayer', 'Arden', 77),
(10, 'Umar Novak', 'Arden', 49),
(11, 'Finn Dunn', 'Corve', 40),
(12, 'Yara Mbeki', 'Corve', 48);
CREATE TABLE matters (
  id INTEGER PRIMARY KEY,
  name TEXT,
  closed INTEGER,
  fee INTEGER,
  lead_id INTEGER,
  client_id INTEGER,
  FOREIGN KEY (lead_id) REFERENCES lawyers(id),
  FOREIGN KEY (client_id) REFERENCES clients(id)
);
INSERT INTO matters VALUES
(1, 'Mill Lease', 0, 12446, 7, 1),
(2, 'Ash Estate', 1, 51802, 1, 9),
(3, 'Dock Claim', 0, 48015, 12, 10),
(4, 'Kiln Merger', 1, 3799, 2, 10),
(5, 'Weir Appeal', 1, 29857, 1, 4),
(6, 'Elm Trust', 1, 23564, 8, 5),
(7, 'Barn Sale', 1, 48155, 6, 4),
(8, 'Quay Audit', 0, 3911, 4, 11);
CREATE TABLE time_entries (
  id INTEGER PRIMARY KEY,
  lawyer_id INTEGER,
  matter_id INTEGER,
  hours INTEGER,
  FOREIGN KEY (lawyer_id) REFERENCES lawyers(id),
  FOREIGN KEY (matter_id) REFERENCES matters(id)
);
INSERT INTO time_entries VALUES
(1, 5, 1, 22),
(2, 1, 4, 3),
(3, 4, 1, 10),
(6, 3, 1, 38),
(7, 1, 7, 20),
(8, 6, 5, 25),
(9, 5, 3, 23),
(10, 5, 2, 17),
(11, 3, 5, 8),
(12, 9, 5, 19),
(13, 3, 6, 4),
(14, 5, 6, 39),
(15, 7, 6, 24),
(16, 8, 4, 21),
(17, 10, 2, 40),
(18, 5, 5, 13),
(19, 2, 6, 12),
(20, 5, 7, 27),
(21, 7, 5, 32),
(22, 9, 4, 11),
(23, 3, 4, 36),
(24, 2, 1, 31);
