// Package bench times the built program as users run it. "make bench" runs it.
package bench
