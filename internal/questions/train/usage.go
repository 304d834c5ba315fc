package train

import (
	"math"

	"semparse/internal/questions/funql"
	"semparse/internal/questions/paper/chart"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/schema"
)

// A habit is one respect in which the questions of a pile are alike.
type habit uint8

const (
	wording   habit = iota // the words on either side of each symbol
	asking                 // the forms that are asked for
	answering              // how many things an answer has
	habits
)

// An event is one choice that a parse makes, after those in its context, nearest first.
type event struct {
	habit   habit
	context [3]string
	choice  string
}

// prefixes yields an event under ever longer parts of its context, from none to all.
func (e event) prefixes(yield func(depth int, e event) bool) {
	part := event{habit: e.habit, choice: e.choice}
	for depth := 0; yield(depth, part) && depth < len(e.context) && e.context[depth] != ""; depth++ {
		part.context[depth] = e.context[depth]
	}
}

// any is the event under which a context's total is kept.
func (e event) any() event { return event{habit: e.habit, context: e.context} }

// usage counts the events of parses. It tells an ordinary reading from an odd one.
type usage map[event]float64

func (u usage) add(events []event, weight float64) {
	for _, whole := range events {
		for _, e := range whole.prefixes {
			u[e] += weight
			u[e.any()] += weight
		}
	}
}

// A view is the sum of some counts, of which some may be negative.
type view []usage

func (v view) count(e event) (n float64) {
	for _, u := range v {
		n += u[e]
	}
	return max(n, 0)
}

// probability is that of an event. Each context backs off to a shorter one.
func (v view) probability(whole event) float64 {
	// A symbol may be rare only because its word is unknown, so the shortest
	// context is smoothed the most.
	const unseen, smoothing, symbolSmoothing = 0.02, 3, 100
	p := unseen
	for depth, e := range whole.prefixes {
		prior := float64(smoothing)
		if depth == 0 && e.habit != answering {
			prior = symbolSmoothing
		}
		p = (v.count(e) + prior*p) / (v.count(e.any()) + prior)
	}
	return p
}

// likelihood gives the log probability of some events for each habit.
func (v view) likelihood(events []event) (logs [habits]float64) {
	for _, e := range events {
		logs[e.habit] += math.Log(v.probability(e))
	}
	return logs
}

// eventsOf lists the choices of a result's best reading.
func eventsOf(w *parser.Worker, r *parser.Result) []event {
	best := &r.Readings[0]
	events := formEvents(wordEvents(r), w.Schema, funql.Normal(w.Schema, best.Form).Args[0], [3]string{funql.OpAnswer})
	return append(events, event{answering, [3]string{expected(r)}, extent(w, best)})
}

// wordEvents reads a question as bigrams, with symbols in place of content words.
func wordEvents(r *parser.Result) []event {
	s := r.Sentence
	events := make([]event, len(s.Words)+1, 2*len(s.Words)+2)
	for i, word := range s.Words {
		if events[i].choice = word.Stem; s.Content>>i&1 == 1 {
			events[i].choice = "(passed over)"
		}
	}
	for _, d := range r.Decisions {
		for i := d.Start; i < d.End; i++ {
			if s.Content>>i&1 == 1 {
				events[i].choice = d.Symbol
			}
		}
	}
	before := "(edge)"
	events[len(s.Words)].choice = before
	for i := range events {
		events[i].context[0], before = before, events[i].choice
	}
	return events
}

// formEvents adds each function of a form, under those above it. A name counts as its type.
func formEvents(events []event, d *schema.Schema, f *funql.Form, above [3]string) []event {
	if f.Kind == funql.KindNum {
		return events
	}
	events = append(events, event{asking, above, f.Head})
	if d.ConstantTypes(f.Head) != nil || f.Head == funql.OpDate {
		return events
	}
	for _, arg := range f.Args {
		events = formEvents(events, d, arg, [3]string{f.Head, above[0], above[1]})
	}
	return events
}

// expected says what the words of a question suggest about the size of its answer.
func expected(r *parser.Result) string {
	for _, d := range r.Decisions {
		switch {
		case d.Role == chart.Count:
			return "counted"
		case d.Predicate != nil && r.Sentence.Words[d.End-1].Plural:
			return "plural"
		case d.Predicate != nil:
			return "singular"
		}
	}
	return "singular"
}

// noThings is the extent of an empty answer.
const noThings = "none"

// extent says how much an answer, or the set that it counts, holds. People
// seldom put a condition that nothing meets, or nearly everything.
func extent(w *parser.Worker, r *parser.Reading) string {
	body := r.Form.Args[0]
	if body.Head == funql.OpCount {
		body = body.Args[0]
	}
	q, err := w.Session.Compile(body)
	if err != nil {
		return "some"
	}
	switch n, things := w.Size(body), parser.ThingsOf(q); {
	case n == 0:
		return noThings
	case n == 1:
		return "one"
	case things == nil:
		return "several values"
	case len(body.Args) == 1 && body.Args[0].Head == funql.AtomAll:
		return "all"
	case 4*n > 3*w.Profile.Rows(things):
		return "most"
	}
	return "some"
}

// A pile is one model's parses of the training questions, with their usage.
type pile struct {
	results []*parser.Result
	events  [][]event // nil where there is no reading
	weights []float64
	usage   usage
	named   map[string]float64 // how often each field has a word
}

// read parses the questions. Each counts by its confidence, and for less each
// time that it comes again with another name.
func (t *trainer) read(team parser.Team) (*pile, error) {
	n := len(t.questions)
	p := &pile{make([]*parser.Result, n), make([][]event, n), make([]float64, n), usage{}, map[string]float64{}}
	err := team.Each(t.ctx, n, func(w *parser.Worker, i int) {
		if p.results[i] = w.Parse(t.questions[i]); p.results[i].Err == nil {
			p.events[i] = eventsOf(w, p.results[i])
		}
	})
	if err != nil {
		return nil, err
	}
	seen := map[string]float64{}
	for i, r := range p.results {
		if r.Err == nil {
			template := r.Sentence.Template()
			seen[template]++
			p.weights[i] = r.Confidence / seen[template]
			p.usage.add(p.events[i], p.weights[i])
			for _, d := range r.Decisions {
				if d.Predicate != nil && r.Sentence.Strange&d.Mask() == 0 {
					p.named[d.Predicate.Label]++
				}
			}
		}
	}
	return p, nil
}

// without is the usage of all but some questions.
func (p *pile) without(places []place) view {
	u := usage{}
	for _, at := range places {
		u.add(p.events[at.question], -p.weights[at.question])
	}
	return view{p.usage, u}
}
