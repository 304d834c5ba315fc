package cli

import (
	"os"
	"path/filepath"

	"semparse/internal/fragments/answer"
	"semparse/internal/fragments/corpus"
)

// The sizes of an analysis, in bytes, from which its index of facts is kept on disk.
const (
	// storeIndexFrom is where reading the text again for each question begins to be felt.
	storeIndexFrom = 4 << 20
	// prepareIndexFrom is where even the first question would wait for seconds.
	prepareIndexFrom = 32 << 20
)

// analysisPath returns the file that --model stands for.
func analysisPath(model string) string {
	if info, err := os.Stat(model); err == nil && info.IsDir() {
		return filepath.Join(model, corpus.AnalysisFile)
	}
	return model
}

func hasSize(path string, atLeast int64) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() >= atLeast
}

// openIndex returns the index of a model's facts. That of a large text is stored beside it, where that is possible.
func openIndex(app *App, model string) (*answer.Index, error) {
	var store *answer.Store
	if path := analysisPath(model); model != "-" && hasSize(path, storeIndexFrom) {
		var err error
		if store, err = answer.NewStore(path); err != nil {
			return nil, err
		}
		if index := store.Open(); index != nil {
			return index, nil
		}
	}
	text, err := readFacts(app, model, true)
	if err != nil {
		return nil, err
	}
	if store != nil {
		if err := store.Save(text); err != nil {
			app.warnf("the index of facts was not kept, so each ask reads the whole text: %v", err)
		} else if index := store.Open(); index != nil {
			app.notef("Indexed the facts in %s, so that questions are quick.", store.Path)
			return index, nil
		}
	}
	return answer.NewIndex(text)
}

// prepareIndex follows the writing of an analysis. It indexes a large one, and drops the index of any earlier one.
func prepareIndex(app *App, model string) error {
	path := analysisPath(model)
	if !hasSize(path, prepareIndexFrom) {
		_ = answer.RemoveStore(answer.StorePath(path)) // one that stays is out of date, and so is never read
		return nil
	}
	index, err := openIndex(app, model)
	if err != nil {
		return err
	}
	return index.Close()
}
