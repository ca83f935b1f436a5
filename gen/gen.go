// Package gen writes the SDKs of a loaded schema.
package gen

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/sdkgen/sdkgen/internal/diag"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/model"
	"github.com/sdkgen/sdkgen/internal/plan"
	"github.com/sdkgen/sdkgen/schema"
)

// Options say which SDKs to write, and where.
type Options struct {
	// Languages are any of nodejs, python and go. None means all.
	Languages []string
	// Out gets one folder for each language.
	Out string
	// Local asks for SDKs that a program uses from their folders, without publishing them.
	Local bool
}

// Result is what a run did.
type Result struct {
	// Warnings are those from planning. The package has those from loading.
	Warnings []schema.Diagnostic
}

// SDK plans every language, and only then writes, so a schema at fault changes nothing.
func SDK(ctx context.Context, pkg *schema.Package, options Options) (*Result, error) {
	chosen, err := languages.Parse(options.Languages)
	if err != nil {
		return nil, err
	}
	planOptions := map[string]plan.Options{}
	for _, language := range chosen {
		planOptions[language.Name] = plan.Options{Local: options.Local}
	}
	plans, diagnostics := languages.Plan(model.Open(pkg), chosen, planOptions)
	if err := diag.Err(diagnostics); err != nil {
		return nil, err
	}
	return &Result{Warnings: diagnostics}, write(ctx, options.Out, plans)
}

func write(ctx context.Context, out string, plans []languages.Planned) error {
	var files []plan.File
	for _, planned := range plans {
		for _, file := range planned.Files() {
			file.Path = filepath.Join(out, planned.Name, file.Path)
			files = append(files, file)
		}
	}
	slices.SortStableFunc(files, func(a, b plan.File) int { return cmp.Compare(b.Weight, a.Weight) })
	group, _ := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, file := range files {
		group.Go(func() error { return writeFile(file) })
	}
	return group.Wait()
}

func writeFile(file plan.File) error {
	if err := os.MkdirAll(filepath.Dir(file.Path), 0o777); err != nil {
		return err
	}
	out, err := os.Create(file.Path)
	if err != nil {
		return err
	}
	return errors.Join(file.Write(out), out.Close())
}
