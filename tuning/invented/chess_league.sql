CREATE TABLE club (
  Club_ID INTEGER,
  Club TEXT,
  Town TEXT,
  Founded INTEGER,
  PRIMARY KEY (Club_ID)
);
CREATE TABLE player (
  Player_ID INTEGER,
  Name TEXT,
  Rating INTEGER,
  Title TEXT,
  Age INTEGER,
  Club_ID INTEGER,
  PRIMARY KEY (Player_ID),
  FOREIGN KEY (Club_ID) REFERENCES club(Club_ID)
);
CREATE TABLE game (
  Game_ID INTEGER,
  White_ID INTEGER,
  Black_ID INTEGER,
  Round INTEGER,
  Opening TEXT,
  Moves INTEGER,
  Result TEXT,
  PRIMARY KEY (Game_ID),
  FOREIGN KEY (White_ID) REFERENCES player(Player_ID),
  FOREIGN KEY (Black_ID) REFERENCES player(Player_ID)
);
INSERT INTO club VALUES
(1, 'Rook House', 'Alder', 1921),
(2, 'Gambit Circle', 'Brill', 1988),
(3, 'Knight Owls', 'Alder', 2005),
(4, 'Open File', 'Corby Vale', 1964),
(5, 'Pawn Stars', 'Brill', 2014),
(6, 'Back Rank', 'Alder', 1950),
(7, 'Zugzwang', 'Denby', 1999),
(8, 'Long Castle', 'Eske', 1976);
INSERT INTO player VALUES
(1, 'Vera Solt', 2410, 'IM', 34, 1),
(2, 'Omar Reyl', 2180, 'CM', 19, 1),
(3, 'Hana Birk', 2530, 'GM', 41, 2),
(4, 'Luc Tarn', 1950, 'CM', 16, 3),
(5, 'Edda Roos', 2320, 'FM', 58, 1),
(6, 'Max Ulm', 2270, 'FM', 27, 4),
(7, 'Sia Noor', 2090, 'CM', 22, 2),
(8, 'Gil Prado', 2450, 'IM', 63, 6),
(9, 'Kit Arden', 2010, 'CM', 30, 5);
INSERT INTO game VALUES
(1, 1, 2, 1, 'Sicilian', 42, 'white win'),
(2, 3, 4, 1, 'French', 25, 'white win'),
(3, 5, 6, 1, 'Sicilian', 67, 'draw'),
(4, 1, 3, 2, 'Catalan', 88, 'draw'),
(5, 2, 5, 2, 'French', 39, 'black win'),
(6, 6, 3, 2, 'Sicilian', 51, 'black win'),
(7, 1, 8, 3, 'English', 33, 'white win'),
(8, 7, 3, 3, 'Sicilian', 19, 'black win'),
(9, 8, 2, 4, 'Catalan', 46, 'white win');
