package peer_test

import "strings"

// differences lists, by language, everything in which the recordings may differ.
var differences = map[string][]difference{
	"nodejs": nodejsDifferences,
	"java": unmarkedSecrets(`object.gateCode<secret> = "open"`, `object.sharedKey<secret> = "psk"`, `object.headers<secret> = "{\"X-Token\":\"t\"}"`,
		`object.lockCode<secret> = ""`, `object.lockCode<secret> = "1234"`, `object.lockPin<secret> = 0`, `object.lockPin<secret> = 77`,
		`outputs[1]<secret> = "open"`),
	"dotnet": {
		{
			reason: "Pulumi's SDKs match the keys of the JSON with the names of the properties, case and all, and so find none.",
			manual: "an object in the config",
			ours:   `proxy[0] = "gate"`, theirs: `proxy[0] = null`,
		},
	},
	"python": {
		{
			reason: "A warning should name the function that the program called.",
			manual: "names the function that was called",
			ours:   `message = "get_credentials_output is deprecated: Use the provider's key."`,
			theirs: `message = "get_credentials is deprecated: Use the provider's key."`,
		},
		{
			reason: "Pulumi writes a default into a string literal unescaped, so Python drops a backslash and a line break.",
			manual: "a default with a backslash",
			ours:   `object.motto = "say \"brr\"\\\n` + "`${cold}`" + ` é"`,
			theirs: `object.motto = "say \"brr\"` + "`${cold}`" + ` é"`,
		},
		{
			reason: "The runtime helpers are our own, and so is the text of their warnings.",
			manual: "warns in other words",
			ours:   `message = "Size has no key 'widthCm'; read its property width_cm instead"`,
			theirs: `message = "Key 'widthCm' not found in Size. Access the value via the 'width_cm' property getter instead."`,
		},
	},
}

func unmarkedSecrets(lines ...string) []difference {
	all := make([]difference, len(lines))
	for i, line := range lines {
		all[i] = difference{
			reason: "Pulumi's Java SDKs mark an input as secret only if it has a default or a constant.",
			manual: "a secret input of a resource",
			ours:   line, theirs: strings.Replace(line, "<secret>", "", 1),
		}
	}
	return all
}
