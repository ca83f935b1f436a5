package markup

import "strings"

type blockKind uint8

const (
	prose blockKind = iota
	blank
	heading
	fence
	marker
)

// block is a line of a description, or a whole fence of code.
type block struct {
	kind blockKind
	text string
	// level is the depth of a heading.
	level int
	// language is a fence's language, if that is one of the [Languages].
	language Set
	dropped  bool
}

func (all Languages) splitBlocks(text string) []block {
	blocks := make([]block, 0, min(len(text)/64+1, 64))
	for text != "" {
		b := all.readBlock(text)
		blocks = append(blocks, b)
		text = strings.TrimPrefix(text[len(b.text):], "\n")
	}
	return blocks
}

func (all Languages) readBlock(text string) block {
	line, _, _ := strings.Cut(text, "\n")
	trimmed := strings.TrimSpace(line)
	hashes := len(line) - len(strings.TrimLeft(line, "#"))
	ticks := len(trimmed) - len(strings.TrimLeft(trimmed, "`"))
	switch {
	case isMarker(line):
		return block{kind: marker, text: line}
	case trimmed == "":
		return block{kind: blank, text: line}
	case hashes > 0 && strings.HasPrefix(line[hashes:], " "):
		return block{kind: heading, text: line, level: hashes}
	case ticks >= 3 && !strings.Contains(trimmed[ticks:], "`"):
		info, _, _ := strings.Cut(strings.TrimSpace(trimmed[ticks:]), " ")
		end := fenceEnd(text, len(line), trimmed[:ticks])
		return block{kind: fence, text: text[:end], language: all.OfFence(strings.ToLower(info))}
	default:
		return block{kind: prose, text: line}
	}
}

// fenceEnd returns the offset at which a fence ends, given the end of its first line.
// A fence that is never closed ends at the next marker.
func fenceEnd(text string, end int, ticks string) int {
	for end < len(text) {
		// Only a line with a backtick or a marker can end the fence.
		next := indexAny(text[end:], "`"+markers)
		if next < 0 {
			return len(text)
		}
		end += strings.LastIndexByte(text[end:end+next], '\n')
		line, _, _ := strings.Cut(text[end+1:], "\n")
		if isMarker(line) {
			break
		}
		end += 1 + len(line)
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, ticks) && strings.Trim(line, "`") == "" {
			break
		}
	}
	return end
}

// joinBlocks leaves out markers and dropped blocks, and the blank lines that this would double.
func joinBlocks(blocks []block) string {
	size := 0
	for _, b := range blocks {
		if !b.dropped {
			size += len(b.text) + 1
		}
	}
	var out strings.Builder
	out.Grow(size)
	afterBlank := true
	for _, b := range blocks {
		if b.dropped || b.kind == marker || b.kind == blank && afterBlank {
			continue
		}
		out.WriteString(b.text)
		out.WriteByte('\n')
		afterBlank = b.kind == blank
	}
	return out.String()
}
