"""Checked trees to Python functions, and all that those functions call while they run."""
