CREATE TABLE LIGHTHOUSE (
  LH_ID INTEGER,
  LH_NAME TEXT,
  LH_COAST TEXT,
  LH_HEIGHT INTEGER,
  LH_RANGE INTEGER,
  LH_BUILT INTEGER,
  PRIMARY KEY (LH_ID)
);
CREATE TABLE TECHNICIAN (
  TECH_ID INTEGER,
  TECH_FNAME TEXT,
  TECH_LNAME TEXT,
  TECH_TRADE TEXT,
  TECH_SALARY INTEGER,
  PRIMARY KEY (TECH_ID)
);
CREATE TABLE REPAIR (
  REP_ID INTEGER,
  LH_ID INTEGER,
  TECH_ID INTEGER,
  REP_PART TEXT,
  REP_DATE DATE,
  REP_COST INTEGER,
  REP_HOURS INTEGER,
  PRIMARY KEY (REP_ID),
  FOREIGN KEY (LH_ID) REFERENCES LIGHTHOUSE(LH_ID),
  FOREIGN KEY (TECH_ID) REFERENCES TECHNICIAN(TECH_ID)
);
INSERT INTO LIGHTHOUSE VALUES
(1, 'Gull Point', 'North', 34, 18, 1868),
(2, 'Black Skerry', 'West', 49, 26, 1902),
(3, 'Cape Orrin', 'North', 22, 14, 1841),
(4, 'Maiden Rock', 'South', 41, 21, 1925),
(5, 'Far Point', 'West', 28, 16, 1887),
(6, 'Hob Ness', 'North', 17, 9, 1954),
(7, 'Saltcote', 'East', 37, 23, 1899),
(8, 'Wether Isle', 'South', 25, 12, 1911);
INSERT INTO TECHNICIAN VALUES
(1, 'Alan', 'Frome', 'electrician', 41000),
(2, 'Bea', 'Tulloch', 'mason', 36500),
(3, 'Cora', 'Nash', 'electrician', 45500),
(4, 'Dev', 'Ingle', 'painter', 29000),
(5, 'Ewan', 'Pryce', 'optician', 52000),
(6, 'Fay', 'Orme', 'mason', 38000),
(7, 'Gus', 'Weir', 'electrician', 33000),
(8, 'Hal', 'Birch', 'painter', 31000);
INSERT INTO REPAIR VALUES
(1, 1, 1, 'lamp', '2021-03-02', 800, 5),
(2, 1, 2, 'stairs', '2021-08-19', 4200, 40),
(3, 2, 1, 'foghorn', '2022-01-25', 1500, 12),
(4, 2, 5, 'lens', '2022-05-11', 9600, 30),
(5, 1, 3, 'lamp', '2022-09-30', 650, 4),
(6, 3, 4, 'railing', '2022-11-14', 1100, 22),
(7, 4, 1, 'lamp', '2023-02-08', 900, 6),
(8, 5, 6, 'stairs', '2023-04-21', 3700, 55),
(9, 7, 3, 'lamp', '2023-07-17', 720, 3),
(10, 4, 5, 'lens', '2023-10-05', 5100, 18);
