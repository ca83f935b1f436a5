package plan

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// MentionFirstUser marks the next line, which is an import, with the first element whose type has a name from it.
// One is enough: if the import comes or goes, then so does every use of it.
func MentionFirstUser(p *printer.Printer, decls []*api.Decl, isImported func(*api.Ref) bool) {
	if p.IsMarking() {
		p.Mention(firstUser(decls, isImported))
	}
}

func firstUser(decls []*api.Decl, isImported func(*api.Ref) bool) model.Element {
	uses := func(t *api.Type) (isUser bool) {
		t.Refs(func(ref *api.Ref) { isUser = isUser || isImported(ref) })
		return isUser
	}
	for _, d := range decls {
		for _, param := range d.Params {
			if param.Of != nil && uses(param.Type) {
				return param.Of
			}
		}
		if uses(d.Type) {
			return d.Subject()
		}
		if user := firstUser(d.Members, isImported); user != nil {
			return user
		}
	}
	return nil
}
