package golang

import "github.com/sdkgen/sdkgen/internal/backend/printer"

func (w writer) module(m *module) {
	if len(m.resources) == 0 {
		return
	}
	w.open("func init() {")
	for _, r := range m.resources {
		if value := "&" + r.outputs.name + "{}"; r.of.IsProvider {
			w.lambda("internal.RegisterProvider(", "", "pulumi.ProviderResource", value, ")")
		} else {
			w.lambda("internal.RegisterResource("+printer.Quote(r.of.Token)+", ", "", "pulumi.Resource", value, ")")
		}
	}
	w.Close("}")
}
