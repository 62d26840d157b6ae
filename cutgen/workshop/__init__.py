"""From a design's parts to files that can be cut."""
