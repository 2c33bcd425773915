package main

import (
	"bufio"
	"context"
	"image"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// page pictures a game in a browser, as it was left in a home's terminal.
func page(program, home, game string, size image.Point) ([]byte, error) {
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	server := exec.CommandContext(ctx, program, "web", "--no-open", "--listen", "127.0.0.1:0")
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
	err = chromedp.Do(ctx, chromedp.EmulateViewport(int64(size.X), int64(size.Y)),
		chromedp.Navigate(strings.TrimSpace(link)), chromedp.Navigate(root+game), chromedp.Sleep(3*time.Second)) // for things to stop moving
	if err != nil {
		return nil, err
	}
	return chromedp.Run(ctx, chromedp.CaptureScreenshot())
}
