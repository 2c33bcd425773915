package msg_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The compiler cannot see inside a pattern, so a mistake in one would show only when it is said.
func TestEveryPatternAgreesWithItsArguments(t *testing.T) {
	const root = "../.."
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != root && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			files := token.NewFileSet()
			file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
			if err != nil {
				return err
			}
			for _, m := range mistakesIn(file) {
				t.Errorf("%s: %s", files.Position(m.at), m.text)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestMistakesInPatternsAreFound(t *testing.T) {
	for statement, want := range map[string]string{
		`say(msg.Pattern(typed))`:                                         "a pattern must be a constant",
		`say(msg.New("{a}").Str("a", a).Int("b", b))`:                     "no pattern has {b}",
		`say(msg.New("failed").Because(err))`:                             "no pattern has {cause}",
		`m := msg.New("{a}").Str("b", b)`:                                 "no pattern has {b}",
		`say(msg.New("{a} " + "{b}").In(tone).Str("a", a).String())`:      "{b} has no argument",
		`row.Label = msg.New("{a} {b}").Str("a", a)`:                      "{b} has no argument",
		`m := msg.New("{a}").With("a", msg.New("{b}{c}").Int("b", b))`:    "{c} has no argument",
		`say(msg.Plural(n, "{a}", "{count} {b}").Str("a", a))`:            "{b} has no argument",
		`say(to.Either(s, "{player} {a}", "{a}").Str("a", a))`:            "{player} has no argument",
		`say(to.EitherOf(s, msg.New("{a}"), msg.New("{b}")).Str("a", a))`: "{b} has no argument",
		`say(to.EitherOf(s, msg.New("{a}"), msg.New("").Str("a", a)))`:    "no pattern has {a}; {a} has no argument",
		`say(msg.New("{a"))`:                                              "unbalanced braces",
		`say(msg.New("{{a}}"))`:                                           "unbalanced braces",
		`say(to.Either(s, "a}", other))`:                                  "unbalanced braces",
		`say(msg.New("<em>a"))`:                                           "unbalanced <em> tags",
		`say(msg.New("</em>a<em>"))`:                                      "unbalanced <em> tags",
		`say(msg.New("<em><em>a</em></em>"))`:                             "unbalanced <em> tags",

		`say(msg.New("<em>{a}</em> <1%: {cause}").Str("a", a).Because(err))`:                                   "",
		`say(msg.New("{later}").Capital())`:                                                                    "",
		`m := msg.New("{a} {later}").Str("a", a)`:                                                              "",
		`var m = msg.New("{a} {later}").Str("a", a)`:                                                           "",
		`say(msg.New(pattern).Str("a", a))`:                                                                    "",
		`say(msg.New("{a}").Str(name, a))`:                                                                     "",
		`say(log.New("{").With("a", a))`:                                                                       "",
		`say(to.Either(s, "You", "{player} {a}").Str("a", a))`:                                                 "",
		`say(to.EitherOf(s, msg.New("{a}{b}").Str("b", b), msg.Plural(n, "{player}", "{count}")).Str("a", a))`: "",
		`say(to.EitherOf(s, yours, msg.New("{player}")).Str("a", a))`:                                          "",
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; func _() {"+statement+"}", parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		var found []string
		for _, m := range mistakesIn(file) {
			found = append(found, m.text)
		}
		if got := strings.Join(found, "; "); got != want {
			t.Errorf("%s gave %q, want %q", statement, got, want)
		}
	}
}

type mistake struct {
	at   token.Pos
	text string
}

// A checker finds the mistakes in one file.
type checker struct {
	inMsg    bool
	mistakes []mistake
	// read holds the calls that have been checked as part of a longer chain.
	read map[*ast.CallExpr]bool
	// assigned holds what is put in a variable, which may be given more arguments later.
	assigned map[ast.Expr]bool
}

// A chain is what some calls show of the message that they make.
type chain struct {
	// names holds those in its patterns, and missing those that have no argument yet.
	names, missing []string
	// known is set if all its patterns are literals, and filling once it is given an argument.
	known, filling bool
}

func mistakesIn(file *ast.File) []mistake {
	c := checker{inMsg: file.Name.Name == "msg", read: map[*ast.CallExpr]bool{}, assigned: map[ast.Expr]bool{}}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ValueSpec:
			for _, value := range node.Values {
				c.assigned[value] = true
			}
		case *ast.AssignStmt:
			for i, value := range node.Rhs {
				_, c.assigned[value] = node.Lhs[i].(*ast.Ident)
			}
		case *ast.CallExpr:
			c.check(node)
		}
	}
	return c.mistakes
}

func (c *checker) report(node ast.Node, text string) {
	c.mistakes = append(c.mistakes, mistake{node.Pos(), text})
}

func (c *checker) check(call *ast.CallExpr) {
	if _, name := c.callee(call); name == "msg.Pattern" {
		c.report(call, "a pattern must be a constant")
	}
	if c.read[call] {
		return
	}
	if made := c.follow(call); made.filling && !c.assigned[call] {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(made.missing))) {
			c.report(call, fmt.Sprintf("{%s} has no argument", name))
		}
	}
}

// callee names a function of msg as "msg.New", and a method as "With", beside its receiver.
func (c *checker) callee(call *ast.CallExpr) (receiver ast.Expr, name string) {
	switch fun := ast.Unparen(call.Fun).(type) {
	case *ast.Ident:
		if c.inMsg {
			return nil, "msg." + fun.Name
		}
	case *ast.SelectorExpr:
		if from, ok := fun.X.(*ast.Ident); ok && from.Name == "msg" {
			return nil, "msg." + fun.Sel.Name
		}
		return fun.X, fun.Sel.Name
	}
	return nil, ""
}

// follow reads a chain back to where its message is made. Anything else gives the zero chain.
func (c *checker) follow(expr ast.Expr) chain {
	call, ok := ast.Unparen(expr).(*ast.CallExpr)
	if !ok {
		return chain{}
	}
	c.read[call] = true
	receiver, name := c.callee(call)
	switch args := call.Args; {
	case name == "msg.New" && len(args) == 1:
		return c.pattern(args[0])
	case name == "msg.Plural" && len(args) == 3:
		return c.pattern(args[1]).or(c.pattern(args[2])).given("count")
	case name == "Either" && len(args) == 3:
		return c.pattern(args[1]).or(c.pattern(args[2]).given("player"))
	case name == "Between" && len(args) == 5:
		return c.pattern(args[2]).given("target").or(c.pattern(args[3]).given("player")).or(c.pattern(args[4]).given("player").given("target"))
	case name == "EitherOf" && len(args) == 3:
		return c.follow(args[1]).or(c.follow(args[2]).given("player"))
	case name == "Because":
		return c.fill(call, c.follow(receiver), "cause")
	case (name == "With" || name == "Str" || name == "Int") && len(args) == 2:
		made := c.follow(receiver)
		if argument, ok := literal(args[0]); ok {
			return c.fill(args[0], made, argument)
		}
		made.missing = nil // It could be any of them.
		return made
	case name == "In", name == "Em", name == "Capital", name == "Stop":
		return c.follow(receiver)
	}
	return chain{}
}

func (c *checker) fill(at ast.Node, made chain, name string) chain {
	if made.known && !slices.Contains(made.names, name) {
		c.report(at, fmt.Sprintf("no pattern has {%s}", name))
	}
	made.filling = true
	return made.given(name)
}

var (
	placeholder = regexp.MustCompile(`\{([^{}]+)\}`)
	emTag       = regexp.MustCompile(`</?em>`)
)

func (c *checker) pattern(expr ast.Expr) chain {
	text, ok := literal(expr)
	if !ok {
		return chain{}
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
		c.report(expr, "unbalanced braces")
		return chain{}
	}
	if tags := emTag.FindAllString(text, -1); strings.Join(tags, "") != strings.Repeat("<em></em>", len(tags)/2) {
		c.report(expr, "unbalanced <em> tags")
	}
	var names []string
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return chain{names: names, missing: names, known: true}
}

// literal reads a string that is written out, in one piece or several.
func literal(expr ast.Expr) (string, bool) {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(expr.X)
		right, rightOK := literal(expr.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func (a chain) or(b chain) chain {
	return chain{slices.Concat(a.names, b.names), slices.Concat(a.missing, b.missing), a.known && b.known, a.filling || b.filling}
}

func (a chain) given(name string) chain {
	a.missing = slices.DeleteFunc(slices.Clone(a.missing), func(missing string) bool { return missing == name })
	return a
}
