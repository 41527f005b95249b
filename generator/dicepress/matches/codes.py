"""Match codes, such as `7K3M9Q-2XF4T-01`: the seed, a seal on the rules used, and any options and teams.

Users keep these, so the layout is fixed: six characters of seed; four of seal and one that catches slips in copying;
then two for each option off its default (which option, which choice) and `Z` and two for each team.
"""

import hashlib
import re
from typing import NamedTuple

from dicepress.problems import UsageError

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SEEDS = 32**6
_LOOKALIKES = str.maketrans("OIL", "011")


def _written(number: int, length: int) -> str:
    return "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(length)))


def hashed(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8], "big")


def short_hash(text: str, length: int) -> str:
    return _written(hashed(text), length)


def _check(body: str) -> str:
    """Odd weights catch every single wrong character."""
    return ALPHABET[sum((2 * place + 1) * ALPHABET.index(letter) for place, letter in enumerate(body)) % 32]


class Code(NamedTuple):
    seed: int
    seal: str
    options: tuple[tuple[int, int], ...] = ()
    teams: tuple[str, ...] = ()

    def __str__(self) -> str:
        seed = _written(self.seed, 6)
        tail = "".join(ALPHABET[option] + ALPHABET[choice] for option, choice in self.options)
        tail += "".join(f"Z{team}" for team in self.teams)
        return f"{seed}-{self.seal}{_check(seed + self.seal + tail)}" + (f"-{tail}" if tail else "")


def read_code(text: str) -> Code:
    letters = re.sub(r"[\W_]", "", text).upper().translate(_LOOKALIKES)
    parts = re.fullmatch(r"(.{6})(.{4})(.)((?:[^Z].)*)((?:Z..)*)", letters)
    if not parts or set(letters) - set(ALPHABET) or parts[3] != _check(letters[:10] + letters[11:]):
        raise UsageError(f"'{text}' is not a match code. Check it against the page, character by character.")
    seed = sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(reversed(parts[1])))
    options = tuple((ALPHABET.index(pair[0]), ALPHABET.index(pair[1])) for pair in re.findall("..", parts[4]))
    return Code(seed, parts[2], options, tuple(re.findall("Z(..)", parts[5])))
