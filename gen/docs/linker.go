package docs

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/gen/docs/internal/prose"
	"github.com/sdkgen/sdkgen/internal/backend/naming"
)

// linker makes links of the names in a piece of code.
type linker struct {
	// urls holds more than one for a name that types of several modules have.
	urls map[string][]string
	// met holds where each qualified name leads, and used every URL that was linked to.
	met  map[string]string
	used map[string]bool
}

func (l *linker) add(name, url string) {
	if l.urls == nil {
		l.urls, l.met, l.used = map[string][]string{}, map[string]string{}, map[string]bool{}
	}
	if !slices.Contains(l.urls[name], url) {
		l.urls[name] = append(l.urls[name], url)
	}
}

// wrappers are the words of a type that say least about it.
var wrappers = naming.Words("pulumi.Input pulumi.Output Optional Union undefined None key")

// link returns the code as text and links. With stress, the other names that matter stand out too.
func (l *linker) link(code string, stress bool) []prose.Node {
	var nodes []prose.Node
	done := 0
	for start, end := range identifiers(code) {
		word := code[start:end]
		node := prose.New(prose.Emphasis, prose.Plain(word))
		if url := l.urlOf(word); url != "" && !strings.HasPrefix(code[end:], "(") {
			if start > done && end < len(code) && code[start-1] == '\'' && code[end] == '\'' {
				start, end = start-1, end+1 // half a string would upset the highlighting
			}
			node, l.used[url] = prose.LinkTo(url, prose.Plain(code[start:end])), true
		} else if !stress || wrappers[word] {
			continue
		}
		if start > done {
			nodes = append(nodes, prose.Plain(code[done:start]))
		}
		nodes, done = append(nodes, node), end
	}
	if done < len(code) {
		nodes = append(nodes, prose.Plain(code[done:]))
	}
	return nodes
}

// urlOf takes RuleArrayInput and RuleArgsDict for forms of Rule.
func (l *linker) urlOf(word string) string {
	if l.urls == nil || strings.HasPrefix(word, "pulumi.") || wrappers[word] {
		return ""
	}
	if url, met := l.met[word]; met {
		return url
	}
	name := word[strings.LastIndexByte(word, '.')+1:]
	for name != "" && l.urls[name] == nil {
		name = name[:max(0, strings.LastIndexFunc(name, unicode.IsUpper))]
	}
	if urls := l.urls[name]; urls != nil {
		l.met[word] = urls[max(0, slices.IndexFunc(urls, func(url string) bool { return !l.used[url] }))]
	}
	return l.met[word]
}

// identifiers yields where each name starts and ends, with the names that qualify it.
func identifiers(code string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		start := -1
		for i, r := range code + " " {
			switch isPart := r == '_' || r == '$' || unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' && start >= 0; {
			case isPart && start < 0:
				start = i
			case !isPart && start >= 0:
				if !yield(start, i) {
					return
				}
				start = -1
			}
		}
	}
}
