package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/benchmark"
	"semparse/internal/questions/domain"
)

// domainSource is --data NAME or --domain DIR. With neither, it is the sample.
type domainSource struct{ data, dir string }

func (s *domainSource) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.data, "data", "", "use the public data set `NAME`, such as geo880")
	completeFlag(cmd, "data", cobra.ShellCompDirectiveNoFileComp, benchmark.Names()...)
	s.addDomainFlag(cmd)
}

// addDomainFlag is addFlags for a command that has no --data.
func (s *domainSource) addDomainFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.dir, "domain", "", "use the domain.yaml in the folder `DIR`, and its tables")
	completeFlag(cmd, "domain", cobra.ShellCompDirectiveFilterDirs)
}

func (s *domainSource) given() bool { return s.data != "" || s.dir != "" }

// dataName is the data set to load where there is no --domain.
func (s *domainSource) dataName() string { return strings.ToLower(cmp.Or(s.data, "sample")) }

func (s *domainSource) check() error {
	if s.data != "" && s.dir != "" {
		return usageErrorf("give --data or --domain, not both")
	}
	if !slices.Contains(benchmark.Names(), s.dataName()) {
		return usageErrorf("--data: no data set of questions is called %q; there are %s", s.data, strings.Join(benchmark.Names(), ", "))
	}
	return nil
}

// load reads the domain, without any questions.
func (s *domainSource) load(cmd *cobra.Command, app *App) (*domain.Domain, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	if s.dir == "" {
		return benchmark.LoadDomain(cmd.Context(), s.dataName(), app.store().Path)
	}
	d, err := domain.LoadDir(s.dir)
	if err != nil {
		return nil, err
	}
	for _, warning := range d.Warnings {
		app.notef("semparse: warning: %s", printable(warning))
	}
	return d, nil
}
