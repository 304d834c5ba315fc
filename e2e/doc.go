// Package e2e tests the built program from outside: the manual's commands,
// reports in a browser and, with the build tag "slow", kills, Slurm and installs.
package e2e
