"""Match codes, such as `7K3M9Q-U4TB-2XF4TC-01Z7K`. Users keep these, so the layouts are fixed.

    7K3M9Q   the seed
    U4TB     U, and the start of the name of the edition of the rules
    2XF4TC   five characters of seal on what happened, and one that catches slips in copying
    01Z7K    two for each option off its default (which option, which choice); Z and two for each team
    U9QD     only if the referee set the story: U, and the start of that story's name

The first release's codes, such as `7K3M9Q-2XF4T-01Z7K`, name no edition, and have four characters of seal on the
match's logic. U is not in the alphabet, so neither layout can be read as the other.
"""

import hashlib
import json
import re
from typing import NamedTuple

from dicepress.problems import UsageError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SEEDS = 32**6
_LOOKALIKES = str.maketrans("OIL", "011")
_LAYOUTS = re.compile(
    r"(?P<seed>.{6})(?:U(?P<edition>...))?(?P<seal>(?(edition).{5}|.{4}))."
    r"(?P<options>(?:[^ZU].)*)(?P<teams>(?:Z..)*)(?(edition)(?:U(?P<story>...))?)"
)


def _written(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def short_hash(text: str, length: int) -> str:
    return _written(hashed(text), length)


def name_for(data: object) -> str:
    """Twelve characters that stand for some plain data. A code holds only the first two or three."""
    return short_hash(json.dumps(data), 12)


def _check(body: str) -> str:
    """Odd weights catch every single wrong character."""
    return ALPHABET[sum((2 * place + 1) * ALPHABET.index(letter) for place, letter in enumerate(body)) % 32]


class Code(NamedTuple):
    seed: int
    edition: str
    """Empty in a code of the first release."""
    seal: str
    options: tuple[tuple[int, int], ...] = ()
    teams: tuple[str, ...] = ()
    story: str = ""

    def __str__(self) -> str:
        seed = _written(self.seed, 6)
        tail = "".join(ALPHABET[option] + ALPHABET[choice] for option, choice in self.options)
        tail += "".join(f"Z{team}" for team in self.teams)
        seal = self.seal + _check(seed + self.edition + self.seal + tail + self.story)
        return "-".join(
            filter(None, [seed, self.edition and f"U{self.edition}", seal, tail, self.story and f"U{self.story}"])
        )


def read_code(text: str) -> Code:
    letters = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    parts = _LAYOUTS.fullmatch(letters)
    if parts and set("".join(parts.groups(""))) <= set(ALPHABET):
        seed = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(parts["seed"])))
        options = tuple((ALPHABET.index(it[0]), ALPHABET.index(it[1])) for it in re.findall("..", parts["options"]))
        teams = tuple(re.findall("Z(..)", parts["teams"]))
        code = Code(seed, parts["edition"] or "", parts["seal"], options, teams, parts["story"] or "")
        if str(code).replace("-", "") == letters:
            return code
    raise UsageError(f"'{text}' is not a match code. Check it against the page, character by character.")
