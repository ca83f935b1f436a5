package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/sdkgen/sdkgen/tests/toolchain"
)

func TestLocalNodeSDKInstallsFromItsFolder(t *testing.T) {
	t.Parallel()
	project := newProject(t, "nodejs", "main.ts")
	toolchain.Run(t, project, toolchain.Gen(t), "sdk", schema, "--language", "nodejs", "--local", "--out", "sdks")

	npmInstall(t, project, "file:"+filepath.Join("sdks", "nodejs"))

	newStack(t, "nodejs", []string{"node", compileTypeScript(t, project)}).run("preview", changes{"create": 6})
}
