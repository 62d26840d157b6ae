"""The exact solver: verdicts, and what is wrong with a puzzle that is not unique."""
