package site

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// policy returns the content security policy of a page with this script and
// these styles inside it.
func policy(script, styles string) string {
	return strings.Join([]string{
		"default-src 'none'",
		"script-src 'self' 'wasm-unsafe-eval' " + hashSource(script),
		"style-src " + hashSource(styles),
		"connect-src 'self'",
		"font-src 'self'",
		"img-src 'self'",
		"manifest-src 'self'",
		// The service worker is a file, and a playtest's workers are made from text.
		"worker-src 'self' blob:",
		"base-uri 'none'",
		"form-action 'none'",
	}, "; ")
}

func hashSource(text string) string {
	// A browser hashes the text as parsed, without the CRs of a Windows checkout.
	digest := sha256.Sum256([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'"
}
