CREATE TABLE Members (
  member_no INTEGER,
  given_name TEXT,
  family_name TEXT,
  postcode TEXT,
  membership_level TEXT,
  PRIMARY KEY (member_no)
);
CREATE TABLE Tool_Categories (
  category_code TEXT,
  category_description TEXT,
  PRIMARY KEY (category_code)
);
CREATE TABLE Tools (
  tool_no INTEGER,
  tool_name TEXT,
  brand TEXT,
  category_code TEXT,
  replacement_cost INTEGER,
  donated_by INTEGER,
  PRIMARY KEY (tool_no),
  FOREIGN KEY (category_code) REFERENCES Tool_Categories(category_code),
  FOREIGN KEY (donated_by) REFERENCES Members(member_no)
);
CREATE TABLE Loans (
  loan_no INTEGER,
  tool_no INTEGER,
  member_no INTEGER,
  date_out TEXT,
  days_kept INTEGER,
  late_fee INTEGER,
  PRIMARY KEY (loan_no),
  FOREIGN KEY (tool_no) REFERENCES Tools(tool_no),
  FOREIGN KEY (member_no) REFERENCES Members(member_no)
);
INSERT INTO Members VALUES
(1, 'Abe', 'Lusk', 'N4', 'Standard'),
(2, 'Cleo', 'Varn', 'E8', 'Premium'),
(3, 'Dot', 'Ferris', 'N4', 'Standard'),
(4, 'Eli', 'Stroud', 'W2', 'Student'),
(5, 'Fay', 'Imber', 'E8', 'Standard'),
(6, 'Gus', 'Penn', 'N4', 'Premium'),
(7, 'Hana', 'Roth', 'S1', 'Student'),
(8, 'Ike', 'Dale', 'W2', 'Standard');
INSERT INTO Tool_Categories VALUES
('PWR', 'Power tools'),
('GDN', 'Gardening'),
('HND', 'Hand tools'),
('DEC', 'Decorating'),
('PLB', 'Plumbing'),
('AUT', 'Car repair'),
('CLN', 'Cleaning'),
('ACC', 'Access equipment');
INSERT INTO Tools VALUES
(1, 'Hammer Drill', 'Torvex', 'PWR', 140, 2),
(2, 'Circular Saw', 'Torvex', 'PWR', 165, 6),
(3, 'Hedge Trimmer', 'Greenly', 'GDN', 90, 2),
(4, 'Hand Saw', 'Oakes', 'HND', 18, 1),
(5, 'Pipe Wrench', 'Oakes', 'PLB', 32, 5),
(6, 'Lawn Mower', 'Greenly', 'GDN', 260, 2),
(7, 'Belt Sander', 'Maxo', 'PWR', 110, 6),
(8, 'Step Ladder', 'Maxo', 'ACC', 55, 3),
(9, 'Steam Mop', 'Torvex', 'CLN', 70, 1);
INSERT INTO Loans VALUES
(1, 1, 1, '2024-02-01', 7, 0),
(2, 1, 3, '2024-02-15', 12, 5),
(3, 3, 1, '2024-03-09', 3, 0),
(4, 6, 4, '2024-04-04', 16, 9),
(5, 2, 5, '2024-04-20', 5, 0),
(6, 1, 4, '2024-05-02', 9, 2),
(7, 8, 1, '2024-05-19', 2, 0),
(8, 6, 2, '2024-06-07', 6, 0),
(9, 7, 3, '2024-06-25', 21, 14),
(10, 4, 7, '2024-07-13', 4, 0);
