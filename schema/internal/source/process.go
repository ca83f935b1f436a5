package source

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"
)

// programStarts are the first bytes of ELF, Mach-O and Windows programs, and of scripts.
var programStarts = []string{"\x7fELF", "\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe", "MZ", "#!/", "#! /"}

// isProgram looks at a file's content and not at its permissions, because some file systems mark all as executable.
func isProgram(path string) bool {
	if hasSchemaExtension(path) {
		return false
	}
	if extension := strings.ToLower(filepath.Ext(path)); extension == ".cmd" || extension == ".bat" {
		return runtime.GOOS == "windows"
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var head [4]byte
	n, _ := file.Read(head[:])
	text := string(head[:n])
	return slices.ContainsFunc(programStarts, func(start string) bool { return strings.HasPrefix(text, start) })
}

// process is a running provider.
type process struct {
	cmd       *exec.Cmd
	firstLine chan string
	stderr    tail
}

func startProcess(binary, engine string) (*process, error) {
	// The path must be absolute, because a bare name would be looked for on PATH.
	path, err := filepath.Abs(binary)
	if err != nil {
		return nil, err
	}
	p := &process{cmd: exec.Command(path, engine), firstLine: make(chan string, 1)}
	p.cmd.Stderr = &p.stderr
	p.cmd.SysProcAttr = isolated()
	p.cmd.WaitDelay = time.Second
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		line, _ := bufio.NewReader(stdout).ReadSlice('\n')
		p.firstLine <- string(line)
		_, _ = io.Copy(io.Discard, stdout) // A full pipe would stall the provider.
	}()
	return p, nil
}

// port waits for the first line, in which a provider says where it listens.
func (p *process) port(ctx context.Context) (string, error) {
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case line := <-p.firstLine:
		if line == "" {
			return "", errors.New("it ended without printing its port")
		}
		port := strings.TrimSpace(line)
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return "", fmt.Errorf("it printed %.80q where a Pulumi provider prints its port", port)
		}
		return port, nil
	}
}

// stop ends the provider and whatever it started. It returns the end of its stderr, indented for a message.
func (p *process) stop() string {
	killAll(p.cmd.Process)
	_ = p.cmd.Wait() // The error only says that the provider was killed.
	if text := strings.TrimSpace(string(p.stderr)); text != "" {
		return "\n  | " + strings.ReplaceAll(text, "\n", "\n  | ")
	}
	return ""
}

// tail keeps the end of what is written to it.
type tail []byte

const tailSize = 2000

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-tailSize):]
	return len(data), nil
}
