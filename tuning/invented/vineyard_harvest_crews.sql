CREATE TABLE crews (
  crew_id INTEGER,
  crew_name TEXT,
  foreman TEXT,
  base_camp TEXT,
  PRIMARY KEY (crew_id)
);
CREATE TABLE pickers (
  picker_id INTEGER,
  picker_name TEXT,
  nationality TEXT,
  hourly_wage REAL,
  seasons INTEGER,
  crew_id INTEGER,
  PRIMARY KEY (picker_id),
  FOREIGN KEY (crew_id) REFERENCES crews(crew_id)
);
CREATE TABLE plots (
  plot_id INTEGER,
  plot_name TEXT,
  grape TEXT,
  hectares REAL,
  slope TEXT,
  PRIMARY KEY (plot_id)
);
CREATE TABLE crew_plots (
  crew_id INTEGER,
  plot_id INTEGER,
  pick_date DATE,
  crates INTEGER,
  PRIMARY KEY (crew_id, plot_id),
  FOREIGN KEY (crew_id) REFERENCES crews(crew_id),
  FOREIGN KEY (plot_id) REFERENCES plots(plot_id)
);
INSERT INTO crews VALUES
(1, 'Dawn', 'Paulo Rey', 'East Barn'),
(2, 'Falcon', 'Mina Orr', 'Hilltop'),
(3, 'Copper', 'Sam Voss', 'East Barn'),
(4, 'Thistle', 'Ana Brel', 'Creek'),
(5, 'Ember', 'Leo Danz', 'Hilltop'),
(6, 'Willow', 'Ida Kemp', 'East Barn'),
(7, 'Flint', 'Rui Matos', 'Creek'),
(8, 'Lark', 'Eva Sand', 'Gate');
INSERT INTO pickers VALUES
(1, 'Nuno Paz', 'Portuguese', 14.5, 6, 1),
(2, 'Ilka Dorn', 'German', 13, 2, 1),
(3, 'Radu Ban', 'Romanian', 16, 9, 2),
(4, 'Sofia Mel', 'Portuguese', 12.5, 1, 1),
(5, 'Petru Ola', 'Romanian', 15, 5, 3),
(6, 'Cleo Marin', 'French', 17.5, 12, 2),
(7, 'Ioana Vid', 'Romanian', 13.5, 3, 4),
(8, 'Dan Lupu', 'Romanian', 12, 4, 5);
INSERT INTO plots VALUES
(1, 'Long Acre', 'Merlot', 4.2, 'flat'),
(2, 'Chapel Hill', 'Syrah', 2.1, 'steep'),
(3, 'Stone Row', 'Merlot', 3.3, 'gentle'),
(4, 'Fox Hill', 'Riesling', 1.4, 'steep'),
(5, 'Low Meadow', 'Merlot', 6.5, 'flat'),
(6, 'The Terrace', 'Syrah', 2.8, 'steep'),
(7, 'Well Field', 'Gamay', 5, 'gentle'),
(8, 'Owl Bank', 'Riesling', 0.9, 'steep');
INSERT INTO crew_plots VALUES
(1, 1, '2023-09-04', 120),
(1, 2, '2023-09-06', 64),
(1, 3, '2023-09-09', 90),
(2, 1, '2023-09-04', 110),
(2, 4, '2023-09-15', 38),
(3, 5, '2023-09-11', 205),
(4, 1, '2023-09-04', 45),
(4, 6, '2023-09-18', 77),
(5, 7, '2023-09-20', 150),
(6, 2, '2023-09-07', 30);
