package server

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// secretLength is that of rand.Text, which holds 130 bits.
const secretLength = 26

// A seal makes secrets that nobody else can. They come out the same after a restart, so none has to be stored.
type seal []byte

func openSeal(path string) (seal, error) {
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		key = []byte(rand.Text() + rand.Text())
		if err = os.WriteFile(path, key, 0o600); err != nil {
			_ = os.Remove(path) // Half a key would stop the next start too.
		}
	} else if err == nil && len(key) < secretLength {
		err = errors.New("it is too short; delete it, and a new one will be made")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the key %s: %w", path, err)
	}
	return key, nil
}

func (s seal) on(facts ...string) string {
	mac := hmac.New(sha256.New, s)
	mac.Write([]byte(strings.Join(facts, "\x00")))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))[:secretLength]
}

func (s seal) proves(secret string, facts ...string) bool {
	return secret != "" && hmac.Equal([]byte(secret), []byte(s.on(facts...)))
}
