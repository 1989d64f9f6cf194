"""Ready-made problems.

state_space  the triple (S, F, G); `classics` are written with it
graph        a graph given in full, as networkx or as an `adjacency`; `salesman` tours one
puzzle       sliding tiles on a `board`, with a `pattern_database` laid out in `pattern_shapes`
grid         cells and walls; `maze` makes them
coded        lets a puzzle be searched as `board_codes`, and a grid as `cell_codes`
"""
