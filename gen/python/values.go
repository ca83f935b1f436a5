package python

// assignment gives a key of a dict, or a variable, the value of an expression.
type assignment struct{ name, value string }

// packageRef is the argument by which a request names a parameterized package, or "".
func (p *planner) packageRef() string {
	if p.pkg.Parameterization == nil {
		return ""
	}
	return ", package_ref=_utilities.get_package()"
}
