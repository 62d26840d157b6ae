"""New puzzles: a genre's setter proposes them, and the explainer and the solver judge them."""
