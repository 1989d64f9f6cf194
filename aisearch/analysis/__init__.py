"""Questions about a whole space: what is in it, how good a heuristic is, how runs compare."""
