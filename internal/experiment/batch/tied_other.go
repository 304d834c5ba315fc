//go:build !linux

package batch

import "os/exec"

// runTied runs cmd. If this process is killed, the child finishes its run alone.
func runTied(cmd *exec.Cmd) error { return cmd.Run() }
