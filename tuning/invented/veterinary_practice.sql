CREATE TABLE vets (
  id INTEGER PRIMARY KEY,
  name TEXT,
  surgeon INTEGER,
  started TEXT,
  branch TEXT
);
INSERT INTO vets VALUES
(1, 'Ines Novak', 0, '2010-09-01', 'Hilltop'),
(2, 'Zeno Amari', 1, '2012-01-20', 'Riverside'),
(3, 'Emil Thorne', 0, '2021-02-22', 'Riverside'),
(4, 'Faye Amari', 1, '2024-10-11', 'Market'),
(5, 'Orla Quill', 1, '2020-08-27', 'Riverside'),
(6, 'Leo Amari', 1, '2010-02-16', 'Hilltop'),
(7, 'Rosa Holt', 0, '2011-06-04', 'Market'),
(8, 'Gita Voss', 0, '2019-02-04', 'Riverside'),
(9, 'Bram Mbeki', 1, '2011-01-09', 'Market'),
(10, 'Dev Amari', 1, '2010-02-27', 'Hilltop'),
(11, 'Dara Ekdal', 1, '2014-07-16', 'Hilltop'),
(12, 'Finn Mbeki', 1, '2024-01-19', 'Market');
CREATE TABLE owners (
  id INTEGER PRIMARY KEY,
  name TEXT,
  town TEXT,
  age INTEGER
);
INSERT INTO owners VALUES
(1, 'Boris Farrow', 'Deene', 43),
(2, 'Ned Sayer', 'Deene', 73),
(3, 'Umar Holt', 'Deene', 28),
(4, 'Kira Tanaka', 'Brill', 79),
(5, 'Cora Amari', 'Caxton', 70),
(6, 'Alba Tanaka', 'Caxton', 81),
(7, 'Edda Voss', 'Caxton', 85),
(8, 'Wim Brandt', 'Caxton', 49),
(9, 'Sami Quill', 'Brill', 31),
(10, 'Vera Marsh', 'Brill', 48),
(11, 'Mina Desai', 'Brill', 78),
(12, 'Hugo Quill', 'Deene', 66);
CREATE TABLE pets (
  id INTEGER PRIMARY KEY,
  name TEXT,
  species TEXT,
  vaccinated TEXT,
  weight INTEGER,
  owner_id INTEGER,
  registered_vet_id INTEGER,
  FOREIGN KEY (owner_id) REFERENCES owners(id),
  FOREIGN KEY (registered_vet_id) REFERENCES vets(id)
);
INSERT INTO pets VALUES
(1, 'Biscuit', 'cat', 'no', 20, 2, 9),
(2, 'Mochi', 'cat', 'yes', 22, 8, 7),
(3, 'Pepper', 'dog', 'yes', 6, 8, 10),
(4, 'Ziggy', 'rabbit', 'no', 23, 7, 11),
(5, 'Nutmeg', 'cat', 'yes', 7, 9, 5),
(6, 'Waffle', 'rabbit', 'yes', 33, 2, 1),
(7, 'Juno', 'dog', 'yes', 16, 2, 10),
(8, 'Tofu', 'dog', 'no', 10, 8, 7),
(9, 'Scout', 'rabbit', 'no', 9, 5, 6),
(10, 'Olive', 'dog', 'yes', 12, 2, 7);
CREATE TABLE treatments (
  id INTEGER PRIMARY KEY,
  vet_id INTEGER,
  pet_id INTEGER,
  treated_on TEXT,
  cost INTEGER,
  FOREIGN KEY (vet_id) REFERENCES vets(id),
  FOREIGN KEY (pet_id) REFERENCES pets(id)
);
INSERT INTO treatments VALUES
(1, 3, 6, '2023-12-16', 114),
(2, 4, 6, '2023-10-12', 315),
(3, 6, 4, '2023-02-12', 549),
(4, 7, 5, '2025-12-13', 391),
(6, 7, 7, '2023-10-10', 245),
(7, 11, 6, '2023-01-09', 108),
(8, 10, 3, '2025-10-16', 399),
(9, 4, 4, '2024-12-04', 340),
(10, 6, 2, '2024-07-24', 95),
(11, 8, 9, '2023-12-11', 377),
(13, 11, 9, '2025-06-02', 374),
(14, 8, 2, '2025-03-14', 299),
(15, 11, 4, '2023-05-04', 149),
(16, 1, 1, '2025-02-06', 160),
(17, 6, 3, '2024-04-25', 70),
(18, 10, 4, '2023-03-28', 526),
(19, 7, 4, '2025-07-05', 432),
(20, 1, 4, '2023-02-12', 356),
(21, 5, 9, '2024-05-27', 503),
(22, 3, 5, '2024-06-17', 368),
(23, 7, 9, '2023-10-01', 574),
(24, 4, 8, '2025-08-26', 257);
