// Package sitetest reads generated docs as a browser or GitHub would, and finds what is wrong with them.
package sitetest

import (
	"bytes"
	"fmt"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	unsafehtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/sdkgen/sdkgen/internal/backend/naming"
	"github.com/sdkgen/sdkgen/internal/testkit/golden"
)

// Page is a page of the docs, in HTML or in Markdown.
type Page struct {
	// Text is what a reader sees, in all languages at once.
	Text string
	// Links are the addresses that the page links to or loads.
	Links   []string
	anchors map[string]int
	faults  []string
}

var github = goldmark.New(
	goldmark.WithExtensions(extension.Table, extension.Strikethrough),
	goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	goldmark.WithRendererOptions(unsafehtml.WithUnsafe()),
)

// allowedTags are the only tags that a generated page may have.
var allowedTags = naming.Words(`
	html head meta title link script body header nav main div span label input details summary
	h1 h2 h3 h4 h5 h6 p a em strong code pre var br hr blockquote ul ol li dl dt dd table thead tbody tr th td`)

// voidTags have no end tag.
var voidTags = naming.Words("meta link input br hr")

var (
	// rawMarkup matches the markup of a schema's descriptions, and control characters. A reader should see neither.
	rawMarkup = regexp.MustCompile(
		`pulumi-lang-|PulumiCodeChooser|\{\{?% */?(examples?|ref)\b|<break>|[\x00-\x08\x0e-\x1f]`)
	// templateSyntax matches what a site generator would try to run.
	templateSyntax = regexp.MustCompile(`\{[{%#]`)
	// indexedPage and indexedAnchor match the lines of the navigation and of the search index.
	indexedPage   = regexp.MustCompile(`^\["\w+", "([^"]+\.html)"|^\["(?:[^"\\]|\\.)*", "([^"]+\.html)", \[$`)
	indexedAnchor = regexp.MustCompile(`^\["\w+", "([^"]+)"`)
)

// Read parses the page with the given path in a site.
func Read(t testing.TB, site golden.Tree, name string) *Page {
	t.Helper()
	content, found := site[name]
	if !found {
		t.Fatalf("there is no %s", name)
	}
	p := &Page{anchors: map[string]int{}}
	if path.Ext(name) == ".md" {
		if found := templateSyntax.FindString(content); found != "" {
			p.faults = append(p.faults, "template syntax "+found)
		}
		var rendered bytes.Buffer
		if err := github.Convert([]byte(content), &rendered); err != nil {
			t.Fatal(err)
		}
		content = rendered.String()
	}
	p.scan(content)
	return p
}

func (p *Page) scan(content string) {
	var text strings.Builder
	var open []string
	tokens := html.NewTokenizer(strings.NewReader(content))
	for tokens.Next() != html.ErrorToken {
		token := tokens.Token()
		switch token.Type {
		case html.TextToken:
			text.WriteString(token.Data)
			if strings.Contains(token.Data, "```") && !slices.Contains(open, "code") {
				p.faults = append(p.faults, fmt.Sprintf("a fence as text in %.80q", token.Data))
			}
		case html.StartTagToken:
			p.element(token)
			if !voidTags[token.Data] {
				open = append(open, token.Data)
			}
		case html.EndTagToken:
			if len(open) == 0 || open[len(open)-1] != token.Data {
				p.faults = append(p.faults, "a stray "+token.String())
			} else {
				open = open[:len(open)-1]
			}
		}
	}
	p.Text = text.String()
	if found := rawMarkup.FindString(p.Text); found != "" {
		p.faults = append(p.faults, fmt.Sprintf("raw markup %q", found))
	}
}

func (p *Page) element(token html.Token) {
	if !allowedTags[token.Data] {
		p.faults = append(p.faults, "the tag "+token.String())
	}
	for _, attribute := range token.Attr {
		key := attribute.Key
		value := attribute.Val
		switch {
		case key == "id":
			p.anchors[value]++
		case strings.HasPrefix(key, "on"), token.Data != "a" && strings.Contains(value, "//"):
			p.faults = append(p.faults, "the tag "+token.String())
		case key == "href" && value != "data:,", key == "src":
			p.Links = append(p.Links, value)
		}
	}
}

// Check fails the test for each dead link or anchor, piece of raw markup, unexpected tag and unsafe link.
func Check(t testing.TB, site golden.Tree) {
	t.Helper()
	pages := map[string]*Page{}
	for name, content := range site {
		switch {
		case path.Ext(name) == ".html", path.Ext(name) == ".md":
			pages[name] = Read(t, site, name)
		case name == "assets/navigation.js", name == "assets/search-index.js":
			pages[name] = &Page{Links: indexLinks(content)}
		}
	}
	if len(pages) == 0 {
		t.Fatal("there are no pages")
	}
	for _, name := range slices.Sorted(maps.Keys(pages)) {
		p := pages[name]
		for anchor, times := range p.anchors {
			if times > 1 && path.Ext(name) == ".html" {
				p.faults = append(p.faults, "more than one #"+anchor)
			}
		}
		for _, link := range p.Links {
			if !leadsSomewhere(site, pages, name, link) {
				p.faults = append(p.faults, "a dead or unsafe link to "+link)
			}
		}
		for _, fault := range p.faults {
			t.Errorf("%s has %s", name, fault)
		}
	}
}

// indexLinks returns the links in the navigation or the search index, which have a page or an anchor on each line.
func indexLinks(script string) []string {
	var links []string
	page := ""
	for line := range strings.SplitSeq(script, "\n") {
		if match := indexedPage.FindStringSubmatch(line); match != nil {
			page = "../" + match[1] + match[2]
			links = append(links, page)
		} else if match := indexedAnchor.FindStringSubmatch(line); match != nil {
			links = append(links, page+"#"+match[1])
		}
	}
	return links
}

func leadsSomewhere(site golden.Tree, pages map[string]*Page, from, link string) bool {
	address, err := url.Parse(link)
	if err != nil || address.Scheme != "" || address.Host != "" {
		return err == nil && slices.Contains([]string{"http", "https", "mailto"}, address.Scheme)
	}
	to := from
	if address.Path != "" {
		to = path.Join(path.Dir(from), address.Path)
	}
	if address.Fragment != "" {
		return pages[to] != nil && pages[to].anchors[address.Fragment] > 0
	}
	_, exists := site[to]
	return exists && link != ""
}
