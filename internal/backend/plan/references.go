package plan

import (
	"sync"

	"github.com/sdkgen/sdkgen/internal/backend/markup"
	"github.com/sdkgen/sdkgen/internal/core/model"
	"github.com/sdkgen/sdkgen/internal/symbol"
)

// Markup returns the resolver of an SDK's descriptions. A reference becomes the name of the first
// symbol that its target has, so a back end lists an element's main symbol before the others.
// Few schemas have references, so the symbols are not read until one is met.
func Markup(language string, sdk SDK) markup.Resolver {
	names := sync.OnceValue(func() map[string]string { return namesByPointer(sdk) })
	return markup.Resolver{Language: language, Name: func(pointer string) string { return names()[pointer] }}.Remembering()
}

func namesByPointer(sdk SDK) map[string]string {
	names := map[string]string{}
	for s := range sdk.Symbols() {
		if pointer := s.Of.Pointer(); names[pointer] == "" && isMain(&s) {
			names[pointer] = s.Local()
		}
	}
	return names
}

func isMain(s *symbol.Symbol) bool {
	_, isFunction := s.Of.(*model.Function)
	return !isFunction || s.Kind == symbol.Function
}
