CREATE TABLE ALERT_LEVEL (
  AL_CODE TEXT,
  AL_DESC TEXT,
  AL_RANK INTEGER,
  PRIMARY KEY (AL_CODE)
);
CREATE TABLE VOLCANO (
  VOL_ID INTEGER,
  VOL_NAME TEXT,
  VOL_TYPE TEXT,
  VOL_HEIGHT INTEGER,
  ISLAND TEXT,
  AL_CODE TEXT,
  PRIMARY KEY (VOL_ID),
  FOREIGN KEY (AL_CODE) REFERENCES ALERT_LEVEL(AL_CODE)
);
CREATE TABLE ERUPTION (
  ERU_ID INTEGER,
  VOL_ID INTEGER,
  ERU_YEAR INTEGER,
  DURATION_DAYS INTEGER,
  PLUME_KM REAL,
  EVACUEES INTEGER,
  PRIMARY KEY (ERU_ID),
  FOREIGN KEY (VOL_ID) REFERENCES VOLCANO(VOL_ID)
);
CREATE TABLE SENSOR (
  SEN_ID INTEGER,
  VOL_ID INTEGER,
  SEN_KIND TEXT,
  INSTALL_YEAR INTEGER,
  SEN_STATUS TEXT,
  PRIMARY KEY (SEN_ID),
  FOREIGN KEY (VOL_ID) REFERENCES VOLCANO(VOL_ID)
);
INSERT INTO ALERT_LEVEL VALUES
('GRN', 'Quiet', 1),
('BLU', 'Minor unrest', 2),
('YEL', 'Elevated unrest', 3),
('AMB', 'Eruption likely', 4),
('ORG', 'Minor eruption', 5),
('RED', 'Major eruption', 6),
('GRY', 'Unmonitored', 0),
('BLK', 'Evacuation', 7);
INSERT INTO VOLCANO VALUES
(1, 'Mount Karu', 'stratovolcano', 3120, 'Teva', 'YEL'),
(2, 'Old Smoke', 'shield', 1480, 'Teva', 'GRN'),
(3, 'Mount Ishi', 'stratovolcano', 2760, 'Noru', 'RED'),
(4, 'Pela', 'caldera', 890, 'Sumi', 'GRN'),
(5, 'Black Horn', 'stratovolcano', 3540, 'Noru', 'AMB'),
(6, 'Tolu', 'cinder cone', 420, 'Teva', 'GRN'),
(7, 'Red Dome', 'shield', 1950, 'Oka', 'YEL'),
(8, 'Vesh', 'caldera', 1210, 'Sumi', 'BLU');
INSERT INTO ERUPTION VALUES
(1, 1, 1952, 40, 11.0, 3000),
(2, 1, 2004, 12, 6.5, 800),
(3, 3, 1987, 95, 18.0, 12000),
(4, 3, 2011, 7, 4.0, 0),
(5, 3, 2023, 30, 14.5, 9500),
(6, 5, 1931, 210, 22.0, 5000),
(7, 2, 2004, 150, 1.2, 250),
(8, 7, 1976, 18, 2.5, 100);
INSERT INTO SENSOR VALUES
(1, 1, 'seismometer', 2006, 'active'),
(2, 1, 'gas', 2015, 'active'),
(3, 3, 'seismometer', 2001, 'broken'),
(4, 3, 'tiltmeter', 2012, 'active'),
(5, 3, 'seismometer', 2022, 'active'),
(6, 5, 'gas', 2018, 'broken'),
(7, 2, 'seismometer', 2009, 'active'),
(8, 4, 'camera', 2020, 'retired'),
(9, 5, 'seismometer', 2016, 'active');
