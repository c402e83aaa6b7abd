"""A local judge for class-and-method programming problems."""
