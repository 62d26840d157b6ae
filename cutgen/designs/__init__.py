"""The things that `cutgen make` makes, and the pass that turns any of them into files."""
