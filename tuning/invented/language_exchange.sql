CREATE TABLE Members (
  MemberId INTEGER,
  FullName TEXT,
  Age INTEGER,
  HomeCountry TEXT,
  Occupation TEXT,
  PRIMARY KEY (MemberId)
);
CREATE TABLE Languages (
  LangId INTEGER,
  Language TEXT,
  Script TEXT,
  Difficulty INTEGER,
  PRIMARY KEY (LangId)
);
CREATE TABLE Speaks (
  MemberId INTEGER,
  LangId INTEGER,
  Fluency TEXT,
  PRIMARY KEY (MemberId, LangId),
  FOREIGN KEY (MemberId) REFERENCES Members(MemberId),
  FOREIGN KEY (LangId) REFERENCES Languages(LangId)
);
CREATE TABLE Meetups (
  MeetupId INTEGER,
  TutorId INTEGER,
  LearnerId INTEGER,
  LangId INTEGER,
  Venue TEXT,
  Duration INTEGER,
  MeetDate DATE,
  PRIMARY KEY (MeetupId),
  FOREIGN KEY (TutorId) REFERENCES Members(MemberId),
  FOREIGN KEY (LearnerId) REFERENCES Members(MemberId),
  FOREIGN KEY (LangId) REFERENCES Languages(LangId)
);
INSERT INTO Members VALUES
(1, 'Aiko Mori', 24, 'Japan', 'student'),
(2, 'Bruno Reis', 37, 'Brazil', 'engineer'),
(3, 'Chloe Amiot', 29, 'France', 'nurse'),
(4, 'Davi Luz', 21, 'Brazil', 'student'),
(5, 'Elif Tan', 45, 'Turkey', 'teacher'),
(6, 'Franz Obel', 62, 'Austria', 'retired'),
(7, 'Gina Sol', 33, 'Brazil', 'teacher'),
(8, 'Haru Ono', 19, 'Japan', 'student');
INSERT INTO Languages VALUES
(1, 'Japanese', 'Kana', 5),
(2, 'Portuguese', 'Latin', 2),
(3, 'French', 'Latin', 2),
(4, 'Turkish', 'Latin', 4),
(5, 'German', 'Latin', 3),
(6, 'Russian', 'Cyrillic', 4),
(7, 'Greek', 'Greek', 3),
(8, 'Spanish', 'Latin', 1);
INSERT INTO Speaks VALUES
(1, 1, 'native'),
(1, 3, 'basic'),
(2, 2, 'native'),
(2, 3, 'fluent'),
(2, 5, 'basic'),
(2, 8, 'fluent'),
(3, 3, 'native'),
(3, 5, 'fluent'),
(4, 2, 'native'),
(5, 4, 'native'),
(5, 3, 'basic'),
(6, 5, 'native'),
(7, 2, 'native'),
(8, 1, 'native');
INSERT INTO Meetups VALUES
(1, 3, 1, 3, 'Cafe Lingo', 60, '2024-01-08'),
(2, 1, 2, 1, 'Library', 45, '2024-01-15'),
(3, 3, 5, 3, 'Online', 30, '2024-02-02'),
(4, 6, 2, 5, 'Cafe Lingo', 90, '2024-02-11'),
(5, 2, 8, 2, 'Park', 75, '2024-03-03'),
(6, 3, 1, 3, 'Cafe Lingo', 50, '2024-03-19'),
(7, 5, 2, 4, 'Online', 40, '2024-04-06'),
(8, 6, 3, 5, 'Cafe Verba', 120, '2024-04-22');
