// Package sshtest makes SSH clients for tests, which connect only to servers that the tests start.
package sshtest

import (
	"crypto/ed25519"
	"errors"
	"io"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// NewKey makes a key.
func NewKey(t testing.TB) ssh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	signer, err := ssh.NewSignerFromKey(private)
	must(t, err)
	return signer
}

// Keyless is how somebody with no key comes in.
func Keyless() ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
}

// Dial connects until the test ends. Its error holds any banners that the server sent.
func Dial(t testing.TB, address, login string, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	t.Helper()
	var banners []error
	client, err := ssh.Dial("tcp", address, &ssh.ClientConfig{
		User: login, Auth: auth, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		BannerCallback: func(banner string) error {
			banners = append(banners, errors.New(banner))
			return nil
		},
	})
	if err != nil {
		return nil, errors.Join(append(banners, err)...)
	}
	t.Cleanup(func() { _ = client.Close() })
	return client, nil
}

// A Session is a command under way.
type Session struct {
	*ssh.Session
	In  io.WriteCloser
	Out io.Reader
	// Errors may be read once the session has ended.
	Errors strings.Builder
}

// Start runs a command, in a terminal if it is given a width and a height.
func Start(t testing.TB, client *ssh.Client, command string, size ...int) *Session {
	t.Helper()
	session, err := client.NewSession()
	must(t, err)
	s := &Session{Session: session}
	if session.Stderr = &s.Errors; size != nil {
		must(t, session.RequestPty("xterm-256color", size[1], size[0], nil))
	}
	s.In, err = session.StdinPipe()
	must(t, err)
	s.Out, err = session.StdoutPipe()
	must(t, err)
	must(t, session.Start(command))
	return s
}

// Finish ends the input, and returns the rest of the output and the exit status, which is -1 if there is none.
func (s *Session) Finish() (output string, status int) {
	_ = s.In.Close() // The command may have ended already.
	return s.End()
}

// End is Finish for a command that ends by itself.
func (s *Session) End() (output string, status int) {
	rest, _ := io.ReadAll(s.Out) // A broken connection shows in the status.
	err := s.Wait()
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return string(rest), exit.ExitStatus()
	} else if err != nil {
		return string(rest), -1
	}
	return string(rest), 0
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
