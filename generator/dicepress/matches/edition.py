"""An edition: all that a game's matches and handouts read, as plain data, under a name that rewording leaves alone.

It is found from the text as typed, by following every word that is an id. That may take in too much, but never too
little, and it owes nothing to how the resolver works. Printed codes rest on the names, so they must not change.
"""

import hashlib
import re
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from dicepress import model
from dicepress.evaluation.context import GameContext
from dicepress.matches.codes import name_for, short_hash
from dicepress.matches.wording import texts_in, without_wording
from dicepress.problems import Text
from dicepress.prose import pictures

_CITED_ID = re.compile(r"\b(show|see|draw|ruling|mark)\s+(?:[\w-]+\.)?(\w+)")
_CITED_GAME = re.compile(r"\{\{\s*(?:(?:show|see|die|draw|ruling|mark)\s+([\w-]+)\.|([\w-]+):)")
_TABLE_USED = re.compile(r"""\b(?:draw|draw_different|lookup|rows)\s*\(\s*(?:["']?(\w+)["']?\s*[,)])?""")
_ONLY_IF_SHOWN = ("text", "show", "index", "about")
_MOST_FILE_BYTES = 30_000_000


@dataclass(frozen=True)
class Edition:
    name: str
    """Two editions of one name play the same matches, and print the same numbers."""
    handout_name: str
    """The same, for only what a handout adds to a match: its panels and its list of house rules."""
    game: dict[str, Any]
    """Shaped like a game's YAML, with its house rules applied."""
    house: list[dict[str, str]]
    """What the house rules changed, which handouts list."""
    files: dict[str, bytes]
    """Figures and pictures, under the names that `game` gives them."""
    read: list[tuple[Text, int]]
    """Those files as the content names them, and when each was last saved."""
    other_games: frozenset[str]
    """The games that its handouts cite."""


def as_data(entry: object) -> Any:
    """Part of the model as it might have been typed. Defaults are left out, so a new optional key changes nothing."""
    if isinstance(entry, model.Model):
        fields = sorted(type(entry).model_fields.items())
        return {key: as_data(getattr(entry, key)) for key, field in fields if getattr(entry, key) != field.default}
    if isinstance(entry, dict):
        return {key: as_data(value) for key, value in entry.items()}
    if isinstance(entry, list | tuple):
        return list(map(as_data, entry))
    return entry if isinstance(entry, str) else str(entry).lower()


def team_name(team: model.Team) -> str:
    """It is the same however the team's file is spaced, and in whatever order a player's keys come."""
    lines: list[dict[Any, Text]] = [{"roster": team.roster, "name": team.name}, team.fields, *team.players]
    return name_for([{key: line[key].split() for key in sorted(line)} for line in lines])


_editions: WeakKeyDictionary[GameContext, Edition] = WeakKeyDictionary()


def edition_of(game: GameContext) -> Edition:
    """Worked out once for a game, unless one of its figures or pictures is saved again."""
    known = _editions.get(game)
    if not known or not all(_last_saved(game, name) == saved for name, saved in known.read):
        known = _editions[game] = _new_edition(game)
    return known


def _last_saved(game: GameContext, name: Text) -> int:
    return game.project.named_file(name).stat().st_mtime_ns


def _new_edition(game: GameContext) -> Edition:
    found, match = _Extract(game), as_data(game.game.match)
    match.pop("league", None)  # It has no bearing on any one match.
    house = [
        {"title": it.house.title, "section": it.section, "id": it.id, "row": it.row, "after": it.after}
        for it in game.loaded.changes
    ]
    for change in house:
        found.follow("house", f"{change['section']} {change['id']} {change['row']}", change)
        found.show(change["id"])
    for copy in ("players", "referee"):
        match[copy] = [found.follow(copy, f"{at:04}", panel) for at, panel in enumerate(match.get(copy, ()))]
    # Keys that a game does not use must leave its edition's name as it was before there were such keys.
    if "state" in match:
        match["state"] = [found.follow("state", f"{at:04}", panel) for at, panel in enumerate(match["state"])]
    if "sides" in match:
        found.follow("match", "sides", {"sides": match["sides"]})
    found.follow("match", "top", {key: match.get(key, "") for key in ("title", "heading")})
    found.read_on()
    for other in sorted(found.cited.keys() & game.project.games.keys() - {game.id}):
        elsewhere = _Extract(game.project.game(other))
        elsewhere.follow("cited", "", {"citations": sorted(set(found.cited[other]))})
        found.essence["games", other] = elsewhere.name()
    handout_name = found.name()

    found.follow("match", "play", {key: match[key] for key in ("setup", "play", "story") if key in match})
    for at, (key, option) in enumerate(match.get("options", {}).items()):
        found.follow("options", f"{at:04} {key}", option)
    for strip in game.game.strips:
        found.take("strips", strip, shown=True)
    for roster in game.game.rosters:
        found.take("rosters", roster)
    name = found.name()
    tree = {key: as_data(getattr(game.game, key)) for key in ("format", "title", "language", "accent")}
    tree |= {**found.sections(), "match": match}
    return Edition(name, handout_name, tree, house, found.files, found.read, frozenset(found.cited) - {game.id})


class _Extract:
    """The entries of a game that are reached from those that it is given."""

    def __init__(self, game: GameContext) -> None:
        self.context, self.game = game, game.game
        self.entries: dict[tuple[str, str], Any] = {}
        self.shown: set[tuple[str, str]] = set()
        self.essence: dict[tuple[str, str], Any] = {}
        """What counts of each entry, which is all but its wording."""
        self.titles: dict[str, str] = {}
        """Of the blocks that are only referred to."""
        self.files: dict[str, bytes] = {}
        self.read: list[tuple[Text, int]] = []
        self.cited: dict[str, list[str]] = {}
        """For each game that is cited by name, the texts that cite it."""
        self._unread: list[str] = []

    def name(self) -> str:
        self.read_on()
        return name_for([sorted(self.essence.items()), sorted(self.titles.items())])

    def sections(self) -> dict[str, dict[str, Any]]:
        # Rulings are numbered by their order, so all of them are kept.
        sections: dict[str, dict[str, Any]] = {"rulings": as_data(self.game.rulings)}
        for (section, name), entry in sorted(self.entries.items()):
            sections.setdefault(section, {})[name] = entry
        for name, title in sorted(self.titles.items()):
            if not any(name in sections.get(section, ()) for section in self.game.block_sections):
                sections.setdefault("rules", {})[name] = {"title": title, "text": title}
        return sections

    def show(self, name: str) -> None:
        for section in self.game.block_sections:
            self.take(section, name, shown=True)

    def take(self, section: str, name: str, shown: bool = False) -> None:
        key, entries = (section, str(name)), self.game.section(section)
        if name not in entries or key in (self.shown if shown else self.entries):
            return
        self.shown.update([key] if shown else [])
        entry = as_data(entries[Text(name)])
        if section == "values":
            self.entries[key] = self.essence[key] = entry
        else:
            kept = {field: value for field, value in entry.items() if shown or field not in _ONLY_IF_SHOWN}
            self.entries[key] = self.follow(*key, kept)

    def follow(self, section: str, name: str, entry: dict[str, Any]) -> dict[str, Any]:
        """Notes what an entry refers to. Gives the entry as it is to be kept, naming the kept copies of its files."""
        entry = {key: self._with_kept_pictures(value) for key, value in entry.items()}
        if section == "figures":
            entry["file"] = self._keep_file(entry["file"])
            self._unread.append(self.files[entry["file"]].decode("latin-1").replace("\0", ""))
        if section == "balances" and self.game.match:
            self._unread += [self.game.match.setup, self.game.match.play]
        self.essence[section, name] = without_wording(entry)
        self.essence[section, name].pop("default", None)  # A ruling's is among the switches, typed or not.
        self._unread += texts_in(self.essence[section, name])
        self._unread += [f"show {it}" for key in ("show", "roster") for it in texts_in(entry.get(key, []))]
        return entry

    def read_on(self) -> None:
        """Takes whatever the entries so far refer to, and so on."""
        while self._unread:
            text = "\n".join(self._unread)
            for piece in self._unread:
                for game in {"".join(names) for names in _CITED_GAME.findall(piece)}:
                    self.cited.setdefault(game, []).append(piece)
            self._unread = []
            words = set(re.findall(r"\w+", text))
            if not self.game.tables.keys() >= set(_TABLE_USED.findall(text)):
                words.update(self.game.tables)  # A name that is worked out may be any table's.
            for section in ("values", "tables", "procedures"):
                for name in sorted(words & self.game.section(section).keys()):
                    self.take(section, name)
            for name, ruling in self.game.rulings.items():
                if name in words and ruling.readings:
                    self.essence["switches", name] = [ruling.default or next(iter(ruling.readings)), *ruling.readings]
            for verb, name in _CITED_ID.findall(text):
                self._cite(verb, name)

    def _cite(self, verb: str, name: str) -> None:
        if verb == "show":
            self.show(name)
        elif verb == "ruling":
            self.take("rulings", name, shown=True)
        elif verb != "mark" and name in self.context.entries:
            self.titles[name] = self.context.reference(name).title

    def _with_kept_pictures(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._with_kept_pictures(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(self._with_kept_pictures, value))
        for address, _ in pictures(typed := value) if isinstance(value, Text) else ():
            kept = self._keep_file(Text(unquote(address), typed.where))
            value = re.sub(rf"(?<=[(<\s]){re.escape(address)}(?![^\s>)])", kept, value)
        return value

    def _keep_file(self, name: Text) -> str:
        path = self.context.project.named_file(name)
        self.read.append((name, _last_saved(self.context, name)))
        with path.open("rb") as file:
            data = file.read(_MOST_FILE_BYTES)
        # Git may change a drawing's line ends on another machine.
        kept = short_hash(hashlib.sha256(data.replace(b"\r", b"")).hexdigest(), 12) + path.suffix.lower()
        self.files[kept] = data
        return kept
