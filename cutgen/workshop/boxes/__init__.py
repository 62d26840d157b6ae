"""A box with a sliding lid, for any kit."""
