"""Read graphs and heuristics from files and pasted text."""

import lazy_loader

# Lazy, so that reading a map or a class list does not load networkx.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
