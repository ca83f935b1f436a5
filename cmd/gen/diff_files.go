package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sdkgen/sdkgen/app/change/filediff"
	"github.com/sdkgen/sdkgen/app/change/filediff/tree"
	"github.com/sdkgen/sdkgen/app/change/report"
)

// schemaOnlyFlags need a verdict on the API, or SDKs to generate.
var schemaOnlyFlags = []string{
	"fail-on", "config", "language", "from-version", "to-version", "witnesses", "stack", "accept",
}

// compare compares two published packages or two schemas, whichever the user named.
func (j *diffJob) compare(cmd *cobra.Command, from, to report.Version) (*report.Report, error) {
	oldIsPackage := isPackage(from.Source)
	newIsPackage := isPackage(to.Source)
	switch {
	case oldIsPackage && newIsPackage:
		return j.comparePackages(cmd, from.Source, to.Source)
	case oldIsPackage:
		return nil, mismatch(from.Source, to.Source)
	case newIsPackage:
		return nil, mismatch(to.Source, from.Source)
	}
	return j.compareSchemas(cmd, from, to)
}

// isPackage reports whether a source is a folder or an archive. It knows an archive by its name alone,
// so that a missing archive is reported as missing.
func isPackage(source string) bool {
	info, err := os.Stat(source)
	return err == nil && info.IsDir() || tree.IsArchive(source)
}

func mismatch(pkg, other string) error {
	_, err := os.Stat(other)
	looksLikePath := other != "-" && !strings.ContainsAny(other, ":@")
	if looksLikePath && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot compare %s with %s: there is no such folder or archive", pkg, other)
	}
	return fmt.Errorf("%s is a folder or an archive, but %s is not; name two schemas, or two published packages "+
		"(folders, .tgz, .tar.gz, .tar, .whl or .zip)", pkg, other)
}

func (j *diffJob) comparePackages(cmd *cobra.Command, from, to string) (*report.Report, error) {
	for _, name := range schemaOnlyFlags {
		if cmd.Flags().Changed(name) {
			return nil, fmt.Errorf("--%s needs two schemas: published packages are compared file by file, "+
				"with no verdict on the API", name)
		}
	}
	for _, source := range []string{from, to} {
		if strings.Contains(source, "://") {
			return nil, fmt.Errorf("cannot read %s: an archive must be a file; download it first", source)
		}
	}
	// The project file's patterns are of tokens, so only flags count.
	var filter filediff.Filter
	if cmd.Flags().Changed("include") {
		filter.Include = j.sources.subset.Include
	}
	if cmd.Flags().Changed("exclude") {
		filter.Exclude = j.sources.subset.Exclude
	}
	files, err := filediff.Packages(from, to, filter)
	if err != nil {
		return nil, err
	}
	return &report.Report{
		Package: cmp.Or(files.New.Name, files.Old.Name),
		From:    report.Version{Source: from, Number: files.Old.Version},
		To:      report.Version{Source: to, Number: files.New.Version},
		Files:   files,
	}, nil
}
