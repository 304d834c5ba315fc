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
  not: [everything but, anything but, leave out, leaving out, ignoring, omitting, skip, skipping, other than, but not, all but, apart from, aside from, besides, lack, lacks, lacking, nobody, nothing, none, zero, yet to, rather than]
  above: [beats, beat, beating, topped, tops, topping, surpassed, surpassing, exceed, exceeds, exceeding, exceeded, beyond, in excess of, past]
  below: [within, less, fewer]
  at_least: [a minimum of, on or after, in or after, greater than or equal to, more than or equal to, from, starting]
  at_most: [a maximum of, on or before, in or before, less than or equal to, till, through]
  before: [prior to]
  or_more: [or more, or above, or higher, or greater, or over, or later, or after, or older, or longer, or better, and up, and above, and over, and older, and later, plus, onward, onwards]
  or_less: [or less, or fewer, or below, or lower, or under, or earlier, or before, or younger, or shorter, and under, and below, and younger, and earlier]
  exactly: [exactly, only, just, equal to, equals, equal, precisely]
  each: [each, per, by, every, across, grouped by, group by, broken down by, breakdown by, breakdown of, breakdown, split by, by each, wise]
  distinct: [different, distinct, unique, distinctive, various, kinds of, types of]
  sorted: [sort, sorted, sorting, order, ordered, ordering, rank, ranked, ranking, arrange, arranged, listed]
  ascending: [ascending, asc, increasing, alphabetical, alphabetically, alphabetic, lexicographical, lexicographic, lexicographically,
    chronological, chronologically, a to z, a z, ascendingly]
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
harms: [position, place, rank, ranking, error, fault, defect, failure, downtime, death, injury, damage, loss, complaint, penalty, late, overdue]
# Each word denies a flag that is named by the other.
opposites: [[open, closed], [died, survived], [dead, alive], [failed, passed], [absent, present], [lost, won], [vacant, occupied], [private, public]]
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
