package diag

// These are the codes of the problems that keep a schema from being read at all.
const (
	CodeEncoding       = "encoding"
	CodeSyntax         = "syntax"
	CodeConflict       = "merge-conflict"
	CodeNotASchema     = "not-a-schema"
	CodeLimit          = "limit"
	CodeMissingPackage = "missing-package"
	CodeDamagedLock    = "damaged-lock"
	CodeNewerLock      = "newer-lock"
)

// IsUnreadable reports whether the problem kept a schema, or one that it needs, from being read.
func (d Diagnostic) IsUnreadable() bool {
	switch d.Code {
	case CodeEncoding, CodeSyntax, CodeConflict, CodeNotASchema, CodeLimit, CodeMissingPackage,
		CodeDamagedLock, CodeNewerLock:
		return true
	default:
		return false
	}
}
