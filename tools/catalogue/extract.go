package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"parlour/internal/msg"
)

// A use is a message, and the files that say it.
type use struct {
	msg.Source
	files []string
}

func (u use) where() string { return strings.Join(u.files, " ") }

// extract lists every constant that the program uses as a msg.Pattern, in the order of the source.
func extract(root string) ([]use, error) {
	const mode = packages.NeedName | packages.NeedFiles | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: mode}, "./internal/...")
	if err != nil {
		return nil, err
	} else if packages.PrintErrors(loaded) > 0 {
		return nil, errors.New("the code does not compile")
	}
	slices.SortFunc(loaded, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	var uses []use
	places := map[[2]string]int{} // A catalogue knows a message by its sense and its singular.
	for _, pkg := range loaded {
		if strings.Contains(pkg.PkgPath, "test") {
			continue
		}
		for _, file := range pkg.Syntax {
			name := filepath.Base(pkg.Fset.File(file.Pos()).Name())
			name = strings.TrimPrefix(pkg.PkgPath, "parlour/internal/") + "/" + strings.Replace(name, "_templ.go", ".templ", 1)
			for _, source := range sourcesIn(file, pkg.TypesInfo) {
				key := [2]string{source.Sense, source.Text}
				if _, seen := places[key]; !seen {
					places[key], uses = len(uses), append(uses, use{Source: source})
				}
				u := &uses[places[key]]
				if u.Plural != source.Plural {
					return nil, fmt.Errorf("%s: %q has another plural in %s; give one of them a sense", name, source.Text, u.where())
				} else if !slices.Contains(u.files, name) {
					u.files = append(u.files, name)
				}
			}
		}
	}
	return uses, nil
}

func sourcesIn(file *ast.File, info *types.Info) (sources []msg.Source) {
	pattern := func(expr ast.Expr) string {
		if known := info.Types[expr]; known.Value != nil && known.Type.String() == "parlour/internal/msg.Pattern" {
			return constant.StringVal(known.Value)
		}
		return ""
	}
	ast.Inspect(file, func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "msg.Plural" {
			sources = append(sources, msg.SourceOf(pattern(call.Args[1]), pattern(call.Args[2])))
			return false
		} else if expr, ok := node.(ast.Expr); ok && pattern(expr) != "" {
			sources = append(sources, msg.SourceOf(pattern(expr), ""))
			return false
		}
		return true
	})
	return sources
}
