"""Parsed trees to checked ones: names are resolved, and every mistake that needs no dice is found."""
