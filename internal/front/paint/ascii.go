package paint

// toASCII stands in for the characters of frames and art. It leaves letters
// alone, because those are the user's words.
func toASCII(r rune) rune {
	switch r {
	case '─', '·', '▁':
		return '-'
	case '━', '═':
		return '='
	case '│', '┃', '║', '▮':
		return '|'
	case '╭', '╮', '…':
		return '.'
	case '╰', '╯':
		return '\''
	case '┌', '┐', '└', '┘', '├', '┤', '┬', '┴', '┼', '┏', '┓', '┗', '┛', '┻', '┑', '╔', '╗', '╚', '╝':
		return '+'
	case '█', '▆', '■', '▄', '▀':
		return '#'
	case '♥', '★', '✦', '•', '●':
		return '*'
	case '→', '▸', '›':
		return '>'
	case '←', '◂', '‹':
		return '<'
	case '↑', '▲':
		return '^'
	case '↓', '▼':
		return 'v'
	}
	return r
}
