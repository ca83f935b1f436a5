package nodejs

// assignment gives a property, by its name on the wire, the value of an expression.
type assignment struct{ name, value string }

// packageRef is the argument by which a request names a parameterized package, or "".
func (p *planner) packageRef() string {
	if p.pkg.Parameterization == nil {
		return ""
	}
	return ", utilities.getPackage()"
}
