// Package setup looks at a provider's repository for gen init. It words the project file, and the steps that are left.
package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/languages"
	"github.com/sdkgen/sdkgen/internal/project"
	"github.com/sdkgen/sdkgen/schema"
)

// The settings of a provider that has none yet.
const (
	firstVersion     = "0.1.0"
	defaultSchemaDir = "schemas"
	defaultOverlays  = "overlays"
)

// Repository is what was found in the current folder.
type Repository struct {
	// Project has the settings to generate with.
	project.Project
	// isNew is set if there are no SDKs yet.
	isNew    bool
	makefile *makefile
	// missing has NAME@VERSION of each referenced package that is not to be had. Nothing can be planned without them.
	missing []string
	pkg     *model.Package
	plans   []languages.Planned
}

// Survey looks at the current folder, and fills in the settings that known lacks.
func Survey(ctx context.Context, known project.Project) (*Repository, error) {
	r := &Repository{Project: known, makefile: readMakefile()}
	isSettled := known.File != "" && known.Schema != ""
	if !isSettled {
		if err := r.findSettings(); err != nil {
			return nil, err
		}
	}
	if err := r.load(ctx); err != nil {
		return nil, err
	}
	if !isSettled && r.pkg != nil && r.pkg.OwnVersion != "" && (r.isNew || r.pkg.OwnVersion == r.Version) {
		r.Version = ""
	}
	if len(r.missing) > 0 {
		r.SchemaDir = cmp.Or(r.SchemaDir, defaultSchemaDir)
	}
	return r, nil
}

func (r *Repository) findSettings() (err error) {
	if r.Schema == "" {
		if r.Schema, err = findSchema(); err != nil {
			return err
		}
	}
	r.Out, r.DocsOut, r.Readmes = cmp.Or(r.Out, project.DefaultOut), project.DefaultDocsOut, map[string]string{}
	for _, language := range languages.All {
		if entries, _ := os.ReadDir(r.folderOf(language)); len(entries) > 0 {
			r.findSettingsOf(language)
		}
	}
	if r.isNew = len(r.Languages) == 0; r.isNew {
		r.Languages = languages.Names(languages.All)
	}
	if r.Version = cmp.Or(r.Version, r.makefile.defaultVersion()); r.isNew {
		r.Version = cmp.Or(r.Version, firstVersion)
	}
	r.Overlays = r.makefile.overlays()
	return nil
}

func (r *Repository) findSettingsOf(language *plan.Language) {
	r.Languages = append(r.Languages, language.Name)
	stamped, _ := language.Stamp.Find(r.folderOf(language))
	r.Version = cmp.Or(r.Version, stamped)
	own := readText(readme)
	if own != "" && (own == readText(filepath.Join(r.folderOf(language), readme)) || r.makefile.copiesReadmeTo(language.Name)) {
		r.Readmes[language.Name] = readme
	}
}

const readme = "README.md"

func (r *Repository) folderOf(language *plan.Language) string {
	return filepath.Join(r.Out, language.Name)
}

// readText returns "" for a file that cannot be read.
func readText(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

// schemaPlaces are where providers keep their schemas, the likeliest first. Some keep none, and have their binary asked.
var schemaPlaces = []string{"provider/cmd/*/schema.*", "schema.*", "*/schema.*", "cmd/*/schema.*", "bin/pulumi-resource-*"}

func findSchema() (string, error) {
	for _, place := range schemaPlaces {
		found, _ := filepath.Glob(place) // the patterns are well formed
		found = slices.DeleteFunc(found, func(path string) bool {
			return strings.HasSuffix(place, ".*") && !slices.Contains([]string{"schema.json", "schema.yaml", "schema.yml"}, filepath.Base(path))
		})
		if len(found) > 1 {
			return "", fmt.Errorf("the schema could be any of %q; name it, as in gen init SOURCE", found)
		} else if len(found) == 1 {
			return found[0], nil
		}
	}
	return "", errors.New("found no schema, such as provider/cmd/pulumi-resource-NAME/schema.json; name it, as in gen init SOURCE")
}

// load leaves it to gen sdk to say why a language cannot be planned.
func (r *Repository) load(ctx context.Context) error {
	options := schema.Options{Version: r.Version}
	if _, err := os.Stat(r.SchemaDir); err == nil {
		options.SchemaDir = r.SchemaDir
	}
	loaded, err := schema.Load(ctx, r.Schema, options)
	if failure, ok := errors.AsType[schema.Failure](err); ok {
		for _, d := range failure {
			if d.Missing != "" {
				r.missing = append(r.missing, d.Missing)
			}
		}
	}
	if len(r.missing) > 0 {
		return nil
	} else if err != nil {
		return err
	}
	chosen, err := languages.Parse(r.Languages)
	r.pkg = model.Open(loaded)
	for _, language := range chosen {
		if plans, diagnostics := languages.Plan(r.pkg, []*plan.Language{language}, nil); diag.Err(diagnostics) == nil {
			r.plans = append(r.plans, plans...)
		}
	}
	return err
}
