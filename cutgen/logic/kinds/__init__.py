"""The kinds of answer and of clue that families share, each with its painter."""
