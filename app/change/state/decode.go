package state

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/sdkgen/sdkgen/internal/core/diag"
)

// envelope is an export, as in [apitype.UntypedDeployment], or a checkpoint, as in [apitype.VersionedCheckpoint].
// Those keep their contents as text, which would have to be read a second time.
type envelope struct {
	// Version may have any type, so that a file of another kind is refused as such.
	Version    any         `json:"version"`
	Deployment *deployment `json:"deployment"`
	Checkpoint *struct {
		Stack  string      `json:"stack"`
		Latest *deployment `json:"latest"`
	} `json:"checkpoint"`
}

// deployment is the part of [apitype.DeploymentV3] that is needed. Versions 3 and 4 both have that form.
type deployment struct {
	// Resources is always empty, since each resource goes to a builder as soon as it is read.
	Resources []consumed `json:"resources"`
}

type consumed struct{}

// storedResource is a resource without the parts that take long to decode, and say nothing of the program.
type storedResource struct {
	apitype.ResourceV3
	Outputs              skipped `json:"outputs"`
	Dependencies         skipped `json:"dependencies"`
	PropertyDependencies skipped `json:"propertyDependencies"`
	Created              skipped `json:"created"`
	Modified             skipped `json:"modified"`
}

type skipped struct{}

func (*skipped) UnmarshalJSONFrom(decoder *jsontext.Decoder) error { return decoder.SkipValue() }

const howToExport = "; write one with `pulumi stack export`"

var errNoURN = errors.New("this resource has no valid URN")

// Decode reads a state from JSON text in UTF-8. The file is its name in reports and errors.
func Decode(file string, text []byte) (*Stack, error) {
	stack := &Stack{File: file}
	b := &builder{stack: stack, byURN: map[resource.URN]*Resource{}, positions: newPositions()}
	var whole envelope
	err := json.Unmarshal(text, &whole,
		json.WithUnmarshalers(json.UnmarshalFromFunc(b.consume)),
		jsontext.AllowDuplicateNames(true),
		jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return nil, explain(file, text, err)
	}
	if err := whole.check(); err != nil {
		return nil, fmt.Errorf("%s %w", file, err)
	}
	if whole.Checkpoint != nil && stack.Name == "" {
		stack.Name = whole.Checkpoint.Stack[strings.LastIndexByte(whole.Checkpoint.Stack, '/')+1:]
	}
	stack.Name = cmp.Or(stack.Name, strings.TrimSuffix(filepath.Base(file), ".json"))
	stack.Language = b.positions.language()
	return stack, nil
}

func (b *builder) consume(decoder *jsontext.Decoder, _ *consumed) error {
	stored := &b.scratch
	*stored = storedResource{}
	// The decoder's own unmarshalers would have to be asked about every value inside.
	if err := json.UnmarshalDecode(decoder, stored, json.WithUnmarshalers(nil)); err != nil {
		return err
	}
	if !stored.URN.IsValid() {
		return errNoURN
	}
	b.add(&stored.ResourceV3)
	return nil
}

func (e *envelope) check() error {
	const oldest, newest = apitype.DeploymentSchemaVersionCurrent, apitype.DeploymentSchemaVersionLatest
	version, hasVersion := e.Version.(float64)
	switch {
	case e.Deployment == nil && e.Checkpoint == nil:
		return errors.New(`is not a stack's state: it has neither "deployment" nor "checkpoint"` + howToExport)
	case !hasVersion:
		return errors.New(`is not a stack's state: it has no "version" that is a number` + howToExport)
	case version < oldest:
		return fmt.Errorf("is a state of a version before %d; update the stack, and export it again", oldest)
	case version > newest:
		return fmt.Errorf("is a state of a version after %d, which needs a newer gen", newest)
	default:
		return nil
	}
}

// explain words a failure to decode. It uses only the position in the decoder's error, whose text quotes the file.
func explain(file string, text []byte, err error) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return fmt.Errorf("%s is empty, and so not a stack's state; did `pulumi stack export` fail?", file)
	}
	var offset int64
	var reason string
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	meaning, isMeaning := errors.AsType[*json.SemanticError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		offset = int64(len(text))
		reason = "the JSON is cut short"
	case isSyntax:
		offset = syntax.ByteOffset
		reason = "this is not valid JSON"
	case isMeaning && errors.Is(err, errNoURN):
		offset = meaning.ByteOffset
		reason = errNoURN.Error()
	case isMeaning:
		offset = meaning.ByteOffset
		reason = "a state has another kind of value here"
	}
	return fmt.Errorf("%s: not a stack's state: %s%s", positionAt(file, text, offset), reason, howToExport)
}

func positionAt(file string, text []byte, offset int64) diag.Position {
	before := text[:min(offset, int64(len(text)))]
	return diag.Position{
		File:   file,
		Line:   bytes.Count(before, []byte("\n")) + 1,
		Column: len(before) - bytes.LastIndexByte(before, '\n'),
	}
}
