"""Colours, written `#rrggbb`."""

_PALE = 0.28


def tint(colour: str, strength: float) -> str:
    """The colour, thinned with white."""
    return "#" + bytes(round(255 - (255 - level) * strength) for level in bytes.fromhex(colour[1:])).hex()


def shade(colour: str, strength: float) -> str:
    """The colour, mixed with black."""
    return "#" + bytes(round(level * strength) for level in bytes.fromhex(colour[1:])).hex()


def deepened(colour: str, lightest: float) -> str:
    """Headings are set in an accent and reversed out of it, so a pale one is darkened until they can be read."""
    red, green, blue = bytes.fromhex(colour[1:])
    return shade(colour, min(1, 255 * lightest / max(1, 0.3 * red + 0.59 * green + 0.11 * blue)))


def is_pale(colour: str) -> bool:
    """Whether black reads better on it than white does."""
    levels = zip((0.21, 0.72, 0.07), bytes.fromhex(colour[1:]), strict=True)
    return bool(sum(share * (level / 255) ** 2.2 for share, level in levels) > _PALE)
