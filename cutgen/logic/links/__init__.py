"""What the families' codecs for puzz.link links are made of."""
