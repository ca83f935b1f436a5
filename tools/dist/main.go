// Command dist builds the release archives of gen, and their checksums. Run it from the root of
// the repository, as `make dist` does.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const allPlatforms = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	out := flag.String("out", "dist", "`folder` for the archives")
	version := flag.String("version", "", "`version` that gen reports (default: from git describe)")
	platforms := flag.String("platforms", "", "`list` of OS/ARCH (default: "+allPlatforms+")")
	flag.Parse()
	if *version == "" {
		*version = describe()
	}
	if *platforms == "" {
		*platforms = allPlatforms
	}
	platformList := strings.Fields(strings.ReplaceAll(*platforms, ",", " "))
	if err := release(*out, *version, platformList); err != nil {
		fmt.Fprintln(os.Stderr, "dist: error:", err)
		os.Exit(1)
	}
}

func describe() string {
	described, err := exec.Command("git", "describe", "--tags", "--match=v[0-9]*", "--always", "--dirty").Output()
	if err != nil {
		return "dev"
	}
	return strings.TrimSpace(string(described))
}

func release(out, version string, platforms []string) error {
	if strings.ContainsAny(version, ` /\'"`) {
		return fmt.Errorf("version %q cannot be part of a file name", version)
	}
	manual, err := readManual()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, platform := range platforms {
		name, archive, err := buildArchive(platform, version, manual)
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o666); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "checksums.txt"), checksums.Bytes(), 0o666)
}

// readManual returns the files that every archive has beside the program.
func readManual() ([]entry, error) {
	var entries []entry
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "LICENSE*", "docs/*.*", "docs/*/*.*"} {
		paths, _ := filepath.Glob(pattern) // Glob fails only on a bad pattern.
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry{name: filepath.ToSlash(path), mode: 0o644, content: content})
		}
	}
	return entries, nil
}

func buildArchive(platform, version string, manual []entry) (name string, archive []byte, err error) {
	system, arch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("a platform is OS/ARCH, such as linux/amd64")
	}
	program := "gen"
	extension := ".tar.gz"
	pack := packTar
	if system == "windows" {
		program = "gen.exe"
		extension = ".zip"
		pack = packZip
	}
	binary, err := compile(system, arch, version)
	if err != nil {
		return "", nil, err
	}
	top := fmt.Sprintf("sdkgen-%s-%s-%s", version, system, arch)
	entries := []entry{{name: program, mode: 0o755, content: binary}}
	archive, err = pack(top, append(entries, manual...))
	return top + extension, archive, err
}

// compile builds a binary that needs no C library, and holds no path of the machine that built it.
func compile(system, arch, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "sdkgen-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "gen")
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", path, "./cmd/gen")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
