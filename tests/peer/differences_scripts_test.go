package peer_test

import (
	"slices"
	"strings"
)

// change is a difference without its reason.
type change struct{ in, beside, ours, theirs string }

// because gives changes their reason, and the phrase by which the language's page of the manual tells of them.
func because(reason, manual string, changes ...[]change) []difference {
	var all []difference
	for _, c := range slices.Concat(changes...) {
		all = append(all, difference{
			reason: reason,
			manual: manual,
			in:     c.in,
			beside: c.beside,
			ours:   c.ours,
			theirs: c.theirs,
		})
	}
	return all
}

// added lists lines that Pulumi's SDK does not send.
func added(in string, lines ...string) []change {
	var changes []change
	for _, line := range lines {
		changes = append(changes, change{in: in, ours: line})
	}
	return changes
}

// marked lists lines that Pulumi's SDK sends as plain text.
func marked(in string, lines ...string) []change {
	var changes []change
	for _, line := range lines {
		changes = append(changes, change{in: in, ours: line, theirs: strings.Replace(line, "<secret>", "", 1)})
	}
	return changes
}

// valued is a line to which Pulumi's SDK gives another value.
func valued(in, line, theirValue string) []change {
	path, _, _ := strings.Cut(line, " = ")
	return replaced(in, line, path+" = "+theirValue)
}

func replaced(in, ours, theirs string) []change {
	return []change{{in: in, ours: ours, theirs: theirs}}
}

var nodejsDifferences = [][]difference{
	because("A warning should name the function that the program called.", "names the function that was called",
		valued("", `message = "getCredentialsOutput is deprecated: Use the provider's key."`,
			`"getCredentials is deprecated: Use the provider's key."`),
	),
	because("Pulumi's SDK fills in a default through an Output of the whole object.", "does not become an Output",
		replaced("delivery", `object.vanClimate.alarm.audible = true`,
			`object.vanClimate<output>.alarm.audible = true`),
		replaced("delivery", `object.vanClimate.alarm.priority = 9`, `object.vanClimate<output>.alarm.priority = 9`),
		replaced("delivery", `object.vanClimate.alarm.repeatCount = 2`,
			`object.vanClimate<output>.alarm.repeatCount = 2`),
		replaced("delivery", `object.vanClimate.targetCelsius = 4.5`, `object.vanClimate<output>.targetCelsius = 4.5`),
		replaced("preview", `object.climate.targetCelsius = "<unknown>"`, `object.climate = "<unknown>"`),
	),
	because("Pulumi's SDK sends only the constants that are a resource's own inputs.", "a constant inside an input",
		added("", `args.climate.kind = "climate"`, `args.unit = "celsius"`, `object.climate.kind = "climate"`,
			`object.plainClimate.kind = "climate"`, `object.vanClimate.kind = "climate"`,
			`object.zones[0].kind = "climate"`, `climate.kind = "climate"`),
	),
	because("Pulumi's SDK fills in no defaults in a list or for a method.", "in a list, a map or a union",
		replaced("", `object.zones[0].targetCelsius = 4.5`, `object.zones[0] = {}`),
		added("", `object.zones[0].sensorRegion = "west"`, `object.zones[0].sensorRegion = ""`, `args.dayCount = 30`),
	),
	because("Pulumi's SDK marks only what a program gives for a resource's own inputs.", "a secret inside an input",
		marked("resources", `object.outerSize.innerLining.supplierCode<secret> = "S-9"`,
			`properties.lockCode<secret> = "4321"`),
		marked("", `object.doorCode<secret> = "0000"`, `object.doorCode<secret> = "from-env"`,
			`object.apiKey<secret> = "from-env"`),
		replaced("", `args.voucherCode<output> = "V"`, `args.voucherCode = "V"`),
		added("", `args.voucherCode<output>.secret = true`),
	),
	because("Pulumi's SDK drops a secret that is falsy.", "a secret that is `false`, `0` or `\"\"`",
		added("resource empty", `object.lockCode<secret> = ""`, `object.lockPin<secret> = 0`),
	),
	because("Pulumi's SDK passes over a falsy value in the environment.", "in the environment",
		added("zeroes", `args.climate.sensorRegion = ""`, `object.climate.sensorRegion = ""`,
			`object.plainClimate.sensorRegion = ""`, `climate.sensorRegion = ""`,
			`object.apiKey<secret> = ""`, `config.apiKey = ""`),
		valued("zeroes", `args.climate.alarm.audible = false`, "true"),
		valued("zeroes", `args.climate.alarm.repeatCount = 0`, "2"),
		valued("zeroes", `args.dayCount = 0`, "5"),
		valued("zeroes", `climate.alarm.audible = false`, "true"),
		valued("zeroes", `climate.alarm.repeatCount = 0`, "2"),
		valued("zeroes.txt resource nested", `object.climate.alarm.audible = false`, "true"),
		valued("zeroes", `object.climate.alarm.repeatCount = 0`, "2"),
		valued("zeroes", `object.plainClimate.alarm.audible = false`, "true"),
		valued("zeroes", `object.plainClimate.alarm.repeatCount = 0`, "2"),
		valued("zeroes.txt resource (nested|unset)", `object.locked = false`, "true"),
		valued("zeroes.txt resource (nested|unset|provider)", `object.region = ""`, `"east"`),
		valued("zeroes", `object.maxRetries = "0"`, `"3"`),
		valued("zeroes", `object.verifyTLS = "false"`, `"true"`),
		replaced("zeroes", `object.doorCode<secret> = ""`, `object.doorCode = "0000"`),
	),
	pluginOfExists,
}

var pythonDifferences = [][]difference{
	because("A warning should name the function that the program called.", "names the function that was called",
		valued("", `message = "get_credentials_output is deprecated: Use the provider's key."`,
			`"get_credentials is deprecated: Use the provider's key."`),
	),
	because("Pulumi writes a default into a string literal unescaped, so Python drops a backslash and a line break.",
		"a default with a backslash",
		valued("", `object.motto = "say \"brr\"\\\n`+"`${cold}`"+` é"`, `"say \"brr\"`+"`${cold}`"+` é"`),
	),
	because("The runtime helpers are our own, and so is the text of their warnings.", "warns in other words",
		valued("", `message = "Size has no key 'widthCm'; read its property width_cm instead"`,
			`"Key 'widthCm' not found in Size. Access the value via the 'width_cm' property getter instead."`),
	),
	because("Pulumi's SDK renames the keys of a dict only for a resource.", "snake-case keys",
		replaced("", `args.climate.targetCelsius = 1`, `args.climate.target_celsius = 1`),
		[]change{{
			beside: `args.namePrefix = "SN-1"`,
			ours:   `args.minSize.widthCm = 5`,
			theirs: `args.minSize.width_cm = 5`,
		}},
		replaced("", `args.filters[1].tagName = "dict"`, `args.filters[1].tag_name = "dict"`),
		replaced("exists gone", `properties.outerSize.widthCm = 9`, `properties.outerSize.width_cm = 9`),
	),
	because("Pulumi's SDK leaves out an optional constant that is not a resource's own input.",
		"a constant inside an input",
		added("", `args.climate.kind = "climate"`, `args.unit = "celsius"`, `object.climate.kind = "climate"`,
			`object.plainClimate.kind = "climate"`, `object.vanClimate.kind = "climate"`,
			`object.zones[0].kind = "climate"`),
	),
	because("Pulumi's SDK fills in no defaults in a dict or for a method.", "of an object that is given as a dict",
		replaced("resource dicts", `object.climate.alarm.priority = 9`, `object.climate.alarm = {}`),
		added("resource dicts", `object.climate.alarm.audible = true`, `object.climate.alarm.audible = false`,
			`object.climate.alarm.repeatCount = 0`, `object.climate.alarm.repeatCount = 2`,
			`object.climate.alarm.repeatCount = 8`, `object.climate.targetCelsius = 4.5`,
			`object.climate.sensorRegion = "west"`, `object.climate.sensorRegion = ""`),
		[]change{
			{beside: `args.climate.target_celsius = 1`, ours: `args.climate.sensorRegion = "west"`},
			{beside: `args.climate.target_celsius = 1`, ours: `args.climate.sensorRegion = ""`},
		},
		added("", `args.dayCount = 30`),
	),
	because("Pulumi's SDK marks only a resource's own inputs.", "a secret inside an input",
		marked("resources", `object.outerSize.innerLining.supplierCode<secret> = "S-9"`,
			`properties.lockCode<secret> = "4321"`),
		replaced("", `args.voucherCode<output> = "V"`, `args.voucherCode = "V"`),
		added("", `args.voucherCode<output>.secret = true`),
	),
	because("Pulumi's SDK passes over a falsy value in the environment or the config.", "in the environment",
		valued("zeroes", `args.climate.alarm.audible = false`, "true"),
		valued("zeroes", `args.climate.alarm.repeatCount = 0`, "2"),
		valued("zeroes", `args.dayCount = 0`, "5"),
		valued("zeroes.txt resource nested", `object.climate.alarm.audible = false`, "true"),
		valued("zeroes", `object.climate.alarm.repeatCount = 0`, "2"),
		valued("zeroes", `object.plainClimate.alarm.audible = false`, "true"),
		valued("zeroes", `object.plainClimate.alarm.repeatCount = 0`, "2"),
		valued("zeroes.txt resource (bare|dicts|nested|unset)", `object.locked = false`, "true"),
		valued("zeroes.txt resource (bare|dicts|nested|unset|provider)", `object.region = ""`, `"north"`),
		valued("zeroes.txt resource bare", `object.shelfCount = 0`, "3"),
		valued("zeroes", `object.doorCode<secret> = ""`, `"0000"`),
		valued("zeroes", `object.maxRetries = "0"`, `"3"`),
		valued("zeroes", `object.verifyTLS = "false"`, `"true"`),
		valued("zeroes", `config.max_retries = "int 0"`, `"int 3"`),
		valued("zeroes", `config.region = "str ''"`, `"str 'north'"`),
		valued("zeroes", `config.verify_tls = "bool False"`, `"bool True"`),
	),
	pluginOfExists,
}

var pluginOfExists = because("Without these, the engine may ask another version of the plugin.", "names the plugin",
	added(" exists ", `pluginDownloadURL = "https://example.com/depot/releases"`, `version = "1.2.3"`),
)
