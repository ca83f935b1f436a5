package prose

import (
	"net/url"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

func (c *converter) autoLink(n *ast.AutoLink) Node {
	label := c.withNames(string(n.Label(c.source)))
	if n.AutoLinkType == ast.AutoLinkEmail {
		return Plain(label) // nearly always a made-up address, or git@host
	}
	if target := safeURL(string(n.URL(c.source))); target != "" {
		return LinkTo(target, Plain(label))
	}
	if strings.HasPrefix(label, "ftp://") || strings.HasPrefix(label, "http") || strings.HasPrefix(label, "www.") {
		return Plain(label)
	}
	return Plain("<" + label + ">") // such as <owner:name>
}

// linkOrImage makes a link of an image that the site has no copy of, since a page fetches nothing from elsewhere.
func (c *converter) linkOrImage(destination string, label []Node, isImage bool) Node {
	if c.locate == nil {
		return c.link(destination, label)
	}
	address, isCopy := c.locate(destination, isImage)
	if isCopy {
		return Node{Kind: Image, Target: address, Text: Words(c.language, label...)}
	}
	return c.link(address, label)
}

func (c *converter) link(destination string, label []Node) Node {
	if len(label) == 0 {
		label = []Node{Plain(c.withNames(destination))}
	}
	if strings.HasPrefix(destination, "#") {
		c.hasFragments = true
		return LinkTo(destination, Unlinked(label)...)
	}
	if target := safeURL(destination); target != "" {
		return LinkTo(target, Unlinked(label)...)
	}
	return New(Group, label...)
}

// Unlinked returns the nodes with only the text of their links.
func Unlinked(nodes []Node) []Node {
	nodes = slices.Clone(nodes)
	for i := range nodes {
		if nodes[i].Kind == Link {
			nodes[i].Kind = Group
		}
		nodes[i].Children = Unlinked(nodes[i].Children)
	}
	return nodes
}

// URL returns a link to an address from a schema, or only its label if the address is not safe.
func URL(address, label string) Node {
	if target := safeURL(address); target != "" {
		return LinkTo(target, Plain(label))
	}
	return Plain(label)
}

// safeURL returns "" unless the address is one on the web or for mail. Descriptions are written
// for Pulumi's site, which is where their paths from the root lead.
func safeURL(address string) string {
	if strings.HasPrefix(address, "/docs/") || strings.HasPrefix(address, "/registry/") {
		address = "https://www.pulumi.com" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "mailto" && (parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Host == "") {
		return ""
	}
	return string(util.URLEscape([]byte(address), false))
}
