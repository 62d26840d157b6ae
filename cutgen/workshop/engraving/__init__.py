"""What is burned into the parts: the decoration that was asked for, names and an inscription."""
