"""Read graphs and heuristics from files and pasted text."""
