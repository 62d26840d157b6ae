"""The vocabulary in which genres are written. See `rule.Rule`."""
