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

var imageEndings = []string{".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}

// introduction is the text that a provider's maintainers wrote for the overview.
type introduction struct {
	prose.Page
	folder string
	// base is the address from which its relative links lead, or nil if that is not known.
	base *url.URL
	// images are copies of those that it shows from its own folder, and copies has their paths by their sources.
	images []plan.File
	copies map[string]string
}

// readIntroduction returns nil if there is no file.
func readIntroduction(file, pkg string) (*introduction, error) {
	if file == "" {
		return nil, nil
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the overview: %w", err)
	}
	i := &introduction{Page: prose.NewPage(string(content)), folder: filepath.Dir(file), copies: map[string]string{}}
	if filepath.Base(file) == registryPage {
		i.base = &url.URL{Scheme: "https", Host: "www.pulumi.com", Path: "/registry/packages/" + pkg + "/"}
	}
	return i, nil
}

// planImages copies each image that the introduction shows, if it is in the introduction's folder or below it.
func (s *site) planImages() {
	i := s.introduction
	var taken names
	copyImage := func(destination string, isImage bool) (string, bool) {
		source := sourceOf(destination)
		ending := strings.ToLower(path.Ext(source))
		if !isImage || i.copies[source] != "" || !slices.Contains(imageEndings, ending) {
			return "", false
		}
		content, err := readBelow(i.folder, source)
		if err != nil {
			return "", false // It becomes a link, as an image from elsewhere does.
		}
		stem := prose.Slug(strings.TrimSuffix(path.Base(source), path.Ext(source)))
		name := taken.claim(cmp.Or(stem, "image")) + ending
		file := plan.Verbatim(path.Join(assetsFolder, "images", name), string(content))
		file.Source = filepath.Join(i.folder, source)
		i.images = append(i.images, file)
		i.copies[source] = file.Path
		return "", false
	}
	reader := prose.Reader{
		Known:       s.known,
		Languages:   s.languages,
		Reference:   func(string) (prose.Node, bool) { return prose.Node{}, false },
		ClaimAnchor: func(slug string) string { return slug },
		HasAnchor:   func(string) bool { return false },
		Locate:      copyImage,
	}
	reader.ReadPage(i.Page, inPage)
}

// readBelow reads a file in a folder. Neither ".." nor a link leads out of the folder.
func readBelow(folder, name string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return root.ReadFile(filepath.FromSlash(name))
}

// sourceOf returns the path that an address names, or "" if it names a host.
func sourceOf(destination string) string {
	address, err := url.Parse(destination)
	if err != nil || address.Scheme != "" || address.Host != "" {
		return ""
	}
	return path.Clean(address.Path)
}

// locate is the Locate of the overview's reader.
func (i *introduction) locate(destination string, isImage bool) (address string, isCopy bool) {
	copied := i.copies[sourceOf(destination)]
	if isImage && copied != "" {
		return copied, true
	}
	relative, err := url.Parse(destination)
	if err != nil || i.base == nil || relative.IsAbs() || strings.HasPrefix(destination, "#") {
		return destination, false
	}
	// The Registry serves a file of Markdown as a folder.
	if stem, isMarkdown := strings.CutSuffix(relative.Path, ".md"); isMarkdown {
		relative.Path = strings.TrimSuffix(stem+"/", "_index/")
	}
	return i.base.ResolveReference(relative).String(), false
}
