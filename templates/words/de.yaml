# German. Model-translated from en.yaml, and not checked by a native speaker. `\_` is a no-break space.

# Rules and tables
the_rules: Die Regeln
more_rules: Weitere Regeln
added_by_the_house: Zusätzliche Hausregeln
house_rules: Hausregeln
as_published: wie veröffentlicht
changed_by_house: geändert
added_by_house: ergänzt
result: Ergebnis
two_dice: "Erster Würfel: Zeile, zweiter: Spalte"
label: "{label}:"
roll_on: (auf {table} würfeln)
roll_different_on: ({count} verschiedene Würfe auf {table})
example_without_house_rules: Dieses Beispiel folgt dem Spiel ohne seine Hausregeln.
illegal_team: "Nach den Hausregeln nicht erlaubt: {reasons}"

# Odds
chance: Chance
at_least: Mindestens
or_more: "{number} oder mehr"
or_less: "{number} oder weniger"
never_ends: endet nie
reading: "{ruling}: {reading} (R{number})"
reading_used: Verwendete Lesart. {readings}.
readings_used: Verwendete Lesarten. {readings}.
estimates_note:
  "≈ steht für eine Schätzung aus {runs} simulierten Durchläufen; 95-%-Intervalle: höchstens {intervals}."
estimates_note_without_intervals: ≈ steht für eine Schätzung aus {runs} simulierten Durchläufen.
brackets_note: In Klammern stehen 95-%-Intervalle.
seen_note:
  Manche Werte wurden nur in {runs} simulierten Durchläufen beobachtet; seltenere Ergebnisse können darüber hinausgehen.
one_and_another: "{one} und {another}"
estimate_in_prose: "{figure} ({interval} bei 95\_%, aus {runs} Versuchen)"
seen_in_prose: "{figure} (in {runs} Versuchen beobachtet)"
from_to: "{first} bis {last}"
at_most: höchstens {number}
pending: …
percentage_points: ±{number} Prozentpunkte
none_seen: nie beobachtet
every_run: jedes Mal

# What a screen reader says in place of a picture
chart: Liniendiagramm.
chart_across: Liniendiagramm mit {label} auf der waagerechten Achse.
chart_point: "{figure} bei {row}"
drawing_labelled: "Beschriftung: {labels}"
picture_undescribed: Bild ohne Beschreibung
box_ticked: abgehakt
box_empty: nicht abgehakt
boxes_ticked: "{ticked} von {boxes} Kästchen abgehakt"
bracket_undecided: noch offen

# Matches
winner_home: Heim
winner_away: Gast
winner_draw: Unentschieden
baseline: Vergleich
balance_wins: Siegt
balance_loses: Verliert
balance_ends: In jeder Zeile tauschen die Teams für die Hälfte der Partien die Seiten.
mean_length: "{unit} im Mittel"
open_choices: any usual either random beliebig egal zufällig üblich
home_name: "{name} (Heim)"
away_name: "{name} (Gast)"
log_key: "Die Namen: {home} · {away}"
betting: Die Wetten
betting_sides: Faire Quoten, aus {count} anderen Partien dieser Seiten ({interval}).
betting_teams: Faire Quoten, aus {count} anderen Partien dieser Teams unter allen Bedingungen ({interval}).
betting_to_win: Sieg
betting_odds: Quote
evens: 1 zu 1
odds_against: "{longer} zu {shorter}"
odds_on: "{shorter} zu {longer}"
no_bets: keine Wetten
earlier_rules: Nach früheren Regeln oder mit früheren Teams gespielt und unverändert nachgedruckt

# Exports
exported_ruling: (Auslegung der Redaktion)
exported_from_host: Aus dem Grundspiel.
exported_from_editor: Von der Redaktion.
exported_from_house: Eine Hausregel.
exported_as_changed: Durch eine Hausregel geändert.
exported_modified_die: "{die} + Modifikator"

# Punctuation, and the words in values
open_quote: „
close_quote: “
open_inner_quote: ‚
close_inner_quote: ‘
decimal_mark: ","
thousands_mark: .
percent_sign: "\_%"
die_letter: W
to: bis
and: und
"yes": ja
"no": nein
none: nichts

# Numbers
one_in: 1 von {number}
never: nie
nearly_always: fast immer
once: einmal
twice: zweimal
times: "{number} Mal"
one_part_in_2: die Hälfte
one_part_in_3: ein Drittel
one_part_in_4: ein Viertel
one_part_in_5: ein Fünftel
one_part_in_10: ein Zehntel
one_part_in_20: ein Zwanzigstel
numbers:
  null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, dreizehn, vierzehn, fünfzehn,
  sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, einundzwanzig, zweiundzwanzig, dreiundzwanzig, vierundzwanzig,
  fünfundzwanzig, sechsundzwanzig, siebenundzwanzig, achtundzwanzig, neunundzwanzig, dreißig, einunddreißig,
  zweiunddreißig, dreiunddreißig, vierunddreißig, fünfunddreißig, sechsunddreißig, siebenunddreißig, achtunddreißig,
  neununddreißig, vierzig, einundvierzig, zweiundvierzig, dreiundvierzig, vierundvierzig, fünfundvierzig,
  sechsundvierzig, siebenundvierzig, achtundvierzig, neunundvierzig, fünfzig, einundfünfzig, zweiundfünfzig,
  dreiundfünfzig, vierundfünfzig, fünfundfünfzig, sechsundfünfzig, siebenundfünfzig, achtundfünfzig, neunundfünfzig,
  sechzig, einundsechzig, zweiundsechzig, dreiundsechzig, vierundsechzig, fünfundsechzig, sechsundsechzig,
  siebenundsechzig, achtundsechzig, neunundsechzig, siebzig, einundsiebzig, zweiundsiebzig, dreiundsiebzig,
  vierundsiebzig, fünfundsiebzig, sechsundsiebzig, siebenundsiebzig, achtundsiebzig, neunundsiebzig, achtzig,
  einundachtzig, zweiundachtzig, dreiundachtzig, vierundachtzig, fünfundachtzig, sechsundachtzig, siebenundachtzig,
  achtundachtzig, neunundachtzig, neunzig, einundneunzig, zweiundneunzig, dreiundneunzig, vierundneunzig,
  fünfundneunzig, sechsundneunzig, siebenundneunzig, achtundneunzig, neunundneunzig

# Blocks
example: Beispiel
continued: "{title}, Fortsetzung"
was: vorher {figure}
total: Summe
name: Name
notes: Notizen
or: Oder
ruling_number: R{number}
see_rulings: (siehe {marks})
page_in_brackets: " (S.\_{page})"
page_after_comma: ", S.\_{page}"
tag_host: Grundspiel
tag_editor: Redaktion
tag_house: Hausregel
tag_missing: fehlt

# The key to the marks
key_title: Von wem stammt die Regel?
key_no_mark: Ohne Zeichen
key_italics: Kursiv
key_source: Eine Regel oder Tabelle der Quelle selbst.
key_host: Aus dem Spiel, auf dem dieses aufbaut.
key_named_host: "Aus dem Spiel, auf dem dieses aufbaut: {host}."
key_editor: Eine Ergänzung der Redaktion. Sie steht nicht in der Quelle.
key_ruling:
  Eine Auslegung der Redaktion, wo die Quelle schweigt oder unklar ist. Die Gründe folgen auf die Regeln jedes Spiels.
  Eine Tabelle mit Chancen nennt die, auf denen sie beruht.
key_missing: Das fehlt in der Quelle, und es wurde nichts dafür erfunden.
key_house: Durch eine Hausregel ergänzt.
key_changed: Durch eine Hausregel geändert. Tabellen mit Chancen nennen auch den früheren Wert.
key_estimate: Eine Schätzung durch Simulation. Alle anderen Chancen sind exakt.
legend_host: Regel des Grundspiels
legend_editor: nicht in der Quelle
legend_ruling: Auslegung der Redaktion
legend_changed: Hausregel

# Books
title_of: "{game}: {publication}"
rulebook: Regelwerk
edited_by: Herausgegeben von {editor}
compendium_kicker: Regeln, Chancen und Auslegungen
rules_of_play: Die Spielregeln
with_house_rules: Mit Hausregeln
contents: Inhalt
introduction: Einleitung
house_rules_in_force: Geltende Hausregeln
change_what: Was
change_was: Vorher
change_now: Jetzt
rulings: Auslegungen
rulings_lead:
  Was die Quelle offenlässt, wie die Redaktion entschieden hat und warum. Jede Auslegung darf überstimmt werden.
ruling_is_in: Siehe {rule}.
figures_checked: Geprüfte Zahlen
figures_checked_lead:
  Jede wurde aus den veröffentlichten Regeln neu berechnet und stimmt in der angegebenen Genauigkeit.
claim_stated_as: "(angegeben als {figure})"
claim_above: höher
claim_below: niedriger
claim_above_bound: über {bound}
claim_below_bound: unter {bound}
claim_against: "{first} gegenüber {second}"
glossary: Glossar
credit_box: Urheber und Rechte
credit_and_rights: Urheber und Rechte
index: Register
index_articles: der die das ein eine
index_plural: "-"
index_questions: was warum wer wen wem wie wo wann welche welcher welches wenn
colophon: Erstellt mit Dicepress. Gesetzt in {text} und {sans}.
colophon_one_font: Erstellt mit Dicepress. Gesetzt in {text}.

# Random tables
random_tables: Zufallstabellen
one_table: 1 Tabelle
many_tables: "{count} Tabellen"
pocket_tables: Taschentabellen
pocket_holds_none: Die Tabellen sind zu lang für die Tasche. Sie stehen im vollständigen Heft.
pocket_holds_some: "{count} der {of} Tabellen. Das vollständige Heft enthält alle."

# Sheets and forms
referee_sheet: Spielleiterbogen
side_of: "{sheet} · {side} von {sides}"
forms: Bögen
teams: Teams
score_sheet: Spielbericht
game_with_house_rules: "{game}, mit Hausregeln"

# Generators, character sheets and cards
result_number: Nr.
character_sheets: Charakterbogen
characters: Charaktere
cards: Karten
cards_one_sided: In tatsächlicher Größe einseitig drucken.
cards_two_sided: In tatsächlicher Größe beidseitig drucken, über die {edge} gewendet.

# Handouts
handouts: Spielunterlagen
players_copy: Für die Spielenden
referee_copy: Für die Spielleitung
match_code: Partie {code}
many_matches: "{count} Partien"
for_the_players: "{title}, für die Spielenden"
how_it_went: Der Verlauf
page_of: Seite {page} von {pages}
dice_strips: Würfelstreifen
strips_lead: Statt zu würfeln, das nächste Ergebnis abhaken. Nicht vorauslesen.
strip_continued: Fortsetzung.
seed: Startwert {seed}

# Leagues
league_round_robin: "{count} Teams, jeder gegen jeden"
league_round_robin_twice: "{count} Teams, Hin- und Rückrunde"
league_knockout: K.-o.-Turnier mit {count} Teams
league_swiss: Schweizer System mit {count} Teams
league_season: Die Saison
league_fixtures: Spielplan
league_results: Ergebnisse und Spielplan
league_form: Form
league_champions: "Meister: {teams}"
league_shared: "Der Titel wird geteilt: {teams}"
league_round: Runde {number}
league_quarter_finals: Viertelfinale
league_semi_finals: Halbfinale
league_final: Finale
league_bracket: Der Turnierbaum
league_bye: Freilos
league_byes_for: "Spielfrei: {teams}."
league_fixture: "Ligaspiel: {home} – {away}"
league_typed: Am Tisch gespielt
league_replayed: Wiederholung nach Unentschieden
league_by_lot: Durch Los entschieden
league_winner: "Sieger: {team}"
stand_in_for: Ersatz für {player}
league_table: Die Tabelle
league_place: "#"
league_team: Team
league_played: Sp
league_won: S
league_drawn: U
league_lost: N
league_for: Für
league_against: Gegen
league_difference: Diff
league_byes: Frei
league_opponents: Gegner
league_points: Pkt
league_scoring: "Punkte: {win} für einen Sieg, {draw} für ein Unentschieden und {loss} für eine Niederlage."
league_tie_breaks: Bei Gleichstand entscheiden {rules}.
league_by_difference: die Differenz
league_by_scored: die meisten Treffer
league_by_conceded: die wenigsten Gegentreffer
league_by_wins: die meisten Siege
league_by_head_to_head: der direkte Vergleich
league_by_opponents: die Punkte der Gegner
league_by_lots: das Los
league_knockout_order: Die Teams sind danach geordnet, wie weit sie gekommen sind.
league_player: Spieler
league_total: Summe
league_more_leaders: "Nicht aufgeführt: {count} weitere mit {total}."
league_casualties: Ausfälle
league_in_round: Runde
league_misses: Fehlt
league_dead: tot
league_rolled_casualty: "* Aus der vorgewürfelten Partie. Das gilt, da das eingetragene Ergebnis keine Ausfälle nennt."
league_odds: Titelchancen nach den bisherigen Ergebnissen
league_odds_at_start: Titelchancen vor der Saison
league_odds_lead: Geschätzt aus {count} Probepartien der Teams in voller Stärke.
league_chance: Chance
league_interval: 95-%-Intervall
league_range: "{low} bis {high}"

# Fanzines
issue: Ausgabe {number}
in_this_issue: In dieser Ausgabe
byline: Von {writer}
credits: Impressum
credit_editor: Redaktion
credit_words: Texte
credit_cover: Titelbild
rights: Rechte
no_rights_stated: Keine angegeben.
house_rules_marked: "Geltende Hausregeln, mit † markiert:"
fanzine_colophon:
  Erstellt mit Dicepress, das zitierte Zahlen aus den Regeln berechnet. Chancen sind exakt, wenn sie nicht als Schätzung
  markiert sind. Regeln und Tabellen, die nicht aus ihrer Quelle stammen, sind gekennzeichnet, und ein Zeichen wie R1
  verweist auf eine Auslegung im Regelwerk des Spiels.

# The printer's test sheet
test_sheet: Druckertestbogen
test_sheet_top: Oben
test_sheet_print: Drucken auf {setting}.
test_sheet_fold:
  In der Mitte falten, diese Seite nach vorn. Laufen die Seiten von 1 bis {count} und stehen alle aufrecht, können die
  Hefte genauso gedruckt werden.
test_sheet_upside_down:
  Steht diese Seite auf dem Kopf, wendet der Drucker das Blatt über die {edge}. Diese Einstellung ändern oder mit --flip
  {flip} neu erstellen.
test_sheet_turn: >-
  Steht diese Seite auf dem Kopf, den Stapel stattdessen über die {edge} wenden oder mit --flip {flip} neu erzeugen.
test_sheet_order: >-
  Liegt diese Seite nicht hinter Seite 1, stapelt der Drucker die Blätter andersherum. Mit {option} neu erzeugen.
test_sheet_bar: Dieser Balken ist 100 mm lang. Ist er kürzer, tatsächliche Größe statt Seitenanpassung wählen.
edge_short: kurze Kante
edge_long: lange Kante
print_two_sided: "{paper} quer, in tatsächlicher Größe, beidseitig, über die {edge} gewendet"
print_one_sided:
  "{paper} quer, in tatsächlicher Größe: erst die Vorderseiten, dann den Stapel über die {edge} wenden und die
  Rückseiten drucken"

# The guide to the publications, on the front page and at the desk
guide_compendium: Kompendium
guide_roster: Leere Bögen
guide_handouts: Beispielpartie mit Ergebnis
guide_round: Runde {number}, mit Ergebnissen
guide_round_players: Runde {number}, für die Spielenden
guide_as_booklet: "{title}, zum Falten"
guide_as_booklet_fronts: "{title}, Vorderseiten zum Falten"
guide_as_booklet_backs: "{title}, Rückseiten zum Falten"
guide_as_print_shop: "{title}, für die Druckerei"
guide_as_interior: "{title}, Innenteil für {shop}"
guide_as_cover: "{title}, Umschlag für {shop}"
guide_for_compendium: Die Regeln aller Spiele in einem Buch, mit Register.
guide_for_fanzine: Eine Ausgabe des Fanzines.
guide_for_rulebook: Das ganze Spiel, zum Lesen vorab und zum Schlichten von Streit.
guide_for_referee_sheet: Die Regeln und Tabellen, die beim Spielen gebraucht werden.
guide_for_sheet: Ein Teil der Regeln, für den Spieltisch.
guide_for_roster: Bögen, um ein Team einzutragen oder den Spielstand zu führen.
guide_for_teams: Ausgefüllte, spielfertige Teams.
guide_for_character_sheet: Ein leerer Bogen für einen neuen Charakter.
guide_for_characters: Ausgefüllte, spielfertige Charaktere.
guide_for_cards: Karten zum Ausschneiden und Spielen.
guide_for_tables: Alle Würfeltabellen in einem Heft.
guide_for_tables_pocket: Würfeltabellen in einem winzigen Buch aus einem Blatt.
guide_for_handouts:
  Eine vorgewürfelte Partie. Zuerst kommt das Blatt für die Spielenden, danach das Ergebnis und etwaige Würfelstreifen.
guide_for_season: Die Tabelle, die Ergebnisse und die Titelchancen.
guide_for_fixtures: Wer gegen wen spielt, mit Kästchen für den Spielstand und ohne Ergebnisse.
guide_for_round:
  Die Partien der Runde. Jede hat ein Blatt für die Spielenden und eines mit dem Ergebnis für die Spielleitung.
guide_for_round_players: Die Seiten und Einsätze der Partien dieser Runde, ohne Ergebnisse.
guide_for_test_sheet: Ein Probeheft, das zeigt, ob der Drucker das Papier richtig wendet.
guide_seen_by: Für wen
guide_seen_by_everyone: Alle
guide_seen_by_players: Die Spielenden
guide_seen_by_referee: Die Spielleitung
guide_seen_by_results: Nur die Spielleitung. Es verrät Ergebnisse
guide_paper: Papier
guide_print: Drucken
guide_print_book: Einzelseiten in Lesefolge. Zum Falten und Heften als Heft drucken.
guide_print_sheet: In tatsächlicher Größe, bei zwei Seiten beidseitig.
guide_print_form: In tatsächlicher Größe, einseitig. Oder zuvor am Bildschirm ausfüllen.
guide_print_single: In tatsächlicher Größe, einseitig.
guide_print_cards:
  In tatsächlicher Größe auf dünnem Karton. Am Rand steht, wie er für die Rückseiten gewendet wird. Entlang der Marken
  schneiden.
guide_print_pocket:
  Einseitig. In Achtel falten, die gestrichelte Linie einschneiden, längs falten und die Enden zusammenschieben.
guide_print_copies:
  In tatsächlicher Größe. Jedes Exemplar beginnt auf einem neuen Blatt; nur das für die Spielenden austeilen.
guide_print_players: In tatsächlicher Größe. Jedes Exemplar beginnt auf einem neuen Blatt.
guide_print_booklet:
  In tatsächlicher Größe, beidseitig, über die {edge} gewendet. Den Stapel in der Mitte falten und heften.
guide_print_booklet_fronts:
  In tatsächlicher Größe, einseitig. Dann den Stapel für die Rückseiten über die {edge} wenden.
guide_print_booklet_backs: Auf die Rückseiten der Vorderseiten. Dann den Stapel in der Mitte falten und heften.
guide_print_print_shop: An die Druckerei schicken. Es hat Einzelseiten in Lesefolge, mit Anschnitt.
guide_print_interior: Bei {shop} als Innenteil hochladen. Anschnitt und Ränder folgen deren Vorgaben.
guide_print_cover: Bei {shop} als Umschlag hochladen. Rückseite, etwaiger Rücken und Titelseite stehen auf einem Bogen.

# Web pages
one_page: 1 Seite
many_pages: "{count} Seiten"
read_on_screen: Am Bildschirm lesen
web_search: Suchen
web_found: "Gefunden: {count}"
web_theme: Hell oder dunkel
web_roll: "{dice} würfeln"
web_again: Noch einmal würfeln
web_modifier: Modifikator
web_close: Schließen
web_roll_yourself: "Hier nicht gewürfelt: {dice}"
web_key:
  Regeln ohne Kennzeichen stammen aus der Quelle. Ein Kennzeichen steht für das Grundspiel, die Redaktion oder eine
  Hausregel; R für eine Auslegung und † für eine Änderung durch eine Hausregel.
