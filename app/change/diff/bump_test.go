package diff

import "testing"

func TestCheckVersions(t *testing.T) {
	for _, c := range []struct {
		from, to string
		needed   Bump
		want     VersionCheck
	}{
		{"1.2.3", "1.2.3", NoBump, VersionCheck{false, "1.2.3"}},
		{"1.2.3", "1.2.3", Patch, VersionCheck{true, "1.2.4"}},
		{"1.2.3", "1.2.4", Patch, VersionCheck{false, "1.2.4"}},
		{"1.2.3", "1.2.4", Minor, VersionCheck{true, "1.3.0"}},
		{"1.9.3", "1.10.0", Minor, VersionCheck{false, "1.10.0"}},
		{"1.2.3", "1.3.0", Major, VersionCheck{true, "2.0.0"}},
		{"1.2.3", "3.0.0", Major, VersionCheck{false, "2.0.0"}},
		{"2.0.0", "1.9.0", Patch, VersionCheck{true, "2.0.1"}},
		{"1.2.3", "1.2.3+build", Patch, VersionCheck{true, "1.2.4"}},
		{"0.7.3", "0.7.4", Minor, VersionCheck{false, "0.7.4"}},
		{"0.7.3", "0.7.4", Major, VersionCheck{true, "0.8.0"}},
		{"0.7.3", "0.8.0", Major, VersionCheck{false, "0.8.0"}},
		{"0.0.22", "0.0.23", Major, VersionCheck{false, "0.0.23"}},
		{"1.2.3", "2.0.0-alpha.1", Major, VersionCheck{false, "2.0.0"}},
		{"1.2.3", "1.3.0-alpha.1", Major, VersionCheck{true, "2.0.0"}},
		{"2.0.0-alpha.1", "2.0.0-alpha.2", Major, VersionCheck{false, "2.0.0"}},
		{"2.0.0-alpha.2", "2.0.0-alpha.1", Major, VersionCheck{true, "2.0.0"}},
	} {
		if got := CheckVersions(c.from, c.to, c.needed); got == nil || *got != c.want {
			t.Errorf("%s to %s, needing %s: got %v, want %v", c.from, c.to, c.needed, got, c.want)
		}
	}
	if got := CheckVersions("", "1.0.0", Major); got != nil {
		t.Errorf("a side has no version, yet got %v", got)
	}
}
