package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"semparse/internal/fragments/inventory"
)

type fragmentsShowOptions struct {
	model, word, export string
	classes             []int32
	top                 int
	ranking             termRanking
}

// fragmentsListing is the output of fragments show --json.
type fragmentsListing struct {
	Summary inventory.Summary `json:"summary"`
	Units   []inventory.Unit  `json:"units"`
	Classes []inventory.Class `json:"classes"`
}

func fragmentsShowCommand(app *App) *cobra.Command {
	var o fragmentsShowOptions
	cmd := &cobra.Command{
		Use:   "show --model DIR [WORD...]",
		Short: "Browse the learned units and classes, or export terms and synonyms",
		Long: `Browse the learned units by size and count, and the classes with their fragments
and roles. With words, show the fragments that have them, and their classes.

--export writes a whole list as TSV, or as JSON Lines with --json:
  terms     the terms, best first, with their classes, synonyms and written forms
  synonyms  each set of spellings and abbreviations that name one thing
  classes   each class with all its fragments

Terms are ranked by how particular they are to this text, against general English
or against the text that --against names.`,
		Example: `  semparse fragments show --model runs/genia
  semparse fragments show --model runs/genia cells
  semparse fragments show --model runs/genia --class 12 --top 50
  semparse fragments show --model runs/genia --export terms > terms.tsv
  semparse fragments show --model runs/genia --export terms --against news/`,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(app, cmd, args) },
	}
	analysisFlag(cmd, &o.model)
	cmd.Flags().StringVar(&o.word, "word", "", "look up `WORD`, as an argument does")
	cmd.Flags().Int32SliceVar(&o.classes, "class", nil, "show the class `ID`; may be repeated")
	cmd.Flags().IntVar(&o.top, "top", 10, "list `N` of each kind; 0 lists all")
	cmd.Flags().StringVar(&o.export, "export", "", "write the whole `LIST`: terms, synonyms or classes")
	o.ranking.addFlags(cmd)
	completeFlag(cmd, "export", cobra.ShellCompDirectiveNoFileComp, "terms", "synonyms", "classes")
	return cmd
}

func (o *fragmentsShowOptions) run(app *App, cmd *cobra.Command, args []string) error {
	words := strings.Fields(o.word + " " + strings.Join(args, " "))
	switch {
	case !slices.Contains([]string{"", "terms", "synonyms", "classes"}, o.export):
		return usageErrorf("--export takes terms, synonyms or classes, not %q", o.export)
	case o.export != "" && len(words)+len(o.classes) > 0:
		return usageErrorf("--export writes a whole list, and takes no word or --class")
	case o.export != "terms" && o.ranking.isSet(cmd):
		return usageErrorf("--against, --min-score and --weights are for --export terms")
	case o.top < 0:
		return usageErrorf("--top must be 0 or more")
	case o.top == 0:
		o.top = math.MaxInt
	}
	c, a, err := readAnalysis(app, o.model)
	if err != nil {
		return err
	}
	switch o.export {
	case "terms":
		return o.ranking.exportTerms(app, cmd, c, a)
	case "synonyms":
		return exportSynonyms(app, c, a)
	case "classes":
		return exportClasses(app, inventory.New(c, a))
	}
	listing, err := o.list(inventory.New(c, a), words)
	if err != nil {
		return err
	}
	if app.JSON {
		return app.printJSON(listing)
	}
	listing.print(app, len(words) == 0)
	return nil
}

func (o *fragmentsShowOptions) list(inv *inventory.Inventory, words []string) (fragmentsListing, error) {
	const classesOfWord = 3
	listing := fragmentsListing{Summary: inv.Summary(), Units: []inventory.Unit{}, Classes: []inventory.Class{}}
	ids, roles := o.classes, o.top
	switch {
	case len(words) > 0:
		listing.Units = inv.Lookup(words, o.top)
		if len(listing.Units) == 0 {
			return listing, fmt.Errorf("no fragment of %s has %q", o.model, strings.Join(words, " "))
		}
		for _, unit := range listing.Units {
			if len(ids) < classesOfWord && !slices.Contains(ids, unit.Class) {
				ids = append(ids, unit.Class)
			}
		}
	case len(ids) == 0:
		listing.Units, ids, roles = inv.Units(o.top), inv.ClassIDs(), max(1, o.top/3)
		ids = ids[:min(o.top, len(ids))]
	}
	for _, id := range ids {
		class, ok := inv.Class(id, o.top, roles)
		if !ok {
			return listing, fmt.Errorf("%s has no class %d", o.model, id)
		}
		listing.Classes = append(listing.Classes, class)
	}
	return listing, nil
}

func (l *fragmentsListing) print(app *App, bySize bool) {
	s := l.Summary
	app.printf("%d documents, %d sentences, %d content words: %d multi-word units used twice or more, %d classes\n",
		s.Documents, s.Sentences, s.Words, s.Units, s.Classes)
	var rows [][]string
	for i, unit := range l.Units {
		if bySize && i > 0 && unit.Size > l.Units[i-1].Size && l.Units[i-1].Size < inventory.LargestSize {
			rows = append(rows, nil)
		}
		rows = append(rows, []string{strconv.Itoa(unit.Size), strconv.Itoa(unit.Count), strconv.Itoa(int(unit.Class)), unit.Text})
	}
	if len(rows) > 0 {
		app.printf("\n")
		app.printTable([]string{"words", "uses", "class", "fragment"}, rows)
	}
	for _, class := range l.Classes {
		app.printf("\nclass %d: %d uses of %d fragments\n  %s\n", class.ID, class.Count, class.Distinct, countList(class.Fragments))
		for _, role := range class.Roles {
			app.printf("  role %d, %s: %s\n", role.ID, countList(role.Labels), countList(role.Fillers))
		}
	}
}

func countList(counts []inventory.Count) string {
	items := make([]string, len(counts))
	for i, c := range counts {
		items[i] = fmt.Sprintf("%s (%d)", printable(c.Text), c.Count)
	}
	return strings.Join(items, ", ")
}

func exportClasses(app *App, inv *inventory.Inventory) error {
	type member struct {
		Class int32 `json:"class"`
		inventory.Count
	}
	var members []member
	for _, id := range inv.ClassIDs() {
		class, _ := inv.Class(id, math.MaxInt, 0)
		for _, fragment := range class.Fragments {
			members = append(members, member{id, fragment})
		}
	}
	return writeRecords(app, members, []string{"class", "text", "count"}, func(m member) []string {
		return []string{strconv.Itoa(int(m.Class)), m.Text, strconv.Itoa(m.Count.Count)}
	})
}
