CREATE TABLE tblCustomer (
  CustID INTEGER,
  CustName TEXT,
  CustType TEXT,
  Suburb TEXT,
  Balance INTEGER,
  PRIMARY KEY (CustID)
);
CREATE TABLE tblDriver (
  DrvID INTEGER,
  DrvName TEXT,
  Shift TEXT,
  HourlyPay REAL,
  PRIMARY KEY (DrvID)
);
CREATE TABLE tblService (
  SvcCode TEXT,
  SvcDesc TEXT,
  UnitPrice INTEGER,
  TurnaroundHrs INTEGER,
  PRIMARY KEY (SvcCode)
);
CREATE TABLE tblOrder (
  OrdID INTEGER,
  CustID INTEGER,
  SvcCode TEXT,
  PickupDrv INTEGER,
  DeliveryDrv INTEGER,
  OrdDate TEXT,
  Qty INTEGER,
  OrdStatus TEXT,
  PRIMARY KEY (OrdID),
  FOREIGN KEY (CustID) REFERENCES tblCustomer(CustID),
  FOREIGN KEY (SvcCode) REFERENCES tblService(SvcCode),
  FOREIGN KEY (PickupDrv) REFERENCES tblDriver(DrvID),
  FOREIGN KEY (DeliveryDrv) REFERENCES tblDriver(DrvID)
);
INSERT INTO tblCustomer VALUES
(1, 'Hotel Mirabel', 'business', 'Eastgate', 420),
(2, 'Ann Pryce', 'private', 'Oakhill', 0),
(3, 'Bistro Nine', 'business', 'Eastgate', 135),
(4, 'Carl Yoon', 'private', 'Riverton', 18),
(5, 'Dina Moss', 'private', 'Oakhill', 42),
(6, 'Park Hotel', 'business', 'Riverton', 610),
(7, 'Evan Tull', 'private', 'Eastgate', 7),
(8, 'Flo Baird', 'private', 'Southey', 25);
INSERT INTO tblDriver VALUES
(1, 'Stan Rigg', 'morning', 14.5),
(2, 'Uma Kerr', 'evening', 16),
(3, 'Vic Lowe', 'morning', 13),
(4, 'Wes Odum', 'night', 18.5),
(5, 'Xia Lin', 'morning', 15),
(6, 'Yves Cato', 'evening', 14),
(7, 'Zoe Nair', 'night', 17),
(8, 'Art Bloom', 'morning', 12.5);
INSERT INTO tblService VALUES
('WF', 'Wash and fold', 3, 24),
('DC', 'Dry cleaning', 9, 72),
('IR', 'Ironing', 2, 12),
('ST', 'Stain removal', 6, 48),
('DV', 'Duvet cleaning', 15, 96),
('LT', 'Leather care', 28, 168),
('EX', 'Express wash', 5, 4),
('RP', 'Repairs', 11, 120);
INSERT INTO tblOrder VALUES
(1, 1, 'WF', 1, 2, '2024-03-01', 120, 'Delivered'),
(2, 1, 'IR', 1, 4, '2024-03-04', 80, 'Delivered'),
(3, 2, 'DC', 3, 2, '2024-03-05', 3, 'Delivered'),
(4, 3, 'WF', 5, 6, '2024-03-09', 45, 'Ready'),
(5, 4, 'DV', 1, 2, '2024-03-12', 1, 'Washing'),
(6, 6, 'WF', 2, 7, '2024-03-15', 150, 'Delivered'),
(7, 1, 'DC', 5, 4, '2024-03-18', 14, 'Ready'),
(8, 5, 'ST', 3, 6, '2024-03-22', 2, 'Delivered'),
(9, 6, 'EX', 1, 2, '2024-03-27', 30, 'Washing'),
(10, 2, 'WF', 7, 5, '2024-03-30', 9, 'Delivered');
