package cli

import (
	"cmp"
	"fmt"
	"os/user"
	"path/filepath"

	"parlour/internal/permit"
	"parlour/internal/store"
)

// A server's files, in the data folder.
const (
	hostKeyFile   = "ssh_host_ed25519_key"
	webKeyFile    = "web_key"
	uploadsFolder = "lists"
	lockFile      = "serve.lock"
)

// checkFolder refuses a data folder that a server could not keep things in, such as one that root has restored.
func checkFolder(folder string) error {
	in := func(name string) string { return filepath.Join(folder, name) }
	refusal := cmp.Or(
		permit.Check(permit.Write, folder),
		permit.Check(permit.Write, store.Files(folder)...),
		permit.Check(permit.Read, in(lockFile), in(hostKeyFile), in(webKeyFile)),
		permit.CheckTree(permit.Write, in(uploadsFolder)),
	)
	if refusal == nil {
		return nil
	}
	who := "the user who runs the server"
	if own, err := user.Current(); err == nil {
		who = "the user " + own.Username
	}
	return fmt.Errorf("cannot use %s (%w); let %s own and write to the folder %s and all that is in it, or choose another with --data-dir",
		refusal.Path, refusal.Err, who, folder)
}
