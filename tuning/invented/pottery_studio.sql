CREATE TABLE Potter (
  PotID INTEGER,
  Fname TEXT,
  Lname TEXT,
  Level TEXT,
  MonthlyFee INTEGER,
  PRIMARY KEY (PotID)
);
CREATE TABLE Glaze (
  GlazeID INTEGER,
  Glaze TEXT,
  Colour TEXT,
  Finish TEXT,
  PRIMARY KEY (GlazeID)
);
CREATE TABLE Kiln (
  KilnID INTEGER,
  KilnName TEXT,
  Fuel TEXT,
  MaxTemp INTEGER,
  PRIMARY KEY (KilnID)
);
CREATE TABLE Piece (
  PieceID INTEGER,
  Form TEXT,
  Clay TEXT,
  Price INTEGER,
  PotID INTEGER,
  GlazeID INTEGER,
  KilnID INTEGER,
  PRIMARY KEY (PieceID),
  FOREIGN KEY (PotID) REFERENCES Potter(PotID),
  FOREIGN KEY (GlazeID) REFERENCES Glaze(GlazeID),
  FOREIGN KEY (KilnID) REFERENCES Kiln(KilnID)
);
INSERT INTO Potter VALUES
(1, 'Nell', 'Garvey', 'beginner', 40),
(2, 'Otis', 'Crane', 'advanced', 75),
(3, 'Yuna', 'Hale', 'intermediate', 55),
(4, 'Piet', 'Loam', 'advanced', 80),
(5, 'Rosa', 'Ibbot', 'beginner', 35),
(6, 'Abe', 'Sorley', 'beginner', 45),
(7, 'Wren', 'Dace', 'intermediate', 60),
(8, 'Milo', 'Tace', 'beginner', 30);
INSERT INTO Glaze VALUES
(1, 'Deep Sea', 'blue', 'gloss'),
(2, 'Moss Ash', 'green', 'matte'),
(3, 'Rust Bloom', 'red', 'satin'),
(4, 'Sea Foam', 'green', 'gloss'),
(5, 'Bone', 'white', 'matte'),
(6, 'Midnight', 'blue', 'gloss'),
(7, 'Honey Drip', 'amber', 'gloss'),
(8, 'Slate', 'blue', 'matte');
INSERT INTO Kiln VALUES
(1, 'Bertha', 'gas', 1300),
(2, 'Sparky', 'electric', 1240),
(3, 'Dragon', 'wood', 1350),
(4, 'Pip', 'electric', 1100),
(5, 'Hearth', 'wood', 1280),
(6, 'Volt', 'electric', 1260),
(7, 'Blaze', 'gas', 1320),
(8, 'Mouse', 'electric', 1000);
INSERT INTO Piece VALUES
(1, 'bowl', 'stoneware', 28, 1, 1, 2),
(2, 'vase', 'porcelain', 120, 2, 4, 1),
(3, 'mug', 'stoneware', 16, 2, 1, 2),
(4, 'teapot', 'porcelain', 95, 4, 5, 3),
(5, 'bowl', 'earthenware', 22, 3, 2, 4),
(6, 'mug', 'stoneware', 18, 3, 1, 2),
(7, 'bowl', 'porcelain', 48, 2, 6, 1),
(8, 'vase', 'stoneware', 70, 4, 3, 3),
(9, 'plate', 'earthenware', 14, 5, 2, 6),
(10, 'bowl', 'stoneware', 33, 7, 1, 2);
