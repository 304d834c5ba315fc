CREATE TABLE SamplingPoint (
  PointID INTEGER,
  PointName TEXT,
  WaterBody TEXT,
  Catchment TEXT,
  DepthM REAL,
  PRIMARY KEY (PointID)
);
CREATE TABLE Sample (
  SampleID INTEGER,
  PointID INTEGER,
  Collector TEXT,
  SampleDate TEXT,
  pH REAL,
  Nitrate INTEGER,
  TempC REAL,
  PRIMARY KEY (SampleID),
  FOREIGN KEY (PointID) REFERENCES SamplingPoint(PointID)
);
INSERT INTO SamplingPoint VALUES
(1, 'Weir Pool', 'river', 'Avel', 2.5),
(2, 'North Inlet', 'lake', 'Brane', 6.0),
(3, 'Farm Ditch', 'stream', 'Avel', 0.4),
(4, 'Dam Wall', 'reservoir', 'Corve', 18.0),
(5, 'Town Bridge', 'river', 'Avel', 3.1),
(6, 'South Inlet', 'lake', 'Brane', 4.2),
(7, 'Ford', 'river', 'Corve', 0.8),
(8, 'Sea Gate', 'estuary', 'Dunn', 7.5);
INSERT INTO Sample VALUES
(1, 1, 'Ruth Amis', '2024-03-02', 7.2, 12, 8.5),
(2, 1, 'Sami Bell', '2024-06-04', 7.6, 18, 16.0),
(3, 2, 'Ruth Amis', '2024-03-09', 8.1, 4, 7.0),
(4, 3, 'Toby Crewe', '2024-04-15', 6.1, 58, 11.5),
(5, 3, 'Ruth Amis', '2024-07-01', 6.4, 46, 19.0),
(6, 4, 'Sami Bell', '2024-05-20', 7.0, 2, 10.0),
(7, 5, 'Toby Crewe', '2024-06-18', 7.8, 27, 17.5),
(8, 1, 'Ruth Amis', '2024-08-12', 7.4, 15, 20.5),
(9, 8, 'Val Dunne', '2024-08-25', 8.4, 9, 18.0),
(10, 5, 'Sami Bell', '2024-09-10', 6.9, 33, 14.0);
