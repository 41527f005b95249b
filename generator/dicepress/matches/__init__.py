"""Matches: setting them up, playing them, their codes and handouts, and the statistics of many."""
