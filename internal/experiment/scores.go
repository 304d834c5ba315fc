package experiment

func (r *Run) scores(string) ([]float64, error) { return nil, nil }
