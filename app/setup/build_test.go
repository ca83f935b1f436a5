package setup

import "testing"

func TestEditsInPlace(t *testing.T) {
	commands := map[string]bool{
		"sed -i.bak s/a/b/ sdk/python/setup.py":             true,
		"sed -i s/a/b/ sdk/python/shop/role_binding.py":     true,
		"/usr/bin/sed -E -i s/a/b/ sdk/nodejs/package.json": true,
		"perl -pi -e s/a/b/ sdk/go/shop/doc.go":             true,
		"sed -i.bak s/a/b/ ./bin/package.json":              false,
		"cd sdk/python/bin && sed -i s/a/b/ setup.py":       false,
		"sed s/a/b/ README.md":                              false,
	}
	for command, want := range commands {
		if got := editsInPlace(command); got != want {
			t.Errorf("editsInPlace(%q) = %v, want %v", command, got, want)
		}
	}
}
