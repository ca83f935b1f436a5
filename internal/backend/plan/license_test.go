package plan

import "testing"

func TestLicense(t *testing.T) {
	for text, want := range map[string]string{
		"MIT":                        "MIT",
		"Apache 2.0":                 "Apache-2.0",
		"mit OR Apache-2.0 AND Ours": "MIT OR Apache-2.0 AND LicenseRef-Ours",
		"See LICENSE (v1.2)":         "LicenseRef-See-LICENSE-v1.2",
		"LicenseRef-Acme":            "LicenseRef-Acme",
		"©":                          "LicenseRef-Other",
	} {
		if got := License(text); got != want {
			t.Errorf("License(%q) = %s, want %s", text, got, want)
		}
	}
}
