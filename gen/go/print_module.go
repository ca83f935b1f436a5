package golang

import (
	"github.com/sdkgen/sdkgen/internal/backend/printer"
	"github.com/sdkgen/sdkgen/internal/core/model"
)

func (w writer) module(m *module) {
	if len(m.resources) == 0 {
		return
	}
	w.open("func init() {")
	for _, name := range m.resources {
		if r, value := name.Of.(*model.Resource), "&"+name.Public+"{}"; r.IsProvider {
			w.lambda("internal.RegisterProvider(", "", "pulumi.ProviderResource", value, ")")
		} else {
			w.lambda("internal.RegisterResource("+printer.Quote(r.Token)+", ", "", "pulumi.Resource", value, ")")
		}
	}
	w.Close("}")
}
