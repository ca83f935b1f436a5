package lock_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/sdkgen/sdkgen/app/change/difftest"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/lock"
)

const oddSchema = `
name: shop
types:
  shop:index/Mode:Mode: {type: string, enum: [{value: ""}, {value: "a b,c=d+e%"}, {value: "line\nbreak"}]}
resources:
  shop:index:Zone:
    inputProperties:
      mode: {$ref: "#/types/shop:index/Mode:Mode"}
      rowCount: {type: integer}
      row_count: {type: integer}
meta: {moduleFormat: "(.*?)(?:/[^/]*)?$"}
`

func oddLock(t *testing.T) string {
	return difftest.Record(t, difftest.Locked(t, oddSchema, ""), "")
}

func TestALockHasEachFactOnceAndEscaped(t *testing.T) {
	text := oddLock(t)
	for _, want := range []string{
		"\n00 type index/*:Mode member=\"\",a%20b%2Cc%3Dd%2Be%25,line%0Abreak use=in\n",
		"\n00 resource index:Zone in=mode,rowCount,row_count python:args:rowCount=*_\n",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("the lock lacks %q:\n%.700s", want, text)
		}
	}
}

func TestWhatEditorsAndMergesLeaveReadsTheSame(t *testing.T) {
	text := oddLock(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	zone := "00 resource index:Zone in=mode,rowCount,row_count python:args:rowCount=*_\n"
	for name, variant := range map[string]string{
		"as written":          text,
		"CRLF":                strings.ReplaceAll(text, "\n", "\r\n"),
		"BOM":                 "\ufeff" + text,
		"UTF-16":              utf16,
		"no last line break":  strings.TrimSpace(text),
		"trailing spaces":     strings.ReplaceAll(text, "\n", " \n"),
		"twice":               text + text,
		"out of order":        strings.Replace(text, zone, "", 1) + zone,
		"a fact in two slots": text + "7f resource index:Zone in=mode\n",
	} {
		parsed, err := lock.Parse("sdkgen.lock", variant)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		got := strings.Replace(parsed.Text(), "7f resource index:Zone\n", "", 1)
		if got != text {
			t.Errorf("%s: got\n%.700s", name, got)
		}
	}
}

func TestTheLaterOfTwoStampsCounts(t *testing.T) {
	parsed, err := lock.Parse("", "formatVersion 1\nafter 1.10.0\nrelease 1.10.0\nrelease 1.9.0\n00 package shop\nff")
	if want := (lock.Stamp{Version: "1.10.0", IsBefore: true}); err != nil || parsed.Stamp != want {
		t.Errorf("got %v and %v, want %v", parsed, err, want)
	}
}

func TestDamageIsALocatedError(t *testing.T) {
	const head = "formatVersion 1\n00 package shop\n"
	for text, want := range map[string]string{
		"":                           `1:1: error: a lock starts with "formatVersion 1"`,
		"{}":                         `1:1: error: a lock starts with "formatVersion 1"`,
		"formatVersion 2\nanything":  "1:1: error: this gen reads locks of formatVersion 1, not 2; update gen",
		head + "01\n":                "3:1: error: the lock is cut short",
		"formatVersion 1\nff":        "1:1: error: no line names the package",
		head + "00 package mall\nff": `3:12: error: "mall" cannot be the name of this package`,
		head + "release soon\nff":    `3:9: error: "soon" is not a semantic version`,
		head + "resource a:B\nff":    `3:1: error: "resource" is not the number of a slot`,
		head + "00 thing a:B\nff":    `3:4: error: "thing" is not one of`,
		head + "00 type\nff":         `3:4: error: "type" has no name after it`,

		head + "00 type a:B out=a use=sideways\nff":  `3:19: error: "use=sideways" is not a fact`,
		head + "00 resource a:B in@x=a\nff":          `3:17: error: "in@x=a" is not a fact`,
		head + "00 resource a:B in\nff":              `3:17: error: "in" is not a fact`,
		head + "00 resource a:B in=a%2\nff":          `3:17: error: "in=a%2" is not a fact`,
		head + "00 resource a:B go:get=f();g\nff":    `3:17: error: "go:get=f();g" is not a fact`,
		head + "00 resource a:B go:file=../x\nff":    `3:17: error: "go:file=../x" is not a fact`,
		head + "<<<<<<< a\n01\n=======\n>>>>>>> b\n": "3:1: error: merge conflict marker; keep the lines of both sides",
	} {
		_, err := lock.Parse("sdkgen.lock", text)
		failure, _ := errors.AsType[diag.Failure](err)
		if len(failure) != 1 || !strings.HasPrefix(failure.Error(), "sdkgen.lock:"+want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
