CREATE TABLE donors (
  donor_id INTEGER,
  donor_name TEXT,
  donor_type TEXT,
  postcode TEXT,
  PRIMARY KEY (donor_id)
);
CREATE TABLE food_items (
  item_id INTEGER,
  item_name TEXT,
  category TEXT,
  calories INTEGER,
  shelf_life_days INTEGER,
  PRIMARY KEY (item_id)
);
CREATE TABLE donations (
  donation_id INTEGER,
  donor_id INTEGER,
  item_id INTEGER,
  quantity INTEGER,
  date_received TEXT,
  PRIMARY KEY (donation_id),
  FOREIGN KEY (donor_id) REFERENCES donors(donor_id),
  FOREIGN KEY (item_id) REFERENCES food_items(item_id)
);
CREATE TABLE households (
  household_id INTEGER,
  contact_name TEXT,
  household_size INTEGER,
  weekly_income INTEGER,
  referral_source TEXT,
  PRIMARY KEY (household_id)
);
CREATE TABLE handouts (
  handout_id INTEGER,
  household_id INTEGER,
  item_id INTEGER,
  quantity INTEGER,
  date_collected TEXT,
  PRIMARY KEY (handout_id),
  FOREIGN KEY (household_id) REFERENCES households(household_id),
  FOREIGN KEY (item_id) REFERENCES food_items(item_id)
);
INSERT INTO donors VALUES
(1, 'Freshway', 'supermarket', 'LN1'),
(2, 'Hob Farm', 'farm', 'LN7'),
(3, 'Joan Petty', 'individual', 'LN2'),
(4, 'Crust Bakery', 'bakery', 'LN1'),
(5, 'ValuMart', 'supermarket', 'LN3'),
(6, 'Ash Farm', 'farm', 'LN8'),
(7, 'Karl Obi', 'individual', 'LN1'),
(8, 'Lil Dace', 'individual', 'LN3');
INSERT INTO food_items VALUES
(1, 'Rice', 'grains', 360, 720),
(2, 'Baked Beans', 'tinned', 90, 900),
(3, 'Apples', 'produce', 52, 30),
(4, 'Bread', 'bakery', 250, 4),
(5, 'Pasta', 'grains', 350, 600),
(6, 'Tuna', 'tinned', 130, 1100),
(7, 'Green Beans', 'produce', 31, 7),
(8, 'Soup', 'tinned', 60, 800);
INSERT INTO donations VALUES
(1, 1, 1, 200, '2024-01-05'),
(2, 1, 2, 340, '2024-01-19'),
(3, 2, 3, 500, '2024-02-02'),
(4, 3, 2, 12, '2024-02-10'),
(5, 4, 4, 80, '2024-02-24'),
(6, 5, 5, 150, '2024-03-08'),
(7, 1, 3, 90, '2024-03-15'),
(8, 5, 2, 260, '2024-04-01'),
(9, 7, 6, 6, '2024-04-20');
INSERT INTO households VALUES
(1, 'Abe Toll', 4, 210, 'school'),
(2, 'Bel Rudd', 1, 95, 'doctor'),
(3, 'Cy Manz', 6, 280, 'school'),
(4, 'Dee Fox', 2, 140, 'council'),
(5, 'Eve Sabo', 3, 175, 'school'),
(6, 'Fitz Lowe', 1, 80, 'council'),
(7, 'Gwen Arr', 5, 240, 'doctor'),
(8, 'Hal Boon', 2, 160, 'self');
INSERT INTO handouts VALUES
(1, 1, 1, 3, '2024-02-01'),
(2, 1, 2, 6, '2024-02-01'),
(3, 2, 4, 1, '2024-02-25'),
(4, 3, 1, 5, '2024-03-03'),
(5, 3, 3, 12, '2024-03-03'),
(6, 4, 2, 4, '2024-03-18'),
(7, 1, 5, 2, '2024-04-04'),
(8, 5, 1, 2, '2024-04-11'),
(9, 7, 3, 8, '2024-04-22');
