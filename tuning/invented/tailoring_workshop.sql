CREATE TABLE tailor (
  t_id INTEGER,
  t_name TEXT,
  grade TEXT,
  hourly_wage INTEGER,
  PRIMARY KEY (t_id)
);
CREATE TABLE fabric (
  fab_id INTEGER,
  fabric TEXT,
  colour TEXT,
  cost_per_m INTEGER,
  metres_in_stock INTEGER,
  PRIMARY KEY (fab_id)
);
CREATE TABLE garment (
  g_id INTEGER,
  garment_type TEXT,
  customer TEXT,
  t_id INTEGER,
  fab_id INTEGER,
  price INTEGER,
  hours_worked INTEGER,
  PRIMARY KEY (g_id),
  FOREIGN KEY (t_id) REFERENCES tailor(t_id),
  FOREIGN KEY (fab_id) REFERENCES fabric(fab_id)
);
INSERT INTO tailor VALUES
(1, 'Anya Bloch', 'master', 38),
(2, 'Bram Cotte', 'apprentice', 14),
(3, 'Cleo Darn', 'journeyman', 24),
(4, 'Dov Elkin', 'master', 42),
(5, 'Edie Frome', 'journeyman', 26),
(6, 'Fritz Gower', 'apprentice', 13),
(7, 'Gita Hemm', 'journeyman', 22),
(8, 'Hob Inskip', 'cutter', 29);
INSERT INTO fabric VALUES
(1, 'Moor Tweed', 'brown', 48, 35),
(2, 'Fine Worsted', 'navy', 62, 50),
(3, 'Summer Linen', 'white', 27, 80),
(4, 'Coast Tweed', 'grey', 45, 12),
(5, 'Evening Silk', 'black', 95, 8),
(6, 'Flannel', 'grey', 39, 44),
(7, 'Poplin', 'white', 12, 120),
(8, 'Cord', 'grey', 21, 0);
INSERT INTO garment VALUES
(1, 'suit', 'Mr Jory', 1, 2, 1800, 52),
(2, 'jacket', 'Ms Kade', 3, 1, 640, 21),
(3, 'shirt', 'Mr Jory', 2, 7, 110, 5),
(4, 'suit', 'Dr Lisle', 4, 2, 2100, 60),
(5, 'dress', 'Ms Kade', 1, 5, 1350, 34),
(6, 'trousers', 'Mr Munro', 5, 6, 280, 9),
(7, 'jacket', 'Mr Jory', 1, 4, 720, 24),
(8, 'suit', 'Ms Nye', 3, 2, 1500, 47),
(9, 'shirt', 'Dr Lisle', 7, 3, 140, 6);
