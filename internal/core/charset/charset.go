// Package charset reads text in the encodings that people save files in.
package charset

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ToUTF8 undoes what editors and shells do on saving. PowerShell's ">" writes UTF-16, and Notepad adds a BOM.
func ToUTF8(raw string) string {
	// This cannot fail: what is damaged in UTF-16 becomes U+FFFD, and anything else passes as it is.
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), raw)
	if !strings.Contains(text, "\n") {
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}
