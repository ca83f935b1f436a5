package peer_test

import "strings"

// differences lists, by language, everything in which the recordings may differ.
var differences = map[string][]difference{
	"nodejs": nodejsDifferences,
	"go":     goDifferences,
	"java": unmarkedSecrets(`object.gateCode<secret> = "open"`, `object.sharedKey<secret> = "psk"`, `object.headers<secret> = "{\"X-Token\":\"t\"}"`,
		`object.lockCode<secret> = ""`, `object.lockCode<secret> = "1234"`, `object.lockPin<secret> = 0`, `object.lockPin<secret> = 77`,
		`outputs[1]<secret> = "open"`),
	"dotnet": dotnetDifferences,
	"python": pythonDifferences,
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
