package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// A browser is a window in which a game is pictured.
type browser struct {
	// name begins the picture's.
	name, language string
	width, height  int64
	scale          float64
}

var (
	// A laptop's picture is the size of a small terminal's, so that they can stand side by side.
	laptop       = browser{name: "page", language: "en", width: 1000, height: 616, scale: 1}
	spanishPhone = browser{name: "phone", language: "es", width: 390, height: 760, scale: 1.5}
)

// page pictures a game as it was left in a home's terminal.
func (b browser) page(program, home, game string) ([]byte, error) {
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	server := exec.CommandContext(ctx, program, "web", "--no-open", "--listen", "127.0.0.1:0", "--lang", b.language)
	server.Env = []string{"HOME=" + home}
	greeting, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = server.Process.Kill(), server.Wait() }() // Its game is of no more use.
	link, err := bufio.NewReader(greeting).ReadString('\n')
	if err != nil {
		return nil, err
	}
	root, _, _ := strings.Cut(link, "?")

	// Chromium will not start as root with its sandbox.
	ctx, stopChromium := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	defer stopChromium()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	err = chromedp.Do(ctx, chromedp.EmulateViewport(b.width, b.height, chromedp.EmulateScale(b.scale)),
		chromedp.Navigate(strings.TrimSpace(link)), chromedp.Navigate(root+game), chromedp.Sleep(3*time.Second)) // for things to stop moving
	if err != nil {
		return nil, err
	}
	return chromedp.Run(ctx, chromedp.CaptureScreenshot())
}
