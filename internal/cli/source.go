package cli

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/source"
	"semparse/internal/questions/store"
	"semparse/internal/questions/suite"
)

// domainSource is --data NAME or --domain DIR. With neither, it is the sample.
type domainSource struct {
	data, dir string
	timeout   time.Duration
}

func (s *domainSource) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.data, "data", "", "use the public data set `NAME`, such as geo880")
	completeFlag(cmd, "data", cobra.ShellCompDirectiveNoFileComp, benchmark.Names()...)
	cmd.Flags().StringVar(&s.dir, "domain", "", "use the domain.yaml in the folder `DIR`, and its tables")
	completeFlag(cmd, "domain", cobra.ShellCompDirectiveFilterDirs)
}

func (s *domainSource) addTimeoutFlag(cmd *cobra.Command) {
	cmd.Flags().Var((*seconds)(&s.timeout), "timeout", "stop the queries of one question after `TIME`, such as 30s or 5m")
}

// seconds is a flag that takes a duration, or a bare number of seconds.
type seconds time.Duration

func (s *seconds) Type() string { return "duration" }

func (s *seconds) String() string {
	if *s == 0 {
		return ""
	}
	return time.Duration(*s).String()
}

func (s *seconds) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("give a time such as 500ms, 30s or 5m")
	}
	*s = seconds(d)
	return nil
}

func (s *domainSource) given() bool { return s.data != "" || s.dir != "" }

// dataName is the data set to load where there is no --domain.
func (s *domainSource) dataName() string { return strings.ToLower(cmp.Or(s.data, "sample")) }

func (s *domainSource) domain() store.Domain {
	if s.dir != "" {
		return store.Domain{Path: s.dir}
	}
	return store.Domain{Data: s.dataName()}
}

func (s *domainSource) check() error {
	if s.data != "" && s.dir != "" {
		return usageErrorf("give --data or --domain, not both")
	}
	if slices.Contains(suite.SpiderNames(), s.dataName()) {
		return usageErrorf("--data %s has many databases, so only eval takes it; \"data fetch spider\" prints their paths, for \"domain init\"", s.data)
	}
	if !slices.Contains(benchmark.Names(), s.dataName()) {
		return usageErrorf("--data: no data set of questions is called %q; there are %s", s.data, strings.Join(benchmark.Names(), ", "))
	}
	return nil
}

// noteSample says so if the sample stands in for a domain that was not named.
func (s *domainSource) noteSample(app *App) {
	if !s.given() {
		app.notef("No --domain given: using the built-in sample, a small geography of Europe.")
	}
}

// noteWarnings prints what is odd in a user's tables. The faults of the public data sets are known.
func (app *App) noteWarnings(d store.Domain, src *source.Source) {
	for i := 0; d.Path != "" && i < len(src.Warnings); i++ {
		app.notef("semparse: warning: %s", printable(src.Warnings[i]))
	}
}
