"""State-space search for teaching: one OPEN/CLOSED loop, and ways to watch it work.

>>> import aisearch as ai
>>> ai.astar(ai.examples.romania()).path
['Arad', 'Sibiu', 'Rimnicu', 'Pitesti', 'Bucharest']
"""

import lazy_loader

# The public names are listed in __init__.pyi. Each is loaded when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
