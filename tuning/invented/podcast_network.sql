CREATE TABLE podcast (
  podcastId INTEGER,
  podcast TEXT,
  genre TEXT,
  launchYear INTEGER,
  subscribers INTEGER,
  PRIMARY KEY (podcastId)
);
CREATE TABLE episode (
  episodeId INTEGER,
  podcastId INTEGER,
  title TEXT,
  duration INTEGER,
  downloads INTEGER,
  PRIMARY KEY (episodeId),
  FOREIGN KEY (podcastId) REFERENCES podcast(podcastId)
);
CREATE TABLE guest (
  guestId INTEGER,
  guestName TEXT,
  occupation TEXT,
  age INTEGER,
  PRIMARY KEY (guestId)
);
CREATE TABLE appearance (
  episodeId INTEGER,
  guestId INTEGER,
  fee INTEGER,
  PRIMARY KEY (episodeId, guestId),
  FOREIGN KEY (episodeId) REFERENCES episode(episodeId),
  FOREIGN KEY (guestId) REFERENCES guest(guestId)
);
INSERT INTO podcast VALUES
(1, 'Cold Trail', 'Crime', 2017, 82000),
(2, 'Money Bites', 'Business', 2019, 31000),
(3, 'Night Owls', 'Comedy', 2015, 54000),
(4, 'Dusty Maps', 'History', 2020, 12000),
(5, 'The Alibi Hour', 'Crime', 2021, 47000),
(6, 'Lab Notes', 'Science', 2018, 26000),
(7, 'The Long Con', 'Crime', 2023, 6000),
(8, 'Half Baked', 'Comedy', 2022, 9000);
INSERT INTO episode VALUES
(1, 1, 'The Lake House', 52, 120000),
(2, 1, 'Missing Keys', 47, 98000),
(3, 1, 'The Last Train', 61, 143000),
(4, 2, 'Pricing Coffee', 24, 22000),
(5, 3, 'Bad Dates', 75, 61000),
(6, 3, 'Live in Cork', 90, 40000),
(7, 4, 'Salt Roads', 38, 9000),
(8, 5, 'Two Witnesses', 44, 55000),
(9, 6, 'Why Ice Floats', 29, 30000);
INSERT INTO guest VALUES
(1, 'Pam Royle', 'Detective', 57),
(2, 'Zed Amin', 'Comedian', 33),
(3, 'Ruth Kell', 'Author', 48),
(4, 'Ola Benn', 'Chemist', 41),
(5, 'Guy Farr', 'Author', 66),
(6, 'Isa Noor', 'Economist', 37),
(7, 'Tad Wynn', 'Comedian', 26),
(8, 'Bea Solis', 'Author', 52);
INSERT INTO appearance VALUES
(1, 1, 400),
(1, 3, 250),
(2, 1, 350),
(3, 3, 300),
(4, 6, 200),
(5, 2, 600),
(6, 2, 750),
(5, 3, 150),
(7, 5, 100),
(9, 4, 180),
(8, 1, 420),
(2, 3, 220);
