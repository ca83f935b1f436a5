package schema

import (
	"fmt"

	"github.com/blang/semver"

	"github.com/sdkgen/sdkgen/schema/internal/source"
)

// Find returns a source from which [Load] gets one version of a package: its file in [Options.SchemaDir], or else
// its installed plugin. Nothing is downloaded.
func Find(name, version string, options Options) (string, error) {
	wanted, err := semver.ParseTolerant(version)
	if err != nil {
		return "", fmt.Errorf("%q is not a semantic version such as 1.2.3", version)
	}
	folder, err := source.ListFolder(options.SchemaDir, name)
	if err != nil {
		return "", err
	}
	if path := folder.Find(&wanted); path != "" {
		return path, nil
	}
	if err := source.CheckInstalled(name, wanted); err != nil {
		return "", fmt.Errorf("%w, or put %s-%s.json into --schema-dir%s", err, name, wanted, folder.Others())
	}
	return name + "@" + wanted.String(), nil
}
