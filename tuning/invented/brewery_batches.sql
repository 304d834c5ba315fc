CREATE TABLE brewer (
  brewer_id INTEGER,
  name TEXT,
  years_experience INTEGER,
  hometown TEXT,
  PRIMARY KEY (brewer_id)
);
CREATE TABLE beer (
  beer_id INTEGER,
  name TEXT,
  style TEXT,
  abv REAL,
  keg_price INTEGER,
  PRIMARY KEY (beer_id)
);
CREATE TABLE batch (
  batch_id INTEGER,
  beer_id INTEGER,
  brewed_by INTEGER,
  tested_by INTEGER,
  litres INTEGER,
  brew_date TEXT,
  status TEXT,
  PRIMARY KEY (batch_id),
  FOREIGN KEY (beer_id) REFERENCES beer(beer_id),
  FOREIGN KEY (brewed_by) REFERENCES brewer(brewer_id),
  FOREIGN KEY (tested_by) REFERENCES brewer(brewer_id)
);
INSERT INTO brewer VALUES
(1, 'Ada Fenn', 12, 'Corby'),
(2, 'Bram Holt', 3, 'Leek'),
(3, 'Cleo Marsh', 21, 'Corby'),
(4, 'Dov Ash', 7, 'Ripon'),
(5, 'Eli Stroud', 1, 'Leek'),
(6, 'Fay Orrin', 15, 'Corby'),
(7, 'Gus Pell', 9, 'Thame'),
(8, 'Hana Voss', 5, 'Ripon');
INSERT INTO beer VALUES
(1, 'Night Owl', 'Stout', 6.8, 120),
(2, 'Gold Finch', 'Lager', 4.2, 85),
(3, 'Red Barn', 'Ale', 5.1, 96),
(4, 'Owl Light', 'Lager', 3.4, 70),
(5, 'Tar Pit', 'Stout', 9.0, 150),
(6, 'Hayrick', 'Ale', 4.6, 90),
(7, 'Pucker', 'Sour', 3.9, 110),
(8, 'Old Gate', 'Ale', 7.2, 132);
INSERT INTO batch VALUES
(1, 1, 1, 3, 800, '2022-01-10', 'sold'),
(2, 2, 1, 2, 1500, '2022-03-04', 'sold'),
(3, 1, 2, 3, 650, '2022-05-19', 'spoiled'),
(4, 3, 3, 1, 900, '2022-08-02', 'sold'),
(5, 5, 1, 6, 300, '2023-01-15', 'ageing'),
(6, 2, 4, 3, 1400, '2023-02-20', 'spoiled'),
(7, 1, 6, 4, 720, '2023-04-11', 'sold'),
(8, 4, 2, 3, 1100, '2023-06-30', 'sold'),
(9, 6, 1, 7, 500, '2023-07-07', 'ageing'),
(10, 3, 8, 7, 950, '2023-09-12', 'sold');
