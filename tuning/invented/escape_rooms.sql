CREATE TABLE venue (
  venueId INTEGER,
  name TEXT,
  city TEXT,
  openedYear INTEGER,
  PRIMARY KEY (venueId)
);
CREATE TABLE room (
  roomId INTEGER,
  venueId INTEGER,
  name TEXT,
  theme TEXT,
  maxPlayers INTEGER,
  price INTEGER,
  PRIMARY KEY (roomId),
  FOREIGN KEY (venueId) REFERENCES venue(venueId)
);
CREATE TABLE team (
  teamId INTEGER,
  name TEXT,
  captain TEXT,
  members INTEGER,
  PRIMARY KEY (teamId)
);
CREATE TABLE game (
  gameId INTEGER,
  roomId INTEGER,
  teamId INTEGER,
  playedOn TEXT,
  minutes INTEGER,
  hints INTEGER,
  result TEXT,
  PRIMARY KEY (gameId),
  FOREIGN KEY (roomId) REFERENCES room(roomId),
  FOREIGN KEY (teamId) REFERENCES team(teamId)
);
INSERT INTO venue VALUES
(1, 'Lockbox', 'Marlby', 2015),
(2, 'Riddle Works', 'Norvik', 2018),
(3, 'Exit Lane', 'Marlby', 2020),
(4, 'Keyhole', 'Oster', 2016),
(5, 'Cipher Den', 'Norvik', 2022),
(6, 'Trapdoor', 'Marlby', 2017),
(7, 'Last Minute', 'Pelham', 2019),
(8, 'Clue Cellar', 'Oster', 2023);
INSERT INTO room VALUES
(1, 1, 'Cursed Tomb', 'horror', 6, 120),
(2, 1, 'Bank Job', 'heist', 5, 100),
(3, 2, 'Star Drift', 'space', 8, 160),
(4, 3, 'The Attic', 'horror', 4, 80),
(5, 1, 'Lost Tomb', 'adventure', 7, 135),
(6, 4, 'Gem Grab', 'heist', 4, 90),
(7, 2, 'Ward Nine', 'horror', 6, 110),
(8, 6, 'Deep Dive', 'adventure', 3, 70);
INSERT INTO team VALUES
(1, 'Key Lime', 'Jo Marr', 4),
(2, 'Brainiacs', 'Kip Soll', 6),
(3, 'Slow Pokes', 'Liv Aune', 3),
(4, 'Night Shift', 'Mo Reddy', 5),
(5, 'The Moles', 'Nell Cray', 2),
(6, 'Padlocks', 'Oz Timm', 4),
(7, 'Red Herrings', 'Pat Greer', 7),
(8, 'Sleuths', 'Quy Lam', 4);
INSERT INTO game VALUES
(1, 1, 1, '2024-01-06', 52, 2, 'escaped'),
(2, 1, 3, '2024-01-13', 66, 5, 'failed'),
(3, 2, 1, '2024-02-03', 41, 0, 'escaped'),
(4, 3, 2, '2024-02-17', 58, 1, 'escaped'),
(5, 4, 5, '2024-03-02', 61, 4, 'failed'),
(6, 1, 4, '2024-03-23', 47, 1, 'escaped'),
(7, 7, 1, '2024-04-06', 63, 3, 'failed'),
(8, 6, 6, '2024-04-27', 36, 2, 'escaped'),
(9, 3, 7, '2024-05-11', 70, 7, 'failed');
