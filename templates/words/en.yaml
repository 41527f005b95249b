# Every word that Dicepress itself prints. To translate or reword some, copy those lines to
# templates/words/LANGUAGE.yaml in your project. Keep each {field} as it is.

# Rules and tables
the_rules: The Rules
more_rules: More Rules
added_by_the_house: Added by the House
house_rules: House rules
as_published: as published
changed_by_house: changed
added_by_house: added
result: Result
roll_on: (roll on {table})
example_without_house_rules: This example follows the game without its house rules.
illegal_team: "Not legal under the house rules: {reasons}"

# Odds
chance: Chance
at_least: At least
or_more: "{number} or more"
or_less: "{number} or less"
never_ends: never ends
reading: "{ruling}: {reading} (R{number})"
reading_used: Reading used. {readings}.
readings_used: Readings used. {readings}.
estimates_note: ≈ marks an estimate from {runs} simulated runs; 95% intervals within {intervals}.
estimates_note_without_intervals: ≈ marks an estimate from {runs} simulated runs.
brackets_note: Brackets hold 95% intervals.
seen_note: Some figures are only as seen in {runs} simulated runs; rarer results may lie beyond them.
one_and_another: "{one} and {another}"
estimate_in_prose: "{figure} ({interval} at 95%, from {runs} trials)"
seen_in_prose: "{figure} (as seen in {runs} trials)"
from_to: "{first} to {last}"
at_most: at most {number}
pending: …
percentage_points: ±{number} points
none_seen: none seen
every_run: every run

# Matches
winner_home: Home
winner_away: Away
winner_draw: Draw
mean_length: Mean {unit}
earlier_rules: Played under earlier rules or teams, and reprinted as it was

# Exports
exported_ruling: (editor's ruling)
exported_from_host: From the host game.
exported_from_editor: The editor's own.
exported_from_house: A house rule.
exported_as_changed: Changed by a house rule.
exported_modified_die: "{die} + modifier"

# Numbers
one_in: 1 in {number}
never: never
nearly_always: nearly always
once: once
twice: twice
times: "{number} times"
one_part_in_2: half
one_part_in_3: a third
one_part_in_4: a quarter
one_part_in_5: a fifth
one_part_in_10: a tenth
one_part_in_20: a twentieth
tens_and_units: "{tens}-{units}"
number_0: zero
number_1: one
number_2: two
number_3: three
number_4: four
number_5: five
number_6: six
number_7: seven
number_8: eight
number_9: nine
number_10: ten
number_11: eleven
number_12: twelve
number_13: thirteen
number_14: fourteen
number_15: fifteen
number_16: sixteen
number_17: seventeen
number_18: eighteen
number_19: nineteen
number_20: twenty
number_30: thirty
number_40: forty
number_50: fifty
number_60: sixty
number_70: seventy
number_80: eighty
number_90: ninety
