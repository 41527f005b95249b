"""Leagues: who meets whom, what came of it, the table, and each team's chance of the title."""
