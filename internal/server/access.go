package server

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"parlour/internal/msg"
	"parlour/internal/textfile"
)

// Access says who may come in. With both fields set, either will do; with neither, anybody may.
type Access struct {
	// AuthorizedKeys is the path of a list of keys. It is read for each attempt, so a change needs no restart.
	AuthorizedKeys string
	Password       string
}

// Open reports whether anybody may come in.
func (a Access) Open() bool { return a == Access{} }

func (a Access) check() error {
	if a.AuthorizedKeys == "" {
		return nil
	}
	keys, err := a.listed()
	if err == nil && len(keys) == 0 {
		err = errors.New("it holds no key")
	}
	if err != nil {
		return fmt.Errorf("cannot use the authorized keys in %s: %w", a.AuthorizedKeys, err)
	}
	return nil
}

// listed returns the fingerprints of the authorized keys, and what is wrong with any other line.
func (a Access) listed() (fingerprints []string, err error) {
	text, err := textfile.Read(a.AuthorizedKeys, 4*textfile.MiB)
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		switch key, _, options, _, parseErr := gossh.ParseAuthorizedKey([]byte(line)); {
		case parseErr != nil:
			err = cmp.Or(err, fmt.Errorf("line %d %s", i+1, whyNoKey(line)))
		case len(options) > 0:
			err = cmp.Or(err, fmt.Errorf("line %d has options before its key, which Parlour would not obey; take them out", i+1))
		default:
			fingerprints = append(fingerprints, fingerprint(key))
		}
	}
	return fingerprints, err
}

// whyNoKey knows the first lines of the files that people hand in by mistake.
func whyNoKey(line string) string {
	const fromPuTTYgen = `, or load the key in PuTTYgen and copy the box "Public key for pasting into OpenSSH authorized_keys file"`
	switch {
	case strings.HasPrefix(line, "---- BEGIN SSH2 PUBLIC KEY"):
		return "begins a public key as PuTTYgen saves it (RFC 4716); put in its place the line that ssh-keygen -i -f FILE prints" + fromPuTTYgen
	case strings.HasPrefix(line, "PuTTY-User-Key-File-"):
		return "begins a PuTTY private key (.ppk), which its owner should keep; put in its place the line that puttygen -L FILE.ppk prints" + fromPuTTYgen
	case strings.HasPrefix(line, "-----BEGIN ") && strings.Contains(line, "PRIVATE KEY"):
		return "begins a private key, which its owner should keep; put in its place its .pub file, or the line that ssh-keygen -y -f FILE prints"
	}
	return "is not a public key, such as a .pub file holds"
}

// fingerprint stays the same when a certificate for a key is renewed.
func fingerprint(key gossh.PublicKey) string {
	if certificate, ok := key.(*gossh.Certificate); ok {
		key = certificate.Key
	}
	return gossh.FingerprintSHA256(key)
}

// verifiedKey names a connection's key among its permissions. Only the attempt that succeeds gives any.
const verifiedKey = "verified-key"

func known(fingerprint string) *gossh.Permissions {
	return &gossh.Permissions{Extensions: map[string]string{verifiedKey: fingerprint}}
}

// banner is in English, since a client has not yet said what it reads.
func banner(m msg.Message) string { return m.String() + "\n" }

var errDenied = errors.New("denied")

// mostAttempts leaves room for an agent that offers many keys.
const mostAttempts = 12

func (s *Server) authentication(ctx ssh.Context) *gossh.ServerConfig {
	d := &door{Access: s.config.Access, connection: connectionOf(ctx)}
	config := &gossh.ServerConfig{MaxAuthTries: mostAttempts, PublicKeyCallback: d.offerKey, VerifiedPublicKeyCallback: d.proveKey}
	switch {
	case d.refusal != nil:
		config.BannerCallback = func(gossh.ConnMetadata) string { return banner(msg.Sentence(d.refusal)) }
	case d.Password != "":
		ask := d.askPassword("")
		config.PasswordCallback, config.KeyboardInteractiveCallback = ask.PasswordCallback, ask.KeyboardInteractiveCallback
	case d.Open():
		// Clients try their keys first, so only those with none become guests.
		config.KeyboardInteractiveCallback = func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			return known(""), nil
		}
		config.PasswordCallback = func(gossh.ConnMetadata, []byte) (*gossh.Permissions, error) { return known(""), nil }
	}
	return config
}

// A door decides whether one connection may come in.
type door struct {
	Access
	*connection
	toldOfList bool
}

func (d *door) isListed(key gossh.PublicKey) bool {
	if d.AuthorizedKeys == "" {
		return false
	}
	fingerprints, err := d.listed()
	if err != nil {
		d.log.Warn("fault in the authorized keys", "error", err)
	}
	return slices.Contains(fingerprints, fingerprint(key))
}

// offerKey says whether a key is worth proving. Anybody can offer any key, so it settles nothing.
func (d *door) offerKey(_ gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	if d.refusal != nil {
		return nil, errDenied
	} else if !d.Open() && d.Password == "" && !d.isListed(key) {
		d.log.Info("key refused", "key", fingerprint(key))
		denial := &gossh.BannerError{Err: errDenied}
		if !d.toldOfList { // A client may offer many keys.
			d.toldOfList, denial.Message = true, banner(msg.New("A key of yours is not on this server's list. To be let in, give the host your .pub file."))
		}
		return nil, denial
	}
	return &gossh.Permissions{}, nil
}

// proveKey is called once the client has shown that it holds a key.
func (d *door) proveKey(_ gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
	switch {
	case d.Open(), d.isListed(key):
		return known(fingerprint(key)), nil
	case d.Password != "":
		next := d.askPassword(fingerprint(key))
		if d.AuthorizedKeys != "" { // The client may have a listed key still to offer.
			next.PublicKeyCallback = d.offerFurtherKey
		}
		return nil, &gossh.PartialSuccessError{Next: next}
	}
	return nil, errDenied
}

// offerFurtherKey is offerKey once an unlisted key has been proven. Only a listed one can take its place.
func (d *door) offerFurtherKey(_ gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
	if !d.isListed(key) {
		return nil, errDenied
	}
	return &gossh.Permissions{}, nil
}

// askPassword lets in the holder of a proven key, or with none a guest, who knows the password.
func (d *door) askPassword(fingerprint string) gossh.ServerAuthCallbacks {
	return gossh.ServerAuthCallbacks{
		PasswordCallback: func(_ gossh.ConnMetadata, typed []byte) (*gossh.Permissions, error) {
			return d.tryPassword(string(typed), fingerprint)
		},
		KeyboardInteractiveCallback: func(_ gossh.ConnMetadata, ask gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			answers, err := ask("", "", []string{msg.New("Parlour's password:").String() + " "}, []bool{false})
			if err != nil {
				return nil, err
			}
			return d.tryPassword(answers[0], fingerprint)
		},
	}
}

func (d *door) tryPassword(typed, fingerprint string) (*gossh.Permissions, error) {
	if err := d.checkPassword(typed, d.from, d.log); err != nil {
		return nil, &gossh.BannerError{Err: errDenied, Message: banner(msg.Of(err))}
	}
	return known(fingerprint), nil
}

// ErrTooManyPasswords refuses even the right one, or guessing could go on.
var ErrTooManyPasswords = msg.New("Too many wrong passwords have come from your address. Wait a minute, and try again.")

func (a Access) checkPassword(typed string, from *address, log *slog.Logger) error {
	got, want := sha256.Sum256([]byte(typed)), sha256.Sum256([]byte(a.Password))
	switch {
	case from.wrongPasswords.Tokens() < 1:
		return ErrTooManyPasswords
	case a.Password != "" && subtle.ConstantTimeCompare(got[:], want[:]) == 1:
		return nil
	}
	from.wrongPasswords.ReserveN(time.Now(), 1) // Tries made at once all count, even past the limit.
	log.Warn("wrong password")
	return msg.New("That is not the password.")
}
