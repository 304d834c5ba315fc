CREATE TABLE Donor (
  DonorId INTEGER,
  FirstName TEXT,
  LastName TEXT,
  City TEXT,
  BirthYear INTEGER,
  PRIMARY KEY (DonorId)
);
CREATE TABLE Campaign (
  CampaignId INTEGER,
  Title TEXT,
  Cause TEXT,
  Target INTEGER,
  LaunchYear INTEGER,
  PRIMARY KEY (CampaignId)
);
CREATE TABLE Gift (
  GiftId INTEGER,
  DonorId INTEGER,
  CampaignId INTEGER,
  Amount INTEGER,
  Channel TEXT,
  GiftDate TEXT,
  PRIMARY KEY (GiftId),
  FOREIGN KEY (DonorId) REFERENCES Donor(DonorId),
  FOREIGN KEY (CampaignId) REFERENCES Campaign(CampaignId)
);
INSERT INTO Donor VALUES
(1, 'Alma', 'Reeve', 'Dunmore', 1956),
(2, 'Ben', 'Okoro', 'Ashby', 1988),
(3, 'Cora', 'Lyle', 'Dunmore', 1972),
(4, 'Dirk', 'Vos', 'Kelso', 1965),
(5, 'Esme', 'Tull', 'Ashby', 1999),
(6, 'Farid', 'Naz', 'Dunmore', 1981),
(7, 'Gwen', 'Oakes', 'Brill', 1949),
(8, 'Hugh', 'Pell', 'Kelso', 1993);
INSERT INTO Campaign VALUES
(1, 'Warm Winter', 'housing', 5000, 2021),
(2, 'Read On', 'education', 2000, 2022),
(3, 'Winter Meals', 'food', 3500, 2022),
(4, 'Safe Roof', 'housing', 9000, 2023),
(5, 'Clean Wells', 'water', 7000, 2020),
(6, 'First Key', 'housing', 4000, 2022),
(7, 'School Bags', 'education', 1200, 2024),
(8, 'Full Plate', 'food', 2600, 2023);
INSERT INTO Gift VALUES
(1, 1, 1, 500, 'cheque', '2023-01-10'),
(2, 2, 1, 40, 'online', '2023-02-14'),
(3, 1, 2, 250, 'online', '2023-03-03'),
(4, 3, 4, 1200, 'cheque', '2023-06-21'),
(5, 4, 3, 75, 'phone', '2023-11-30'),
(6, 1, 4, 300, 'online', '2024-01-05'),
(7, 5, 1, 15, 'online', '2024-02-17'),
(8, 3, 5, 180, 'phone', '2024-04-09'),
(9, 6, 2, 60, 'online', '2024-05-25');
