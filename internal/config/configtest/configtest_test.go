package configtest

import (
	"errors"
	"slices"
	"testing"
)

type settings struct {
	Count int `yaml:"count"`
	Prior struct {
		Weight float64 `yaml:"weight"` // 0 turns it off
	} `yaml:"prior"`
	Slope float64 `yaml:"slope"`
}

func (s *settings) Validate() error {
	isWeight := s.Prior.Weight == 0 || s.Prior.Weight >= 1e-9 && s.Prior.Weight <= 0.75
	if s.Count < -1 || s.Count > 64 || !isWeight || !(s.Slope >= 1) {
		return errors.New("out of range")
	}
	return nil
}

func TestEveryEndIsFound(t *testing.T) {
	s := &settings{Count: 5, Slope: 2}
	want := []string{
		"count=0", "count=1", "count=64", "count=-1", "prior.weight=0", "prior.weight=1e-09", "prior.weight=7.5e-01",
		"slope=1", "slope=1.7976931348623157e+308",
	}
	if got := Extremes(t, s); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if *s != (settings{Count: 5, Slope: 2}) {
		t.Errorf("the settings are left as %+v", s)
	}
}
