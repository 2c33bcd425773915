package server

import (
	"image"
	"time"

	"charm.land/ssh"
)

// A Terminal is a client's. Its sizes are within the limits.
type Terminal struct {
	Size    image.Point
	Resized <-chan image.Point

	name string
}

// resizeEvery spaces out changes of size, each of which means drawing everything afresh.
const resizeEvery = 50 * time.Millisecond

// terminalOf returns the client's terminal, or nil if it has none.
func terminalOf(client ssh.Session) *Terminal {
	pty, windows, ok := client.Pty()
	if !ok {
		return nil
	}
	resized := make(chan image.Point)
	// The library stops serving a session whose changes of size are not taken.
	go func() {
		var latest image.Point
		var ready chan<- image.Point
		var rested <-chan time.Time
		for {
			select {
			case window, open := <-windows:
				if !open {
					return
				}
				if latest = clamp(window); ready == nil && rested == nil {
					rested = time.After(resizeEvery)
				}
			case <-rested:
				ready, rested = resized, nil
			case ready <- latest:
				ready = nil
			}
		}
	}()
	return &Terminal{Size: clamp(pty.Window), Resized: resized, name: pty.Term}
}

// clamp bounds a size, which decides how much memory a screen takes. A client that does not know its size gives 0.
func clamp(window ssh.Window) image.Point {
	if window.Width <= 0 || window.Height <= 0 {
		return image.Pt(80, 24)
	}
	return image.Pt(min(window.Width, maxWidth), min(window.Height, maxHeight))
}
