# The words that the rules for facts look for in general English. biomedical.yaml adds to the same lists.
# Each list is words with spaces between them: verbs in their base form, nouns in the singular.

# ---- Words that deny, in their own clause.

denying_nouns: none nothing nobody noone neither little
# Directly before a phrase: "all drugs except aspirin".
denying_before: not no nor neither never without except unlike than
# Written with no apostrophe and left as one token.
denying_auxiliaries: cannot dont doesnt didnt cant couldnt wont isnt arent wasnt werent hasnt havent hadnt
# "almost activated" denies.
falling_short: almost nearly

# ---- Words that hedge their own clause: auxiliaries, adverbs and the words that open a clause.

hedges:
  reported: >-
    supposedly allegedly purportedly reportedly reputedly ostensibly wrongly falsely mistakenly erroneously incorrectly
  possible: >-
    may might can could whether perhaps maybe possibly probably likely unlikely presumably potentially apparently seemingly
    conceivably arguably hopefully theoretically hypothetically lest
  required: must should shall ought need ideally preferably
  conditional: would 'd if unless provided providing assuming supposing whenever wherever otherwise
  rare: rarely seldom hardly barely scarcely infrequently occasionally minimally little poorly
# These stay in the predicate, as "will".
future_modals: will 'll ’ll wo wont
# These hedge nothing. Any other auxiliary with an infinitive is taken for a modal of another language.
plain_auxiliaries: do does did to have has had be been being is are was were
# These stay as "help": "helps to reduce costs" is "help reduce". What another is helped to do is only possible.
aiding: help
# These hold for each of several joined verbs: "usually binds and blocks".
frequencies: usually often sometimes generally typically normally commonly frequently mostly mainly largely always traditionally
# With "not" these deny outright: "cannot bind".
ability_modals: can could ca cannot cant couldnt
# With "not" these deny only some cases: "not always".
universals: always necessarily all every entirely
# These open a clause that the text asserts: "because salt damages roads".
asserting_markers: because since although though while whilst whereas as after that so but
# These do so in the past tense. In the present they give a condition: "when the horse stops".
time_markers: when once where until till before
# A gerund after these happens along with its verb: "acts by blocking the channel".
manner_prepositions: by after through via upon while thereby despite besides since
# Before a subject, the phrase of these limits its clause: "in cold lands", "by pulling the cord".
scene_prepositions: in on at under within during for with without by after among
# The phrase of these is a condition: "in case of fire".
condition_nouns: case event condition
# After "in", these make a report of their clause: "in her opinion".
opinions: opinion view theory principle judgement judgment
# A clause on a noun with one of these describes no actual thing: "any person who takes a bribe".
nonspecific: any every each no anyone anybody anything everyone whoever those

# ---- Words that govern another clause. A word in no list hedges it.

# Before a clause with a tense.
finite:
  # True even if the word is denied: "did not realize that".
  presupposes: >-
    realize regret resent notice note remember recall forget aware unaware surprise surprising noteworthy remarkable interesting fact
  # True if the word is: "shows that".
  entails: >-
    show demonstrate reveal prove confirm establish find discover observe know learn see indicate determine document verify
    illustrate mean follow turn happen recognize acknowledge admit concede understand
    evidence proof finding observation discovery demonstration result consequence reason problem trouble truth point difference
    advantage disadvantage drawback benefit reality clear evident obvious certain undeniable plain
  # True if the word is, and false if it is denied.
  equals: "true"
  contradicts: false untrue wrong incorrect impossible disprove refute
  # True only where nobody does so: "there is no doubt that".
  doubts: doubt deny dispute question contest denial doubtful
  # True where the writer does so: "we report that".
  announces: report conclude conclusion describe

# Before an infinitive or a gerund.
nonfinite:
  entails: >-
    begin start continue keep resume finish proceed come go end turn show find know demonstrate observe prove see hear watch
    cause force compel make lead get drive induce stimulate trigger help serve act function suffice cooperate combine use
    first last responsible
  equals: manage bother dare happen succeed remember
  # False if the word is true, and true if it is denied: "never fails to".
  opposes: fail neglect forget omit cease stop quit failure
  contradicts: >-
    refuse decline avoid refrain abstain prevent block inability incapacity unable incapable insufficient ineffective
    inefficient inadequate impossible defective deficient refusal
  # Possible if the word is true, and false if it is denied.
  enables: able capable ability capacity capability sufficient enough

# The hedge that a word gives to any clause under it.
governs:
  reported: >-
    say tell state claim allege assert argue contend maintain insist declare announce report write add explain testify warn
    comment reply complain boast believe think consider feel suspect accuse deem regard repute rumor rumour
    belief view opinion allegation accusation assertion statement idea notion theory myth misconception fallacy
  possible: >-
    suggest seem appear imply propose hypothesize speculate postulate predict expect hope fear wish imagine suppose assume estimate
    want try attempt plan intend aim seek ensure sure possible likely unlikely probable improbable uncertain unclear conceivable plausible
    hypothesis possibility chance risk assumption speculation suggestion
  required: >-
    order require oblige obligate instruct direct command demand request ask urge advise recommend encourage invite call mandate
    stipulate need have ought necessary essential important vital crucial mandatory obligatory advisable desirable
    requirement obligation duty necessity
# Required not to.
forbidding: forbid prohibit ban bar discourage

# ---- Words that deny or doubt an event that a noun names.

failing_nouns: inability failure incapacity lack absence impossibility myth misconception fallacy
failing_adjectives: >-
  insufficient ineffective inefficient inadequate unlikely impossible false untrue defective deficient wrong incorrect undetectable
  absent negligible
doubting_adjectives: doubtful questionable uncertain unproven unconfirmed improbable
rejecting_verbs: fail refuse cease stop forget neglect deny disprove refute exclude reject retract contradict avoid
# The event that these are done to is still to come: "opposed the acquisition".
deciding: oppose approve block prevent veto ban forbid propose plan consider discuss announce demand recommend delay cancel fear expect
arguing: argue speak evidence
removing_verbs: lose lack abolish abrogate eliminate destroy
testing_verbs: test examine investigate assess compare analyze study evaluate determine measure explore seek
finding_verbs: observe detect see find occur demonstrate show note report confirm

# ---- Who does what.

relative_pronouns: that which who whom
relative_adverbs: where when whereby wherein why how
having_verbs: have retain possess lose lack acquire exert
# Nouns whose owner does the infinitive: "the failure of the drug to act".
acting_nouns: ability capacity inability failure potential capability incapacity attempt refusal decision tendency
# With an object and an infinitive, the subject of these acts: "promised the judge to pay". Otherwise the object does.
subject_control: >-
  promise vow threaten offer use employ utilize take spend have need do give build create develop provide apply adopt buy sell
  raise open join leave visit
# After these, the noun under the preposition does the infinitive: "calls for the firm to pay".
actor_prepositions:
  for: call ask wait arrange pay provide allow wish hope
  "on": call rely depend count prevail
  upon: call rely depend prevail
  to: appeal signal shout
  with: plead
# The subject of these is the object of their infinitive: "the horse is hard to ride".
gap_adjectives: >-
  hard harder easy easier difficult simple tough impossible possible expensive cheap dangerous safe comfortable pleasant
# As participles, these have a whole clause for their subject, or none: "…, leading to floods", "given the cost".
commenting: >-
  suggest indicate imply mean demonstrate show confirm result lead cause make allow give consider compare depend regard concern
  include follow accord assume base speak
causing_verbs: cause induce produce mediate trigger
# With its preposition, each of these verbs means "cause".
causing_phrases: {in: result, to: lead}
# The preposition that a verb's object takes.
usual_prepositions:
  to: bind lead contribute respond belong adhere attach
  with: interact associate correlate cooperate interfere compete
  in: result participate
  "on": depend act rely
  of: consist
# Either side may be asked for: if X interacts with Y, Y interacts with X. Joined subjects do these together.
mutual_verbs: interact associate correlate cooperate compete meet differ combine overlap coincide agree merge collide marry
# The objects of these make a whole only together: "consists of a hub and three blades".
composing_verbs: consist comprise compose combine
# These say nothing without a complement.
linking_verbs: become equal
# After "there is", these say where a thing is. Any other belongs to the noun: "there is a need for action".
place_prepositions: in on at inside within near under above below behind around along across among between throughout
# After a passive, these do the work of "by": if X is required for Y, Y requires X.
agent_prepositions:
  for: require
  in: involve contain include
  within: contain

# ---- Words of arguments.

articles: the a an both either also
demonstratives: this these that those such latter former same other another following above aforementioned
pronouns: >-
  it they them we us i me you he him she her this these that those which who whom what one ones both each all some many most
  several other others itself themselves none there here
first_person: we i our my
# These say nothing when they stand alone.
empty_nouns: thing factor agent element mechanism result data study effect role
# These follow "by" and "in" without being agents or places.
measures: "% percent fold times manner fashion way part addition contrast turn fact response presence absence level"
times: >-
  noon midnight dawn dusk sunrise sunset nightfall morning afternoon evening night today tomorrow yesterday then now deadline time end
  date minute hour day week weekend month year decade century spring summer autumn winter
  monday tuesday wednesday thursday friday saturday sunday
  january february march april may june july august september october november december
# These are no object of a clause that describes them: "the way he rides".
circumstances: way reason manner place extent degree moment
# These say how, and not by whom: "sent by mail".
means: >-
  hand mail email post phone air sea land rail road train car bus boat ship auction ballot cheque check
  chance accident mistake default definition far means way side step
# These take a plural verb though they look singular: "the majority are".
collectives: >-
  majority minority number variety range series lot couple pair group rest half third quarter percent % total set host
  data police staff team people committee family government
# These make one preposition with the words around them: "by means of", "in order to".
preposition_nouns: >-
  means order purpose behalf terms accordance respect regard spite case front basis relation view favour favor virtue sake
  line conjunction comparison reference extent light context
# Before a word with a capital, one of these is a heading that ran into its text.
headings: abstract introduction background summary overview conclusion conclusions discussion methods results
# No sentence ends in one of these, though its stop may be taken for the end.
open_abbreviations: approx incl excl ca cf viz vs fig eq e.g i.e
# These tie a sentence to its neighbours, and add nothing to a fact.
connectives: >-
  also however therefore thus hence moreover furthermore nevertheless nonetheless indeed so consequently accordingly additionally
  meanwhile instead yet likewise similarly thereby too even example instance addition contrast fact course turn respectively
# These change what a phrase names, and so stay in it.
degrees: as more less most least too only about approximately almost nearly over just
# A title before a name says what its bearer is: "President Lee". A form of address does not.
titles: >-
  president chairman chairwoman chair director secretary minister chancellor governor senator mayor judge justice professor
  king queen prince princess emperor pope bishop archbishop colonel captain lieutenant admiral commander
  ambassador representative attorney doctor sir lord lady host owner commissioner executive manager coach spokesman spokeswoman
  author writer poet singer actor actress producer composer painter historian economist analyst leader founder
  son daughter brother sister father mother wife husband friend
# An amount of a thing, or a kind of it, stands for the thing under any verb.
amounts: level amount concentration dose quantity number form
# To change one of these of a thing is to change the thing: "blocks the production of X".
object_carriers: activity activation production release accumulation generation formation
# What one of these of a thing changes, the thing changes: "the addition of X blocks".
subject_carriers: activation activity addition administration treatment exposure presence
# Carriers that take "with" or "to" in place of "of".
treatments: treatment exposure
# After these modifiers, a phrase no longer stands for its noun.
altering_modifiers: >-
  anti inactive inactivated negative truncated deleted defective deficient reduced decreased diminished impaired suppressed
  low lower less poor fake false former non alleged potential possible putative

# ---- Facts inside nouns.

# These end like agents but name none.
not_agents: factor member number matter order marker
# These do not make "X-ed Y" mean that X does it to Y.
not_acting: derive base relate associate link restrict term call name locate label shape size age treat orient mount hand
# Before a hyphen, these name no actor: "well-trained".
prefixes: up down co non re pre post un well self over under trans auto cross so long newly fast early late high low hyper hypo de super
# The verb that an "effect" on something amounts to.
effects:
  inhibit: inhibitory suppressive repressive
  stimulate: stimulatory
no_effects: minimal negligible insignificant
# Nouns whose verb no ending gives away.
event_verbs:
  destruction: destroy
  recognition: recognize
  blockade: block
  blockage: block
  discovery: discover
  removal: remove
  invasion: invade
  conversion: convert
  acquisition: acquire
  prevention: prevent
  formation: form
  alteration: alter
  augmentation: augment
  presentation: present

# ---- Verbs of change.

downward: inhibit suppress repress block abolish abrogate prevent reduce decrease diminish lower attenuate impair inactivate weaken depress
upward: increase enhance augment raise elevate boost induce trigger elicit cause stimulate activate promote strengthen accelerate
regulating: regulate modulate control affect influence alter
# These take "in" as nouns: "an increase in X".
changes_in: increase decrease reduce
# These ask for more than a change of degree.
absolute: abolish abrogate prevent block cause
# A fact with a stated verb answers a question with an asked one: what abolishes a thing also reduces it.
implications:
  - {asked: inhibit suppress repress block, stated: inhibit suppress repress block abolish abrogate prevent}
  - {asked: abolish abrogate prevent block, stated: abolish abrogate prevent block}
  - asked: reduce decrease diminish lower attenuate
    stated: reduce decrease diminish lower attenuate inhibit suppress repress block
  - {asked: increase enhance augment raise elevate boost, stated: increase enhance augment raise elevate boost}
  - {asked: induce trigger elicit, stated: induce trigger elicit cause}
  - {asked: cause, stated: trigger}
  - {asked: stimulate activate, stated: stimulate activate}
  - {asked: promote stimulate, stated: promote stimulate}
  - {asked: regulate modulate, stated: regulate modulate control}
  - {asked: control, stated: regulate}
  - asked: affect influence alter
    stated: >-
      regulate modulate control affect influence alter reduce decrease diminish lower attenuate increase enhance augment raise
      elevate boost inhibit suppress repress block improve impair

# ---- Words of questions.

questions:
  openers: what which who whom
  prepositions: to with in on into from for of at as through against about up out off down
  be: is are was were
  do: does do did
  modals: can could may might will has have had
