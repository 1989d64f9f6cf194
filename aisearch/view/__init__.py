"""Ways of looking at a run.

A run is told once, as a `story`, and each picture is described once, as a `scene`. In the order
in which the parts build on each other:

- Describing and painting: `scene`, `lettering` and `theme`; `svg`, and `painter` (matplotlib).
- Pictures: `portraits` of states, `tree_picture`, `map_picture`, `grid_picture`, `path_picture`,
  `space`, `algorithm` and `legend`.
- Stories: `telling` picks `search_story`, `and_or_story` or `ao_star_story`.
- What users call: `tables`, `figures`, `stepper`, `playground`, `comparison` and `export`.
"""
