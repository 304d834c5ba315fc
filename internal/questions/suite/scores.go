package suite

import "math"

// A Mark says how one question fared.
type Mark struct {
	Answered   bool    `json:"answered"`
	Sure       bool    `json:"sure"`
	Confidence float64 `json:"confidence"`
	// Right is set if the best reading is right, and Oracle if any reading is.
	Right  bool `json:"right"`
	Oracle bool `json:"oracle"`
	// MayDoubt is that of the case.
	MayDoubt bool `json:"may_doubt,omitempty"`
}

func (m Mark) passes() bool { return m.Right || m.MayDoubt && !m.Sure }

// Scores sum up some marks.
type Scores struct {
	N int `json:"n"`
	// Accuracy is the share of the questions that pass, and Oracle what a perfect choice among the readings would give.
	Accuracy float64 `json:"accuracy"`
	Oracle   float64 `json:"oracle"`
	// Sure is the share of the questions with a sure answer, and Precision the share of those that are right.
	Sure      float64 `json:"sure"`
	Precision float64 `json:"right_when_sure"`
	// Gap is the mean distance between confidence and accuracy, over tenths of confidence.
	Gap float64 `json:"calibration_gap"`
}

// ScoresOf sums up some marks.
func ScoresOf(marks []Mark) Scores {
	var passed, oracle, sure, sureAndRight, answered, gap float64
	var excess [10]float64 // confidence less accuracy, in each tenth
	for _, m := range marks {
		passed += one(m.passes())
		oracle += one(m.passes() || m.Oracle)
		sure += one(m.Sure)
		sureAndRight += one(m.Sure && m.Right)
		if m.Answered {
			answered++
			excess[min(9, int(m.Confidence*10))] += m.Confidence - one(m.Right)
		}
	}
	for _, x := range excess {
		gap += math.Abs(x)
	}
	n := float64(max(len(marks), 1))
	return Scores{len(marks), passed / n, oracle / n, sure / n, sureAndRight / max(sure, 1), gap / max(answered, 1)}
}

func one(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
