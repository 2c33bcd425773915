//go:build !windows

package cli

// systemLanguages has nothing to add to the environment.
func systemLanguages() []string { return nil }
