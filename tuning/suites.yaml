# What "semparse fit" fits the default parser on. See README.md.

# A suite is a data set (data), or files of cases (files, from this folder). A question that an earlier
# suite asks of the same tables is dropped; "every: 2" then takes every second one of the rest.
# Words are still learned from them all. "cryptic" renames each column that is no key to c1, c2 and so on.
# The credits go into the file of weights.
suites:
  - name: spider-tune
    data: spider-tune
    credit: Spider's training set (Yu et al. 2018), CC BY-SA 4.0.
  - name: spider-syn-tune
    data: spider-syn-tune
    credit: Spider-Syn's training set (Gan et al. 2021), CC BY-SA 4.0.
  - name: everyday
    files: everyday.jsonl
    credit: >
      Model-written questions, MIT, on Chinook and Northwind (MIT), Palmer Penguins and Gapminder (CC0),
      and public copies of Titanic, Tableau's Superstore and Microsoft's Financial Sample (no licence stated).
  - name: tables
    files: tables.jsonl
    credit: Model-written questions, MIT, on invented tables and on vega-datasets 3.2.1 (the Vega project, BSD 3-Clause; each table has its own source).
  - name: databases
    files: databases.jsonl
    credit: Model-written questions, MIT, on the examples and on databases of spider-tune.
  - name: invented
    files: invented/*.jsonl
    credit: Model-written questions and tables, MIT.
  - name: sheets
    files: sheets/*.jsonl
    credit: Model-written questions and spreadsheets, MIT.
  - name: analysis
    files: analysis.jsonl
    credit: Model-written comparisons, changes and rankings on the invented tables, MIT.
  - name: own-words
    files: own_words/*.jsonl
    credit: Model-written questions on the invented tables that use other words than their names, MIT.
  - name: examples
    files: ../examples/*/dev.jsonl
    credit: Model-written questions and tables, MIT.
  - name: spider-cryptic
    data: spider-tune
    cryptic: true
    every: 3
    credit: Spider's training set again, with codes for the names of its columns.
  - name: invented-cryptic
    files: invented/*.jsonl
    cryptic: true
    every: 6
    credit: The invented tables again, likewise.
  - name: geo-dev
    data: geo-dev
    credit: Geoquery's questions that are in neither test set (Zelle and Mooney 1996; forms by Kate et al. 2005), GPL-2.0.
  - name: geo-dev-de
    data: geo-dev-de
    credit: The same in German (Jones et al. 2012), GPL-2.0.
  - name: jobs-dev
    data: jobs-dev
    credit: The training questions of Jobs640 (Tang and Mooney 2001), presumed GPL-2.0.
  - name: sample
    data: sample
    credit: Model-written training questions, MIT.

# A database is called by its tables, without an extension, unless it is named here.
# Copies share a name, so that they share a fold and --without leaves out all of them.
copies:
  chinook: [everyday/chinook/Chinook_Sqlite.sqlite, spider/chinook_1]
  geoquery: [geo-dev, geo-dev-de]
  northwind: [everyday/northwind/create.sql]
  superstore: [everyday/superstore/Sample - Superstore.csv]
  financial: [everyday/financial/Financial Sample.xlsx]
  college: [examples/college/tables]

# A database with a longer table is left out. Its queries would take most of the time.
most_rows: 11000
