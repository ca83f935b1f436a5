package nodejs

import (
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"github.com/sdkgen/sdkgen/internal/backend/plan"
	"github.com/sdkgen/sdkgen/internal/core/charset"
	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// compilerOptions are those of the SDK's tsconfig.json that change what a program does.
const compilerOptions = `{"compilerOptions": {"target": "ES2022", "strict": true}}`

// For "import * as", esbuild copies the names that a module has so far, where tsc takes the module itself. An overlay
// often imports the index that is loading it, and would miss the names that come later. So we amend esbuild's helper.
const (
	copyingImport = "var __toESM = (mod, isNodeMode, target) => ("
	sharingImport = "var __toESM = (mod, isNodeMode, target) => !isNodeMode && mod?.__esModule ? mod : ("
)

// compile turns hand-written TypeScript into a CommonJS module. sourcePath is where errors are said to be.
// Generated code does not come this way, since starting esbuild takes longer than printing a file.
func compile(sourcePath, text string) (string, []diag.Diagnostic) {
	result := esbuild.Transform(text, esbuild.TransformOptions{
		Loader:      esbuild.LoaderTS,
		Format:      esbuild.FormatCommonJS,
		Platform:    esbuild.PlatformNode,
		Target:      esbuild.ES2022,
		TsconfigRaw: compilerOptions,
	})
	var problems []diag.Diagnostic
	for _, message := range result.Errors {
		position := diag.Position{File: sourcePath}
		if message.Location != nil {
			position.Line = message.Location.Line
			position.Column = message.Location.Column + 1
		}
		problems = append(problems, diag.Diagnostic{
			Severity: diag.Error,
			Code:     "invalid-overlay",
			Language: language,
			Position: position,
			Message:  "this overlay does not compile: " + message.Text,
		})
	}
	return notice + strings.Replace(string(result.Code), copyingImport, sharingImport, 1), problems
}

// uncheckedHeader starts the copy of an overlay in a local SDK. Programs read the overlay's types from that copy. They
// must not check its code, which may use internals and build tools, and was not written for their compiler options.
const uncheckedHeader = "// @ts-nocheck\n"

// buildOverlay implements [plan.SDK.BuildOverlay] for a local SDK.
func buildOverlay(overlay plan.File, content string) ([]plan.File, []diag.Diagnostic) {
	if !isSource(overlay.Path) {
		return []plan.File{overlay}, nil
	}
	content = charset.ToUTF8(content)
	code, problems := compile(overlay.Source, content)
	script := plan.Text(scriptForm.pathOf(overlay.Path), code)
	script.Source = overlay.Source
	overlay.Print = plan.Text(overlay.Path, uncheckedHeader+withoutShebang(content)).Print
	return []plan.File{overlay, script}, problems
}

func isSource(filePath string) bool {
	return strings.HasSuffix(filePath, string(sourceForm)) && !strings.HasSuffix(filePath, string(declarationForm))
}

// withoutShebang makes a comment of a "#!" line, which only a file's first line may be.
func withoutShebang(content string) string {
	if strings.HasPrefix(content, "#!") {
		return "// " + content
	}
	return content
}
