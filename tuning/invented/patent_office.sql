CREATE TABLE examiner (
  examiner_id INTEGER,
  name TEXT,
  division TEXT,
  grade INTEGER,
  PRIMARY KEY (examiner_id)
);
CREATE TABLE company (
  company_id INTEGER,
  name TEXT,
  country TEXT,
  employees INTEGER,
  PRIMARY KEY (company_id)
);
CREATE TABLE patent (
  patent_no INTEGER,
  title TEXT,
  company_id INTEGER,
  examiner_id INTEGER,
  filing_year INTEGER,
  claims INTEGER,
  status TEXT,
  PRIMARY KEY (patent_no),
  FOREIGN KEY (company_id) REFERENCES company(company_id),
  FOREIGN KEY (examiner_id) REFERENCES examiner(examiner_id)
);
CREATE TABLE citation (
  citing_no INTEGER,
  cited_no INTEGER,
  added_by TEXT,
  PRIMARY KEY (citing_no, cited_no),
  FOREIGN KEY (citing_no) REFERENCES patent(patent_no),
  FOREIGN KEY (cited_no) REFERENCES patent(patent_no)
);
INSERT INTO examiner VALUES
(1, 'Iris Thane', 'Mechanical', 3),
(2, 'Joel Marr', 'Chemical', 5),
(3, 'Kira Voll', 'Electrical', 4),
(4, 'Liam Oake', 'Mechanical', 2),
(5, 'Mina Rao', 'Electrical', 6),
(6, 'Ned Cusk', 'Mechanical', 1),
(7, 'Opal Finn', 'Chemical', 3),
(8, 'Piet Roos', 'Biotech', 4);
INSERT INTO company VALUES
(1, 'Voltara', 'Germany', 5200),
(2, 'Kinetiq Labs', 'USA', 340),
(3, 'Sunmoss', 'Japan', 12000),
(4, 'Ferrox', 'Germany', 870),
(5, 'Aquila Labs', 'Italy', 95),
(6, 'Nordwind', 'Denmark', 2100),
(7, 'Brightcell', 'USA', 640),
(8, 'Halden Werke', 'Germany', 3300);
INSERT INTO patent VALUES
(1, 'Folding Battery Pack', 1, 3, 2016, 18, 'granted'),
(2, 'Quiet Gear Train', 4, 1, 2018, 9, 'granted'),
(3, 'Solar Roof Tile', 3, 5, 2019, 24, 'pending'),
(4, 'Battery Cooling Loop', 1, 3, 2020, 31, 'granted'),
(5, 'Self-Cleaning Filter', 5, 2, 2020, 12, 'rejected'),
(6, 'Blade De-icer', 6, 1, 2021, 15, 'pending'),
(7, 'Wireless Meter', 1, 3, 2022, 7, 'rejected'),
(8, 'Algae Resin', 3, 7, 2020, 21, 'granted'),
(9, 'Magnetic Hinge', 2, 4, 2023, 5, 'granted');
INSERT INTO citation VALUES
(4, 1, 'applicant'),
(3, 1, 'examiner'),
(7, 1, 'examiner'),
(7, 4, 'applicant'),
(6, 2, 'applicant'),
(9, 2, 'examiner'),
(8, 5, 'examiner'),
(7, 3, 'applicant'),
(9, 6, 'applicant'),
(8, 3, 'applicant');
