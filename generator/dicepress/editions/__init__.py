"""Keeps the editions of the rules that codes were printed under, and finds a code's match among them."""

from dicepress.editions.reprinting import setup_and_seeds
from dicepress.editions.store import keep_editions

__all__ = ["keep_editions", "setup_and_seeds"]
