package batch

import (
	"os/exec"
	"runtime"
	"syscall"
)

// runTied runs cmd so that it dies with this process, and so frees its folder.
// In a process group of its own it gets one Ctrl-C, ours, and has time to save.
func runTied(cmd *exec.Cmd) error {
	// Linux sends the signal when the thread that started the child ends.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
	return cmd.Run()
}
