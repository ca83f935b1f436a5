package golang

import (
	"cmp"
	"path"
	"strings"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// layout says where an SDK is on disk, and how programs import it.
type layout struct {
	// folder holds the root package. It is "" if the root package is directly in the language's folder.
	folder          string
	rootPackageName string
	importPath      string
	modulePath      string
	// hasGoMod is set if the language's folder is a Go module by itself.
	hasGoMod bool
	// runtimeFolder holds the helpers that ship with the SDK. It is inside the root package.
	runtimeFolder string
}

func newLayout(pkg *model.Package, o *options, isLocal bool, report *diag.Report) layout {
	l := layout{hasGoMod: pkg.SupportPack || isLocal, runtimeFolder: cmp.Or(o.InternalModuleName, "internal")}
	l.folder = folderName(strings.ReplaceAll(pkg.Name, "-", ""))
	if o.ImportBasePath != "" {
		l.folder = path.Base(o.ImportBasePath)
	}
	l.rootPackageName = cmp.Or(o.RootPackageName, packageName(l.folder))
	if l.hasGoMod {
		l.placeInOwnModule(pkg, o, report)
	} else {
		l.placeInRepository(pkg, o)
	}
	if o.ImportBasePath == "" && o.ModulePath == "" && !isImportPath(l.importPath) {
		cause := "/name"
		if pkg.Repository != "" {
			cause = "/repository"
		}
		report.Errorf("invalid-option", cause, "%q is no Go import path; set language.go.importBasePath", l.importPath)
	}
	return l
}

// placeInRepository lays out an SDK that is part of a Go module whose go.mod the provider's maintainers write.
// By default, version 2 of depot is imported as ORIGIN/sdk/v2/go/depot, from the module ORIGIN/sdk/v2.
func (l *layout) placeInRepository(pkg *model.Package, o *options) {
	l.importPath = cmp.Or(o.ImportBasePath, origin(pkg)+"/sdk"+majorSuffix(pkg)+"/go/"+l.folder)
	l.modulePath = l.importPath
	if cut := strings.LastIndex(l.importPath, "/go/"); cut >= 0 {
		l.modulePath = l.importPath[:cut]
	}
	l.modulePath = cmp.Or(o.ModulePath, l.modulePath)
	if o.RootPackageName != "" {
		l.folder = ""
	}
}

// placeInOwnModule lays out an SDK that has its own go.mod. The import path decides the root package's folder.
// By default, version 2 of depot is imported as ORIGIN/sdk/go/v2/depot, from the module ORIGIN/sdk/go/v2.
func (l *layout) placeInOwnModule(pkg *model.Package, o *options, report *diag.Report) {
	if o.ImportBasePath == "" {
		l.modulePath = cmp.Or(o.ModulePath, origin(pkg)+"/sdk/go"+majorSuffix(pkg))
		l.importPath = l.modulePath + "/" + l.folder
		return
	}
	l.importPath = o.ImportBasePath
	l.modulePath = o.ModulePath
	if l.modulePath != "" && !strings.HasPrefix(l.importPath+"/", l.modulePath+"/") {
		report.Warnf("unknown-option", optionPointer("modulePath"),
			"modulePath is ignored, because importBasePath is not within it")
		l.modulePath = ""
	}
	l.modulePath = cmp.Or(l.modulePath, strings.TrimSuffix(l.importPath, "/"+l.folder))
	l.folder = strings.TrimPrefix(l.importPath[len(l.modulePath):], "/")
}

// origin returns the repository from which an import path is made up if the schema gives no import path.
func origin(pkg *model.Package) string {
	if pkg.Repository != "" {
		address := pkg.Repository
		if _, rest, hasScheme := strings.Cut(address, "://"); hasScheme {
			address = rest
		}
		return strings.TrimRight(address, "/")
	}
	if pkg.Namespace != "" {
		return "github.com/" + pkg.Namespace + "/pulumi-" + pkg.Name
	}
	return placeholderOrigin + pkg.Name
}

const placeholderOrigin = "example.com/pulumi-"

func hasPlaceholderImport(pkg *model.Package) bool {
	o := readOptions(pkg, diag.Discard())
	importPath := newLayout(pkg, &o, false, diag.Discard()).importPath
	return o.ImportBasePath == "" && strings.HasPrefix(importPath, placeholderOrigin)
}

// majorSuffix returns the ending that Go requires in the path of a module from version 2 on.
func majorSuffix(pkg *model.Package) string {
	major, _, _ := strings.Cut(pkg.Version, ".")
	if major == "" || major == "0" || major == "1" {
		return ""
	}
	return "/v" + major
}
