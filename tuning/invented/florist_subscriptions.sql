CREATE TABLE plans (
  plan_code TEXT,
  plan_name TEXT,
  frequency TEXT,
  price INTEGER,
  stem_count INTEGER,
  PRIMARY KEY (plan_code)
);
CREATE TABLE subscribers (
  subscriber_id INTEGER,
  full_name TEXT,
  email TEXT,
  district TEXT,
  PRIMARY KEY (subscriber_id)
);
CREATE TABLE subscriptions (
  subscription_id INTEGER,
  subscriber_id INTEGER,
  plan_code TEXT,
  start_date TEXT,
  status TEXT,
  PRIMARY KEY (subscription_id),
  FOREIGN KEY (subscriber_id) REFERENCES subscribers(subscriber_id),
  FOREIGN KEY (plan_code) REFERENCES plans(plan_code)
);
CREATE TABLE deliveries (
  delivery_id INTEGER,
  subscription_id INTEGER,
  courier TEXT,
  delivered_on TEXT,
  rating INTEGER,
  PRIMARY KEY (delivery_id),
  FOREIGN KEY (subscription_id) REFERENCES subscriptions(subscription_id)
);
INSERT INTO plans VALUES
('P1', 'Petite Posy', 'weekly', 14, 8),
('P2', 'Classic', 'weekly', 24, 15),
('P3', 'Grand', 'monthly', 55, 40),
('P4', 'Wild Posy', 'fortnightly', 19, 12),
('P5', 'Desk', 'weekly', 11, 5),
('P6', 'Luxe', 'monthly', 80, 36),
('P7', 'Seasonal', 'fortnightly', 32, 20),
('P8', 'Lobby', 'weekly', 65, 50);
INSERT INTO subscribers VALUES
(1, 'Nell Ash', 'nell@fern.example', 'Riverside'),
(2, 'Otto Baird', 'otto@post.example', 'Uptown'),
(3, 'Pru Cole', 'pru@fern.example', 'Riverside'),
(4, 'Quin Dale', 'quin@box.example', 'Westgate'),
(5, 'Rosa Eke', 'rosa@post.example', 'Riverside'),
(6, 'Seth Finch', 'seth@box.example', 'Uptown'),
(7, 'Tia Gold', 'tia@fern.example', 'Millfield'),
(8, 'Ugo Hart', 'ugo@post.example', 'Westgate');
INSERT INTO subscriptions VALUES
(1, 1, 'P2', '2022-03-01', 'active'),
(2, 1, 'P3', '2023-05-12', 'cancelled'),
(3, 2, 'P2', '2021-09-20', 'active'),
(4, 3, 'P1', '2023-01-15', 'paused'),
(5, 4, 'P6', '2024-02-02', 'active'),
(6, 5, 'P2', '2023-08-08', 'cancelled'),
(7, 1, 'P5', '2024-04-18', 'active'),
(8, 3, 'P4', '2022-11-27', 'active'),
(9, 6, 'P1', '2024-06-01', 'active');
INSERT INTO deliveries VALUES
(1, 1, 'Max', '2024-06-03', 5),
(2, 1, 'Lia', '2024-06-10', 4),
(3, 3, 'Max', '2024-06-04', 3),
(4, 5, 'Noor', '2024-06-05', 5),
(5, 7, 'Max', '2024-06-06', 2),
(6, 8, 'Lia', '2024-06-14', 4),
(7, 1, 'Max', '2024-06-17', 4),
(8, 9, 'Noor', '2024-06-18', 1),
(9, 3, 'Lia', '2024-06-11', 5);
