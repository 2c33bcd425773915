package markup

import (
	"cmp"
	"context"
	"hash/maphash"
	"io"
	"strings"

	"github.com/a-h/templ"

	"parlour/internal/msg"
)

// A Reader is whoever a page is drawn for. It is for one goroutine.
type Reader struct {
	Language *msg.Language
	// before and now hold a hash of each Part of the last drawing, and of this one.
	before, now map[string]uint64
	spans       []msg.Span
}

// word returns a message's words, which are good until it is next called.
func (r *Reader) word(m msg.Message) []msg.Span {
	r.spans = r.Language.AppendSpans(r.spans[:0], m)
	return r.spans
}

type readerKey struct{}

// Draw draws a component for the reader, less the Parts that are as it last drew them.
func (r *Reader) Draw(ctx context.Context, w io.Writer, page templ.Component) error {
	if r.before, r.now = r.now, r.before; r.now == nil {
		r.now = map[string]uint64{}
	}
	clear(r.now)
	return page.Render(context.WithValue(ctx, readerKey{}, r), w)
}

func readerOf(ctx context.Context) *Reader { return ctx.Value(readerKey{}).(*Reader) }

var seed = maphash.MakeSeed()

// Part is a div that is sent again only when its children have changed. Parts do not nest.
func Part(id string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetBuffer()
		defer templ.ReleaseBuffer(children)
		if err := templ.GetChildren(ctx).Render(templ.ClearChildren(ctx), children); err != nil {
			return err
		}
		return part(ctx, w, id, maphash.Bytes(seed, children.Bytes()), func() error {
			_, err := w.Write(children.Bytes())
			return err
		})
	})
}

// Fixed is a Part whose children depend on nothing but a key, and so need not even be drawn while that is the same.
func Fixed[K comparable](id string, key K) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		children := templ.GetChildren(ctx)
		ctx = templ.ClearChildren(ctx)
		return part(ctx, w, id, maphash.Comparable(seed, key), func() error { return children.Render(ctx, w) })
	})
}

func part(ctx context.Context, w io.Writer, id string, hash uint64, inside func() error) error {
	r := readerOf(ctx)
	if r.now[id] = hash; hash == r.before[id] {
		return write(w, `<div id="`, templ.EscapeString(id), `" data-same></div>`)
	}
	return cmp.Or(write(w, `<div id="`, templ.EscapeString(id), `">`), inside(), write(w, `</div>`))
}

// Text words a message without its tones, as for an attribute.
func Text(ctx context.Context, m msg.Message) string { return msg.Plain(readerOf(ctx).word(m)) }

// T words a pattern that has no arguments.
func T(ctx context.Context, text msg.Pattern) string { return Text(ctx, msg.New(text)) }

// Say words a message, with a span of the right classes for each tone.
func Say(m msg.Message) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		open := ""
		// The span that is added closes the last.
		for _, span := range append(readerOf(ctx).word(m), msg.Span{}) {
			if classes := Classes(span.Tone); classes != open {
				if open != "" {
					err = write(w, `</span>`)
				}
				if open = classes; open != "" {
					err = cmp.Or(err, write(w, `<span class="`, open, `">`))
				}
			}
			err = cmp.Or(err, write(w, templ.EscapeString(span.Text)))
		}
		return err
	})
}

var toneClasses = [...]string{
	msg.Dim: "t-dim", msg.Faint: "t-dim", msg.Red: "t-red", msg.Orange: "t-orange", msg.Yellow: "t-yellow", msg.Green: "t-green",
	msg.Cyan: "t-cyan", msg.Blue: "t-blue", msg.Violet: "t-violet", msg.Pink: "t-pink", msg.Wood: "t-orange", msg.Night: "t-dim",
}

// Classes are a tone's in the style sheet.
func Classes(tone msg.Tone) string {
	if tone&msg.Bold != 0 {
		return strings.TrimSpace(toneClasses[tone.Colour()] + " t-bold")
	}
	return toneClasses[tone.Colour()]
}

func write(w io.Writer, texts ...string) (err error) {
	for _, text := range texts {
		if _, err = io.WriteString(w, text); err != nil {
			break
		}
	}
	return err
}
