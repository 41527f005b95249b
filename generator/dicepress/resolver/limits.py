"""How much a stranger's procedure may ask for. Every limit counts work or size, never time."""

DICE = 10_000
SIDES = 1_000_000
DIGITS = 100
BIGGEST = 10**DIGITS
TEXT = 100_000
VALUE_SIZE = 1_000_000
"""The most that one value may hold, as `values.size_of` counts it."""

SOURCE = 200_000
EXPRESSION_DEPTH = 40
BLOCK_DEPTH = 16
BRANCHES = 60
CALL_DEPTH = 30

STEPS = 30_000_000
"""The work of one run. A step is about one name, number or operator."""
HASTY_STEPS = 3_000_000
"""The work of one run of hasty code. It also bounds the memory that such a run can take."""
RECORDED = 200_000
"""The most dice, lines or events that one run may record."""
EVENTS_SIZE = 3_000_000
"""The size of all the events of one run together."""

EXACT_STEPS = 30_000_000
REMEMBERED_STEPS = 10_000_000
"""Partial answers are kept for later questions until they stand for this much work, which bounds their memory."""
STATES = 250_000
"""The most cases that the exact solver follows at once."""
LARGEST_CAP = 2048
"""How far the exact solver follows a total that has no upper limit."""

SAMPLES = 100_000
FEWEST_SAMPLES = 200
SAMPLING_STEPS = 100_000_000
RESULTS_SIZE = 1_000_000
"""The size of all the different results of one estimate together."""
