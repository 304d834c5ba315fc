CREATE TABLE publisher (
  pubId INTEGER,
  pubName TEXT,
  country TEXT,
  PRIMARY KEY (pubId)
);
CREATE TABLE game (
  gameId INTEGER,
  title TEXT,
  genre TEXT,
  maxPlayers INTEGER,
  playTime INTEGER,
  pubId INTEGER,
  PRIMARY KEY (gameId),
  FOREIGN KEY (pubId) REFERENCES publisher(pubId)
);
CREATE TABLE patron (
  patronId INTEGER,
  name TEXT,
  age INTEGER,
  membership TEXT,
  PRIMARY KEY (patronId)
);
CREATE TABLE play (
  playId INTEGER,
  patronId INTEGER,
  gameId INTEGER,
  weekday TEXT,
  tableNo INTEGER,
  stars INTEGER,
  PRIMARY KEY (playId),
  FOREIGN KEY (patronId) REFERENCES patron(patronId),
  FOREIGN KEY (gameId) REFERENCES game(gameId)
);
INSERT INTO publisher VALUES
(1, 'Meeple Mill', 'Germany'),
(2, 'Red Pawn', 'France'),
(3, 'Tin Dice', 'Germany'),
(4, 'Owlbox', 'Canada'),
(5, 'Hexworks', 'Germany'),
(6, 'Lantern', 'Japan'),
(7, 'Cardoon', 'France'),
(8, 'Foxglove', 'Poland');
INSERT INTO game VALUES
(1, 'Salt Roads', 'strategy', 4, 120, 1),
(2, 'Quick Quack', 'party', 10, 15, 2),
(3, 'Moon Roads', 'strategy', 5, 90, 1),
(4, 'Whisper', 'party', 8, 25, 4),
(5, 'Deep Keep', 'cooperative', 4, 75, 3),
(6, 'Tile Garden', 'family', 4, 40, 1),
(7, 'Iron Crown', 'strategy', 6, 180, 3),
(8, 'Koi', 'family', 2, 20, 6);
INSERT INTO patron VALUES
(1, 'Abe Lund', 31, 'gold'),
(2, 'Bex Moy', 19, 'basic'),
(3, 'Cy North', 44, 'silver'),
(4, 'Dot Ames', 26, 'basic'),
(5, 'Eno Park', 37, 'gold'),
(6, 'Fia Quill', 16, 'basic'),
(7, 'Guy Rast', 58, 'silver'),
(8, 'Hattie Sol', 23, 'basic');
INSERT INTO play VALUES
(1, 1, 1, 'Friday', 3, 5),
(2, 1, 2, 'Saturday', 1, 3),
(3, 2, 2, 'Friday', 2, 4),
(4, 3, 7, 'Sunday', 5, 5),
(5, 4, 2, 'Saturday', 1, 2),
(6, 5, 1, 'Saturday', 4, 4),
(7, 1, 5, 'Sunday', 3, 4),
(8, 6, 8, 'Saturday', 1, 3),
(9, 2, 4, 'Monday', 2, 1);
