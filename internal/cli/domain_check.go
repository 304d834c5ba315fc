package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/questions/domain"
)

// domainReport is what "domain check" finds.
type domainReport struct {
	Types    []typeReport `json:"types"`
	Warnings []string     `json:"warnings"`
}

type typeReport struct {
	Name     string   `json:"name"`
	Entities int      `json:"entities"`
	Examples []string `json:"examples"`
}

func domainCheckCommand(app *App) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check DIR",
		Short:   "Find the mistakes in an edited domain",
		Example: `  semparse domain check shop`,
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			d, err := domain.LoadDir(args[0])
			if err != nil {
				return err
			}
			report := domainReport{Types: reportTypes(d), Warnings: append([]string{}, d.Warnings...)}
			if app.JSON {
				return app.printJSON(report)
			}
			app.printDomainReport(report)
			return nil
		},
	}
	return cmd
}

func reportTypes(d *domain.Domain) []typeReport {
	var types []typeReport
	for _, t := range d.EntityTypes() {
		r := typeReport{t.Name, t.Size, []string{}}
		for e := range domain.Entity(min(t.Size, 3)) {
			name, _ := t.NameOf(t.First + e)
			r.Examples = append(r.Examples, name)
		}
		types = append(types, r)
	}
	return types
}

func (app *App) printDomainReport(report domainReport) {
	var rows [][]string
	for _, t := range report.Types {
		rows = append(rows, []string{t.Name, strconv.Itoa(t.Entities), strings.Join(t.Examples, "; ")})
	}
	app.printTable([]string{"type", "entities", "such as"}, rows)
	for _, warning := range report.Warnings {
		app.warnf("%s", printable(warning))
	}
}
