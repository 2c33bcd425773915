package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"
)

// writeManPages writes a page for a command and for each one under it, compressed as Debian asks.
func writeManPages(cmd *cobra.Command, version, dir string) error {
	cmd.DisableAutoGenTag = true
	header := &doc.GenManHeader{Section: "6", Source: "Parlour " + version, Manual: "Games Manual"}
	var page strings.Builder
	if err := doc.GenMan(cmd, header, &page); err != nil {
		return err
	}
	name := strings.ReplaceAll(cmd.CommandPath(), " ", "-") + "." + header.Section + ".gz"
	if err := writeCompressed(filepath.Join(dir, name), tidyFlags(page.String(), cmd.Flags())); err != nil {
		return err
	}
	for _, sub := range cmd.Commands() {
		if !sub.IsAvailableCommand() {
			continue
		}
		if err := writeManPages(sub, version, dir); err != nil {
			return err
		}
	}
	return nil
}

// tidyFlags sets each flag above its meaning, and names its value as --help does.
// Cobra runs the two together, and writes --seed="" and --plain[=false].
func tidyFlags(page string, flags *pflag.FlagSet) string {
	flags.VisitAll(func(flag *pflag.Flag) {
		placeholder, _ := pflag.UnquoteUsage(flag)
		name := `\fB--` + flag.Name + `\fP`
		tidy := name + ` \fI` + placeholder + `\fP`
		if flag.DefValue != "" && flag.DefValue != "0" {
			tidy += " (default: " + flag.DefValue + ")"
		}
		page = strings.NewReplacer(fmt.Sprintf("%s=%q", name, flag.DefValue), tidy, name+"="+flag.DefValue, tidy).Replace(page)
	})
	return strings.NewReplacer(
		".SH OPTIONS\n", ".SH OPTIONS\n.TP\n", ".PP\n\\fB-", ".TP\n\\fB-", "\n\t", "\n", "[=false]", "",
	).Replace(page)
}

func writeCompressed(path, text string) error {
	var file bytes.Buffer
	compressor := gzip.NewWriter(&file)
	_, err := io.WriteString(compressor, text)
	return errors.Join(err, compressor.Close(), os.WriteFile(path, file.Bytes(), 0o644))
}
