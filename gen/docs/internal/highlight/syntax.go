package highlight

import "github.com/sdkgen/sdkgen/internal/backend/naming"

type syntax struct {
	keywords                    naming.Set
	slashComments, hashComments bool
	// longQuote opens and closes a string that can span lines.
	longQuote string
	// bareText is set if text needs no quotes, so that an apostrophe or a hyphen can be within a word.
	bareText bool
	// keys colours a word before a colon, and prompts a "$ " at the start of a line.
	keys, prompts bool
}

var (
	typescript = &syntax{slashComments: true, longQuote: "`", keywords: naming.Words(`
		as async await break case catch class const constructor continue declare default else export extends false for from
		function if import in interface let new null of readonly return static switch this throw true try undefined var while`)}
	python = &syntax{hashComments: true, longQuote: `"""`, keywords: naming.Words(`
		False None True and as async await class def elif else except for from if import in is lambda not or pass raise
		return try while with`)}
	golang = &syntax{slashComments: true, longQuote: "`", keywords: naming.Words(`
		break case const continue default defer else false for func go if import interface map nil package range return
		struct switch true var`)}
	csharp = &syntax{slashComments: true, longQuote: `"""`, keywords: naming.Words(`
		async await catch class else false for foreach if in namespace new null private public return static this throw
		true try using var void`)}
	java = &syntax{slashComments: true, longQuote: `"""`, keywords: naming.Words(`
		catch class else extends false final for if import new null package private public return static this throw true
		try var void`)}
	hcl = &syntax{slashComments: true, hashComments: true, keywords: naming.Words(`
		data dynamic false for if import in locals module null output provider resource true variable`)}
	yaml  = &syntax{hashComments: true, bareText: true, keys: true, keywords: naming.Words("false null true")}
	json  = &syntax{keywords: naming.Words("false null true")}
	shell = &syntax{hashComments: true, bareText: true, prompts: true}
)

var syntaxes = map[string]*syntax{
	"typescript": typescript, "ts": typescript, "javascript": typescript, "js": typescript,
	"python": python, "py": python, "go": golang, "golang": golang,
	"csharp": csharp, "c#": csharp, "cs": csharp, "java": java,
	"hcl": hcl, "terraform": hcl, "tf": hcl, "yaml": yaml, "yml": yaml, "json": json,
	"sh": shell, "bash": shell, "shell": shell, "console": shell,
}
