package batch

import "testing"

// The forms are the six that sbatch(1) lists under --time.
func TestTimeLimitIsThatOfEachRun(t *testing.T) {
	for each, want := range map[string]string{
		"30": "90", "1:01": "6", "1:30:00": "270", "1-2": "4680", "1-0:5": "4335", "0-0:0:59": "3",
		"": "", "0": "0", "UNLIMITED": "UNLIMITED",
	} {
		if got, err := timeLimit(each, 3); got != want || err != nil {
			t.Errorf("three runs of %q: got %q, %v; want %q", each, got, err, want)
		}
	}
	for _, each := range []string{"1h", "1:2:3:4", "-5", "1-2-3"} {
		if got, err := timeLimit(each, 3); err == nil {
			t.Errorf("%q gave %q", each, got)
		}
	}
}

func TestClustersInEverySpelling(t *testing.T) {
	t.Setenv("SBATCH_CLUSTERS", "inherited")
	for _, options := range [][]string{{"--clusters=a,b"}, {"--clusters", "a,b"}, {"-Ma,b"}, {"-M", "c", "--hold", "--cluster=a,b"}} {
		if got := (Slurm{Options: options}).clusters(); got != "a,b" {
			t.Errorf("%q: got %q", options, got)
		}
	}
	if got := (Slurm{Options: []string{"--cluster-constraint=x"}}).clusters(); got != "inherited" {
		t.Errorf("got %q", got)
	}
}
