package naming

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/diag"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// wholeWords are the spellings that every language turns into a word.
var wholeWords = map[string]string{
	"*": "Asterisk",
	"0": "Zero",
	"1": "One",
	"2": "Two",
	"3": "Three",
	"4": "Four",
	"5": "Five",
	"6": "Six",
	"7": "Seven",
	"8": "Eight",
	"9": "Nine",
}

var symbolWords = map[rune]string{
	' ':  "Space",
	'!':  "Not",
	'"':  "Quote",
	'#':  "Hash",
	'$':  "Dollar",
	'%':  "Percent",
	'&':  "And",
	'\'': "Apostrophe",
	'(':  "LeftParen",
	')':  "RightParen",
	'*':  "Asterisk",
	'+':  "Plus",
	',':  "Comma",
	'-':  "Minus",
	'.':  "Dot",
	'/':  "Slash",
	':':  "Colon",
	';':  "Semicolon",
	'<':  "Less",
	'=':  "Equal",
	'>':  "Greater",
	'?':  "Question",
	'@':  "At",
	'[':  "LeftBracket",
	'\\': "Backslash",
	']':  "RightBracket",
	'^':  "Caret",
	'_':  "Underscore",
	'`':  "Backtick",
	'{':  "LeftBrace",
	'|':  "Or",
	'}':  "RightBrace",
	'~':  "Tilde",
	'\t': "Tab",
	'\n': "Newline",
	'\r': "Return",
}

// MemberNames returns the name that each member of an enum wants, given how a language makes an
// identifier from text. The names still have to be claimed in a scope.
//
// A member made only of symbols is spelled out, "<=" as LessEqual and "" as Empty, with a warning.
// The exception is an enum's only such member if it has several characters. Pulumi's generators give it a name
// that works, so programs may use that name.
func MemberNames(enum *model.Enum, report *diag.Report, identifier func(text string) string) []string {
	symbolic := 0
	for _, member := range enum.Members {
		if isSymbolic(member.Spelling()) {
			symbolic++
		}
	}
	names := make([]string, len(enum.Members))
	for i, member := range enum.Members {
		text := member.Spelling()
		switch {
		case !isSymbolic(text) || symbolic == 1 && len(text) >= 2:
			names[i] = PlainMemberName(member, identifier)
		case member.IsReleased:
			names[i] = identifier(spellOut(text))
		default:
			names[i] = identifier(spellOut(text))
			WarnRenamed(report, member, names[i], `it has no letter or digit; give it a "name" to choose`)
		}
	}
	return names
}

// PlainMemberName returns the name that a member would want if it were the only one of its enum.
func PlainMemberName(member *model.Member, identifier func(text string) string) string {
	text := member.Spelling()
	if isSymbolic(text) && len(text) < 2 {
		return identifier(spellOut(text))
	}
	return identifier(cmp.Or(wholeWords[text], text))
}

// SettleMembers names the members of an enum that is a scope of its own.
func SettleMembers(
	enum *model.Enum,
	ledger *Ledger,
	report *diag.Report,
	identifier func(text string) string,
	reserved ...Set,
) []string {
	names := MemberNames(enum, report, identifier)
	scope := NewScope(report, reserved...)
	for i, member := range enum.Members {
		if ledger != nil {
			ledger.Class(enum, api.Enum).RestoreAs(&names[i], member, PlainMemberName(member, identifier))
		}
		scope.Want(MemberClaim(&names[i], member))
	}
	scope.Settle()
	return names
}

// MemberClaim claims a member's name. Members that share a "name" are ordered by value, unless that is exactly the
// name that they want: such a spelling stays as it is, so that it still wins a tie.
func MemberClaim(name *string, member *model.Member) Claim {
	claim := Claim{Name: name, For: member, Spelling: member.Spelling()}
	if member.Name != "" && member.Name != *name {
		claim.Spelling += fmt.Sprint("\x00", member.Value)
	}
	return claim
}

func isSymbolic(text string) bool {
	return wholeWords[text] == "" &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func spellOut(text string) string {
	if text == "" {
		return "Empty"
	}
	var words strings.Builder
	for _, r := range text {
		if word, ok := symbolWords[r]; ok {
			words.WriteString(word)
		} else {
			fmt.Fprintf(&words, "U%04X", r)
		}
	}
	return words.String()
}
