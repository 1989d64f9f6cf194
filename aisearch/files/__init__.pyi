from .graphs import parse_graph as parse_graph
from .graphs import read_graph as read_graph
from .heuristics import read_heuristic as read_heuristic
