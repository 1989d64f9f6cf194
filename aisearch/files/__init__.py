"""Read graphs and heuristics from files and pasted text. In the order in which a file is read:

text        from a path to text; `workbooks` makes text of a sheet
lines       from text to lines; `rows` cuts them into cells
graphs      picks the reader for the form: `exchange` (GraphML, JSON), `matrices`,
            `edge_lists` with their `headers`, or `typed` lines with their `neighbours`
edges       what each of those gives, checked and made a graph
heuristics  the same for values of h; `moving_ai` for grid maps

All of them share `numbers`, `names`, `titles`, `limits` and `errors`.
"""

import lazy_loader

# Lazy, so that reading a map or a class list does not load networkx.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
