"""Pages are given in millimetres, laid out in CSS pixels, and written in points."""

POINTS_PER_PIXEL = 0.75
POINTS_PER_MM = 72 / 25.4
PIXELS_PER_MM = 96 / 25.4
