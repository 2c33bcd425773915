package sheet_test

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/internal/sweep"
)

// chromium opens html from a file and returns what the browser prints.
func chromium(t *testing.T, html string, flags ...string) string {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil && sweep.Full() {
		t.Fatal("this test needs chromium on PATH")
	} else if err != nil {
		t.Skip("this test needs chromium on PATH")
	}
	dir := t.TempDir()
	page := url.URL{Scheme: "file", Path: filepath.Join(dir, "cards.html")}
	if err := os.WriteFile(page.Path, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	flags = append(flags, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-extensions",
		// These save the work of an address bar and of a PDF's tags, which nobody reads.
		"--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
		"--disable-field-trial-config", "--disable-pdf-tagging",
		"--user-data-dir="+filepath.Join(dir, "profile"))
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox") // Chromium will not start as root otherwise
	}

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var log strings.Builder
	cmd := exec.CommandContext(ctx, program, append(flags, page.String())...)
	cmd.Stderr, cmd.WaitDelay = &log, 10*time.Second
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("chromium: %v\n%s", err, &log)
	}
	return string(out)
}
