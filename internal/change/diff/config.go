package diff

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/english"
	"github.com/sdkgen/sdkgen/internal/core/suggest"
)

// configVersion is the only version of the config file so far.
const configVersion = "1"

// Config is a config file. The zero value accepts nothing.
type Config struct {
	accept []acceptance
}

// acceptance is an entry of "accept".
type acceptance struct {
	rule, token, member, reason string
	position                    diag.Position
}

// syntaxError returns where the parser stopped, and why.
func syntaxError(err error) (at *yaml.Node, message string) {
	at, message = &yaml.Node{Line: 1, Column: 1}, err.Error()
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		at.Line, at.Column, message = max(1, cause.Mark.Line), max(1, cause.Mark.Column), cause.Message
	}
	return at, "this is not valid YAML: " + Printable(message)
}

// ParseConfig reads a config file, in YAML or JSON. Its error is a [diag.Failure].
func ParseConfig(file string, content []byte) (Config, error) {
	r := configReader{file: file}
	var document yaml.Node
	if err := yaml.Unmarshal(content, &document); err != nil {
		r.fail(syntaxError(err))
		return Config{}, r.problems
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	if len(document.Content) > 0 {
		root = document.Content[0]
	}
	config := r.config(root)
	return config, diag.Err(r.problems)
}

type configReader struct {
	file     string
	problems diag.Failure
}

func (r *configReader) locate(at *yaml.Node) diag.Position {
	return diag.Position{File: r.file, Line: at.Line, Column: at.Column}
}

func (r *configReader) fail(at *yaml.Node, message string) {
	r.problems = append(r.problems,
		diag.Diagnostic{Severity: diag.Error, Code: "invalid-config", Position: r.locate(at), Message: message})
}

func (r *configReader) config(root *yaml.Node) Config {
	var config Config
	fields := r.fields(root, "formatVersion", "accept")
	if fields == nil {
		return config
	}
	if version := fields["formatVersion"]; version == nil {
		r.fail(root, `"formatVersion" is missing; start the file with "formatVersion: `+configVersion+`"`)
	} else if version.Value != configVersion {
		r.problems = nil // a later version may well have other keys
		r.fail(version, "this gen reads formatVersion "+configVersion+", not "+quote(version.Value)+"; update gen")
		return config
	}
	switch entries := fields["accept"]; {
	case entries == nil:
	case entries.Kind != yaml.SequenceNode:
		r.fail(entries, `"accept" must be a list`)
	default:
		for _, entry := range entries.Content {
			config.accept = append(config.accept, r.acceptance(entry))
		}
	}
	return config
}

func (r *configReader) acceptance(entry *yaml.Node) acceptance {
	fields := r.fields(entry, "rule", "token", "member", "reason")
	text := func(key string, required bool) string {
		value := fields[key]
		switch {
		case value != nil && value.Kind == yaml.ScalarNode && strings.TrimSpace(value.Value) != "":
			return strings.TrimSpace(value.Value)
		case value != nil:
			r.fail(value, `"`+key+`" must be text that is not empty`)
		case required && fields != nil:
			r.fail(entry, `this entry needs a "`+key+`"`)
		}
		return ""
	}
	a := acceptance{text("rule", true), text("token", true), text("member", false), text("reason", true), r.locate(entry)}
	a.reason = strings.Join(strings.Fields(a.reason), " ")
	ids := make([]string, len(Rules))
	for i, rule := range Rules {
		ids[i] = rule.ID
	}
	if a.rule != "" && !slices.Contains(ids, a.rule) {
		r.fail(fields["rule"], "there is no rule "+quote(a.rule)+suggest.Hint(a.rule, ids))
	}
	return a
}

// fields returns the values of a mapping that are not null, or nil if the node is no mapping.
func (r *configReader) fields(node *yaml.Node, known ...string) map[string]*yaml.Node {
	if node = resolve(node); node.Kind != yaml.MappingNode {
		r.fail(node, "expected a mapping with the keys "+english.List(known))
		return nil
	}
	fields := map[string]*yaml.Node{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], resolve(pair[1])
		switch {
		case !slices.Contains(known, key.Value):
			r.fail(key, "unknown key "+quote(key.Value)+suggest.Hint(key.Value, known))
		case fields[key.Value] != nil:
			r.fail(key, quote(key.Value)+" is given twice; keep one")
		case value.Tag != "!!null":
			fields[key.Value] = value
		}
	}
	return fields
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// Accept marks the changes that the config accepts, and warns of each entry that accepts none:
// left in the file, it would let a later change through unseen.
func (r *Result) Accept(config Config) []diag.Diagnostic {
	var warnings []diag.Diagnostic
	for _, a := range config.accept {
		used := false
		for i := range r.Changes {
			if c := &r.Changes[i]; a.covers(c) {
				used = true
				if c.Accepted == "" {
					c.Accepted = a.reason
				}
			}
		}
		if !used {
			warnings = append(warnings, diag.Diagnostic{
				Severity: diag.Warning, Code: "unused-acceptance", Position: a.position,
				Message: "no " + a.rule + " change of " + quote(a.token) + " matches this entry; remove it if it has been released",
			})
		}
	}
	slices.SortStableFunc(r.Changes, func(a, b Change) int { return min(len(a.Accepted), 1) - min(len(b.Accepted), 1) })
	return warnings
}

func (a acceptance) covers(c *Change) bool {
	return a.rule == c.Rule.ID && (a.token == "*" || a.token == c.Token) && (a.member == "" || a.member == c.Member)
}
