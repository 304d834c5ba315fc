CREATE TABLE Client (
  ClientId INTEGER,
  FullName TEXT,
  Town TEXT,
  Email TEXT,
  PRIMARY KEY (ClientId)
);
CREATE TABLE Goldsmith (
  GoldsmithId INTEGER,
  FullName TEXT,
  Speciality TEXT,
  YearQualified INTEGER,
  PRIMARY KEY (GoldsmithId)
);
CREATE TABLE Commission (
  CommissionId INTEGER,
  ClientId INTEGER,
  DesignerId INTEGER,
  MakerId INTEGER,
  PieceType TEXT,
  Metal TEXT,
  QuotedPrice INTEGER,
  DueDate TEXT,
  PRIMARY KEY (CommissionId),
  FOREIGN KEY (ClientId) REFERENCES Client(ClientId),
  FOREIGN KEY (DesignerId) REFERENCES Goldsmith(GoldsmithId),
  FOREIGN KEY (MakerId) REFERENCES Goldsmith(GoldsmithId)
);
CREATE TABLE Gem (
  GemId INTEGER,
  GemName TEXT,
  Colour TEXT,
  PricePerCarat INTEGER,
  PRIMARY KEY (GemId)
);
CREATE TABLE CommissionGem (
  CommissionId INTEGER,
  GemId INTEGER,
  Stones INTEGER,
  Carats REAL,
  PRIMARY KEY (CommissionId, GemId),
  FOREIGN KEY (CommissionId) REFERENCES Commission(CommissionId),
  FOREIGN KEY (GemId) REFERENCES Gem(GemId)
);
INSERT INTO Client VALUES
(1, 'Mara Quill', 'Selby', 'mara@post.example'),
(2, 'Ned Harrow', 'Tring', 'ned@work.example'),
(3, 'Opal Rees', 'Selby', 'opal@post.example'),
(4, 'Per Lindt', 'Ware', 'per@home.example'),
(5, 'Ria Sand', 'Selby', 'ria@work.example'),
(6, 'Seth Cole', 'Tring', 'seth@post.example'),
(7, 'Thea Burr', 'Olney', 'thea@home.example'),
(8, 'Ulf Dane', 'Ware', 'ulf@work.example');
INSERT INTO Goldsmith VALUES
(1, 'Ines Faro', 'Engraving', 1999),
(2, 'Jon Weld', 'Casting', 2008),
(3, 'Kit Amory', 'Setting', 2015),
(4, 'Lou Tarn', 'Setting', 2003),
(5, 'Mei Sorrel', 'Enamel', 2019),
(6, 'Nat Brisk', 'Casting', 2012),
(7, 'Oda Finch', 'Setting', 2021),
(8, 'Pau Rovira', 'Engraving', 1994);
INSERT INTO Commission VALUES
(1, 1, 1, 2, 'ring', 'gold', 2400, '2024-02-14'),
(2, 1, 1, 3, 'necklace', 'silver', 680, '2024-03-30'),
(3, 2, 4, 3, 'ring', 'platinum', 5200, '2024-05-01'),
(4, 3, 5, 5, 'brooch', 'silver', 340, '2024-01-20'),
(5, 4, 1, 3, 'bracelet', 'gold', 1900, '2024-06-12'),
(6, 5, 8, 6, 'ring', 'gold', 1500, '2024-07-07'),
(7, 1, 4, 2, 'earrings', 'gold', 950, '2024-09-15'),
(8, 2, 2, 4, 'necklace', 'gold', 3800, '2024-10-03');
INSERT INTO Gem VALUES
(1, 'Diamond', 'white', 3000),
(2, 'Ruby', 'red', 1400),
(3, 'Sapphire', 'blue', 1100),
(4, 'Garnet', 'red', 90),
(5, 'Emerald', 'green', 1250),
(6, 'Topaz', 'blue', 60),
(7, 'Peridot', 'green', 75),
(8, 'Spinel', 'red', 320);
INSERT INTO CommissionGem VALUES
(1, 1, 1, 0.5),
(1, 2, 2, 0.3),
(2, 6, 5, 4.0),
(3, 1, 3, 1.2),
(4, 4, 7, 2.1),
(5, 3, 4, 0.9),
(6, 2, 1, 0.6),
(8, 1, 9, 0.8),
(8, 5, 1, 0.7),
(3, 3, 2, 0.4);
