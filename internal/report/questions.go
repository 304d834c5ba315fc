package report

import "semparse/internal/experiment"

func (p *Page) addQuestions(_ string, r *experiment.Run, _ bool) error {
	s := Section{ID: "training", Title: "Training"}
	s.addTrace(r, "Test accuracy", "test.exact", "exact", "test.normal", "normal", "test.answer", "answer")
	p.Sections = append(p.Sections, s)
	return nil
}
