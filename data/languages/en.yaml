# English: what its grammar words do, and the words of the generic operators.
# Words are written as the tokeniser leaves them: lower case, no apostrophes.
stemmer: english
# Adjectives have no plural.
fixed_adjectives: true

# The operators' words. They count toward every domain's lexicon.
operators:
  count: [how many, number, count]
  amount: [how much]
  sum: [total, combined, sum]
  average: [average, mean]
  # Adjectives, in the plain degree: "larger" and "largest" follow from them.
  many: [much]
  few: [little, few]
  up: [large, high, great, big, good]
  down: [small, low, bad]
  top: [top, maximum]
  bottom: [minimum, bottom]
  late: [late, recent]
  early: [early]
  often: [common, popular]
  not: [not, "no", without, exclude, except, never, neither, nor, outside]
  or: [or]
  and: [and]
  above: [over, above]
  below: [under, below]
  at_least: [at least]
  at_most: [at most, up to]
  after: [after]
  before: [before]
  since: [since]
  until: [until, by]
  between: [between]

# More words for those operators, and the words of the other constructions. Only
# the default parser reads them. They match as written, but for the adjectives' degrees.
cues:
  and: [as well as, along with, together with, but also, not only]
  count: ["#", "no of", num, amount of, how often, frequency, headcount, counts, numbers, tally]
  sum: [together, totals, summed, add up, adds up, overall, altogether, in total, in all, cumulative, aggregate]
  average: [avg, on average, typical]
  median: [median, middle]
  up: [long, tall, heavy, expensive, pricey, costly, wide, deep, fast, quick, strong, rich, hot, warm, far, busy, dense, thick, steep, hard, difficult, broad, loud, bright, wealthy, valuable, dear]
  down: [short, light, cheap, narrow, shallow, slow, weak, poor, cold, cool, near, close, quiet, sparse, thin, tiny, flat, easy, brief, soft, dark]
  few: [rare, scarce]
  top: [max, maximal, peak, leading]
  bottom: [min, minimal]
  late: [new, young, recently]
  early: [old]
  often: [majority, selling, frequent, frequently, often, commonly, usual, prevalent, popularly]
  not: [everything but, anything but, leave out, leaving out, ignore, ignoring, omit, omitting, skip, skipping, other than, but not, all but, apart from, aside from, besides, lack, lacks, lacking, nobody, nothing, none, zero, yet to, rather than]
  above: [beats, beat, beating, topped, tops, topping, surpassed, surpassing, exceed, exceeds, exceeding, exceeded, beyond, in excess of, past]
  below: [less, fewer]
  at_least: [a minimum of, on or after, in or after, at or after, at or above, at or over, greater than or equal to, more than or equal to, from, starting]
  at_most: [a maximum of, within, on or before, in or before, at or before, at or below, at or under, less than or equal to, till, through]
  before: [prior to]
  or_more: [or more, or above, or higher, or greater, or over, or later, or after, or older, or longer, or better, and up, and above, and over, and older, and later, plus, onward, onwards]
  or_less: [or less, or fewer, or below, or lower, or under, or earlier, or before, or younger, or shorter, and under, and below, and younger, and earlier]
  exactly: [exactly, only, just, equal to, equals, equal, precisely]
  each: [each, per, by, every, across, grouped by, group by, broken down by, breakdown by, breakdown of, breakdown, split by, by each, wise]
  distinct: [different, distinct, unique, distinctive, various, kinds of, types of]
  sorted: [sort, sorted, sorting, order, ordered, ordering, rank, ranked, ranking, arrange, arranged, listed]
  ascending: [ascending, asc, increasing, alphabetical, alphabetically, alphabetic, lexicographical, lexicographic, lexicographically,
    chronological, chronologically, a to z, a z, ascendingly]
  chronological: [chronological, chronologically]
  descending: [descending, desc, decreasing, reverse, reversed, z to a, z a, descendingly]
  share: [share, fraction, proportion, rate, portion]
  percentage: [percentage, percent, "%", pct]
  difference: [difference, gap, minus, range, spread, how much more, how many more]
  growth: [growth, grow, grew, grown, increase, increased, rise, rose, risen, gain, gained, jump, jumped, change, changed, go up, went up, improvement]
  decline: [decline, declined, decrease, decreased, drop, dropped, fall, fell, fallen, shrink, shrank, reduction, go down, went down]
  ratio: [ratio, margin, divided by, per]
  times: [times, x, multiplied by]
  plus: [plus]
  contains: [contain, contains, containing, contained, include, includes, including, substring, string, letter, word, like, mention, mentions, mentioning]
  starts: [start with, starts with, starting with, started with, begin with, begins with, beginning with, prefix]
  ends: [finish with, finishes with, end with, ends with, ending with, ended with, end in, ends in, ending in, suffix]
  blank: [missing, blank, "null", empty, unknown, unrecorded]
  none_left: [out of]
  everything: [information, info, everything, details, data, all columns, all fields, full record, full row, whole record, whole row, all details, full details, in full, rows, records, row, record]
  same: [same]
  several: [multiple, several]
  positive: [positive]
  negative: [negative]
  rows: [rows, row, records, record, entries, entry, times, time, observations, lines, occurrences]
  name: [name, names, named, called, titled, full name, full names]
  id: [id, ids, number, "#", identifier]
  whether: [whether]
  year: [year, years, yearly, annual, annually]
  quarter: [quarter, quarters, quarterly]
  month: [month, months, monthly, month of the year, month of year, calendar month]
  day: [day, days, daily, date]
  weekday: [weekday, weekdays, day of week, day of the week, days of the week]
  hour: [hour, hours, hourly, hour of day, hour of the day]
  weekend: [weekend, weekends]
  workday: [weekday, weekdays, working day, working days, workday, workdays, during the week]
  unsupported: [why, today, yesterday, tomorrow, ago, this year, last year, next year, this month, last month, next month, this week, last week,
    next week, forecast, predict, correlation, variance, standard deviation, percentile, running total, moving average]

# The openings of a question that goes on from an earlier one. It is refused.
follow_ups: [and, but, what about, how about, same for, list them, show them, name them, count them, which of them, which of those, how many of them, how many of those]

# What "how much is it" asks for, if the domain has this word.
how_much: cost

classes:
  determiner: [the, a, an, all, any, some, its, their, his, her, our, my, your, those, these, every, each]
  genitive: [of]
  preposition: [in, "on", at, from, with, through, to, for, within, inside, into, has, have, had, having, whose, by, across, along, among]
  agent: [by, to, whose, under]
  naming: [named, called, titled]
  copula: [is, are, was, were, be, been, being]
  auxiliary: [do, does, did, has, have, had]
  verb: [has, have, had, is, are, was, were]
  relative: [that, which, who, whose, where]
  which: [what, which]
  who: [who, whom]
  when: [when]
  how: [how]
  than: [than]
  existential: [there, any, anything, you]
  universal: [all, every]
  both: [both]
  roughly: [about]
  prefix: [non]
  equal: [equal, equals]
  percent: ["%", percent]
  label: [name, names]
  grouping: [by]
  accompanying: [with]
  person: [people, person, persons, everyone, everybody, anyone, staff]
  range_start: [from]
  range_end: [to, and, through, until]

# Words that add nothing to a query. The classes above are among them.
stop: [
  also, altogether, as, available, but, can, could, currently, different, display, distinct,
  either, else, ever, everything, exactly, exist, exists, find, found, get, give, got, he, i, if, it,
  know, like, list, located, many, me, much, name, names, need, one, ones, other, others, out, overall, please, return, s, see, she,
  should, show, so, someone, something, such, tell, them, then, there, they, this, together, up, want, we, where, will, would, you,
]

# Other ways to write a word.
spellings:
  {
    whats: what, whos: who, wheres: where, thats: that,
    doesnt: not, dont: not, didnt: not, isnt: not, arent: not, wasnt: not, werent: not,
    hasnt: not, havent: not, hadnt: not, cant: not, cannot: not, wont: not, non: not,
    "&": and, ">": over, "<": under, ">=": at least, "<=": at most, "!=": not, "<>": not,
    into: to, avg: average, max: maximum, min: minimum,
  }

comparative: {endings: [er], irregular: {more: much, less: little, better: good, worse: bad}}
superlative: {endings: [est], irregular: {most: much, least: little, best: good, worst: bad, first: early, last: late}}
# Ending and replacement, to find a name in its plural or possessive.
plurals: [[s, ""], [es, ""], [ies, "y"]]
participles: [ed, ing]
# What denies the name of a flag: "unpaid", "inactive".
denials: [un, in, non]
# Likewise, to find a value in a word that is made from it: "failed", "foggy", "cancellation".
derived: [[ed, ""], [ed, e], [ing, ""], [ing, e], [ing, ed], ["y", ""], [ation, ed], [ion, ed], [ern, ""]]
verbs:
  {
    paid: pay, sold: sell, bought: buy, made: make, built: build, wrote: write, written: write, taught: teach, spent: spend, won: win,
    lost: lose, led: lead, flew: fly, flown: fly, took: take, taken: take, held: hold, sent: send, lent: lend, drove: drive, driven: drive,
    began: begin, begun: begin, sang: sing, sung: sing, ran: run, grew: grow, grown: grow, spoke: speak, spoken: speak,
  }
# Common verbs, which need no ending to be one: "what did it FETCH".
actions: >
  accept achieve act add allow appear apply arrive ask attend attract become begin belong borrow break bring build buy call carry catch cause
  charge check choose claim collect come compete complete consume contribute cook cost cover create deal deliver describe develop donate draw
  drink drive earn eat employ enjoy enrol enroll enter exist fall feature feed fetch fill finish fit fix fly follow form generate get give go
  grow handle happen help hire hit hold host involve issue join keep land last lead learn leave lend lie live look lose make manage measure
  meet miss move need occur offer open operate own participate pay perform pick place plan play prefer produce provide publish put raise
  reach read receive record refer remain rent report represent require return ride run score see seem sell send serve set ship sign sing sit
  speak specialise specialize spend stand start stay stock stop store study suffer supervise supply support take teach tell tend train travel
  treat try turn undergo use visit wait walk want watch wear weigh win work write yield
# The fastest has the greatest speed, and the least of these.
speeds: [fast, quick, slow]
durations: [time, duration, delay, latency, runtime, wait]
# The best has the highest score, and the least of a duration or of these.
merits: [good, bad]
harms: [position, place, rank, ranking, error, fault, defect, failure, downtime, death, injury, damage, loss, complaint, penalty, late, overdue,
  crime, offence, robbery, burglary, theft, accident, casualty, fatality, mortality, absence, contamination, pollution, emission, waste,
  cancellation, churn, debt, deficit, shortage, unemployment, poverty, risk, violation, congestion, outage, reject, noise]
# Each word denies a flag that is named by the other.
opposites: [[open, closed], [died, survived], [dead, alive], [failed, passed], [absent, present], [lost, won], [vacant, occupied], [private, public],
  [rejected, approved], [rejected, accepted], [declined, approved], [disabled, enabled], [offline, online], [outdoor, indoor], [used, new],
  [lost, elected], [stayed, left], [retained, churned], [domestic, international], [free, paid], [temporary, permanent], [optional, required],
  [available, unavailable], [active, inactive], [valid, invalid], [complete, incomplete], [employed, unemployed], [paid, unpaid]]
# What a stem may add to another: direct, director; weigh, weight.
derivations: [or, er, r, t, iti, ant, ent, ist, ion, ee, al]

decimal: point
numbers:
  {
    zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12,
    thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
    forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90,
  }
scales: {hundred: 100, thousand: 1000, k: 1000, million: 1000000, billion: 1000000000, bn: 1000000000, M: 1000000, B: 1000000000}
ordinals: {second: 2, 2nd: 2, third: 3, 3rd: 3, fourth: 4, 4th: 4, fifth: 5, 5th: 5, sixth: 6, 6th: 6, tenth: 10, 10th: 10}
first: [first, 1st]
repeats: {single: 1, once: 1, twice: 2, thrice: 3}
months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
decade: s
# Units by what they measure, each as a multiple of the others.
units:
  time: {millisecond: 0.001, second: 1, sec: 1, minute: 60, min: 60, hour: 3600, hr: 3600, day: 86400, week: 604800}
  length: {mm: 0.001, cm: 0.01, centimeter: 0.01, centimetre: 0.01, m: 1, meter: 1, metre: 1, km: 1000, kilometer: 1000, kilometre: 1000,
    inch: 0.0254, foot: 0.3048, feet: 0.3048, ft: 0.3048, mile: 1609.344}
  mass: {mg: 0.001, g: 1, gram: 1, kg: 1000, kilo: 1000, kilogram: 1000, tonne: 1000000, ounce: 28.349523125, lb: 453.59237, pound: 453.59237}
  volume: {ml: 0.001, liter: 1, litre: 1}
  bytes: {byte: 1, kb: 1000, mb: 1000000, gb: 1000000000}
  dollars: {cent: 0.01, dollar: 1}
# Units of money, which need no column of that unit.
currencies: [dollar, dollars, euro, euros, usd, eur, bucks]

# Words that people use for one another, a group on each line. A word is in one group for each of its senses. The list is model-written.
related: |
  supplier vendor provider seller
  customer client buyer purchaser
  customer shopper consumer patron
  seller merchant retailer trader dealer
  distributor wholesaler stockist reseller
  shop store outlet
  branch office outlet site
  product item article
  product merchandise goods ware
  order purchase
  buy purchase acquire
  sale transaction deal
  sell sale
  price cost charge
  rate price fee tariff
  discount reduction markdown rebate
  coupon voucher
  promotion promo offer deal
  basket cart trolley
  checkout till register
  stock inventory
  warehouse depot storehouse
  brand make marque
  range line collection
  catalog catalogue
  refund reimbursement repayment
  refund reimburse repay
  exchange swap trade
  receipt slip
  warranty guarantee
  bundle pack kit set
  package packet pack
  quantity qty unit
  salesperson salesman saleswoman seller rep
  rep representative agent
  lead prospect
  opportunity deal
  quote quotation estimate
  quota target goal
  territory region area zone
  campaign promotion drive
  advertisement advert ad commercial
  advertising marketing publicity
  subscription membership
  subscriber member
  plan tier package
  renew extend renewal extension
  churn attrition
  loyalty reward
  bid offer tender
  gift present
  segment group cohort
  channel medium
  visitor guest
  footfall traffic
  impression view
  click tap
  review feedback comment
  rating score star
  complaint grievance
  satisfaction happiness
  survey poll questionnaire
  respondent participant interviewee
  response answer reply
  recommend suggest
  referral recommendation
  mall plaza
  clothing clothes apparel garment
  shoe footwear
  trousers pants
  sweater jumper pullover
  sneaker trainer
  jewelry jewellery
  cosmetic makeup
  perfume fragrance scent
  sofa couch settee
  bag handbag purse
  fridge refrigerator
  revenue sale turnover takings
  revenue income earnings
  profit earnings gain
  margin markup
  expense cost expenditure spending outlay
  spend expenditure spending
  budget allocation allowance
  invoice bill
  payment remittance settlement
  pay settle remit
  debt liability borrowing
  loan credit advance
  borrower debtor
  lender creditor
  lend loan
  owe due outstanding unpaid
  overdue late delinquent
  arrears delinquency
  balance remainder
  installment instalment repayment
  deposit downpayment
  tax duty levy
  tax vat
  fee charge surcharge
  fine penalty
  cash money
  fund money capital
  funding financing finance
  investor shareholder stockholder
  share stock equity
  holding position
  ticker symbol
  exchange bourse market
  yield return
  dividend payout distribution
  value worth valuation
  wealth fortune worth
  asset holding possession
  depreciation amortization amortisation
  ledger journal book
  entry posting record
  accountant bookkeeper
  audit inspection review check
  auditor inspector examiner
  forecast projection prediction estimate
  forecast predict project
  deficit shortfall
  surplus excess
  bankrupt insolvent
  bankruptcy insolvency
  fraud scam
  fraudulent fake bogus
  collateral security
  payee recipient beneficiary
  cheque check
  transfer wire remittance
  fiscal financial
  subsidy grant
  acquisition takeover buyout
  company firm business corporation enterprise
  organization organisation institution body org
  industry sector
  headquarters hq base
  subsidiary affiliate
  founder creator originator
  found establish create
  partner associate collaborator
  competitor rival
  broker agent intermediary
  teller cashier
  employee worker staff personnel
  workforce staff headcount manpower
  colleague coworker teammate
  salary pay wage earnings
  compensation remuneration pay
  income earnings pay
  earn make
  bonus incentive
  benefit perk
  stipend allowance
  tip gratuity
  pension annuity superannuation
  job occupation profession career
  job role position post title
  department dept division unit
  team group squad crew
  manager boss supervisor
  head chief leader director
  executive exec officer
  manage supervise oversee lead
  hire recruit employ
  hire join start
  hiring recruitment
  recruiter headhunter
  applicant candidate
  application submission request
  vacancy opening
  resume cv
  fire dismiss terminate sack
  resign quit leave
  termination dismissal
  layoff redundancy
  attrition turnover
  retiree pensioner
  tenure service seniority
  leave vacation holiday
  absence absenteeism
  absent away missing
  shift rota roster
  intern trainee apprentice
  contractor freelancer
  temporary temp casual
  skill ability competency
  qualification credential certification
  certificate diploma
  appraisal review evaluation assessment
  promotion advancement
  raise increase rise
  grade level band rank
  unemployed jobless
  labor labour work
  assistant aide helper
  janitor caretaker custodian
  remote offsite
  expert specialist
  consultant adviser advisor
  student pupil learner
  teacher instructor tutor educator
  professor lecturer prof academic
  faculty staff
  principal headteacher headmaster head
  school academy
  university college uni
  course class module subject
  lesson class lecture session
  subject topic theme
  major specialization specialism concentration
  discipline field subject
  program programme scheme
  curriculum syllabus
  exam test examination assessment
  quiz test
  grade mark score result
  grade year form
  homework assignment coursework
  term semester trimester
  enroll enrol register matriculate
  enrollment enrolment registration signup
  admission entry intake
  admit accept
  graduate alumnus alum grad
  graduate finish complete
  undergraduate undergrad
  postgraduate postgrad
  doctorate phd
  degree qualification diploma
  scholarship bursary grant
  tuition fee
  dormitory dorm hall residence
  classroom room
  attendance turnout
  attend participate
  attendee participant delegate
  thesis dissertation
  essay paper
  mentor adviser advisor counselor
  education schooling
  training instruction coaching
  kindergarten preschool nursery
  daycare childcare creche
  math maths mathematics
  club society association
  workshop seminar
  pass succeed
  fail flunk
  withdraw quit drop
  prerequisite requirement
  optional elective
  mandatory compulsory required obligatory
  doc doctor physician medic
  doctor clinician practitioner
  patient case
  hospital clinic infirmary
  ward unit
  disease illness sickness condition ailment
  disorder condition syndrome
  diagnosis condition
  symptom sign complaint
  drug medicine medication med
  pill tablet capsule
  dose dosage
  prescription script
  treatment therapy care
  surgery operation procedure
  vaccine vaccination immunization immunisation jab shot
  vaccinate immunize inoculate
  appointment visit consultation
  checkup examination screening
  admit hospitalize hospitalise
  admission hospitalization
  discharge release
  injury wound trauma
  injure hurt wound
  death fatality mortality
  dead deceased
  die perish
  alive living
  sick ill unwell
  recover heal
  pain ache
  cancer tumor tumour malignancy
  heart cardiac
  kidney renal
  lung pulmonary
  flu influenza
  covid coronavirus
  outbreak epidemic
  infectious contagious
  pregnant expecting
  pregnancy gestation
  birth delivery childbirth
  disability impairment handicap
  allergy intolerance
  pharmacy chemist drugstore
  pharmacist chemist
  carer caregiver
  therapist counselor counsellor
  pulse heartbeat
  glucose sugar
  exercise workout training
  health wellness wellbeing
  smoking tobacco
  sample specimen
  lab laboratory
  scan imaging
  relapse recurrence
  obese overweight
  player athlete sportsperson
  player footballer
  team club side squad
  coach manager trainer
  match game fixture
  tournament competition championship contest
  league division conference
  competitor contestant entrant participant
  stadium arena ground venue
  pitch field court
  referee umpire official ref
  score point
  win victory
  winner champion victor champ
  loss defeat
  draw tie
  opponent rival opposition
  rank ranking position place standing
  trophy cup title
  award prize honor honour
  fan supporter follower
  spectator attendance crowd audience
  soccer football
  goalkeeper keeper goalie
  striker forward attacker
  substitute sub reserve
  captain skipper
  foul infringement violation
  round stage leg
  track circuit course
  lap circuit
  racer driver rider
  cyclist biker rider
  runner jogger
  batter batsman hitter
  jersey shirt kit
  appearance cap
  transfer trade move
  suspension ban
  bet wager stake
  gym gymnasium
  rookie novice beginner
  professional pro
  away visitor visiting
  home host
  roster lineup squad
  car automobile auto vehicle
  truck lorry
  bus coach
  bike bicycle cycle
  motorcycle motorbike bike
  taxi cab
  plane aircraft airplane aeroplane jet
  airline carrier
  airport airfield aerodrome
  pilot aviator
  ship vessel boat
  port harbor harbour
  dock wharf quay pier berth
  rail railway railroad train
  subway metro underground tube
  tram streetcar trolley
  station stop terminal
  carriage coach wagon car
  driver motorist chauffeur
  passenger traveler traveller rider
  trip journey ride
  voyage cruise sailing
  route line path
  road street avenue
  highway motorway freeway expressway
  junction intersection crossroad
  sidewalk pavement
  fare price
  ticket pass
  depart leave
  departure takeoff
  arrive land reach
  arrival landing
  origin source
  destination endpoint
  delay lateness holdup
  late delayed tardy
  punctual timely
  layover stopover connection
  schedule timetable
  distance mileage
  mileage odometer
  rate speed pace
  speed velocity
  shipment consignment delivery
  ship dispatch despatch send
  carrier courier shipper haulier
  cargo freight load
  shipping freight postage carriage
  parcel package
  box carton crate case
  sender shipper consignor
  recipient receiver consignee addressee
  transport transportation transit
  track trace
  pickup collection
  luggage baggage bag
  accident crash collision wreck
  congestion traffic jam
  fuel petrol gasoline gas
  engine motor
  transmission gearbox
  tire tyre
  plate registration
  license licence permit
  parking garage
  hotel inn motel
  accommodation lodging
  booking reservation
  book reserve
  guest visitor customer
  stay visit
  checkin arrival
  checkout departure
  vacation holiday getaway
  tour excursion trip outing
  tourist visitor traveler traveller
  attraction sight landmark
  amenity facility feature
  itinerary route schedule
  campsite campground
  cabin cottage lodge chalet
  cancel void annul
  cancellation cancelation
  vacant empty unoccupied available
  occupied taken
  capacity seating
  housekeeper cleaner maid
  property house home dwelling residence
  apartment flat condo
  building structure premises
  landlord owner lessor
  tenant renter lessee
  resident inhabitant occupant
  rent lease let hire
  lease tenancy rental
  realtor agent broker
  plot lot parcel
  floor storey story level
  bedroom bed
  bathroom bath
  toilet restroom lavatory washroom
  garden yard
  basement cellar
  attic loft
  elevator lift
  balcony terrace
  patio deck
  area size footage
  build construct erect
  builder contractor developer
  renovate refurbish remodel
  renovation refurbishment
  demolish raze
  appraisal valuation assessment
  listing advert
  mortgage loan
  foreclosure repossession
  household family
  neighborhood neighbourhood district suburb quarter
  government administration
  agency bureau authority
  ministry department
  minister secretary
  parliament legislature congress assembly
  legislator lawmaker representative
  councillor councilor alderman
  committee board panel commission
  election poll ballot
  vote ballot
  voter elector
  candidate nominee contender
  constituency district seat riding electorate
  precinct ward
  party affiliation
  turnout participation
  referendum plebiscite
  elect choose select
  incumbent officeholder
  term tenure
  monarch ruler sovereign
  citizen national
  nationality citizenship
  immigrant migrant
  population inhabitant resident
  treaty agreement accord pact
  policy rule regulation
  law statute act legislation
  military army
  soldier troop
  war conflict
  battle fight combat
  weapon arm
  gun firearm
  ambassador envoy diplomat
  welfare benefit assistance
  lawyer attorney solicitor counsel barrister
  judge justice magistrate
  court tribunal
  case lawsuit suit litigation
  trial hearing
  plaintiff claimant complainant
  defendant accused
  verdict ruling judgment judgement decision
  sentence punishment penalty
  crime offense offence
  violation breach infringement infraction
  criminal offender perpetrator culprit
  prison jail penitentiary
  prisoner inmate convict detainee
  arrest detain apprehend
  police cop officer
  theft larceny stealing
  murder homicide killing
  assault attack
  victim casualty
  evidence proof
  investigation inquiry probe
  detective investigator
  contract agreement
  clause provision term
  legal lawful
  illegal unlawful illicit
  ban prohibit forbid
  citation ticket fine
  insurer underwriter carrier
  policyholder insured
  coverage cover protection
  deductible excess
  payout settlement compensation
  damage harm loss
  risk hazard danger
  adjuster assessor
  expire lapse end
  expiry expiration
  charity nonprofit ngo
  donor contributor giver benefactor
  donation gift contribution
  donate give contribute
  sponsor backer funder patron
  pledge promise commitment
  volunteer helper
  fundraiser appeal campaign
  aid relief assistance
  cause mission purpose
  grantee recipient awardee beneficiary
  foundation trust
  author writer novelist
  write author pen
  book title volume
  publisher press imprint
  publish release issue
  edition version
  magazine journal periodical
  newspaper paper
  article story piece post
  journalist reporter correspondent
  headline title heading
  chapter section
  genre category style
  summary synopsis abstract overview
  plot storyline story
  borrow loan checkout
  borrower patron member
  citation reference
  poem verse
  translator interpreter
  film movie picture
  cinema theater theatre
  director filmmaker
  actor actress performer star
  cast actor
  character role part
  screenplay script
  screenwriter scriptwriter writer
  show series program programme
  episode installment
  tv television
  channel network station broadcaster
  broadcast air
  premiere debut launch
  viewer audience watcher
  watch view
  host presenter anchor
  duration length runtime
  gross takings earnings
  cartoon animation
  subtitle caption
  critic reviewer
  song track tune
  album record lp
  artist musician performer act
  singer vocalist
  band group ensemble
  composer songwriter
  concert gig show performance
  play stream listen
  painting artwork picture
  artist painter
  exhibition exhibit show
  museum gallery
  photo photograph picture image pic
  video clip footage
  game videogame
  gamer player
  platform console system
  developer studio
  level stage
  quest mission
  achievement badge trophy
  like upvote favorite favourite
  follower subscriber
  share repost retweet
  tag label keyword hashtag
  user account member
  username login handle
  login signin logon
  password passcode
  computer pc machine workstation
  laptop notebook
  server host node
  device gadget appliance
  phone telephone tel
  mobile cellphone cell smartphone
  email mail
  app application software program
  website site
  page webpage
  url link hyperlink
  ticket issue case request
  bug defect fault error
  problem issue trouble
  incident event occurrence
  outage downtime disruption interruption
  failure breakdown malfunction
  fix repair mend
  resolve solve fix close
  resolution solution fix
  priority urgency importance
  severity seriousness
  urgent critical
  assignee owner handler
  assign allocate
  support helpdesk help
  technician tech engineer
  developer programmer coder dev
  admin administrator
  version release build revision
  update modify edit change
  deploy deployment rollout
  install setup
  setting configuration config preference
  permission privilege right access
  memory ram
  storage disk drive
  processor cpu chip
  screen display monitor
  file document doc
  folder directory
  repository repo
  backup copy
  log record history
  alert alarm warning
  notification notice reminder
  message msg text
  chat conversation thread
  latency lag delay
  session visit
  query inquiry enquiry question
  task job chore
  project initiative
  sprint iteration
  milestone checkpoint
  internet web online
  wifi wireless
  delete remove erase
  manufacturer maker producer
  manufacture produce make
  factory plant mill works
  production output
  part component piece
  material substance
  fabric cloth textile
  machine equipment machinery
  tool instrument implement
  batch lot run
  defective faulty broken damaged
  scrap waste reject
  maintenance upkeep servicing
  inspect check examine
  operator machinist
  process procedure method
  step stage phase
  specification spec
  model variant version
  efficiency productivity
  shelf rack
  aluminum aluminium
  farm ranch holding
  farmer grower producer
  agriculture farming
  crop produce
  harvest yield
  field plot paddock
  plant sow
  variety cultivar strain
  fertilizer fertiliser
  irrigation watering
  soil earth dirt
  herd flock
  cattle cow
  pig hog swine
  poultry chicken fowl
  corn maize
  grain cereal
  feed fodder
  greenhouse glasshouse
  winery vineyard
  timber lumber wood
  energy power electricity
  consumption usage use
  consume use
  generation production output
  generate produce
  demand load
  outage blackout
  meter gauge
  reading measurement observation
  renewable green clean
  solar photovoltaic
  oil petroleum crude
  grid network
  emission pollution
  pollutant contaminant
  waste garbage trash rubbish refuse
  sewage wastewater
  leak spill
  weather climate
  temperature temp
  rain rainfall precipitation
  snow snowfall
  humidity moisture
  sun sunshine sunlight
  cloudy overcast
  fog mist
  storm gale
  hurricane cyclone typhoon
  tornado twister
  earthquake quake tremor
  flood flooding inundation
  fire blaze wildfire
  disaster catastrophe
  magnitude strength intensity
  sensor detector probe
  experiment trial test
  research study
  researcher scientist investigator
  weight mass
  chemical compound substance
  moon satellite
  astronaut cosmonaut
  discover find detect
  invent devise
  city town municipality
  village hamlet settlement
  country nation
  state province
  region area zone district
  county shire
  location place site spot
  address street
  postcode zip zipcode
  latitude lat
  longitude lon lng long
  altitude elevation height
  mountain peak summit mount
  river stream creek
  lake reservoir
  sea ocean
  coast shore seaside
  island isle
  forest wood woodland
  park reserve
  border boundary frontier
  direction bearing heading
  rural countryside
  urban metropolitan
  foreign international overseas abroad
  domestic national
  global worldwide
  language tongue
  food dish meal
  restaurant eatery diner bistro
  cafe coffeeshop
  bar pub tavern
  drink beverage
  chef cook
  waiter waitress server
  starter appetizer
  dessert sweet pudding
  dinner supper
  takeaway takeout
  serving portion helping
  flavor flavour taste
  calorie kcal energy
  carb carbohydrate
  fiber fibre
  vegetable veg veggie
  candy sweet confectionery
  cookie biscuit
  soda pop
  alcohol liquor booze
  shrimp prawn
  eggplant aubergine
  zucchini courgette
  diet nutrition
  spicy hot
  grocery supermarket
  animal creature beast
  dog canine hound
  cat feline
  horse equine
  puppy pup
  insect bug
  breed variety
  vet veterinarian
  shelter rescue pound
  adopt rehome
  neuter spay sterilize
  habitat environment
  enclosure cage pen
  endangered threatened
  sighting observation
  keeper handler
  person people individual
  kid child youngster
  baby infant newborn
  teen teenager adolescent youth
  senior elderly
  man male gentleman
  woman female lady
  gender sex
  mother mom mum
  father dad
  parent guardian
  spouse partner
  relative kin
  friend buddy pal
  marriage wedding
  married wed
  single unmarried
  surname lastname
  forename firstname
  nickname alias pseudonym
  title salutation honorific
  birthday birthdate dob
  born birth
  birthplace hometown
  age old
  height tall stature
  weight heavy weigh
  ethnicity race
  religion faith denomination
  hobby interest pastime
  live reside dwell
  rich wealthy
  biography bio profile
  date day
  time timestamp datetime
  period interval span
  annual yearly
  daily everyday
  autumn fall
  noon midday
  weekday workday
  deadline due
  era epoch age
  minute min
  second sec
  hour hr
  year yr
  meeting appointment
  conference convention summit
  event occasion
  festival fair
  postpone defer delay
  previous prior former
  current present
  upcoming future forthcoming
  frequency recurrence
  type kind category class sort
  status state condition
  note comment remark memo
  description detail desc
  code id identifier key
  number num
  reference ref
  name title label
  amount value figure
  amount quantity volume
  start begin commence
  start beginning onset
  end finish stop close
  complete finish done
  owner holder proprietor
  source origin provenance
  creator author
  create add
  reason cause explanation
  result outcome
  goal objective aim target
  method technique approach
  size dimension
  width breadth
  color colour shade hue
  shape form
  percent percentage pct
  share proportion fraction
  ratio rate
  limit cap ceiling
  threshold cutoff
  level tier grade
  feature attribute property characteristic
  flag indicator marker
  metric measure indicator
  option choice alternative
  order sequence position
  record row entry
  active enabled live
  inactive disabled dormant
  approve accept authorize authorise
  approval authorization consent
  reject decline deny refuse
  pending waiting awaiting
  verify confirm validate
  submit file lodge
  receive get obtain
  allow permit
  eligible qualified
  valid legitimate
  private confidential
  free complimentary
  used secondhand
  missing lost
  duplicate copy
  change difference variance
  growth increase rise
  decrease decline drop fall
  effect impact
  probability chance likelihood
  big large
  small little
  cheap inexpensive
  expensive costly pricey
  fast quick rapid
  main primary principal
  standard regular normal
  relationship relation link
  information info
  center centre
  gray grey
  kilogram kilo kg
  kilometer kilometre km
  meter metre
  liter litre
  ton tonne
  labourer laborer worker
  climber mountaineer
  hiker walker rambler
  sailor seaman mariner seafarer
  fisherman fisher angler
  firefighter fireman
  policeman policewoman officer constable
  postman mailman
  chairman chairwoman chairperson chair
  spokesman spokesperson
  businessman entrepreneur
  craftsman artisan
  tradesman tradesperson contractor
  foreman supervisor overseer
  steward stewardess attendant
  guard watchman warden
  porter doorman concierge
  bartender barman
  hairdresser stylist barber
  tailor dressmaker seamstress
  gardener groundskeeper landscaper
  nanny babysitter childminder
  mechanic repairer technician
  priest clergy pastor vicar minister
  parishioner congregant churchgoer
  worshipper worshiper
  organizer organiser planner coordinator
  speaker presenter lecturer
  invitee guest
  exhibitor stallholder vendor
  commuter passenger
  holidaymaker vacationer tourist
  lodger boarder tenant
  homeowner householder owner
  landowner owner
  heir beneficiary inheritor
  ancestor forebear
  sibling brother
  sibling sister
  dependent dependant child
  neighbor neighbour
  refugee evacuee
  cadet recruit trainee
  freshman fresher
  classmate schoolmate
  laureate winner recipient
  medalist medallist winner
  beekeeper apiarist
  birder birdwatcher
  rancher farmer
  herder shepherd
  logger lumberjack
  pediatrician paediatrician doctor
  anesthetist anaesthetist anesthesiologist
  physiotherapist physio therapist
  dietitian dietician nutritionist
  optician optometrist
  paramedic medic responder
  undertaker mortician
  jeweler jeweller
  comedian comic
  celebrity celeb star
  boxer fighter
  wrestler fighter
  golfer player
  cricketer player
  pitcher player
  swimmer athlete
  runner athlete
  gymnast athlete
  skier athlete
  cyclist athlete
  rower oarsman
  jockey rider
  dentist doctor
  surgeon doctor
  psychiatrist doctor
  specialist doctor
  gp doctor
  midwife nurse
  nurse staff
  psychologist therapist
  inpatient patient
  outpatient patient
  passenger guest
  passenger customer
  diner guest
  subscriber customer
  policyholder customer
  clerk employee
  cashier employee
  technician employee
  receptionist staff
  librarian staff
  professor teacher
  lecturer teacher
  undergraduate student
  postgraduate student
  trainee student
  senator legislator politician
  congressman representative
  mp legislator
  mayor leader
  governor leader
  president leader
  king monarch
  queen monarch
  emperor ruler
  commander leader
  poet writer
  playwright dramatist writer
  blogger author
  columnist journalist
  illustrator artist
  sculptor artist
  architect designer
  pianist musician
  guitarist musician
  drummer musician
  violinist musician
  singer artist
  rapper artist
  dancer performer
  conductor maestro
  trucker driver
  captain pilot
  physicist scientist
  biologist scientist
  chemist scientist
  bidder buyer
  cardholder holder
  licensee holder
  franchisee operator
  guarantor cosigner
  cooperative coop
  guild association union
  federation confederation association
  alliance coalition bloc
  consortium syndicate
  startup company
  manufacturer company
  airline company
  insurer company
  employer company
  operator company
  bank lender
  charity organization
  council authority
  regulator watchdog authority
  embassy consulate mission
  orchestra ensemble
  choir chorus
  troupe company
  regiment battalion unit
  squadron unit
  tribe clan
  franchise team
  fraternity sorority society
  parish congregation
  diocese bishopric
  college school
  institute institution
  faculty department
  castle fortress fort stronghold
  palace mansion
  manor estate mansion
  villa house
  bungalow house
  townhouse house
  hut cabin shack
  shed outbuilding
  skyscraper tower building
  church chapel
  cathedral church
  temple shrine
  monastery abbey priory
  convent nunnery
  cemetery graveyard
  grave tomb burial
  monument memorial
  statue sculpture
  lighthouse beacon
  warehouse facility
  factory facility
  plant facility
  hospital facility
  prison facility
  refinery plant
  foundry factory
  sawmill mill
  brewery brewer
  distillery distiller
  winery winemaker producer
  bakery baker
  mine quarry pit
  well borehole
  landfill dump
  shipyard dockyard boatyard
  marina harbor
  runway airstrip
  hub airport
  bridge viaduct overpass
  tunnel underpass
  trail path footpath
  lane alley
  roundabout rotary
  crosswalk crossing
  carpark parking lot
  campus site
  auditorium hall
  theater venue
  racecourse racetrack track
  ballpark stadium
  rink arena
  nightclub club disco
  hostel accommodation
  guesthouse inn
  resort hotel
  suite room
  canteen cafeteria
  pizzeria restaurant
  boutique shop
  supermarket store
  bookshop bookstore
  dealership dealer showroom
  kiosk stall booth stand
  market marketplace bazaar
  laundromat launderette laundry
  salon parlor parlour
  sanctuary refuge reserve
  orchard grove
  meadow pasture grassland
  allotment plot
  barn stable
  hive beehive colony
  aquarium tank
  pond pool
  wetland marsh swamp bog
  canyon gorge ravine
  cave cavern
  waterfall cascade
  bay gulf inlet
  canal waterway
  river waterway
  basin catchment watershed
  dam barrage
  volcano mountain
  beach shore
  borough district
  prefecture province
  canton region
  hometown town
  homeland country
  ferry boat
  ferry ship
  yacht sailboat boat
  canoe kayak boat
  barge boat
  tanker ship
  freighter ship
  warship ship
  trawler boat
  submarine sub
  tugboat tug
  van vehicle
  truck vehicle
  bus vehicle
  tractor vehicle
  motorcycle vehicle
  ambulance vehicle
  fleet vehicle
  sedan saloon car
  limousine limo
  minibus shuttle bus
  scooter moped
  caravan camper motorhome rv
  locomotive loco engine train
  helicopter chopper aircraft
  airliner plane
  drone uav quadcopter
  spacecraft spaceship craft
  rocket launcher
  excavator digger
  bulldozer dozer
  harvester combine
  sled sledge sleigh
  stroller pram pushchair buggy
  coaster rollercoaster ride
  pet animal
  livestock animal
  wildlife fauna animal
  mammal animal
  species animal
  flora vegetation plant
  sheep ewe lamb
  calf cattle
  bovine cattle
  hen chicken
  pony horse
  mare horse
  racehorse horse
  kitten cat
  puppy dog
  rabbit bunny
  bird avian
  turtle tortoise
  snake reptile
  bee honeybee
  rhino rhinoceros
  hippo hippopotamus
  chimp chimpanzee
  pest vermin
  mushroom fungus
  shrub bush
  flower bloom blossom
  seedling sapling
  microbe microorganism germ pathogen
  bot robot
  printer copier photocopier
  camera cam
  telescope scope
  microphone mic
  speaker loudspeaker
  headphone earphone headset
  amplifier amp
  antenna aerial
  tower mast
  router gateway
  tablet device
  phone handset device
  sensor device
  battery cell
  cable wire cord
  pipe pipeline
  faucet tap
  boiler furnace heater
  stove cooker oven
  freezer fridge
  lamp light bulb
  flashlight torch
  wrench spanner
  mower lawnmower
  plow plough
  generator genset
  equipment gear apparatus
  instrument equipment
  furniture furnishing
  cupboard cabinet
  wardrobe closet
  carpet rug
  curtain drape
  crib cot
  diaper nappy
  bin dumpster skip
  barrel cask keg
  container bin
  backpack rucksack
  suitcase luggage
  coat jacket
  hat cap
  costume outfit
  glasses spectacles eyewear
  watch wristwatch timepiece
  gem gemstone jewel stone
  rock stone mineral
  racket racquet
  ammunition ammo
  armor armour
  rifle gun weapon
  pistol handgun gun
  pesticide insecticide herbicide spray
  reagent chemical
  antibiotic drug
  manual handbook guide
  brochure leaflet pamphlet flyer
  newsletter bulletin
  announcement notice bulletin
  letter correspondence mail
  diary journal logbook
  minutes proceedings
  payslip paystub
  timesheet timecard
  waybill manifest
  blueprint drawing plan
  diagram chart graph
  spreadsheet sheet worksheet
  attachment file
  manuscript paper submission
  paper article publication
  book publication
  novel book
  textbook book
  paperback softcover
  hardback hardcover
  dictionary lexicon glossary
  proposal motion
  bill legislation
  ordinance bylaw regulation
  amendment revision
  patent invention
  visa permit
  waiver exemption
  testimony statement deposition
  speech talk presentation
  sermon homily
  documentary film
  sitcom series
  podcast show
  musical show
  drama play
  production show
  trailer preview teaser
  anthem hymn song
  single song
  recording track
  composition piece work
  portrait painting
  artwork work piece
  artifact artefact relic exhibit
  tweet post
  puzzle riddle
  recipe dish
  entree dish
  beer ale lager
  whiskey whisky
  cocktail drink
  yogurt yoghurt
  donut doughnut
  spice seasoning
  race contest
  marathon race
  regatta race
  bout fight match
  playoff postseason
  olympics olympiad
  inning innings
  rehearsal practice
  audition tryout
  screening showing showtime
  recital concert
  gala banquet
  party celebration
  parade procession march
  carnival festival
  expo exposition exhibition
  meetup gathering meeting
  webinar seminar
  protest demonstration rally
  strike walkout stoppage
  funeral burial
  baptism christening
  expedition trek trip
  hike walk trek
  climb ascent
  launch liftoff
  accident incident
  explosion blast
  landslide mudslide
  shipwreck wreck
  burglary robbery theft
  callout dispatch
  assay test
  vaccination dose
  auction sale
  rental hire
  withdrawal debit
  payment transaction
  transfer transaction
  chargeback dispute reversal
  topup recharge
  reorder restock replenishment
  requisition request
  stocktake inventory
  payroll salary
  lottery raffle draw
  jackpot prize
  fellowship grant
  sponsorship endorsement
  reach span
  watt wattage power
  horsepower hp power
  kilowatt kw
  megawatt mw
  volt voltage
  ampere amp amperage current
  displacement engine
  mpg economy efficiency
  rpm revolution
  knot speed
  mph speed
  mile distance
  kilometer distance
  acre acreage area
  hectare area
  sqft footage
  tonnage weight
  payload load capacity
  pound lb weight
  kilogram weight
  ounce oz
  gram gramme
  foot ft
  gallon gal
  liter volume
  celsius centigrade temperature
  fahrenheit temperature
  decibel loudness noise
  brightness luminosity lumen
  girth circumference
  caliber calibre bore
  slope gradient incline
  draft draught
  acidity ph
  salinity salt
  sodium salt
  sulfur sulphur
  abv alcohol strength
  concentration potency
  bandwidth throughput
  byte size
  tempo bpm
  pitch tone
  odor odour smell aroma
  lifespan longevity lifetime
  attendance visitor
  attendance attendee
  ridership passenger
  readership reader circulation
  viewership viewer
  listener audience
  enrollment student
  headcount employee
  occupancy occupant
  seat capacity
  pageview view hit
  defect reject
  defect flaw imperfection
  spoilage wastage shrinkage
  casualty death
  booking caution
  homer homerun
  scorer goalscorer
  seed seeding rank
  odds chance
  purse prize winnings
  endowment fund
  overhead expense
  premium cost
  toll fee
  dues subscription fee
  admission ticket
  copay copayment
  honorarium fee
  commission cut
  proceeds revenue
  receipts takings
  capitalization capitalisation cap
  msrp rrp price
  paycheck pay
  gdp economy
  currency denomination
  founded establishment
  foundation founding establishment inception
  opening inauguration
  closure closing shutdown
  construction built
  completion finish
  kickoff start
  maturity due
  vintage year
  eta arrival
  turnaround duration
  shift duty
  stint spell tenure
  reign rule
  backlog queue
  waitlist queue
  archived inactive
  obsolete discontinued deprecated
  defunct closed dissolved
  expired lapsed
  ongoing underway
  provisional tentative
  interim acting
  permanent perm
  certified accredited
  licensed registered
  paid settled
  unresolved open
  operational working functioning
  vegetarian veggie
  native indigenous
  handmade handcrafted
  automatic auto automated
  outdoor outside exterior
  indoor inside interior
  junior youth
  veteran vet
  handedness hand
  specialty speciality specialization specialisation
  expertise skill proficiency
  designation title
  responsibility duty
  deputy vice
  cuisine food
  denomination sect
  species taxon
  pedigree lineage ancestry
  sire father
  dam mother
  topping ingredient
  motto slogan tagline
  logo emblem crest
  abbreviation acronym abbr
  barcode upc ean
  sku product
  vin chassis
  extension ext
  gpa grade
  difficulty hardness
  rarity scarcity
  reputation karma
  accuracy precision
  sentiment mood tone
  permit clearance
  quarantine isolation
  earn wage income
  earn earnings
  smoke smoker smoking
  live residence address
  reside residence resident
  win winner
  beat defeat
  lose loss loser
  score goal
  play player
  compete competitor competition
  qualify qualification qualifier
  eliminate elimination knockout
  relegate relegation
  promote promotion
  demote demotion
  suspend suspension
  disqualify disqualification
  penalize penalise penalty
  officiate referee
  teach teacher
  study student
  study major
  graduate graduation
  enroll enrollment
  enrol enrolment
  attend attendance
  apply application applicant
  admit admission
  expel expulsion
  assess assessment
  evaluate evaluation
  certify certification
  employ employee employer employment
  work job
  retire retirement
  resign resignation
  dismiss dismissal
  appoint appointment
  join membership
  supervise supervisor
  report manager
  lead leader
  own owner ownership
  occupy occupant
  inhabit inhabitant
  evict eviction
  relocate relocation move
  migrate migration
  marry marriage spouse
  die death
  bury burial
  kill death
  survive survivor survival
  injure injury
  diagnose diagnosis
  prescribe prescription
  treat treatment
  operate operation
  operate operator
  infect infection
  recover recovery
  refer referral
  vaccinate vaccine
  suffer condition
  eat food
  drink drinker
  pay payment
  pay fee
  spend expense
  owe debt balance
  borrow borrower
  lend lender
  invest investment investor
  save saving
  withdraw withdrawal
  insure insurance
  donate donation donor
  contribute contribution contributor
  subscribe subscription subscriber
  cancel cancellation
  expire expiry
  reserve reservation
  buy buyer
  buy order
  sell seller
  supply supplier
  provide provider
  distribute distributor distribution
  deliver delivery
  ship shipment
  send sender
  receive recipient receipt
  store storage
  complain complaint
  respond response
  approve approval
  reject rejection
  deny denial
  inspect inspection inspector
  maintain maintenance
  install installation
  replace replacement
  calibrate calibration
  assemble assembly
  fail failure
  produce producer production
  grow grower
  grow crop
  irrigate irrigation
  breed breeder
  adopt adoption adopter
  catch haul
  spot sighting
  observe observation observer
  measure measurement
  analyze analyse analysis
  discover discovery discoverer
  invent invention inventor
  emit emission
  pollute pollution
  consume consumption
  erupt eruption
  collide collision
  fly flight
  drive driver
  ride rider
  sail voyage
  travel trip
  depart departure
  arrive arrival
  locate location
  situate location
  write writer
  compose composer composition
  sing singer song
  perform performance performer
  direct director
  edit editor
  publish publisher publication
  translate translation translator
  illustrate illustrator illustration
  narrate narrator
  paint painter painting
  design designer
  develop developer
  found founder
  nominate nomination nominee
  elect election
  vote voter
  govern governor government
  represent representative
  convict conviction
  prosecute prosecutor prosecution
  sue lawsuit
  accuse charge allegation
  imprison imprisonment incarceration
  steal theft
  violate violation
  investigate investigation
  invite invitation
  speak language
  last duration
  long length
  wide width
  deep depth
  high height
  high altitude
  thick thickness
  far distance
  near proximity distance
  fast speed
  slow speed
  hot temperature
  cold temperature
  warm temperature
  wet rainfall
  rainy rain
  windy wind
  sunny sun
  humid humidity
  dense density
  bright brightness
  loud noise
  strong strength
  powerful power
  young age
  populous population
  popular popularity
  famous fame
  profitable profit
  expensive price
  cheap price
  valuable worth
  rich wealth
  poor poverty
  unemployed unemployment
  literate literacy
  fertile fertility
  healthy health
  ill illness
  allergic allergy
  diabetic diabetes
  disabled disability
  obese obesity
  pregnant pregnancy
  toxic poisonous toxicity
  fatal deadly lethal
  severe severity
  urgent urgency
  dangerous hazardous risky
  safe safety
  difficult hard difficulty
  rare rarity
  frequent frequency
  reliable reliability
  efficient efficiency
  accurate accuracy
  available availability
  accessible accessibility
  eligible eligibility
  satisfied satisfaction
  happy happiness
  loyal loyalty
  successful success
  absent absence
  vacant vacancy
  religious religion
  ethnic ethnicity
  dental tooth
  liver hepatic
  marine maritime sea
  lunar moon
