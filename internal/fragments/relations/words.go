package relations

// A wordList has a space before and after each word.
type wordList string

func (l wordList) has(word string) bool {
	// Most words of a list differ from the word at their first letter.
	for i := 1; i+len(word) < len(l) && word != ""; i++ {
		if l[i] == word[0] && l[i-1] == ' ' && l[i+len(word)] == ' ' && string(l[i:i+len(word)]) == word {
			return true
		}
	}
	return false
}

// Words that deny or doubt.
const (
	denyingAdverbs wordList = " hardly barely scarcely rarely seldom minimally little poorly "
	denyingNouns   wordList = " none nothing nobody neither little "
	denyingBefore  wordList = " not no nor neither never without except unlike than "
	failingNouns   wordList = " inability failure incapacity lack absence impossibility myth misconception fallacy "
	failingOthers  wordList = " unable incapable insufficient ineffective inefficient inadequate unlikely impossible false untrue defective deficient " +
		"wrong incorrect undetectable absent negligible "
	failingVerbs    wordList = " fail refuse cease stop forget neglect deny disprove refute exclude reject retract contradict avoid "
	removingVerbs   wordList = " lose lack abolish abrogate eliminate destroy "
	doubtingMarkers wordList = " whether if unless would should "
	doubtingNouns   wordList = " hypothesis possibility question attempt plan claim assumption speculation rumor rumour "
	doubtingOthers  wordList = " doubtful questionable uncertain unproven unconfirmed improbable "
	doubtingAdverbs wordList = " supposedly allegedly purportedly wrongly falsely mistakenly erroneously incorrectly "
	formerAdverbs   wordList = " once formerly originally initially previously "
	believingVerbs  wordList = " think believe consider "
	takingVerbs     wordList = " remove deplete degrade scavenge sequester neutralize "
	doubtingVerbs   wordList = " want try attempt plan hope seek aim wish expect hypothesize speculate postulate wonder doubt design ask suppose assume imagine "
	// claimingVerbs claim the infinitive under them.
	claimingVerbs wordList = " appear seem show find know report believe think demonstrate suggest observe prove say consider " +
		"manage begin start continue tend happen come use serve act function help suffice synergize cooperate combine " +
		"allow enable cause induce stimulate trigger force lead permit "
	testingVerbs wordList = " test examine investigate assess compare analyze analyse study evaluate determine assay screen measure explore "
	findingVerbs wordList = " observe detect see find occur demonstrate show note report confirm "
)

// Words that pass a subject on.
const (
	relativePronouns wordList = " that which who whom "
	abilityNouns     wordList = " ability capacity inability failure potential capability incapacity "
	objectControl    wordList = " allow enable cause induce use find show stimulate lead force permit help ask tell want get make let encourage trigger require "
	causingVerbs     wordList = " cause induce produce mediate trigger "
)

// Words of arguments.
const (
	articles       wordList = " the a an both either also "
	demonstratives wordList = " this these that those such latter former same other another "
	pronouns       wordList = " it they them we us i me you he him she her this these that those which who whom what one ones both each all some many most several other others itself themselves none "
	// emptyNouns say nothing when they stand alone.
	emptyNouns wordList = " thing factor agent element mechanism result data study effect role gene protein molecule "
	// measures follow "by" and "in" without being agents or places.
	measures wordList = " % percent fold times manner fashion way vitro vivo situ part addition contrast turn fact response presence absence level hour day week minute min h "

	// amounts of a thing, and kinds of it, stand for the thing under any verb.
	amounts wordList = " level amount concentration dose quantity number form "
	// To change these of a thing is to change the thing.
	objectCarriers wordList = " expression activity activation production secretion synthesis transcription induction release accumulation generation formation gene mrna "
	// What these of a thing change, the thing changes.
	subjectCarriers wordList = " overexpression expression coexpression activation activity addition administration treatment pretreatment stimulation exposure presence "
	// After these modifiers, a phrase no longer stands for its noun.
	alteringModifiers wordList = " anti antisense mutant mutated inactive inactivated negative dominantnegative truncated deleted defective deficient reduced decreased diminished impaired suppressed low lower less poor fake false former non "
	nameParts         wordList = " alpha beta gamma delta epsilon zeta kappa "

	// These nouns end like agents but name none.
	notAgents wordList = " promoter enhancer receptor factor member number matter order marker "
	// These do not make "X-ed Y" mean that X does it to Y.
	notActing  wordList = " derive base relate associate link restrict term call name locate conserve purify culture isolate label shape size age treat "
	nonSubject wordList = " up down co non re pre post un well self over under trans auto cross so long newly fast early late high low hyper hypo de super "
)
