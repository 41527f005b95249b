"""What content may say: frozen types that refuse unknown keys."""

from dicepress.model.base import FORMAT, Model, Origin
from dicepress.model.entries import Block, Rule, Table
from dicepress.model.frames import CharacterSheet, Deck
from dicepress.model.game import BookEntry, Claim, Game, Ruling, Section, Sections
from dicepress.model.match_section import Match, Panel, Strip
from dicepress.model.project import Addition, Article, Change, Fanzine, LoadedGame, Manifest, Project, Source
from dicepress.model.rosters import Column, Limit, Roster, Team

__all__ = [
    "FORMAT", "Addition", "Article", "Block", "BookEntry",
    "Change", "CharacterSheet", "Claim", "Column", "Deck", "Fanzine", "Game", "Limit", "LoadedGame",
    "Manifest", "Match", "Model", "Origin", "Panel", "Project", "Roster", "Rule", "Ruling", "Section", "Sections",
    "Source", "Strip", "Table", "Team",
]  # fmt: skip
