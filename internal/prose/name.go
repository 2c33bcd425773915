package prose

import "strings"

// Name is a typed name as it is shown, or "" if there would be nothing to see.
func Name(typed string) string { return Clean(typed) }

// SameName reports whether two names could be taken for each other.
func SameName(a, b string) bool { return strings.EqualFold(a, b) }
