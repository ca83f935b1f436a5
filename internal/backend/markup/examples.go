package markup

import (
	"slices"
)

// keepOwnExamples drops the code of other languages, and the examples that have no other code.
func (r Resolver) keepOwnExamples(text string) string {
	if indexAny(text, markers) < 0 {
		return text
	}
	blocks := r.Languages.splitBlocks(text)
	dropForeignExamples(blocks, r.Languages.Named(r.Language))
	return joinBlocks(blocks)
}

func dropForeignExamples(blocks []block, language Set) {
	for i, b := range blocks {
		switch b.text {
		case examplesStart:
			dropForeignCode(blocks[i:i+examplesLength(blocks[i:])], language)
		case exampleStart:
			example := blocks[i : i+exampleLength(blocks[i:])]
			hadOnlyForeign := dropForeignCode(example, language)
			if hadOnlyForeign {
				drop(example)
			}
		case chooserStart:
			dropForeignCode(blocks[i:i+chooserLength(blocks[i:])], language)
		}
	}
	dropEmptiedSections(blocks)
}

// dropForeignCode drops the fences of other languages. It reports whether it dropped some, and found none of this one.
func dropForeignCode(blocks []block, language Set) (onlyForeign bool) {
	var own, foreign bool
	for i, b := range blocks {
		if b.language == language {
			own = true
		} else if b.language != 0 {
			blocks[i].dropped = true
			foreign = true
		}
	}
	return foreign && !own
}

// length counts the blocks from an opener up to its closer. If another opener or the end of the
// text comes first, the closer is missing, and the first block that cannot belong ends it.
func length(blocks []block, closer string, isOutside func(block) bool) int {
	end := until(blocks, func(b block) bool { return b.text == closer || b.text == blocks[0].text })
	if end < len(blocks) && blocks[end].text == closer {
		return end
	}
	return until(blocks[:end], isOutside)
}

func chooserLength(blocks []block) int {
	return length(blocks, chooserEnd, func(b block) bool { return b.kind != fence && b.kind != blank })
}

func exampleLength(blocks []block) int {
	afterCode := false
	return length(blocks, exampleEnd, func(b block) bool {
		afterCode = afterCode || b.kind == fence
		return b.text == examplesEnd || afterCode && (b.kind == heading || b.kind == prose)
	})
}

func examplesLength(blocks []block) int {
	afterCode := false
	return length(blocks, examplesEnd, func(b block) bool {
		afterCode = afterCode || b.kind == fence
		return afterCode && b.kind == heading && b.level <= 2
	})
}

// until returns the index of the first block, after the first, at which stop is true.
func until(blocks []block, stop func(block) bool) int {
	if at := slices.IndexFunc(blocks[1:], stop); at >= 0 {
		return 1 + at
	}
	return len(blocks)
}

// dropEmptiedSections drops the heading and the lead-in of each section that lost all its code.
// What follows the code stays, as it need not be about the example. Going backwards settles
// subsections before the sections that hold them.
func dropEmptiedSections(blocks []block) {
	for i, b := range slices.Backward(blocks) {
		if b.kind != heading || b.dropped {
			continue
		}
		endsSection := func(next block) bool { return next.kind == heading && next.level <= b.level }
		section := blocks[i : i+until(blocks[i:], endsSection)]
		own := section[:until(section, func(next block) bool { return next.kind == heading })]
		switch {
		case slices.ContainsFunc(section[1:], isKeptCodeOrHeading):
		case lastDroppedCode(own) >= 0:
			drop(own[:lastDroppedCode(own)])
		case lastDroppedCode(section) >= 0 && !slices.ContainsFunc(own[1:], isKeptProse):
			drop(own)
		}
	}
}

func isKeptCodeOrHeading(b block) bool { return !b.dropped && (b.kind == fence || b.kind == heading) }

func isKeptProse(b block) bool { return !b.dropped && b.kind == prose }

func lastDroppedCode(blocks []block) int {
	for i, b := range slices.Backward(blocks) {
		if b.dropped && b.kind == fence {
			return i
		}
	}
	return -1
}

func drop(blocks []block) {
	for i := range blocks {
		blocks[i].dropped = true
	}
}
