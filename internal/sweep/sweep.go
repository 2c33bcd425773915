// Package sweep sizes the tests that try many cases of one thing: go test takes a sample, and .ci/run takes them all.
package sweep

import "os"

// Full reports whether nothing is to be left out. It reads the variable each time, since go test's cache sees only what is read during a test.
func Full() bool { return os.Getenv("PARLOUR_TEST_EVERYTHING") != "" }

// Size returns how many cases to try.
func Size(sample, full int) int {
	if Full() {
		return full
	}
	return sample
}
