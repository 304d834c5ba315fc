package batch

import (
	"path/filepath"

	"semparse/internal/output"
)

func (b Batch) logFile(job Job) output.File {
	return output.File{Path: filepath.Join(b.LogDir(), job.Name+".txt"), Mark: "$ semparse ", Working: true}
}

func (b Batch) outcomeFile(job Job) output.File {
	return output.File{Path: filepath.Join(b.LogDir(), job.Name+".json"), Mark: `"cpu_seconds":`, Working: true}
}

func (b Batch) slurmDir() string { return filepath.Join(b.Dir, "slurm") }

func (b Batch) planFile() output.File {
	return output.File{Path: filepath.Join(b.slurmDir(), "plan.json"), Mark: "{\n  \"program\": ", Working: true}
}

func (b Batch) scriptFile() output.File {
	return output.File{Path: filepath.Join(b.slurmDir(), "job.sh"), Mark: " " + TaskCommand + " ", Working: true}
}

// submissionFile holds what sbatch said of the array that is at work.
func (b Batch) submissionFile() output.File {
	return output.File{Path: filepath.Join(b.slurmDir(), "submitted.json"), Mark: `{"job":`, Working: true}
}

// checkLogs refuses, before any run is made, to write logs over a user's files.
func (b Batch) checkLogs() error {
	for _, job := range b.Jobs {
		if err := output.Check(b.logFile(job), b.outcomeFile(job)); err != nil {
			return err
		}
	}
	return nil
}
