package cli

import "golang.org/x/sys/windows"

func systemLanguages() []string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // With none, it is English.
	return languages
}
