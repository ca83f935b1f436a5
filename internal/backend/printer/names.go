package printer

// Rename spells an import or an export under another name, as TypeScript and Python do.
func Rename(from, to string) string {
	if from == to {
		return from
	}
	return from + " as " + to
}
