"""The types that pass between packages."""
