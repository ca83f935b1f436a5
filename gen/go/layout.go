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
	// folder holds the root package. It is "" if that is the language's own folder.
	folder     string
	rootName   string
	importPath string
	modulePath string
	// hasGoMod is set if the language's folder is a Go module by itself.
	hasGoMod bool
	// runtime is the folder of the helpers, within the root package.
	runtime string
}

func newLayout(pkg *model.Package, o *options, local bool, report *diag.Report) layout {
	l := layout{hasGoMod: pkg.SupportPack || local, runtime: cmp.Or(o.InternalModuleName, "internal")}
	l.folder = folderName(strings.ReplaceAll(pkg.Name, "-", ""))
	if o.ImportBasePath != "" {
		l.folder = path.Base(o.ImportBasePath)
	}
	l.rootName = cmp.Or(o.RootPackageName, packageName(l.folder))
	if l.hasGoMod {
		l.placeInOwnModule(pkg, o, report)
	} else {
		l.placeInRepository(pkg, o)
	}
	if o.ImportBasePath == "" && o.ModulePath == "" && !isImportPath(l.importPath) {
		report.Errorf("invalid-option", cmp.Or(pointerOfOrigin(pkg), "/name"),
			"%q is no Go import path; set language.go.importBasePath", l.importPath)
	}
	return l
}

// placeInRepository is for an SDK that lies below a go.mod which its maintainers write.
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

// placeInOwnModule puts the root package where its import path leads from go.mod.
func (l *layout) placeInOwnModule(pkg *model.Package, o *options, report *diag.Report) {
	if o.ImportBasePath == "" {
		l.modulePath = cmp.Or(o.ModulePath, origin(pkg)+"/sdk/go"+majorSuffix(pkg))
		l.importPath = l.modulePath + "/" + l.folder
		return
	}
	l.importPath = o.ImportBasePath
	l.modulePath = o.ModulePath
	if l.modulePath != "" && !strings.HasPrefix(l.importPath+"/", l.modulePath+"/") {
		report.Warnf("unknown-option", optionPointer("modulePath"), "modulePath is ignored, because importBasePath is not within it")
		l.modulePath = ""
	}
	l.modulePath = cmp.Or(l.modulePath, strings.TrimSuffix(l.importPath, "/"+l.folder))
	l.folder = strings.TrimPrefix(l.importPath[len(l.modulePath):], "/")
}

// origin is the repository in which a package is taken to live if it gives no import path.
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
	return "example.com/pulumi-" + pkg.Name
}

func pointerOfOrigin(pkg *model.Package) string {
	if pkg.Repository != "" {
		return "/repository"
	}
	return ""
}

// majorSuffix is what Go wants in the path of a module from version 2 on.
func majorSuffix(pkg *model.Package) string {
	major, _, _ := strings.Cut(pkg.Version, ".")
	if major == "" || major == "0" || major == "1" {
		return ""
	}
	return "/v" + major
}
