package peer_test

const (
	javaBadBoolean = `"IllegalArgumentException: expected environment variable 'DEPOT_VERIFY' value to be one of: ` +
		`[1, t, T, true, TRUE, True, 0, f, F, false, FALSE, False]; got: 'perhaps'"`
	javaBadInteger = `"IllegalArgumentException: can't parse environment variable 'DEPOT_RETRIES' as an integer: ` +
		`For input string: \"many\""`
	javaBadNumber = `"IllegalArgumentException: can't parse environment variable 'DEPOT_BACKOFF' as a double: ` +
		`For input string: \"slow\""`

	// These match the providers that the program declares with no arguments.
	javaBareProvider = `(defaults|environment|zeroes|nonsense).txt resource provider$|functions.txt resource explicit`
)

var javaDifferences = [][]difference{
	because("Pulumi's SDK throws on a malformed value in the environment.", "a malformed value",
		[]change{{in: "nonsense.txt resource (nested|unset|provider-args)"}},
		valued("nonsense", `config[2] = "Optional[3]"`, javaBadInteger),
		valued("nonsense", `config[3] = "Optional[true]"`, javaBadBoolean),
		valued("nonsense", `config[4] = "Optional.empty"`, javaBadNumber),
		valued("nonsense", `nested[0] = "declared"`, javaBadBoolean),
		valued("nonsense", `provider[0] = "declared"`, javaBadNumber),
		valued("nonsense", `unset[0] = "declared"`, javaBadNumber),
	),
	because("Pulumi's SDK marks an input only if it has a default or a constant.", "a secret input",
		marked("", `object.gateCode<secret> = "open"`, `object.sharedKey<secret> = "psk"`,
			`object.headers<secret> = "{\"X-Token\":\"t\"}"`, `object.lockCode<secret> = ""`,
			`object.lockCode<secret> = "1234"`, `object.lockPin<secret> = 0`, `object.lockPin<secret> = 77`,
			`object.outerSize.innerLining.supplierCode<secret> = "S-9"`, `properties.lockCode<secret> = "4321"`,
			`outputs[1]<secret> = "open"`),
	),
	because("Pulumi's SDK leaves the secret outputs of a lookup bare.", "a secret output of `get`",
		marked("", `found[3]<secret> = "skeleton"`),
	),
	because("Pulumi's SDK leaves out an optional constant that is not a resource's own input.",
		"a constant inside an input",
		added("", `args.climate.kind = "climate"`, `args.unit = "celsius"`, `object.climate.kind = "climate"`,
			`object.plainClimate.kind = "climate"`, `object.vanClimate.kind = "climate"`,
			`object.zones[0].kind = "climate"`),
	),
	because("In Pulumi's SDK only a builder fills in defaults.", "arguments that are left out",
		replaced("", `args.dayCount = 5`, `args = {}`),
		replaced("", `args.dayCount = 8`, `args = {}`),
		replaced("", `args.dayCount = 0`, `args = {}`),
		replaced(javaBareProvider, `object.region = "north"`, `object = {}`),
		replaced(javaBareProvider, `object.region = "west"`, `object = {}`),
		replaced(javaBareProvider, `object.region = ""`, `object = {}`),
		added(javaBareProvider, `object.maxRetries = "3.0"`, `object.maxRetries = "8.0"`, `object.maxRetries = "0.0"`,
			`object.verifyTLS = "true"`, `object.verifyTLS = "false"`, `object.backoff = "1.5"`,
			`object.backoff = "0.0"`, `object.apiKey<secret> = "from-env"`, `object.apiKey<secret> = ""`),
	),
	because("Pulumi's SDK fills in the defaults of a resource that is only looked up.", "the state that `get` takes",
		[]change{{in: "resources.txt read found", theirs: `properties.itemCount = 1`}},
	),
	because("Pulumi's SDK takes an empty variable for one that is not set.", "an empty variable",
		added("zeroes", `args.climate.sensorRegion = ""`, `object.climate.sensorRegion = ""`,
			`object.plainClimate.sensorRegion = ""`, `object.zones[0].sensorRegion = ""`, `object.apiKey<secret> = ""`),
		valued("zeroes.txt resource (nested|unset|provider-args)", `object.region = ""`, `"east"`),
		valued("zeroes", `object.doorCode<secret> = ""`, `"0000"`),
		valued("zeroes", `config[1] = "Optional[]"`, `"Optional.empty"`),
	),
	because("Pulumi's runtime spells the mark of an unknown as JSON, and loses its dependencies.",
		"an unknown inside a provider's input",
		valued("preview", `object.backoff = "<unknown>"`, `"\"<unknown>\""`),
		added("preview.txt resource provider", `dependencies = ["urn:depot:index:Crate::planned"]`,
			`propertyDependencies.backoff.urns = ["urn:depot:index:Crate::planned"]`),
	),
}
