"""Ways of looking at a run.

A run is told once, as a `story`. Its pictures are described once, as a `scene`, and painted
by `svg` or by `painter` (matplotlib). Tables, figures, the stepper and exports all start there.
"""
