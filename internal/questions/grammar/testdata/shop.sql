-- The shop of the constructions' examples. It is model-written, and its names are invented.
CREATE TABLE suppliers (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
INSERT INTO suppliers VALUES (1, 'Kiri Leaf', 'Japan'), (2, 'Olivo', 'Italy'), (3, 'Fjordmat', 'Norway'), (4, 'Sakana', 'Japan');

CREATE TABLE products (
  id INTEGER PRIMARY KEY, name TEXT, category TEXT, price REAL, stock INTEGER, reorder_level INTEGER, organic BOOLEAN,
  supplier_id INTEGER REFERENCES suppliers
);
INSERT INTO products VALUES
  (1, 'Green Tea', 'drinks', 4.5, 40, 10, 1, 1), (2, 'Black Tea', 'drinks', 3.5, 8, 15, 0, 1), (3, 'Rice Wine', 'drinks', 14, 70, 5, 0, 1),
  (4, 'Olive Oil', 'pantry', 9, 25, 30, 1, 2), (5, 'Pasta', 'pantry', 2, 60, 20, 0, 2), (6, 'Salmon', 'fish', 18, 12, 6, 0, 3),
  (7, 'Nori', 'fish', 2.5, 33, 4, 1, 4), (8, 'Cider', 'drinks', 6, 19, 12, 0, 3);

CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT, city TEXT);
INSERT INTO customers VALUES
  (1, 'Cy Park', 'cy@example.org', 'Oslo'), (2, 'Bea Roth', NULL, 'Rome'), (3, 'Di Fox', 'di@example.org', 'Oslo'), (4, 'Ben Vale', 'ben@example.org', 'Kyoto');

CREATE TABLE orders (
  id INTEGER PRIMARY KEY, order_date TEXT, quantity INTEGER, discount REAL,
  customer_id INTEGER REFERENCES customers, product_id INTEGER REFERENCES products
);
INSERT INTO orders VALUES
  (1, '2023-02-11', 2, 0, 1, 1), (2, '2023-09-30', 5, 0.1, 1, 4), (3, '2024-01-15', 7, 0, 2, 1), (4, '2024-03-02', 1, 0.2, 3, 6),
  (5, '2024-12-24', 4, 0, 2, 5), (6, '2025-01-08', 3, 0.1, 3, 3), (7, '2024-06-06', 9, 0, 3, 7);

CREATE TABLE employees (id INTEGER PRIMARY KEY, name TEXT, reports_to INTEGER REFERENCES employees, salary INTEGER);
INSERT INTO employees VALUES (1, 'Ada Moor', NULL, 70), (2, 'Bo Lind', 1, 40), (3, 'Flo Wren', 1, 60), (4, 'Gus Quill', 2, 50);

CREATE TABLE warehouses (id INTEGER PRIMARY KEY, name TEXT, country TEXT);
INSERT INTO warehouses VALUES (1, 'Fjord Dock', 'Norway'), (2, 'Canal Yard', 'Belgium'), (3, 'Pier Nine', 'Belgium');
