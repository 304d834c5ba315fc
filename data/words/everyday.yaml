# Nouns of tables and of questions about them, which are added to english.yaml.

plurals: {
  aliases: alias, alumni: alumnus, bonuses: bonus, buses: bus, caches: cache, calories: calorie, campuses: campus, cookies: cookie,
  criteria: criterion, diagnoses: diagnosis, heroes: hero, indices: index, knives: knife, leaves: leaf, lens: lens, lenses: lens,
  movies: movie, news: news, people: person, potatoes: potato, quizzes: quiz, shelves: shelf, statuses: status, theses: thesis,
  tomatoes: tomato, viruses: virus, volcanoes: volcano,
}

# Plurals that also end longer words, such as "salespeople".
plural_endings: {children: child, data: data, people: person, staff: staff}
