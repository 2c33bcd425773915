package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"sync"

	"github.com/tdewolff/minify/v2/js"

	"parlour/internal/front/markup"
)

//go:embed static
var static embed.FS

// icons are in every page.
//
//go:embed icons.svg
var icons string

// kinds is ours because a system's own may be wrong: Windows can call a script plain text.
var kinds = map[string]string{
	".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".svg": "image/svg+xml", ".woff2": "font/woff2",
}

// The two style sheets that pages load.
const plainSheet, playSheet = "plain-page.css", "play-page.css"

// sheets lists the files of each, which are joined to save requests.
var sheets = map[string][]string{
	plainSheet: {"base", "frame", "rows", "pages", "menu"},
	playSheet:  {"base", "frame", "rows", "play", "lobby", "table"},
}

// printScript is the one script that ordinary pages do not load.
const printScript = "print.js"

// assets are the files that never change while the program is the same.
type assets struct {
	files map[string]asset
	// version is in their addresses, so that a browser may keep them for good.
	version string
	scripts []string
}

type asset struct {
	data   []byte
	packed func() []byte
}

func newAssets(looks markup.Looks) assets {
	a := assets{files: map[string]asset{}}
	add := func(name string, data []byte) {
		a.files[name] = asset{data, sync.OnceValue(func() []byte { return zip(data) })}
	}
	names, _ := fs.Glob(static, "static/*") // The pattern is well formed.
	for _, name := range names {
		data, _ := static.ReadFile(name) // It has just been listed.
		name = path.Base(name)
		if path.Ext(name) == ".js" {
			data = minified(data)
			if name != printScript {
				a.scripts = append(a.scripts, name)
			}
		}
		add(name, data)
	}
	for sheet, parts := range sheets {
		var whole []byte
		for _, part := range parts {
			whole = append(whole, a.files[part+".css"].data...)
		}
		add(sheet, whole)
	}
	for _, look := range looks {
		add(styleOf(look), []byte(look.Style))
		add(emblemOf(look), []byte(look.Emblem))
	}
	all := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		all.Write(a.files[name].data)
	}
	a.version = hex.EncodeToString(all.Sum(nil)[:5])
	return a
}

// minified leaves out of a script its types and comments, which are much of its weight even when packed.
func minified(script []byte) []byte {
	var small bytes.Buffer
	if err := js.Minify(nil, &small, bytes.NewReader(script), nil); err != nil {
		panic(err) // The scripts are part of the program.
	}
	return small.Bytes()
}

func styleOf(look markup.Look) string { return "game-" + look.Name + ".css" }

func emblemOf(look markup.Look) string { return "game-" + look.Name + ".svg" }

func (a assets) serve(out http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	file, found := a.files[name]
	if !found {
		http.NotFound(out, r)
		return
	}
	if r.PathValue("version") == a.version {
		out.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	}
	pack := func([]byte) []byte { return file.packed() }
	if path.Ext(name) == ".woff2" { // It is packed already.
		pack = nil
	}
	send(out, r, http.StatusOK, kinds[path.Ext(name)], file.data, pack)
}

func (v *visit) asset(name string) string {
	return v.link("static/" + v.site.assets.version + "/" + name)
}
