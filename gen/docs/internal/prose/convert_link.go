package prose

import (
	"net/url"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"
)

func (c *converter) autoLink(n *ast.AutoLink) Node {
	label := string(n.Label(c.source))
	label = c.withNames(label)
	if n.AutoLinkType == ast.AutoLinkEmail {
		return Plain(label) // This is nearly always a made-up address, or git@host.
	}
	if target := SafeURL(string(n.URL(c.source))); target != "" {
		return LinkTo(target, Plain(label))
	}
	if strings.HasPrefix(label, "ftp://") || strings.HasPrefix(label, "http") || strings.HasPrefix(label, "www.") {
		return Plain(label)
	}
	return Plain("<" + label + ">") // This is a placeholder such as <owner:name>.
}

// linkOrImage turns an image into a link unless the site has a copy of it, so that no page loads from another host.
func (c *converter) linkOrImage(destination string, label []Node, isImage bool) Node {
	if c.locate != nil {
		address, isCopy := c.locate(destination, isImage)
		if isCopy {
			return Node{Kind: Image, Target: address, Text: Words(c.language, label...)}
		}
		destination = address
	}
	if len(label) == 0 {
		label = []Node{Plain(c.withNames(destination))}
	}
	if strings.HasPrefix(destination, "#") {
		c.hasFragmentLinks = true
		return LinkTo(destination, Unlinked(label)...)
	}
	if target := SafeURL(destination); target != "" {
		return LinkTo(target, Unlinked(label)...)
	}
	return New(Group, label...)
}

// Unlinked returns a copy of the nodes in which each link is replaced by its text.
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

// SafeURL returns an escaped address for the web or for mail, and "" for any other address.
// Descriptions are written for Pulumi's site, so paths that start with /docs/ or /registry/ lead there.
func SafeURL(address string) string {
	if strings.HasPrefix(address, "/docs/") || strings.HasPrefix(address, "/registry/") {
		address = "https://www.pulumi.com" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	isWeb := (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
	if !isWeb && parsed.Scheme != "mailto" {
		return ""
	}
	return string(util.URLEscape([]byte(address), false))
}
