package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/config"
	"semparse/internal/questions/domain"
	"semparse/internal/questions/lpsolve"
	"semparse/internal/questions/parser"
	"semparse/internal/questions/store"
	"semparse/internal/questions/text"
	"semparse/internal/questions/train"
)

func questionCommands(app *App) []*cobra.Command {
	return []*cobra.Command{
		newSelftrainCommand(app), newResponseCommand(app), newSupervisedCommand(app),
		newAskCommand(app), newParseCommand(app), newExecCommand(app), newEvalCommand(app),
	}
}

// parserSource is the flags that say which parser to use: a stored model or
// the untrained one, its domain and its solver.
type parserSource struct {
	domainSource
	model, solver string
}

func (s *parserSource) addSolverFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.solver, "solver", string(parser.Search), "find the best parse by `SOLVER`: search or lpsolve")
	completeFlag(cmd, "solver", cobra.ShellCompDirectiveNoFileComp, string(parser.Search), string(parser.LPSolve))
}

func (s *parserSource) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.model, "model", "", "use the model in the run folder `DIR`")
	completeFlag(cmd, "model", cobra.ShellCompDirectiveFilterDirs)
	s.domainSource.addFlags(cmd)
	s.addSolverFlag(cmd)
}

func (s *parserSource) check() error {
	s.solver = strings.ToLower(s.solver)
	if !slices.Contains([]parser.Solver{parser.Search, parser.LPSolve}, parser.Solver(s.solver)) {
		return usageErrorf("--solver: %q is neither search nor lpsolve", s.solver)
	}
	if parser.Solver(s.solver) == parser.LPSolve && !lpsolve.Available {
		return lpsolve.ErrUnavailable
	}
	return s.domainSource.check()
}

// open makes the parser.
func (s *parserSource) open(cmd *cobra.Command, app *App) (*parser.Parser, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	if s.model == "" {
		d, err := s.load(cmd, app)
		if err != nil {
			return nil, err
		}
		p, _, err := s.untrained(app, d)
		return p, err
	}
	if cmd.Flags().Changed("config") {
		return nil, usageErrorf("a model keeps the configuration that it was trained with; --set changes single settings")
	}
	m, language, err := store.Open(s.model)
	if err != nil {
		return nil, err
	}
	app.configured = true
	if err := config.Apply(app.Sets, &m.Settings); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(app.Sets, func(set string) bool { return strings.HasPrefix(set, "weights") }) {
		return nil, usageErrorf("--set: weights are the start of training; a model has its own")
	}
	var d *domain.Domain
	if s.given() {
		d, err = s.load(cmd, app)
	} else {
		d, err = store.OpenDomain(s.model)
	}
	if err != nil {
		return nil, err
	}
	return s.newParser(d, language, m)
}

// untrained makes the parser of the initial model that --config describes.
func (s *parserSource) untrained(app *App, d *domain.Domain) (*parser.Parser, train.Settings, error) {
	var settings train.Settings
	if err := app.loadSettings(config.Questions, &settings); err != nil {
		return nil, settings, err
	}
	dir := s.dir
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		dir = filepath.Dir(dir)
	}
	language, err := store.Language(d.Language, dir)
	if err != nil {
		return nil, settings, err
	}
	p, err := s.newParser(d, language, parser.Initial(settings.Settings))
	return p, settings, err
}

func (s *parserSource) newParser(d *domain.Domain, l *text.Language, m *parser.Model) (*parser.Parser, error) {
	p, err := parser.New(d, l, m)
	if err == nil && s.solver != "" {
		p.Solver = parser.Solver(s.solver)
	}
	return p, err
}

// treeNote returns a function that says, once, that a model which wants
// dependency trees has been given a question without one.
func (app *App) treeNote(p *parser.Parser) func(parser.Question) {
	said := !p.Space.WantsTree()
	return func(q parser.Question) {
		if !said && q.Heads == nil {
			said = true
			app.notef("semparse: note: this model measures distance along dependency trees; for questions not given as CoNLL-U it uses word order")
		}
	}
}

func share(x float64) string { return fmt.Sprintf("%.3f", x) }
