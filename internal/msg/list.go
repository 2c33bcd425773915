package msg

// Join puts whole sentences one after another. It is not for building a sentence out of parts.
func Join(sentences ...Message) Message { return between(" ", sentences) }

// List puts commas between some items.
func List(items ...Message) Message { return between(", ", items) }

// Clauses puts semicolons between some items, which may have commas of their own.
func Clauses(items ...Message) (all Message) {
	for _, item := range items {
		if all.IsZero() {
			all = item
		} else if !item.IsZero() {
			all = New("{first}; {next}").With("first", all).With("next", item)
		}
	}
	return all
}

// And lists items as in "a, b and c".
func And(items ...Message) Message { return listOf(New("{first} and {last}"), items) }

// Or lists items as in "a, b or c".
func Or(items ...Message) Message { return listOf(New("{first} or {last}"), items) }

func listOf(ending Message, items []Message) Message {
	last := len(items) - 1
	if last < 1 {
		return List(items...)
	}
	return ending.With("first", List(items[:last]...)).With("last", items[last])
}

func between(gap string, parts []Message) Message {
	joined := Message{form: sequence, text: gap, args: make([]argument, 0, len(parts))}
	for _, part := range parts {
		if !part.IsZero() {
			joined.args = append(joined.args, argument{value: part})
		}
	}
	if len(joined.args) == 0 {
		return Message{}
	}
	return joined
}

// Each makes a message of each item, ready for a list.
func Each[T any](items []T, say func(T) Message) []Message {
	messages := make([]Message, len(items))
	for i, item := range items {
		messages[i] = say(item)
	}
	return messages
}
