// Package wordlists holds the words that the rules for facts and answers look for. The files under
// data/facts say what each list means.
package wordlists

import (
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"semparse/internal/config"
)

// Lists has every list of general English, with the biomedical words added.
type Lists struct {
	DenyingNouns       List `yaml:"denying_nouns"`
	DenyingBefore      List `yaml:"denying_before"`
	DenyingAuxiliaries List `yaml:"denying_auxiliaries"`
	FallingShort       List `yaml:"falling_short"`

	Universals         List
	Hedges             Hedges
	FutureModals       List `yaml:"future_modals"`
	PlainAuxiliaries   List `yaml:"plain_auxiliaries"`
	Aiding             List
	Frequencies        List
	AbilityModals      List `yaml:"ability_modals"`
	AssertingMarkers   List `yaml:"asserting_markers"`
	TimeMarkers        List `yaml:"time_markers"`
	MannerPrepositions List `yaml:"manner_prepositions"`
	ScenePrepositions  List `yaml:"scene_prepositions"`
	ConditionNouns     List `yaml:"condition_nouns"`
	Opinions           List
	Nonspecific        List

	Finite     struct{ Presupposes, Entails, Equals, Contradicts, Doubts, Announces List }
	Nonfinite  struct{ Entails, Equals, Opposes, Contradicts, Enables List }
	Governs    Hedges
	Forbidding List

	FailingNouns       List `yaml:"failing_nouns"`
	FailingAdjectives  List `yaml:"failing_adjectives"`
	DoubtingAdjectives List `yaml:"doubting_adjectives"`
	RejectingVerbs     List `yaml:"rejecting_verbs"`
	Deciding           List
	Arguing            List
	RemovingVerbs      List `yaml:"removing_verbs"`
	TestingVerbs       List `yaml:"testing_verbs"`
	FindingVerbs       List `yaml:"finding_verbs"`

	RelativePronouns  List  `yaml:"relative_pronouns"`
	RelativeAdverbs   List  `yaml:"relative_adverbs"`
	HavingVerbs       List  `yaml:"having_verbs"`
	ActingNouns       List  `yaml:"acting_nouns"`
	SubjectControl    List  `yaml:"subject_control"`
	ActorPrepositions Table `yaml:"actor_prepositions"`
	GapAdjectives     List  `yaml:"gap_adjectives"`
	Commenting        List
	CausingVerbs      List  `yaml:"causing_verbs"`
	CausingPhrases    Table `yaml:"causing_phrases"`
	UsualPrepositions Table `yaml:"usual_prepositions"`
	MutualVerbs       List  `yaml:"mutual_verbs"`
	ComposingVerbs    List  `yaml:"composing_verbs"`
	LinkingVerbs      List  `yaml:"linking_verbs"`
	PlacePrepositions List  `yaml:"place_prepositions"`
	Headings          List
	OpenAbbreviations List  `yaml:"open_abbreviations"`
	AgentPrepositions Table `yaml:"agent_prepositions"`

	Articles          List
	Demonstratives    List
	Pronouns          List
	FirstPerson       List `yaml:"first_person"`
	EmptyNouns        List `yaml:"empty_nouns"`
	Measures          List
	Times             List
	Circumstances     List
	Means             List
	Degrees           List
	Collectives       List
	PrepositionNouns  List `yaml:"preposition_nouns"`
	Connectives       List
	Titles            List
	Amounts           List
	ObjectCarriers    List `yaml:"object_carriers"`
	SubjectCarriers   List `yaml:"subject_carriers"`
	Treatments        List
	AlteringModifiers List `yaml:"altering_modifiers"`
	Classifiers       List
	NameParts         List `yaml:"name_parts"`

	NotAgents  List `yaml:"not_agents"`
	NotActing  List `yaml:"not_acting"`
	Prefixes   List
	Effects    Table
	NoEffects  List              `yaml:"no_effects"`
	EventVerbs map[string]string `yaml:"event_verbs"`

	Downward, Upward, Regulating, Absolute List
	ChangesIn                              List `yaml:"changes_in"`
	Implications                           Implications

	Questions struct{ Openers, Prepositions, Be, Do, Modals List }
}

// Hedges has the words of each kind of hedge.
type Hedges struct{ Reported, Possible, Required, Conditional, Rare List }

// Load reads the built-in lists.
func Load() (*Lists, error) {
	lists := new(Lists)
	for _, name := range []string{"facts/english.yaml", "facts/biomedical.yaml"} {
		if err := config.DecodeBuiltIn(name, lists); err != nil {
			return nil, err
		}
	}
	return lists, nil
}

// A List is a set of words.
type List struct {
	words, verbs map[string]bool
}

// Has reports whether the list has the word as it stands.
func (l List) Has(word string) bool { return l.words[word] }

// HasVerb reports whether a word of the list has the key, which is one from VerbKey.
func (l List) HasVerb(key string) bool { return l.verbs[key] }

// UnmarshalYAML adds the words of a string to those that the list has.
func (l *List) UnmarshalYAML(node *yaml.Node) error {
	var text string
	if err := node.Decode(&text); err != nil {
		return err
	}
	if l.words == nil {
		l.words, l.verbs = map[string]bool{}, map[string]bool{}
	}
	for word := range strings.FieldsSeq(text) {
		l.words[word], l.verbs[Stem(word)] = true, true
	}
	return nil
}

// A Table files lists of words under headings.
type Table struct {
	headings []string
	lists    map[string]List
}

// Under returns the list with the heading, which is empty if there is none.
func (t Table) Under(heading string) List { return t.lists[heading] }

// Heading returns the first heading whose list passes the test, or "".
func (t Table) Heading(test func(List) bool) string {
	for _, heading := range t.headings {
		if test(t.lists[heading]) {
			return heading
		}
	}
	return ""
}

// UnmarshalYAML adds to the lists that the table has.
func (t *Table) UnmarshalYAML(node *yaml.Node) error {
	var rows map[string]yaml.Node
	if err := node.Decode(&rows); err != nil {
		return err
	}
	if t.lists == nil {
		t.lists = map[string]List{}
	}
	for heading, words := range rows {
		list := t.lists[heading]
		if err := words.Decode(&list); err != nil {
			return err
		}
		t.lists[heading] = list
	}
	t.headings = slices.Sorted(maps.Keys(t.lists))
	return nil
}
