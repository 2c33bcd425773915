package tui

func hasJobControl() bool { return false }
