CREATE TABLE Sales (
  SaleId INTEGER,
  Title TEXT,
  Venue TEXT,
  SaleYear INTEGER,
  PRIMARY KEY (SaleId)
);
CREATE TABLE People (
  PersonId INTEGER,
  FullName TEXT,
  Town TEXT,
  CreditLimit INTEGER,
  PRIMARY KEY (PersonId)
);
CREATE TABLE Lots (
  LotId INTEGER,
  SaleId INTEGER,
  SellerId INTEGER,
  Item TEXT,
  Category TEXT,
  Estimate INTEGER,
  PRIMARY KEY (LotId),
  FOREIGN KEY (SaleId) REFERENCES Sales(SaleId),
  FOREIGN KEY (SellerId) REFERENCES People(PersonId)
);
CREATE TABLE Bids (
  BidId INTEGER,
  LotId INTEGER,
  BidderId INTEGER,
  Amount INTEGER,
  Method TEXT,
  PRIMARY KEY (BidId),
  FOREIGN KEY (LotId) REFERENCES Lots(LotId),
  FOREIGN KEY (BidderId) REFERENCES People(PersonId)
);
INSERT INTO Sales VALUES
(1, 'Spring Fine Art', 'Bath', 2021),
(2, 'Clocks and Silver', 'York', 2021),
(3, 'Country House', 'Bath', 2022),
(4, 'Winter Fine Art', 'Leeds', 2022),
(5, 'Attic Finds', 'Bath', 2023),
(6, 'Modern Design', 'York', 2023),
(7, 'Maritime', 'Hull', 2023),
(8, 'Garden Statuary', 'Leeds', 2024);
INSERT INTO People VALUES
(1, 'Ada Crewe', 'Bath', 20000),
(2, 'Basil Nott', 'York', 5000),
(3, 'Cora Hale', 'Bath', 45000),
(4, 'Dev Roy', 'Leeds', 12000),
(5, 'Elsa Pike', 'York', 8000),
(6, 'Finn Garrow', 'Hull', 3000),
(7, 'Gwen Ash', 'Bath', 15000),
(8, 'Hal Brook', 'Leeds', 30000);
INSERT INTO Lots VALUES
(1, 1, 1, 'Harbour at Dusk', 'Painting', 6000),
(2, 1, 2, 'Bronze Hare', 'Sculpture', 1500),
(3, 2, 1, 'Bracket Clock', 'Clock', 2200),
(4, 2, 5, 'Silver Ladle', 'Silver', 300),
(5, 3, 1, 'Oak Dresser', 'Furniture', 1800),
(6, 4, 7, 'Girl with Pears', 'Painting', 14000),
(7, 1, 5, 'Moorland Sketch', 'Painting', 700),
(8, 6, 2, 'Teak Chair', 'Furniture', 450),
(9, 7, 6, 'Ship Clock', 'Clock', 950);
INSERT INTO Bids VALUES
(1, 1, 3, 6500, 'phone'),
(2, 1, 8, 7000, 'room'),
(3, 1, 3, 7600, 'online'),
(4, 2, 4, 1400, 'online'),
(5, 3, 8, 2500, 'room'),
(6, 6, 3, 16000, 'phone'),
(7, 6, 8, 15000, 'phone'),
(8, 5, 4, 1900, 'online'),
(9, 9, 3, 1000, 'online'),
(10, 8, 7, 500, 'online');
