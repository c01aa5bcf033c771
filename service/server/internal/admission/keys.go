package admission

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"os"
	"strings"

	"github.com/arbiter/arbiter/service/internal/apierror"
)

const byteOrderMark = "\uFEFF"

var (
	errNoKey    = apierror.New(apierror.Unauthenticated, apierror.ReasonUnauthenticated, "authorization: this server needs an API key, sent as \"Authorization: Bearer KEY\"")
	errWrongKey = apierror.New(apierror.Unauthenticated, apierror.ReasonUnauthenticated, "authorization: this server does not know that API key")
)

// apiKeys holds digests of the keys, so that a comparison reveals not even a key's length.
type apiKeys struct{ digests [][sha256.Size]byte }

// readAPIKeys reads one key a line, skipping blank lines and # comments. No error repeats a key.
func readAPIKeys(path string) (*apiKeys, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	keys := new(apiKeys)
	for i, line := range strings.Split(strings.TrimPrefix(string(text), byteOrderMark), "\n") {
		key := strings.TrimSpace(line)
		if key == "" || key[0] == '#' {
			continue
		}
		if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
			return nil, fmt.Errorf("%s:%d: a key is printable ASCII with no spaces", path, i+1)
		}
		keys.digests = append(keys.digests, sha256.Sum256([]byte(key)))
	}
	if len(keys.digests) == 0 {
		return nil, fmt.Errorf("%s holds no key", path)
	}
	return keys, nil
}

// identify returns the number, from 1, of the key in an Authorization header.
func (k *apiKeys) identify(authorization []string) (int, error) {
	if len(authorization) == 0 {
		return 0, errNoKey
	}
	scheme, key, _ := strings.Cut(strings.TrimSpace(authorization[0]), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return 0, errNoKey
	}
	digest := sha256.Sum256([]byte(strings.TrimSpace(key)))
	found := 0
	for i := range k.digests {
		found = subtle.ConstantTimeSelect(subtle.ConstantTimeCompare(digest[:], k.digests[i][:]), i+1, found)
	}
	if found == 0 {
		return 0, errWrongKey
	}
	return found, nil
}
