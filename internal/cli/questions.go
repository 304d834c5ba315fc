package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/engine"
	"semparse/internal/questions/paper"
	"semparse/internal/questions/paper/lpsolve"
	"semparse/internal/questions/text"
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
	cmd.Flags().StringVar(&s.solver, "solver", string(paper.Search), "find the best parse by `SOLVER`: search or lpsolve")
	completeFlag(cmd, "solver", cobra.ShellCompDirectiveNoFileComp, string(paper.Search), string(paper.LPSolve))
}

func (s *parserSource) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.model, "model", "", "use the model in the run folder `DIR`")
	completeFlag(cmd, "model", cobra.ShellCompDirectiveFilterDirs)
	s.domainSource.addFlags(cmd)
	s.addSolverFlag(cmd)
	s.addTimeoutFlag(cmd)
}

func (s *parserSource) check() error {
	s.solver = strings.ToLower(cmp.Or(s.solver, string(paper.Search)))
	if !slices.Contains([]paper.Solver{paper.Search, paper.LPSolve}, paper.Solver(s.solver)) {
		return usageErrorf("--solver: %q is neither search nor lpsolve", s.solver)
	}
	if paper.Solver(s.solver) == paper.LPSolve && !lpsolve.Available {
		return lpsolve.ErrUnavailable
	}
	return s.domainSource.check()
}

// open opens the engine, which the caller must Close.
func (s *parserSource) open(cmd *cobra.Command, app *App) (*engine.Engine, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	o := engine.Options{
		Model: s.model, Config: app.Config, Sets: app.Sets, Data: app.store(),
		Solver: paper.Solver(s.solver), Seed: app.Seed, Timeout: s.timeout,
	}
	switch {
	case s.model != "" && cmd.Flags().Changed("config"):
		return nil, usageErrorf("a model keeps the configuration that it was trained with; --set changes single settings")
	case s.model != "" && slices.ContainsFunc(app.Sets, func(set string) bool { return strings.HasPrefix(set, "weights") }):
		return nil, usageErrorf("--set: weights are the start of training; a model has its own")
	case s.model == "" || s.given():
		o.Domain = s.domain()
	}
	app.configured = true
	e, err := engine.Open(cmd.Context(), o)
	if err != nil {
		return nil, err
	}
	if s.model == "" {
		s.noteSample(app)
	}
	app.noteWarnings(e.Domain, e.Source)
	for _, note := range e.Notes {
		app.notef("semparse: note: %s", printable(note))
	}
	return e, nil
}

// treeNote returns a function that says, once, that a model which wants
// dependency trees has been given a question without one.
func (app *App) treeNote(e *engine.Engine) func(text.Question) {
	p, ok := e.Parser.(*paper.Parser)
	said := !ok || !p.WantsTree()
	return func(q text.Question) {
		if !said && q.Heads == nil {
			said = true
			app.notef("semparse: note: this model measures distance along dependency trees; " +
				"for a question with no tree over its words it uses word order")
		}
	}
}

func share(x float64) string { return fmt.Sprintf("%.3f", x) }
