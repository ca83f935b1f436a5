package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

const (
	// progressDelay keeps a short run from flickering.
	progressDelay    = 300 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// progress counts files on one line of a terminal. Elsewhere it shows nothing.
type progress struct {
	out  io.Writer
	next time.Time
	// width is the length of the line on the screen.
	width int
}

// started is when the process began. Loading a schema counts towards the wait before progress shows.
var started = time.Now()

// newProgress returns the progress of work that began at start. Call clear before printing anything else.
func newProgress(out io.Writer, start time.Time) *progress {
	if !isTerminal(out) {
		out = io.Discard
	}
	return &progress{out: out, next: start.Add(progressDelay)}
}

func (p *progress) update(done, total int) {
	now := time.Now()
	if now.Before(p.next) {
		return
	}
	p.next = now.Add(progressInterval)
	line := fmt.Sprintf("%d of %d files", done, total)
	p.width = len(line)
	fmt.Fprint(p.out, "\r"+line)
}

func (p *progress) clear() {
	if p.width > 0 {
		fmt.Fprint(p.out, "\r"+strings.Repeat(" ", p.width)+"\r")
		p.width = 0
	}
}

// isTerminal reports whether out is a terminal that understands escape sequences.
func isTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}
