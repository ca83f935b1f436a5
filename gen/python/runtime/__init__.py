"""The files that every SDK ships. This one is not among them: it lets mypy follow their relative imports."""
