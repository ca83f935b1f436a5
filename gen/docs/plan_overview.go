package docs

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/plan"
)

// registryPage is the name of the file that the Pulumi Registry shows as a package's overview.
const registryPage = "_index.md"

var imageExtensions = []string{".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}

// introduction is the text that a provider's maintainers wrote for the overview.
type introduction struct {
	prose.Page
	folder string
	// baseURL is the address that relative links start from, or nil if that is not known.
	baseURL *url.URL
	// images are copies of the images that the text shows from its own folder.
	images []plan.File
	// imagePaths maps an image's path within folder to the path of its copy on the site.
	imagePaths map[string]string
}

// readIntroduction returns nil if file is "".
func readIntroduction(file, packageName string) (*introduction, error) {
	if file == "" {
		return nil, nil
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the overview: %w", err)
	}
	intro := &introduction{Page: prose.NewPage(string(content)), folder: filepath.Dir(file)}
	if filepath.Base(file) == registryPage {
		intro.baseURL = &url.URL{
			Scheme: "https",
			Host:   "www.pulumi.com",
			Path:   "/registry/packages/" + packageName + "/",
		}
	}
	return intro, nil
}

// planImages copies each image that the introduction shows from its own folder or from a folder below that.
func (s *site) planImages() {
	intro := s.introduction
	intro.imagePaths = map[string]string{}
	stems := nameSet{}
	// The introduction is read here only to find its images.
	reader := prose.Reader{
		Known:       s.knownLanguages,
		Languages:   s.languages,
		Reference:   func(string) (prose.Node, bool) { return prose.Node{}, false },
		ClaimAnchor: func(slug string) string { return slug },
		HasAnchor:   func(string) bool { return false },
		Locate: func(destination string, isImage bool) (string, bool) {
			if isImage {
				intro.copyImage(localPath(destination), stems)
			}
			return "", false
		},
	}
	reader.ReadPage(intro.Page, levelInPage)
}

func (intro *introduction) copyImage(source string, stems nameSet) {
	extension := strings.ToLower(path.Ext(source))
	if intro.imagePaths[source] != "" || !slices.Contains(imageExtensions, extension) {
		return
	}
	content, err := readInside(intro.folder, source)
	if err != nil {
		return // The image becomes a link, as an image from another host does.
	}
	stem := strings.TrimSuffix(path.Base(source), path.Ext(source))
	stem = cmp.Or(prose.Slug(stem), "image")
	sitePath := path.Join(assetsFolder, "images", stems.claim(stem)+extension)
	file := plan.Verbatim(sitePath, string(content))
	file.Source = filepath.Join(intro.folder, source)
	intro.images = append(intro.images, file)
	intro.imagePaths[source] = sitePath
}

// readInside reads a file in a folder. Neither ".." nor a symbolic link can lead out of the folder.
func readInside(folder, name string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.ReadFile(filepath.FromSlash(name))
}

// localPath returns the path in an address, or "" if the address has a scheme or a host.
func localPath(destination string) string {
	address, err := url.Parse(destination)
	if err != nil || address.Scheme != "" || address.Host != "" {
		return ""
	}
	return path.Clean(address.Path)
}

// locate implements [prose.Reader.Locate] for the overview.
func (intro *introduction) locate(destination string, isImage bool) (address string, isCopy bool) {
	sitePath := intro.imagePaths[localPath(destination)]
	if isImage && sitePath != "" {
		return sitePath, true
	}
	relative, err := url.Parse(destination)
	if err != nil || intro.baseURL == nil || relative.IsAbs() || strings.HasPrefix(destination, "#") {
		return destination, false
	}
	// The Registry serves each Markdown file as a folder.
	if stem, isMarkdown := strings.CutSuffix(relative.Path, ".md"); isMarkdown {
		relative.Path = strings.TrimSuffix(stem+"/", "_index/")
	}
	return intro.baseURL.ResolveReference(relative).String(), false
}
