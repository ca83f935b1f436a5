package python

import (
	"github.com/sdkgen/sdkgen/internal/backend/compat"
	"github.com/sdkgen/sdkgen/internal/core/api"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

// compatRules says which changes a Python program survives, with a type checker.
type compatRules struct{ compat.Subtyping }

// TakesNames holds for every function, since programs give most arguments by keyword.
func (compatRules) TakesNames(*api.Decl) bool { return true }

// RefusesUnknownInput always holds, since an unknown keyword raises a TypeError.
func (compatRules) RefusesUnknownInput(_, _ model.Element) bool { return true }
