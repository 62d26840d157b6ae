"""What is cut and engraved."""
