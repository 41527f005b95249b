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
two_dice: "First die down, second across"
label: "{label}:"
roll_on: (roll on {table})
roll_different_on: ({count} different rolls on {table})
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

# What a screen reader says in place of a picture
chart: Line chart.
chart_across: Line chart, with {label} along the foot.
chart_point: "{figure} at {row}"
drawing_labelled: "Its labels: {labels}"
picture_undescribed: Picture with no description
box_ticked: ticked
box_empty: not ticked
boxes_ticked: "{ticked} of {boxes} boxes ticked"
bracket_undecided: not yet known

# Matches
winner_home: Home
winner_away: Away
winner_draw: Draw
baseline: Baseline
balance_wins: Wins
balance_loses: Loses
balance_ends: The sides change ends for half of each row’s matches.
mean_length: Mean {unit}
# An option's default goes unprinted if it is one of these, which leave the choice to the dice.
open_choices: any usual either random
home_name: "{name} (home)"
away_name: "{name} (away)"
log_key: "Key to names: {home} · {away}"
betting: The betting
betting_sides: Fair odds, from {count} other matches between these sides ({interval}).
betting_teams: Fair odds, from {count} other matches between these teams in all conditions ({interval}).
betting_to_win: To win
betting_odds: Odds
evens: evens
odds_against: "{longer} to {shorter} against"
odds_on: "{longer} to {shorter} on"
no_bets: no bets
earlier_rules: Played under earlier rules or teams, and reprinted as it was

# Exports
exported_ruling: (editor's ruling)
exported_from_host: From the host game.
exported_from_editor: The editor's own.
exported_from_house: A house rule.
exported_as_changed: Changed by a house rule.
exported_modified_die: "{die} + modifier"

# Punctuation, and the words in values
open_quote: “
close_quote: ”
open_inner_quote: ‘
close_inner_quote: ’
decimal_mark: .
thousands_mark: ","
percent_sign: "%"
die_letter: d
to: to
and: and
"yes": "yes"
"no": "no"
none: none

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
numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
  seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three, twenty-four, twenty-five, twenty-six,
  twenty-seven, twenty-eight, twenty-nine, thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five,
  thirty-six, thirty-seven, thirty-eight, thirty-nine, forty, forty-one, forty-two, forty-three, forty-four, forty-five,
  forty-six, forty-seven, forty-eight, forty-nine, fifty, fifty-one, fifty-two, fifty-three, fifty-four, fifty-five,
  fifty-six, fifty-seven, fifty-eight, fifty-nine, sixty, sixty-one, sixty-two, sixty-three, sixty-four, sixty-five,
  sixty-six, sixty-seven, sixty-eight, sixty-nine, seventy, seventy-one, seventy-two, seventy-three, seventy-four,
  seventy-five, seventy-six, seventy-seven, seventy-eight, seventy-nine, eighty, eighty-one, eighty-two, eighty-three,
  eighty-four, eighty-five, eighty-six, eighty-seven, eighty-eight, eighty-nine, ninety, ninety-one, ninety-two,
  ninety-three, ninety-four, ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine

# Blocks
example: Example
continued: "{title}, continued"
was: was {figure}
total: Total
name: Name
notes: Notes
or: Or
ruling_number: R{number}
see_rulings: (see {marks})
page_in_brackets: " (p.\_{page})"
page_after_comma: ", p.\_{page}"
tag_host: host
tag_editor: editor
tag_house: house
tag_missing: missing

# The key to the marks
key_title: Whose rule is it?
key_no_mark: No mark
key_italics: Italics
key_source: The source’s own rule or table.
key_host: From the game that this one builds on.
key_named_host: "From the game that this one builds on: {host}."
key_editor: The editor’s addition. It is not in the source.
key_ruling: The editor’s ruling, where the source is silent or unclear. The reasons follow each game’s rules. A table of odds names those that it rests on.
key_missing: The source lacks this, and nothing has been invented in its place.
key_house: Added by a house rule.
key_changed: Changed by a house rule. Tables of odds also give the figure as it was.
key_estimate: An estimate, from simulation. All other odds are exact.
legend_host: host game’s rule
legend_editor: not in the source
legend_ruling: editor’s ruling
legend_changed: house rule

# Books
title_of: "{game}: {publication}"
rulebook: Rulebook
edited_by: Edited by {editor}
compendium_kicker: Rules, odds and rulings
rules_of_play: The rules of play
with_house_rules: With house rules
contents: Contents
introduction: Introduction
house_rules_in_force: House Rules in Force
change_what: What
change_was: Was
change_now: Now
rulings: Rulings
rulings_lead: What the source leaves open, what the editor chose, and why. Overrule any of them.
ruling_is_in: See {rule}.
figures_checked: Figures Checked
figures_checked_lead: Each was worked out again from the rules as published, and agrees as far as it is stated.
claim_stated_as: "(stated as {figure})"
claim_above: higher
claim_below: lower
claim_above_bound: over {bound}
claim_below_bound: under {bound}
claim_against: "{first} against {second}"
glossary: Glossary
credit_box: Credit and rights
credit_and_rights: Credit and Rights
index: Index
# Words that the index passes over at the start of a term, and the ending that it takes for a plural.
index_articles: the a an
index_plural: s
# A title that starts with one of these is not something to look up.
index_questions: what why who whom whose how where when which if
colophon: Made with Dicepress. Set in {text} and {sans}.
colophon_one_font: Made with Dicepress. Set in {text}.

# Random tables
random_tables: Random tables
one_table: 1 table
many_tables: "{count} tables"
pocket_tables: Pocket tables
pocket_holds_none: The tables are too long for a pocket. They are in the full booklet.
pocket_holds_some: "{count} of the {of} tables. The full booklet has them all."

# Sheets and forms
referee_sheet: Referee’s sheet
side_of: "{sheet} · {side} of {sides}"
forms: Forms
teams: Teams
score_sheet: Score sheet
game_with_house_rules: "{game}, with house rules"

# Generators, character sheets and cards
result_number: "No."
character_sheets: Character sheet
characters: Characters
cards: Cards
cards_one_sided: Print at actual size, on one side.
cards_two_sided: Print at actual size, two-sided, flip on the {edge}.

# Handouts
handouts: Handouts
players_copy: Players’ copy
referee_copy: Referee’s copy
match_code: Match {code}
many_matches: "{count} matches"
for_the_players: "{title}, for the players"
how_it_went: How it went
page_of: page {page} of {pages}
dice_strips: Dice strips
strips_lead: In place of a roll, tick off the next result. No reading ahead.
strip_continued: Continued.
seed: Seed {seed}

# Leagues
league_round_robin: Round robin of {count} teams
league_round_robin_twice: "{count} teams, home and away"
league_knockout: Knockout of {count} teams
league_swiss: Swiss league of {count} teams
league_season: The season
league_fixtures: Fixtures
league_results: Results and fixtures
league_form: Form
league_champions: "Champions: {teams}"
league_shared: "The title is shared: {teams}"
league_round: Round {number}
league_quarter_finals: Quarter-finals
league_semi_finals: Semi-finals
league_final: Final
league_bracket: The draw
league_bye: bye
league_byes_for: "Not playing: {teams}."
league_fixture: "League match: {home} v {away}"
league_typed: Played at the table
league_replayed: Replay, after a draw
league_by_lot: Decided by lot
league_winner: "Winners: {team}"
stand_in_for: Stand-in for {player}
# The table, and its columns' short headings.
league_table: The table
league_place: "#"
league_team: Team
league_played: P
league_won: W
league_drawn: D
league_lost: L
league_for: For
league_against: Agst
league_difference: Diff
league_byes: Byes
league_opponents: Opp
league_points: Pts
league_scoring: "Points: {win} for a win, {draw} for a draw and {loss} for a loss."
league_tie_breaks: "Ties are broken by {rules}."
league_by_difference: score difference
league_by_scored: most scored
league_by_conceded: fewest conceded
league_by_wins: most wins
league_by_head_to_head: results between the teams
league_by_opponents: opponents’ points (Opp)
league_by_lots: drawing lots
league_knockout_order: Teams are placed by how far they have got.
league_player: Player
league_total: Total
league_more_leaders: "Not listed: {count} more on {total}."
league_casualties: Casualties
league_in_round: Round
league_misses: Misses
league_dead: dead
league_rolled_casualty: "* From the pre-rolled match. It stands, as the typed result lists no casualties."
league_odds: Title odds, on the results so far
league_odds_at_start: Title odds before the season
league_odds_lead: Estimated from {count} trial matches between the teams at full strength.
league_chance: Chance
league_interval: 95% interval
league_range: "{low} to {high}"

# Fanzines
issue: Issue {number}
in_this_issue: In this issue
byline: By {writer}
credits: Credits
credit_editor: Editor
credit_words: Words
credit_cover: Cover
rights: Rights
no_rights_stated: None are stated.
house_rules_marked: "House rules in force, marked †:"
fanzine_colophon: >-
  Made with Dicepress, which works out cited figures from the rules. Odds are exact unless they are marked as estimates.
  A rule or table that is not its source’s own is tagged, and a mark such as R1 points to a ruling in the game’s rulebook.

# The printer's test sheet
test_sheet: Printer test sheet
test_sheet_top: Top
test_sheet_print: Print on {setting}.
test_sheet_fold: >-
  Fold down the middle, with this page in front. If the pages run from 1 to {count}, all upright, print your booklets
  the same way.
test_sheet_upside_down: >-
  If this page is upside down, your printer turns the sheet on its {edge}. Change that setting, or build again with
  --flip {flip}.
test_sheet_turn: >-
  If this page is upside down, turn the stack on its {edge} instead, or build again with --flip {flip}.
test_sheet_order: >-
  If this page is not behind page 1, your printer stacks its sheets the other way up. Build again with {option}.
test_sheet_bar: This bar is 100 mm long. If it is shorter, choose actual size and not fit to page.
edge_short: short edge
edge_long: long edge
print_two_sided: "{paper} landscape, at actual size, two-sided, flip on the {edge}"
print_one_sided: "{paper} landscape, at actual size: the fronts, then turn the stack over on its {edge} and print the backs"

# The guide to the publications, on the front page and at the desk
guide_compendium: Compendium
guide_roster: Blank forms
guide_handouts: Sample match, with its result
guide_round: Round {number}, with results
guide_round_players: Round {number}, players’ copies
guide_as_booklet: "{title}, to fold"
guide_as_booklet_fronts: "{title}, fronts to fold"
guide_as_booklet_backs: "{title}, backs to fold"
guide_as_print_shop: "{title}, for a print shop"
guide_as_interior: "{title}, pages for {shop}"
guide_as_cover: "{title}, cover for {shop}"
guide_for_compendium: Every game’s rules in one book, with an index.
guide_for_fanzine: An issue of the fanzine.
guide_for_rulebook: The whole game, to read before play and to settle arguments.
guide_for_referee_sheet: The rules and tables that are needed during play.
guide_for_sheet: Some of the rules, to keep on the table.
guide_for_roster: Forms for writing down a team or keeping the score.
guide_for_teams: Teams that are filled in and ready to play.
guide_for_character_sheet: A blank sheet for a new character.
guide_for_characters: Characters that are filled in and ready to play.
guide_for_cards: Cards to cut out and play with.
guide_for_tables: All the tables to roll on, in one booklet.
guide_for_tables_pocket: Tables to roll on, in a tiny book made from one sheet.
guide_for_handouts: A match rolled in advance. The players’ copy comes first; after it are the result and any dice strips.
guide_for_season: The table, the results and the odds on the title.
guide_for_fixtures: Who meets whom, with boxes for the scores and no results.
guide_for_round: The round’s matches. Each has a players’ copy, and then the referee’s with the result.
guide_for_round_players: The sides and stakes of the round’s matches, with no results.
guide_for_test_sheet: A trial booklet, which shows whether your printer turns the paper the right way.
guide_seen_by: Who sees it
guide_seen_by_everyone: Everyone
guide_seen_by_players: The players
guide_seen_by_referee: The referee
guide_seen_by_results: The referee only. It gives results away
guide_paper: Paper
guide_print: To print
guide_print_book: Single pages in reading order. To fold and staple it, print it as a booklet.
guide_print_sheet: At actual size, on both sides if it has two pages.
guide_print_form: At actual size, on one side. Or fill it in on screen first.
guide_print_single: At actual size, on one side.
guide_print_cards: At actual size, on thin card. The margin says how to turn it for the backs. Cut along the marks.
guide_print_pocket: On one side. Fold it in eight, cut the dashed line, fold it lengthways and push the ends together.
guide_print_copies: At actual size. Each copy starts a new sheet; hand out only the players’.
guide_print_players: At actual size. Each copy starts a new sheet.
guide_print_booklet: At actual size, two-sided, flip on the {edge}. Fold the stack down the middle and staple it.
guide_print_booklet_fronts: At actual size, on one side. Then turn the stack over on its {edge} for the backs.
guide_print_booklet_backs: On the backs of the fronts. Then fold the stack down the middle and staple it.
guide_print_print_shop: Send it to the shop. It has single pages in reading order, with bleed.
guide_print_interior: Upload it to {shop} as the book’s interior. It has that shop’s bleed and margins.
guide_print_cover: Upload it to {shop} as the cover. It has the back, any spine and the front on one sheet.

# Web pages
one_page: 1 page
many_pages: "{count} pages"
read_on_screen: Read it on screen
web_search: Search
web_found: "Found: {count}"
web_theme: Light or dark
web_roll: Roll {dice}
web_again: Roll again
web_modifier: Modifier
web_close: Close
web_roll_yourself: "Not rolled here: {dice}"
web_key: >-
  Untagged rules are the source’s. A tag marks the host game’s, the editor’s or a house rule; R marks a ruling, and † a
  house rule’s change.
