CREATE TABLE CANAL (
  CANAL_ID INTEGER,
  NAME TEXT,
  REGION TEXT,
  LENGTH_KM INTEGER,
  OPENED INTEGER,
  PRIMARY KEY (CANAL_ID)
);
CREATE TABLE LOCKS (
  LOCK_ID INTEGER,
  CANAL_ID INTEGER,
  NAME TEXT,
  RISE_M REAL,
  OPERATION TEXT,
  PRIMARY KEY (LOCK_ID),
  FOREIGN KEY (CANAL_ID) REFERENCES CANAL(CANAL_ID)
);
CREATE TABLE BOAT (
  BOAT_ID INTEGER,
  NAME TEXT,
  BOAT_TYPE TEXT,
  LENGTH_FT INTEGER,
  OWNER TEXT,
  PRIMARY KEY (BOAT_ID)
);
CREATE TABLE PASSAGE (
  PASSAGE_ID INTEGER,
  LOCK_ID INTEGER,
  BOAT_ID INTEGER,
  DIRECTION TEXT,
  WAIT_MINS INTEGER,
  TOLL INTEGER,
  PRIMARY KEY (PASSAGE_ID),
  FOREIGN KEY (LOCK_ID) REFERENCES LOCKS(LOCK_ID),
  FOREIGN KEY (BOAT_ID) REFERENCES BOAT(BOAT_ID)
);
INSERT INTO CANAL VALUES
(1, 'Wend Navigation', 'North', 64, 1794),
(2, 'Ashlow Cut', 'Midlands', 18, 1811),
(3, 'Grand Tame', 'Midlands', 142, 1779),
(4, 'Salter Canal', 'South', 37, 1802),
(5, 'Moor Branch', 'North', 9, 1836),
(6, 'Keel Canal', 'Midlands', 55, 1790),
(7, 'Ouzel Cut', 'East', 22, 1825),
(8, 'Penny Canal', 'South', 81, 1798);
INSERT INTO LOCKS VALUES
(1, 1, 'Top Wend', 3.2, 'manual'),
(2, 1, 'Bottom Wend', 2.1, 'manual'),
(3, 3, 'Tame Deep', 5.8, 'electric'),
(4, 3, 'Abbot', 2.6, 'manual'),
(5, 3, 'Foundry', 3.9, 'electric'),
(6, 2, 'Ashlow Stop', 0.4, 'manual'),
(7, 4, 'Saltpan', 1.7, 'hydraulic'),
(8, 6, 'Top Keel', 2.9, 'manual');
INSERT INTO BOAT VALUES
(1, 'Dabchick', 'narrowboat', 57, 'Jo Penrose'),
(2, 'Marigold', 'cruiser', 28, 'Al Sykes'),
(3, 'Old Tom', 'barge', 72, 'Kit Lowe'),
(4, 'Wagtail', 'narrowboat', 45, 'Jo Penrose'),
(5, 'Juno', 'narrowboat', 62, 'Di Marr'),
(6, 'Skiffle', 'cruiser', 22, 'Ed Noon'),
(7, 'Bramble', 'narrowboat', 50, 'Flo Orr'),
(8, 'Hector', 'tug', 40, 'Gil Rudd');
INSERT INTO PASSAGE VALUES
(1, 1, 1, 'up', 10, 4),
(2, 2, 1, 'up', 5, 4),
(3, 3, 3, 'down', 45, 15),
(4, 3, 1, 'down', 25, 9),
(5, 4, 2, 'up', 0, 3),
(6, 3, 5, 'up', 30, 10),
(7, 7, 4, 'down', 12, 5),
(8, 1, 2, 'down', 8, 2),
(9, 5, 7, 'up', 18, 7);
