# What "semparse domain init" knows about English names of tables and columns.
# Words are singular. Nothing here is read when questions are parsed.

# Last words of a column that identifies something.
ids: [id, key, code, number, ref, pk, fk, uuid, guid, sku]
# Last words of a column that names something.
names: [name, title, label]
given_names: [first name, given name, forename, personal name, first, given, christian name, name first, name given]
family_names: [last name, family name, surname, last, family, name last]
# Digits that are no quantity, and text that is no name.
codes: [zip, zipcode, postcode, postal, phone, telephone, mobile, fax, isbn, issn, ean, upc, imei, barcode, sku, vin, plate, version]
remarks: [comment, note, remark, address, street, email, url, website, link, path, file, image, photo, text, body, message, summary, reason,
  detail, description]
# Those of them that name a row after all, if they are short and nothing else does.
descriptions: [description, detail]
# Last words of a column that says something about a row, and does not name it.
attributes: [type, status, category, class, kind, country, city, state, nationality, location, company, result, score, color, colour, position,
  gender, sex, genre, venue, region, place, hometown, residence, party, role, occupation, record, competition, method, line, by]
# Tables of what happens. With an id, a row goes by that, and not by its customer or its label.
events: [order, sale, payment, invoice, transaction, booking, reservation, purchase, shipment, delivery, visit, appointment, loan, rental, trip, address]
# The last words of a secret's header, which any of secret_endings may follow.
secrets: [password, passwd, pwd, pw, passcode, passphrase, pass code, pass phrase, hash, salt, token, secret, credential, credentials, pin, otp, totp,
  cvv, cvc, cvv2, ssn, iban, apikey, api key, private key, secret key, access key, auth key, license key, licence key, encryption key, signing key,
  session key, ssh key, session id, recovery code, recovery codes, recovery key, backup code, backup codes, reset code, access code, security code,
  verification code, security answer, seed phrase, credit card, debit card, creditcard, card number, cc number, bank account, routing number,
  social security, social insurance, national insurance, national id, tax id, tax number, taxpayer id, passport, identity number, identity card,
  id card, driver license, drivers license, driving licence, driver licence]
secret_endings: [number, code, id, value, hash, digest, encrypted, hashed, plain, key]

# Words of a table's name that say nothing of its rows.
table_fillers: [the, tbl, tb, t, dim, fact, dbo, table, sheet, data, dataset, export, list, info, master, all, my, csv, final, copy, sample, ref, to, x, xref, map, mapping, link, rel, junction]
# Words at either end of a column's name that say nothing of its values.
fillers: [at, "on", in, of, the, number, count, "n"]
prepositions: [of, in, "on", at, to, by, for, with, from]
flag_fillers: [is, has, was, can, flag, yn, ind, indicator]
time_words: [date, day, time, timestamp, datetime, at, "on", due, start, end, since, until, deadline, expiry]
# Dates that may lie far in the future.
deadlines: [due, until, deadline, expiry, expire, expiration, maturity, end]
# Headers under which 3:45 is how long something takes; and things that take minutes, not hours.
durations: [duration, length, runtime, elapsed, pace]
brief: [song, track, lap, clip, call, video, pace, single, recording, race, split, run, runner, finisher, finish, marathon]

# Tables of people; those under staff are likelier to fill a role.
staff: [person, user, employee, staff]
people: [member, customer, client, author, artist, teacher, instructor, student, player, doctor, contact, worker, agent,
  supplier, vendor, patient, guest, passenger, driver, actor, professor, nurse, singer, athlete, owner, volunteer, donor, tenant,
  manufacturer, publisher, composer, pilot, referee, coach, manager, director, writer, producer, musician, photographer, developer, engineer,
  mechanic, technician, officer, judge, lawyer, chef, guide, trainer, tutor, lecturer, researcher, scientist, pupil, candidate, applicant,
  participant, attendee, visitor, reader, borrower, subscriber, buyer, seller, landlord, host, rider, physician, dentist, vet, keeper, faculty, mentor, inventor, architect, journalist, delegate,
  reviewer, resident, employer, salesperson, respondent, swimmer, runner, cyclist, winner, president, senator, governor, mayor]
# Columns that hold a person; another row of their own table; and either.
roles: [by, owner, author, creator, director, writer, editor, leader, lead, head, chair, captain, coach, advisor, adviser, assignee, reporter, sender, recipient, buyer, seller, rep, representative]
superiors: [parent, predecessor, successor, previous, next, prerequisite]
bosses: [manager, supervisor, boss, mentor]
mutual: [friend, friendship, neighbour, neighbor, adjacent, sibling, spouse, partner, related, similar]

abbreviations: {acct: account, addr: address, amt: amount, appt: appointment, avg: average, bal: balance, cat: category, cd: code,
  cnt: count, ctry: country, cust: customer, dept: department, dest: destination, dep: departure, arr: arrival, desc: description, descr: description, dob: birth date, dt: date,
  dur: duration, emp: employee, fname: first name, ht: height, lang: language, len: length, lname: last name, loc: location,
  max: maximum, mfr: manufacturer, mgr: manager, min: minimum, nbr: number, nm: name, "no": number, nr: number, num: number,
  org: organization, pop: population, prod: product, pts: points, qty: quantity, sal: salary, tel: phone, ts: timestamp,
  txn: transaction, wt: weight, yr: year, yrs: years, apt: apartment, asst: assistant, bldg: building,
  curr: current, diff: difference, est: estimated, ext: extension, f name: first name, l name: last name,
  firstname: first name, lastname: last name, freq: frequency, govt: government, grp: group, hr: hour, hrs: hours, img: image, inv: invoice,
  lat: latitude, lng: longitude, lon: longitude, life exp: life expectancy, lvl: level, mth: month, mo: month, pct: percent, perc: percent,
  percap: per capita, per cap: per capita, pmt: payment, pos: position, prev: previous, prof: professor, qtr: quarter, rev: revenue,
  seq: sequence, src: source, dst: destination, stu: student, temp: temperature, tot: total, usr: user, val: value, vol: volume, wk: week,
  elev: elevation, idx: index, hrly: hourly, educ: education, perf: performance, mem: memory, req: request, err: error, insp: inspection,
  sch: school, hh: household, tmax: maximum temperature, tmin: minimum temperature, precip: precipitation, grad: graduation, dx: diagnosis}

# Units at the end of a column's name, with what questions call them.
units: {km: [km, kilometer, kilometre], km2: [square, km, kilometer, kilometre], sqkm: [square, km, kilometer, kilometre],
  m: [meter, metre], m2: [square, meter, metre], sqm: [square, meter, metre], sqft: [square, feet], sq: [square], cm: [cm, centimeter, centimetre],
  mm: [mm], mi: [mile], miles: [mile], ft: [feet], feet: [feet], meters: [meter, metre], metres: [meter, metre], ha: [hectare],
  kg: [kg, kilo, kilogram], g: [gram], grams: [gram], mg: [mg], lb: [lb, pound], lbs: [lb, pound], oz: [ounce], tons: [ton], tonnes: [tonne],
  l: [liter, litre], ml: [ml], kmh: [], kph: [], mph: [mph], kw: [kw], mw: [mw], kwh: [kwh], hp: [hp], kcal: [kcal, calorie], mb: [mb], gb: [gb],
  ms: [millisecond], s: [second], milliseconds: [millisecond], sec: [second], secs: [second], seconds: [second], min: [minute], mins: [minute], minutes: [minute],
  h: [hour], hrs: [hour], hours: [hour], days: [day], weeks: [week], months: [month], years: [], yrs: [],
  usd: [dollar], dollars: [dollar], eur: [euro], euros: [euro], gbp: [pound], chf: [franc], cents: [cent], pct: [percent], percent: [percent],
  dollar: [dollar], pounds: [pound], inches: [inch], knots: [knot], bytes: [byte], kb: [kb], celsius: [degree], fahrenheit: [degree], degrees: [degree],
  thousand: [], thousands: [], million: [], millions: [], billion: [], billions: []}
unit_powers: [square]

# What a number is, by its header. Any of averages makes a level, and one of counts at either end an amount.
# Otherwise the last word that is listed decides, and a plural is an amount.
averages: [average, mean, median, per, percent, percentage, rate, ratio, share, minimum, maximum, index, highest, lowest]
counts: [total, count, sum, "n", quantity, amount]
levels: [price, age, rating, score, grade, rank, ranking, height, weight, length, width, depth, mass, speed, velocity, temperature, altitude,
  elevation, latitude, longitude, density, salary, wage, fare, fee, rent, tuition, discount, margin, level, gpa, star, expectancy, humidity,
  pressure, duration, runtime, size, priority, experience, quality, probability, csat, nps, bmi, ph, limit, time, year, second, millisecond, minute, diameter, radius]
amounts: [sale, revenue, profit, income, cost, cogs, spend, spending, spent, expense, budget, balance, payment, paid, amount, quantity, count,
  total, population, area, volume, stock, inventory, capacity, attendance, enrollment, enrolment, tax, freight, gross, net, earning, loss, debt,
  asset, value, worth, gdp, output, production, turnover, sold, unit, child, person, staff, gold, silver, bronze, killed, injured, bonus,
  commission, tip, subtotal, deposit, funding, donation, refund, distance, rainfall, precipitation, traffic, audience, consumption, byte, discounts,
  cash, sick, overtime, vacation, worked, billable, weekly]
number_codes: [room, classroom, class, floor, type, category, status, group, zone, district, gender, sex, section, major, extension, channel,
  month, day, weekday, quarter, week, round, route, line, platform, gate, department, team, region, store, branch, account, seat, form, ward, via]
# Facts of a deal, and not of the thing dealt in. Rows that agree on one are still two.
deals: [amount, quantity, count, total, stock, sale, sold, paid, payment, unit, price, cost, salary, hour, date, year, score, point]

# Common kinds of column, by the last word of their name that is listed: words
# that questions use for them, and the adjectives of their two poles.
numbers:
  - {columns: [price, cost, fee, fare, rent, tuition], words: cost, more: [expensive, costly], less: cheap}
  - {columns: [salary, wage, pay, income, earning], words: earn}
  - {columns: [weight, mass], words: weigh, more: heavy, less: light}
  - {columns: [age], more: old, less: young}
  - {columns: [length, duration, runtime, running], more: long, less: short}
  - {columns: [millisecond, second, minute], words: [duration, length], more: long, less: short}
  - {columns: [height], more: [tall, high], less: [short, low]}
  - {columns: [altitude, elevation], more: high, less: low}
  - {columns: [depth], more: deep, less: shallow}
  - {columns: [width], more: wide, less: narrow}
  - {columns: [thickness], more: thick, less: thin}
  - {columns: [distance], more: [far, long], less: [near, close, short]}
  - {columns: [speed, velocity], more: [fast, quick], less: slow}
  - {columns: [temperature], more: [hot, warm], less: [cold, cool]}
  - {columns: [humidity], more: humid, less: dry}
  - {columns: [rainfall, precipitation], more: [wet, rainy], less: dry}
  - {columns: [density], more: dense, less: sparse}
  - {columns: [population], words: people, more: [populous, populated]}
  - {columns: [rating, star, quality], words: rated, more: good, less: bad}
  - {columns: [score, grade, gpa], more: good, less: bad}
  - {columns: [rank, ranking], more: bad, less: good}
  - {columns: [sale, total, amount, subtotal], words: [revenue, spend]}
  - {columns: [revenue, turnover], words: sales}
  - {columns: [quantity], words: units}
  - {columns: [page], more: [long, thick], less: [short, thin]}
  - {columns: [profit], more: profitable}
  - {columns: [wealth, worth, gdp, balance], more: [rich, wealthy], less: poor}
  - {columns: [popularity], more: popular}
  - {columns: [experience], more: experienced}
  - {columns: [power, horsepower], more: [powerful, strong], less: weak}
  - {columns: [difficulty], more: [difficult, hard], less: easy}
  - {columns: [latitude], more: [northern, north], less: [southern, south]}
  - {columns: [longitude], more: [eastern, east], less: [western, west]}
# Under past, a year of two digits is never in the future.
dates:
  - {columns: [birth, born, birthday, birthdate], words: born, more: young, less: old, past: true}
  - {columns: [death, died], words: died, past: true}
  - {columns: [hire], words: hired, past: true}
  - {columns: [founded, built, established, joined, hired, released, published, created], past: true}
# Whole numbers near 2000 under these words are years.
years: [year, born, birth, built, season, vintage, since]
# The first of these columns that a type has gives its size, its place and its time. Any date will do for the last.
size: {columns: [size, area, population, capacity, volume, byte, seat, bed, employee, enrollment, passenger, visitor, total, amount, length, height,
  altitude, elevation], words: size, more: [large, big], less: small}
where: {columns: [location, place, venue, room, building, city, town, state, province, county, region, country, continent, address], words: where}
time: {columns: [date, year], more: [new, recent, late], less: [old, early]}

# Words that people use for one another, for a table or a column.
synonyms:
  - [customer, client]
  - [employee, staff, worker]
  - [supplier, vendor]
  - [product, item]
  - [film, movie]
  - [song, track]
  - [student, pupil]
  - [teacher, instructor]
  - [doctor, physician]
  - [car, vehicle]
  - [company, firm, business]
  - [shop, store]
  - [country, nation]
  - [city, town]
  - [match, game]
  - [author, writer]
  - [manufacturer, maker]
  - [sex, gender]
  - [salary, wage, pay]
  - [sale, revenue]
  - [weight, mass]
  - [altitude, elevation]
  - [duration, length, runtime]
  - [price, unit price]
  - [quantity, unit]
  - [color, colour]
  - [type, kind]
  - [job, occupation, profession]
  - [phone, phone number, telephone]
  - [email, email address]
  - [first name, given name, forename]
  - [last name, surname, family name]
  - [birth date, date of birth, birthday]
  - [postal code, zip code, zip, postcode]
  - [manager, boss, supervisor]
# What the rows of any table may be called.
rows: [row, line, record, entry]

# More words that names run together, as in "unitprice".
parts: [billing, shipping, support, contact, sale, list, net, gross, max, min, unit, first, last, full, hire, start, end, release, order, due, ship, type, status, city, country, company, job, home, stock, rate, user, credit, limit]
# Endings that are words of their own; those that only seem to be, as in "membership"; and words that only seem to have one.
endings: [id, name, date, code, type, price, number, count, country, class]
suffixes: [ship, age]
whole_words: [liquid, hybrid, prepaid, unpaid, repaid, invalid, android, orchid, pyramid, steroid, asteroid, candidate, validate, nickname,
  genotype, phenotype, prototype, archetype, discount, surname, update, mandate, decode, encode, account, subclass]

# Words for the two ends of a journey or a message, and for a chain of command.
links:
  - {columns: [reports], words: [manager, boss]}
  - {columns: [origin, departure], words: [from, out of, leave, depart, take off, start]}
  - {columns: [source, sender], words: from}
  - {columns: [destination, arrival], words: [to, arrive, land]}
  - {columns: [recipient], words: to}
  - {columns: [manager, supervisor, boss], words: report}
# What questions call the values of some columns.
values:
  - {columns: [sex, gender], aliases:
      {f: [female, woman, women, girl, lady], m: [male, man, men, boy], female: [woman, women, girl, lady], male: [man, men, boy], women: [female], men: [male]}}
  - {columns: [state], aliases:
      {al: [alabama], ak: [alaska], az: [arizona], ar: [arkansas], ca: [california], co: [colorado], ct: [connecticut], de: [delaware],
       fl: [florida], ga: [georgia], hi: [hawaii], id: [idaho], il: [illinois], in: [indiana], ia: [iowa], ks: [kansas], ky: [kentucky],
       la: [louisiana], me: [maine], md: [maryland], ma: [massachusetts], mi: [michigan], mn: [minnesota], ms: [mississippi], mo: [missouri],
       mt: [montana], ne: [nebraska], nv: [nevada], nh: [new hampshire], nj: [new jersey], nm: [new mexico], ny: [new york],
       nc: [north carolina], nd: [north dakota], oh: [ohio], ok: [oklahoma], or: [oregon], pa: [pennsylvania], ri: [rhode island],
       sc: [south carolina], sd: [south dakota], tn: [tennessee], tx: [texas], ut: [utah], vt: [vermont], va: [virginia], wa: [washington],
       wv: [west virginia], wi: [wisconsin], wy: [wyoming], dc: [district of columbia]}}
  - {columns: [country, nation, nationality], aliases:
      {ar: [argentina], at: [austria], au: [australia], be: [belgium], br: [brazil], ca: [canada], ch: [switzerland], cn: [china],
       de: [germany], dk: [denmark], es: [spain], fi: [finland], fr: [france], gb: [united kingdom, uk], gr: [greece], ie: [ireland],
       in: [india], it: [italy], jp: [japan], kr: [south korea], mx: [mexico], nl: [netherlands], "no": [norway], nz: [new zealand],
       pl: [poland], pt: [portugal], ru: [russia], se: [sweden], sg: [singapore], tr: [turkey], za: [south africa],
       arg: [argentina], aus: [australia], aut: [austria], bra: [brazil], can: [canada], chn: [china], deu: [germany], ger: [germany],
       esp: [spain], fra: [france], gbr: [united kingdom, uk], ind: [india], ita: [italy], jpn: [japan], ken: [kenya], kor: [south korea],
       mex: [mexico], nld: [netherlands], ned: [netherlands], nor: [norway], pol: [poland], rus: [russia], swe: [sweden]}}
  - {columns: [day, weekday, dow], aliases:
      {mon: [monday], tue: [tuesday], tues: [tuesday], wed: [wednesday], thu: [thursday], thur: [thursday], thurs: [thursday],
       fri: [friday], sat: [saturday], sun: [sunday]}}
  - {columns: [month], aliases:
      {jan: [january], feb: [february], mar: [march], apr: [april], jun: [june], jul: [july], aug: [august], sep: [september],
       sept: [september], oct: [october], nov: [november], dec: [december]}}
  - {columns: [region, direction, zone, side], aliases:
      {"n": [north], s: [south], e: [east], w: [west], ne: [northeast], nw: [northwest], se: [southeast], sw: [southwest]}}
# The question word for people.
who: who
