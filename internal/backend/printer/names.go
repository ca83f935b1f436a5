package printer

// Qualify joins a scope and a name with a dot. Either may be empty.
func Qualify(scope, name string) string {
	if scope == "" || name == "" {
		return scope + name
	}
	return scope + "." + name
}

// Rename spells an import or an export under another name, as TypeScript and Python do.
func Rename(from, to string) string {
	if from == to {
		return from
	}
	return from + " as " + to
}
