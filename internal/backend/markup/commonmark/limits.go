package commonmark

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	// maxDepth is how deep quotes, lists and their items nest.
	maxDepth = 32
	// One text may take baseSteps, and stepsPerByte more for each of its bytes. A step is about the reading of a byte.
	baseSteps    = 2_000_000
	stepsPerByte = 20
)

// budget is the work that the parse of one text may still do.
type budget struct {
	steps int
	// block is the block whose inlines are being parsed, and delimiters counts its runs of * and _.
	block      ast.Node
	delimiters int
}

var budgetKey = parser.NewContextKey()

func budgetOf(reader text.Reader, context parser.Context) *budget {
	b, exists := context.Get(budgetKey).(*budget)
	if !exists {
		b = &budget{steps: baseSteps + stepsPerByte*len(reader.Source())}
		context.Set(budgetKey, b)
	}
	return b
}

// shallow wraps the parser of quotes or of lists, and keeps it from nesting deeper than maxDepth.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for above := parent; above != nil; above = above.Parent() {
		depth++
	}
	if depth > maxDepth {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, context)
}

// metered wraps a parser of inline markup, and stops it once the budget is spent.
type metered struct{ parser.InlineParser }

func (m metered) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	b := budgetOf(reader, context)
	if b.steps < 0 {
		return nil
	}
	if b.block != block {
		b.block = block
		b.delimiters = 0
	}
	line, position := reader.PeekLine()
	node := m.InlineParser.Parse(block, reader, context)
	switch node := node.(type) {
	case *parser.Delimiter:
		// A run is matched against all before it, and a long one nests as deep as it is long.
		b.delimiters++
		if node.CanClose {
			b.steps -= b.delimiters + node.Length*node.Length
		}
	case *ast.Link:
		// Any number of links can repeat the address of one definition.
		b.steps -= len(node.Destination) * addressCost
	case *ast.Image:
		b.steps -= len(node.Destination)*addressCost + imageCost
	case nil, *ast.Text:
		b.steps -= failureCost(line, block, position)
	}
	return node
}

const (
	// addressCost is for each byte of an address, which is checked and escaped.
	addressCost = 10
	// imageCost is high because images, unlike links, can nest.
	imageCost = 2000
)

// failureCost is the most that a parser may have read before it found that a line does not start with its markup.
func failureCost(line []byte, block ast.Node, position text.Segment) int {
	lines := block.Lines()
	switch {
	case len(line) == 0 || lines.Len() == 0:
		return 0
	case line[0] == ']' || line[0] == '`' || line[0] == '<':
		return lines.At(lines.Len()-1).Stop - position.Start
	default:
		// A bare link ends with its word.
		word, _, _ := bytes.Cut(line[1:], []byte(" "))
		return len(word)
	}
}

// CloseBlock lets the parser of links make text of the brackets that are still open.
func (m metered) CloseBlock(block ast.Node, reader text.Reader, context parser.Context) {
	closer, closes := m.InlineParser.(parser.CloseBlocker)
	if closes {
		closer.CloseBlock(block, reader, context)
	}
}

// bounded is a transformer that leaves a paragraph as it is if the budget does not cover it.
type bounded struct {
	parser.ParagraphTransformer
	cost func(lines *text.Segments, source []byte) int
}

func (t bounded) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	b := budgetOf(reader, context)
	cost := t.cost(paragraph.Lines(), reader.Source())
	if cost <= max(b.steps, 0) {
		b.steps -= cost
		t.ParagraphTransformer.Transform(paragraph, reader, context)
	}
}

// definitionsCost allows for the lines that are copied as each link definition is taken out of a paragraph.
func definitionsCost(lines *text.Segments, source []byte) int {
	if lines.Len() == 0 || source[lines.At(0).Start] != '[' {
		return 0
	}
	return lines.Len() * lines.Len()
}

// tableCost allows for the empty cells that fill each row up to the width of the widest.
func tableCost(lines *text.Segments, source []byte) int {
	const stepsPerCell = 100
	widest := 0
	written := 0
	for i := range lines.Len() {
		line := lines.At(i)
		cells := bytes.Count(source[line.Start:line.Stop], []byte("|"))
		widest = max(widest, cells)
		written += cells
	}
	return (widest*lines.Len() - written) * stepsPerCell
}
