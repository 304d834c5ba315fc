package parser_test

import (
	"testing"

	"semparse/internal/questions/questiontest"
)

// BenchmarkParse times text to answer on one core, over all of Geoquery.
func BenchmarkParse(b *testing.B) {
	for _, config := range []string{"default", "paper"} {
		b.Run(config, func(b *testing.B) {
			set := questiontest.Load(b, "geo880", config)
			w, questions := set.Parser.NewWorker(), append(set.Train, set.Test...)
			b.ReportAllocs()
			for b.Loop() {
				for _, q := range questions {
					if r := w.Parse(q.Question); r.Err == nil {
						_, _ = r.Readings[0].Form.String(), r.Readings[0].Answer.Values()
					}
				}
			}
			b.ReportMetric(float64(b.N*len(questions))/b.Elapsed().Seconds(), "questions/s")
		})
	}
}
