CREATE TABLE shops (
  shop_id INTEGER,
  shop_name TEXT,
  town TEXT,
  seats INTEGER,
  manager TEXT,
  PRIMARY KEY (shop_id)
);
CREATE TABLE bakes (
  bake_id INTEGER,
  bake_name TEXT,
  category TEXT,
  price REAL,
  calories INTEGER,
  is_vegan TEXT,
  PRIMARY KEY (bake_id)
);
CREATE TABLE shop_sales (
  shop_id INTEGER,
  bake_id INTEGER,
  units_sold INTEGER,
  units_wasted INTEGER,
  PRIMARY KEY (shop_id, bake_id),
  FOREIGN KEY (shop_id) REFERENCES shops(shop_id),
  FOREIGN KEY (bake_id) REFERENCES bakes(bake_id)
);
CREATE TABLE employees (
  emp_id INTEGER,
  emp_name TEXT,
  job_title TEXT,
  hourly_rate REAL,
  hire_date DATE,
  shop_id INTEGER,
  PRIMARY KEY (emp_id),
  FOREIGN KEY (shop_id) REFERENCES shops(shop_id)
);
INSERT INTO shops VALUES
(1, 'Crust Corner', 'Ayle', 12, 'Bea Holm'),
(2, 'The Oven Door', 'Bexby', 30, 'Carl Nye'),
(3, 'Rise', 'Ayle', 0, 'Dina Roth'),
(4, 'Station Bakes', 'Corran', 8, 'Ed Pask'),
(5, 'Market Loaf', 'Ayle', 22, 'Flo Ames'),
(6, 'Harbour Buns', 'Dray', 40, 'Gus Tell'),
(7, 'Little Crumb', 'Bexby', 6, 'Hope Ng'),
(8, 'Mill Shop', 'Corran', 16, 'Ian Vale');
INSERT INTO bakes VALUES
(1, 'Rye Loaf', 'bread', 3.8, 1100, 'yes'),
(2, 'Almond Twist', 'pastry', 2.6, 420, 'no'),
(3, 'Lemon Slice', 'cake', 3.1, 380, 'no'),
(4, 'Seeded Loaf', 'bread', 4.2, 1250, 'yes'),
(5, 'Butter Horn', 'pastry', 1.9, 310, 'no'),
(6, 'Plum Tart', 'pastry', 3.4, 350, 'yes'),
(7, 'Fudge Cake', 'cake', 4.9, 560, 'no'),
(8, 'Cheese Swirl', 'pastry', 2.8, 450, 'no');
INSERT INTO shop_sales VALUES
(1, 1, 140, 9),
(1, 2, 210, 14),
(1, 3, 85, 6),
(2, 1, 95, 12),
(2, 5, 330, 25),
(3, 1, 60, 2),
(3, 4, 75, 5),
(4, 2, 180, 30),
(5, 7, 55, 4),
(5, 1, 120, 8),
(6, 6, 160, 11),
(1, 5, 100, 7);
INSERT INTO employees VALUES
(1, 'Jo Lark', 'baker', 15.5, '2018-03-12', 1),
(2, 'Ken Ash', 'cashier', 11, '2022-06-01', 1),
(3, 'Lil Moor', 'baker', 16.2, '2015-09-21', 2),
(4, 'Mat Penn', 'driver', 12.8, '2020-01-15', 2),
(5, 'Nan Frey', 'baker', 14.9, '2021-11-08', 3),
(6, 'Oli Shaw', 'cashier', 10.5, '2023-02-27', 2),
(7, 'Pru Dell', 'decorator', 17, '2019-07-30', 5),
(8, 'Rex Hood', 'baker', 14, '2022-10-10', 6);
