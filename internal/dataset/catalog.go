// Package dataset fetches the public data sets, each file pinned by its commit
// and git blob id. It does not read them.
package dataset

import (
	_ "embed"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
)

//go:embed files.tsv
var pins string

// GeniaCredit is the line that GENIA's licence requires wherever its annotations are used.
const GeniaCredit = "Corpus annotations (c) GENIA Project"

// File is one pinned file of a public repository.
type File struct {
	Name   string // short, and unique among all sets
	Source string // OWNER/REPO/COMMIT/PATH, below the host or a mirror
	Blob   string // its git blob id
	Size   int64  // 0 where it is not known
}

// Set is a data set that users can name.
type Set struct {
	Name    string   `json:"name"`
	About   string   `json:"about"`
	Licence string   `json:"licence"`
	Credit  string   `json:"credit"` // who made it, and any line that its licence requires
	Files   []string `json:"files"`
}

// Sets lists the data sets in the order that users see them.
func Sets() []Set {
	geo := func(more ...string) []string { return append([]string{"corpus.xml", "geobase"}, more...) }
	const (
		gpl        = "GPL-2.0"
		gplAndIDs  = "GPL-2.0; none stated for the split"
		ccBy       = "CC BY 3.0 (annotations)"
		shareAlike = "CC BY-SA 4.0"

		geoquery = "Zelle and Mooney (1996), and Mooney's group at the University of Texas at Austin"
		aligned  = geoquery + "; split as in Locatelli and Quattoni (2022)"
		spider   = "Yu et al. (2018); synonyms by Gan et al. (2021)"
	)
	// The standard split also decides which questions are in no test set.
	standard := []string{"fold-0-train.ids", "fold-0-test.ids"}
	var trees []string
	for _, part := range []string{"dev", "test", "future_use", "train"} {
		trees = append(trees, part+".conllu.stanford", part+"_per_sentence.pmids")
	}
	return []Set{
		{"sample", "built in: model-written questions and parsed sentences", "MIT", "This project", []string{}},
		{"geo-clarke", "Geoquery, the first paper's 250/250 split", gplAndIDs, geoquery + "; split as in Clarke et al. (2010)", geo(standard...)},
		{"geo880", "Geoquery, the standard 600/280 split", gplAndIDs, geoquery + "; split as in Zettlemoyer and Collins (2005)", geo(standard...)},
		{"geo880-query", "Geoquery, tested on unseen kinds of query", gplAndIDs, aligned, geo(append(standard, "query-test.ids")...)},
		{"geo880-length", "Geoquery, tested on the longest queries", gplAndIDs, aligned, geo(append(standard, "length-test.ids")...)},
		{
			"geo880-de", "Geoquery in German, 600/280", "GPL-2.0; none stated for the German", geoquery + "; German from Jones, Johnson and Goldwater (2012)",
			geo(append(standard, "geoFunql-de.corpus", "geoFunql-de.init.corpus")...),
		},
		{"geo250-es", "Geoquery in Spanish, 123/127", gpl, geoquery, geo(standard...)},
		{"geo250-ja", "Geoquery in romanised Japanese, 123/127", gpl, geoquery, geo(standard...)},
		{"geo250-tr", "Geoquery in Turkish, 123/127", gpl, geoquery, geo(standard...)},
		{
			"jobs", "Jobs640, 500/140", "presumed " + gpl, "Mooney's group at the University of Texas at Austin; FunQL forms by Guo et al. (2020)",
			[]string{"job_funql_train_fixed.tsv", "job_funql_test_fixed.tsv", "jobdata"},
		},
		{"spider", "Spider's training questions, on 134 of its databases", shareAlike, spider, filesUnder("spider/")},
		{"spider-syn", "The same, with synonyms for the schemas' words", shareAlike + "; MIT for the synonyms", spider, filesUnder("spider/")},
		{"everyday", "Seven public tables and databases, for fitting", "MIT, CC0 or none stated, by table", "Each table's makers, whom tuning/README.md names", filesUnder("everyday/")},
		{"genia", "GENIA, 1,999 abstracts as dependency trees", ccBy, GeniaCredit, append([]string{"GENIA_LICENSE"}, trees...)},
		{"genia-terms", "GENIA's annotated terms", ccBy, GeniaCredit, []string{"GENIA_LICENSE", "GENIAcorpus3.02.tgz"}},
		{"usp-questions", "2,000 questions on GENIA by Poon and Domingos", "none stated", "Poon and Domingos (2009)", []string{"question.sbj.txt", "question.obj.txt"}},
	}
}

// Notice credits the set, for whoever is given its files.
func (s Set) Notice() string { return fmt.Sprintf("%s: %s. Licence: %s.", s.Name, s.Credit, s.Licence) }

// filesUnder lists the files whose short names have a prefix.
func filesUnder(prefix string) (names []string) {
	for _, f := range Files() {
		if strings.HasPrefix(f.Name, prefix) {
			names = append(names, f.Name)
		}
	}
	return names
}

// Find returns the data set of that name.
func Find(name string) (Set, error) {
	var names []string
	for _, set := range Sets() {
		if strings.EqualFold(set.Name, name) {
			return set, nil
		}
		names = append(names, set.Name)
	}
	return Set{}, fmt.Errorf("unknown data set %q; there are %s", name, strings.Join(names, ", "))
}

// Files lists every pinned file.
func Files() []File {
	var files []File
	for _, line := range strings.Split(strings.TrimSpace(pins), "\n")[1:] {
		cells := strings.Split(line, "\t")
		size, _ := strconv.ParseInt(cells[5], 10, 64)
		files = append(files, File{Name: cells[0], Source: path.Join(cells[1:4]...), Blob: cells[4], Size: size})
	}
	return files
}

func (s Store) file(name string) (File, error) {
	i := slices.IndexFunc(s.Files, func(f File) bool { return f.Name == name })
	if i < 0 {
		return File{}, fmt.Errorf("no data set has a file %q", name)
	}
	return s.Files[i], nil
}

// CreditFor gives the credit that must go with what is made from inputs of these names, or "".
// A file counts as GENIA if its name says so.
func CreditFor(inputs ...string) string {
	if !strings.Contains(strings.ToLower(strings.Join(inputs, " ")), "genia") {
		return ""
	}
	return GeniaCredit + ". They are used under CC BY 3.0, and the abstracts are from PubMed."
}
