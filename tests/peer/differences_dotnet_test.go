package peer_test

import "slices"

var dotnetDifferences = slices.Concat(dotnetConstants(), []difference{
	{
		reason: "Pulumi's SDKs match the keys of the JSON with the properties, case and all, and so find none.",
		manual: "an object in the config",
		ours:   `proxy[0] = "gate"`,
		theirs: `proxy[0] = null`,
	},
	{
		reason: "Pulumi's SDKs mark a secret list or map only when it is assigned.",
		manual: "that a collection initializer adds to",
		in:     "resource added-to-secret",
		ours:   `object.headers<secret> = "{ \"X-Token\": \"t\" }"`,
		theirs: `object.headers = "{ \"X-Token\": \"t\" }"`,
	},
	{
		reason: "Pulumi's SDKs send a secret that is set to null, and send a number as 0.",
		manual: "a secret that is set to null",
		in:     "resource null-secret",
		ours:   `object.displayName = "N"`,
		theirs: `object.displayName = "N"` + "\n" + `    object.lockCode<secret> = null`,
	},
	{
		reason: "A function's arguments are not stored, and no other language marks them.",
		manual: "a secret among a function's own arguments",
		beside: `args.namePrefix = "token"`,
		ours:   `args.accessToken = "t"`,
		theirs: `args.accessToken<secret> = "t"`,
	},
	{
		reason: "A default says nothing of a resource that exists already.",
		manual: "the defaults of `Get`",
		in:     "read found",
		ours:   `properties.displayName = "Found"`,
		theirs: `properties.displayName = "Found"` + "\n    properties.itemCount = 1",
	},
	{
		reason: "The runtime sends the download URL of a lookup only as part of a package.",
		manual: "the download URL",
		ours:   `packageRef = "ref-to-depot"`,
	},
	{
		reason: "The runtime does not ask the engine to keep the outputs of a lookup secret.",
		manual: "a secret output of `Get`",
		ours:   `found[3]<secret> = "skeleton"`,
		theirs: `found[3] = "skeleton"`,
	},
	{
		reason: "The runtime's InvokeAsync drops the package.",
		manual: "`InvokeAsync` of a parameterized package",
		beside: `args.unitName = "1a"`,
		ours:   `packageRef = "ref-to-tenant"`,
	},
	{
		reason: "The runtime's InvokeAsync drops the package.",
		manual: "`InvokeAsync` of a parameterized package",
		in:     "invoke addon:index:getInk",
		ours:   `packageRef = "ref-to-addon"`,
	},
	{
		reason: "Pulumi's SDKs do not tell the runtime the name of an output that no parameter can have.",
		manual: "an output named like `max-load`",
		ours:   `cluster[2] = true`,
		theirs: `cluster[2] = false`,
	},
})

func dotnetConstants() []difference {
	var all []difference
	for _, line := range []string{
		`args.climate.kind = "climate"`,
		`args.unit = "celsius"`,
		`object.climate.kind = "climate"`,
		`object.plainClimate.kind = "climate"`,
		`object.zones[0].kind = "climate"`,
		`object.vanClimate.kind = "climate"`,
	} {
		all = append(all, difference{
			reason: "Pulumi's SDKs fill in a constant only among a resource's own inputs.",
			manual: "a constant inside an input",
			ours:   line,
		})
	}
	return all
}
