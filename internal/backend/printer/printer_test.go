package printer_test

import (
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/sdkgen/sdkgen/internal/backend/printer"
)

func TestBlankLinesFallOnlyBetweenThings(t *testing.T) {
	got := printer.String(func(p *printer.Printer) {
		p.Blank()
		p.Open("a {")
		p.Blank()
		p.Lines("// ", "b \n\nc")
		p.Blank()
		p.Blank()
		p.Line("d")
		p.Blank()
		p.Close("}")
		p.Blank()
	})
	if want := "a {\n    // b\n    //\n    // c\n\n    d\n}\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALargeFileArrivesWhole(t *testing.T) {
	const lines = 100_000
	got := printer.String(func(p *printer.Printer) {
		for range lines {
			p.Line("some ", "text")
		}
	})
	if got != strings.Repeat("some text\n", lines) {
		t.Errorf("got %d bytes that are not the lines printed", len(got))
	}
}

func TestAWriteErrorIsReported(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	if err := printer.Print(closed, func(p *printer.Printer) { p.Line("a") }); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func FuzzQuote(f *testing.F) {
	f.Add("say \"hi\" \\N\r\n\t\x00\x7f\u0085\u2028\ufeff é 🍏")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		quoted := printer.Quote(text)
		var asJSON string
		asGo, err := strconv.Unquote(quoted)
		err = errors.Join(err, json.Unmarshal([]byte(quoted), &asJSON))
		if err != nil || asGo != text || asJSON != text {
			t.Errorf("%s reads back as %q and %q: %v", quoted, asGo, asJSON, err)
		}
		if strings.ContainsAny(quoted, "\n\r\u2028\ufeff") {
			t.Errorf("%q is not one visible line", quoted)
		}
	})
}

func TestAPrefaceIsPrintedAfterItsBodyHasRun(t *testing.T) {
	// The body is larger than what a printer holds before it writes.
	line := strings.Repeat("x", 1000)
	lines := 0
	got := printer.String(func(p *printer.Printer) {
		p.Prefaced(func(p *printer.Printer) {
			p.Line(strconv.Itoa(lines), " lines:")
			p.Blank()
		}, func(p *printer.Printer) {
			for ; lines < 200; lines++ {
				p.Line(line)
			}
		})
	})
	if want := "200 lines:\n\n" + strings.Repeat(line+"\n", 200); got != want {
		t.Errorf("got %d bytes, want %d: %.30q", len(got), len(want), got)
	}
}
