CREATE TABLE tbl_press (
  prs_id INTEGER,
  prs_name TEXT,
  prs_process TEXT,
  prs_speed INTEGER,
  prs_year INTEGER,
  PRIMARY KEY (prs_id)
);
CREATE TABLE tbl_client (
  cl_id INTEGER,
  cl_name TEXT,
  cl_town TEXT,
  cl_credit_limit INTEGER,
  PRIMARY KEY (cl_id)
);
CREATE TABLE tbl_job (
  job_no INTEGER,
  cl_id INTEGER,
  prs_id INTEGER,
  product TEXT,
  copies INTEGER,
  price INTEGER,
  due_date TEXT,
  PRIMARY KEY (job_no),
  FOREIGN KEY (cl_id) REFERENCES tbl_client(cl_id),
  FOREIGN KEY (prs_id) REFERENCES tbl_press(prs_id)
);
INSERT INTO tbl_press VALUES
(1, 'Atlas', 'offset', 12000, 2009),
(2, 'Bruno', 'digital', 4500, 2020),
(3, 'Comet', 'offset', 15000, 2016),
(4, 'Dora', 'letterpress', 900, 1968),
(5, 'Echo', 'digital', 5200, 2022),
(6, 'Falcon', 'offset', 11000, 2003),
(7, 'Greta', 'screen', 600, 1999),
(8, 'Hugo', 'offset', 13500, 2012);
INSERT INTO tbl_client VALUES
(1, 'Moth Books', 'Arden', 5000),
(2, 'Pike Dairy', 'Selby', 2000),
(3, 'Lark Books', 'Arden', 7500),
(4, 'Rook Cinema', 'Thorne', 1500),
(5, 'Vane School', 'Selby', 3000),
(6, 'Oat Cafe', 'Arden', 800),
(7, 'Tern Travel', 'Marlow', 4200),
(8, 'Ash Gallery', 'Thorne', 2600);
INSERT INTO tbl_job VALUES
(1, 1, 1, 'book', 3000, 4100, '2024-02-01'),
(2, 1, 2, 'poster', 200, 160, '2024-02-09'),
(3, 2, 3, 'label', 50000, 1300, '2024-03-04'),
(4, 3, 1, 'book', 1500, 2700, '2024-03-18'),
(5, 4, 2, 'poster', 400, 290, '2024-04-02'),
(6, 1, 1, 'flyer', 8000, 520, '2024-04-20'),
(7, 5, 5, 'flyer', 900, 110, '2024-05-06'),
(8, 3, 4, 'poster', 100, 380, '2024-05-27'),
(9, 7, 3, 'poster', 2500, 940, '2024-06-12');
