CREATE TABLE town (
  Town_ID INTEGER,
  Town TEXT,
  Region TEXT,
  Population INTEGER,
  PRIMARY KEY (Town_ID)
);
CREATE TABLE performer (
  Performer_ID INTEGER,
  Stage_Name TEXT,
  Act TEXT,
  Age INTEGER,
  Weekly_Wage INTEGER,
  Home_Town_ID INTEGER,
  PRIMARY KEY (Performer_ID),
  FOREIGN KEY (Home_Town_ID) REFERENCES town(Town_ID)
);
CREATE TABLE tour (
  Tour_ID INTEGER,
  Title TEXT,
  Year INTEGER,
  Budget INTEGER,
  PRIMARY KEY (Tour_ID)
);
CREATE TABLE tour_stop (
  Tour_ID INTEGER,
  Town_ID INTEGER,
  Nights INTEGER,
  Tickets_Sold INTEGER,
  PRIMARY KEY (Tour_ID, Town_ID),
  FOREIGN KEY (Tour_ID) REFERENCES tour(Tour_ID),
  FOREIGN KEY (Town_ID) REFERENCES town(Town_ID)
);
CREATE TABLE tour_cast (
  Tour_ID INTEGER,
  Performer_ID INTEGER,
  Is_Headliner TEXT,
  PRIMARY KEY (Tour_ID, Performer_ID),
  FOREIGN KEY (Tour_ID) REFERENCES tour(Tour_ID),
  FOREIGN KEY (Performer_ID) REFERENCES performer(Performer_ID)
);
INSERT INTO town VALUES
(1, 'Ambleby', 'North', 42000),
(2, 'Brill Cross', 'South', 18000),
(3, 'Carnmoor', 'North', 96000),
(4, 'Dunwick', 'East', 7500),
(5, 'Eastleat', 'East', 55000),
(6, 'Fallow', 'South', 31000),
(7, 'Gorse End', 'North', 12000),
(8, 'Harrowby', 'West', 68000);
INSERT INTO performer VALUES
(1, 'Great Zandu', 'Juggling', 41, 620, 1),
(2, 'Bobo', 'Clown', 58, 540, 3),
(3, 'Lady Lark', 'Trapeze', 26, 900, 3),
(4, 'Pipkin', 'Clown', 33, 480, 2),
(5, 'Great Orla', 'Trapeze', 30, 860, 5),
(6, 'Flint', 'Fire', 22, 510, 3),
(7, 'Tizzy', 'Clown', 19, 400, 8),
(8, 'Marvo', 'Juggling', 47, 700, 1);
INSERT INTO tour VALUES
(1, 'Starfall', 2018, 80000),
(2, 'Big Wonder', 2019, 120000),
(3, 'Moonlit', 2019, 65000),
(4, 'Sawdust', 2021, 40000),
(5, 'Wonder Again', 2022, 150000),
(6, 'Ember', 2022, 72000),
(7, 'Tumble', 2022, 58000),
(8, 'Skyward', 2023, 99000);
INSERT INTO tour_stop VALUES
(1, 1, 3, 2100),
(1, 3, 5, 4800),
(2, 3, 6, 5600),
(2, 5, 4, 3000),
(2, 8, 2, 1900),
(3, 2, 1, 600),
(5, 3, 7, 6100),
(5, 1, 2, 1500),
(6, 6, 3, 1700),
(8, 5, 4, 3300);
INSERT INTO tour_cast VALUES
(1, 1, 'Yes'),
(1, 2, 'No'),
(2, 3, 'Yes'),
(2, 2, 'No'),
(2, 4, 'No'),
(3, 5, 'Yes'),
(5, 3, 'Yes'),
(5, 2, 'No'),
(6, 6, 'Yes'),
(8, 1, 'No');
