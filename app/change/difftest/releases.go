package difftest

import (
	"testing"

	"github.com/sdkgen/sdkgen/app/change/diff"
	"github.com/sdkgen/sdkgen/gen/generate"
	"github.com/sdkgen/sdkgen/gen/schematest"
	"github.com/sdkgen/sdkgen/internal/core/lock"
)

// Locked loads a schema under the text of a lock, which may be "", and plans it in all languages.
func Locked(t testing.TB, schemaText, lockText string) diff.Side {
	t.Helper()
	pkg := schematest.Load(t, schemaText, referenced)
	parseLock(t, lockText).Apply(pkg)
	return Side(t, pkg)
}

// Record returns the text of the lock that follows an earlier one, given a package that [Locked] loaded under that.
func Record(t testing.TB, side diff.Side, earlier string) string {
	t.Helper()
	draft, err := generate.Record(side.Package, parseLock(t, earlier), generate.Options{})
	if err != nil {
		t.Fatal(err)
	}
	next := draft.Finish()
	if earlier != "" && !next.CarriesOn(parseLock(t, earlier)) {
		t.Error("the lock has lost a part of the earlier one")
	}
	return next.Text()
}

func parseLock(t testing.TB, text string) *lock.Lock {
	t.Helper()
	if text == "" {
		return new(lock.Lock)
	}
	parsed, err := lock.Parse(lock.FileName, text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}
