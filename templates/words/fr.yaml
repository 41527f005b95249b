# French. Model-translated from en.yaml, and not checked by a native speaker. `\_` is a no-break space.

# Rules and tables
the_rules: Les règles
more_rules: Autres règles
added_by_the_house: Ajouts maison
house_rules: Règles maison
as_published: selon l’original
changed_by_house: modifié
added_by_house: ajouté
result: Résultat
two_dice: Premier dé en ligne, second en colonne
label: "{label}\_:"
roll_on: (tirer sur {table})
roll_different_on: ({count} tirages différents sur {table})
example_without_house_rules: Cet exemple suit le jeu sans ses règles maison.
illegal_team: "Non conforme aux règles maison\_: {reasons}"

# Odds
chance: Probabilité
at_least: Au moins
or_more: "{number} ou plus"
or_less: "{number} ou moins"
never_ends: ne finit jamais
reading: "{ruling}\_: {reading} (R{number})"
reading_used: Lecture retenue. {readings}.
readings_used: Lectures retenues. {readings}.
estimates_note: "≈ signale une estimation sur {runs} simulations\_; intervalles à 95\_% d’au plus {intervals}."
estimates_note_without_intervals: ≈ signale une estimation sur {runs} simulations.
brackets_note: "Entre parenthèses, les intervalles à 95\_%."
seen_note:
  "Certains chiffres sont seulement ceux vus en {runs} simulations\_; des résultats plus rares peuvent les dépasser."
one_and_another: "{one} et {another}"
estimate_in_prose: "{figure} ({interval} à 95\_%, sur {runs} essais)"
seen_in_prose: "{figure} (vu en {runs} essais)"
from_to: de {first} à {last}
at_most: au plus {number}
pending: …
percentage_points: ±{number} points
none_seen: jamais vu
every_run: chaque fois

# What a screen reader says in place of a picture
chart: Graphique en courbes.
chart_across: Graphique en courbes, avec {label} en abscisse.
chart_point: "{figure} pour {row}"
drawing_labelled: "Légendes\_: {labels}"
picture_undescribed: Image sans description
box_ticked: coché
box_empty: non coché
boxes_ticked: "{ticked} cases cochées sur {boxes}"
bracket_undecided: à déterminer

# Matches
winner_home: Locaux
winner_away: Visiteurs
winner_draw: Nul
baseline: Référence
balance_wins: Gagne
balance_loses: Perd
balance_ends: Les équipes changent de côté pour la moitié des matchs de chaque ligne.
mean_length: "{unit} en moyenne"
open_choices: any usual either random aléatoire hasard habituel indifférent
home_name: "{name} (locaux)"
away_name: "{name} (visiteurs)"
log_key: "Les noms\_: {home} · {away}"
betting: Les paris
betting_sides: Cotes équitables, d’après {count} autres matchs entre ces camps ({interval}).
betting_teams:
  Cotes équitables, d’après {count} autres matchs entre ces équipes, toutes conditions confondues ({interval}).
betting_to_win: Vainqueur
betting_odds: Cote
evens: 1 contre 1
odds_against: "{longer} contre {shorter}"
odds_on: "{shorter} contre {longer}"
no_bets: pas de paris
earlier_rules: Joué avec des règles ou des équipes antérieures, et réimprimé tel quel

# Exports
exported_ruling: (arbitrage de la rédaction)
exported_from_host: Tiré du jeu de base.
exported_from_editor: Ajout de la rédaction.
exported_from_house: Une règle maison.
exported_as_changed: Modifié par une règle maison.
exported_modified_die: "{die} + modificateur"

# Punctuation, and the words in values
open_quote: "«\_"
close_quote: "\_»"
open_inner_quote: “
close_inner_quote: ”
decimal_mark: ","
thousands_mark: "\_"
percent_sign: "\_%"
die_letter: d
to: à
and: et
"yes": oui
"no": non
none: rien

# Numbers
one_in: 1 sur {number}
never: jamais
nearly_always: presque toujours
once: une fois
twice: deux fois
times: "{number} fois"
one_part_in_2: la moitié
one_part_in_3: un tiers
one_part_in_4: un quart
one_part_in_5: un cinquième
one_part_in_10: un dixième
one_part_in_20: un vingtième
numbers:
  zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize,
  dix-sept, dix-huit, dix-neuf, vingt, vingt et un, vingt-deux, vingt-trois, vingt-quatre, vingt-cinq, vingt-six,
  vingt-sept, vingt-huit, vingt-neuf, trente, trente et un, trente-deux, trente-trois, trente-quatre, trente-cinq,
  trente-six, trente-sept, trente-huit, trente-neuf, quarante, quarante et un, quarante-deux, quarante-trois,
  quarante-quatre, quarante-cinq, quarante-six, quarante-sept, quarante-huit, quarante-neuf, cinquante, cinquante et un,
  cinquante-deux, cinquante-trois, cinquante-quatre, cinquante-cinq, cinquante-six, cinquante-sept, cinquante-huit,
  cinquante-neuf, soixante, soixante et un, soixante-deux, soixante-trois, soixante-quatre, soixante-cinq, soixante-six,
  soixante-sept, soixante-huit, soixante-neuf, soixante-dix, soixante et onze, soixante-douze, soixante-treize,
  soixante-quatorze, soixante-quinze, soixante-seize, soixante-dix-sept, soixante-dix-huit, soixante-dix-neuf,
  quatre-vingts, quatre-vingt-un, quatre-vingt-deux, quatre-vingt-trois, quatre-vingt-quatre, quatre-vingt-cinq,
  quatre-vingt-six, quatre-vingt-sept, quatre-vingt-huit, quatre-vingt-neuf, quatre-vingt-dix, quatre-vingt-onze,
  quatre-vingt-douze, quatre-vingt-treize, quatre-vingt-quatorze, quatre-vingt-quinze, quatre-vingt-seize,
  quatre-vingt-dix-sept, quatre-vingt-dix-huit, quatre-vingt-dix-neuf

# Blocks
example: Exemple
continued: "{title}, suite"
was: "avant\_: {figure}"
total: Total
name: Nom
notes: Notes
or: Ou
ruling_number: R{number}
see_rulings: (voir {marks})
page_in_brackets: " (p.\_{page})"
page_after_comma: ", p.\_{page}"
tag_host: jeu de base
tag_editor: rédaction
tag_house: maison
tag_missing: manque

# The key to the marks
key_title: "De qui est la règle\_?"
key_no_mark: Sans marque
key_italics: Italique
key_source: Règle ou table de la source elle-même.
key_host: Tiré du jeu sur lequel celui-ci repose.
key_named_host: "Tiré du jeu sur lequel celui-ci repose\_: {host}."
key_editor: Ajout de la rédaction, absent de la source.
key_ruling:
  Arbitrage de la rédaction, là où la source est muette ou obscure. Les raisons suivent les règles de chaque jeu.
  Une table de probabilités cite ceux dont elle dépend.
key_missing: La source n’en dit rien, et rien n’a été inventé à la place.
key_house: Ajouté par une règle maison.
key_changed: Modifié par une règle maison. Les tables de probabilités donnent aussi l’ancien chiffre.
key_estimate: Une estimation, par simulation. Toutes les autres probabilités sont exactes.
legend_host: règle du jeu de base
legend_editor: absent de la source
legend_ruling: arbitrage de la rédaction
legend_changed: règle maison

# Books
title_of: "{game}\_: {publication}"
rulebook: Livre de règles
edited_by: Édité par {editor}
compendium_kicker: Règles, probabilités et arbitrages
rules_of_play: Les règles du jeu
with_house_rules: Avec règles maison
contents: Sommaire
introduction: Introduction
house_rules_in_force: Règles maison en vigueur
change_what: Quoi
change_was: Avant
change_now: Après
rulings: Arbitrages
rulings_lead:
  Ce que la source laisse ouvert, ce que la rédaction a choisi, et pourquoi. Libre à vous d’en décider autrement.
ruling_is_in: Voir {rule}.
figures_checked: Chiffres vérifiés
figures_checked_lead: Chacun a été recalculé d’après les règles publiées, et concorde à la précision indiquée.
claim_stated_as: "(annoncé\_: {figure})"
claim_above: plus élevé
claim_below: plus bas
claim_above_bound: plus de {bound}
claim_below_bound: moins de {bound}
claim_against: "{first} contre {second}"
glossary: Glossaire
credit_box: Crédits et droits
credit_and_rights: Crédits et droits
index: Index
index_articles: le la les un une
index_plural: s
index_questions: pourquoi qui que comment où quand quel quelle si
colophon: Réalisé avec Dicepress. Composé en {text} et {sans}.
colophon_one_font: Réalisé avec Dicepress. Composé en {text}.

# Random tables
random_tables: Tables aléatoires
one_table: 1 table
many_tables: "{count} tables"
pocket_tables: Tables de poche
pocket_holds_none: Les tables sont trop longues pour une poche. Elles sont dans le livret complet.
pocket_holds_some: "{count} tables sur {of}. Le livret complet les contient toutes."

# Sheets and forms
referee_sheet: Aide de jeu
side_of: "{sheet} · {side} sur {sides}"
forms: Feuilles
teams: Équipes
score_sheet: Feuille de match
game_with_house_rules: "{game}, avec règles maison"

# Generators, character sheets and cards
result_number: N°
character_sheets: Feuille de personnage
characters: Personnages
cards: Cartes
cards_one_sided: Imprimez en taille réelle, au recto.
cards_two_sided: Imprimez en taille réelle, recto verso, retourné sur le {edge}.

# Handouts
handouts: Documents de match
players_copy: Exemplaire des joueurs
referee_copy: Exemplaire de l’arbitre
match_code: Match {code}
many_matches: "{count} matchs"
for_the_players: "{title}, pour les joueurs"
how_it_went: Le déroulement
page_of: page {page} sur {pages}
dice_strips: Bandes de dés
strips_lead: Au lieu de lancer les dés, cochez le résultat suivant. Ne lisez pas plus loin.
strip_continued: Suite.
seed: Graine {seed}

# Leagues
league_round_robin: Championnat de {count} équipes
league_round_robin_twice: "{count} équipes, matchs aller et retour"
league_knockout: Coupe de {count} équipes
league_swiss: Système suisse à {count} équipes
league_season: La saison
league_fixtures: Calendrier
league_results: Résultats et calendrier
league_form: Forme
league_champions: "Champions\_: {teams}"
league_shared: "Le titre est partagé\_: {teams}"
league_round: Ronde {number}
league_quarter_finals: Quarts de finale
league_semi_finals: Demi-finales
league_final: Finale
league_bracket: Le tableau
league_bye: exempt
league_byes_for: "Au repos\_: {teams}."
league_fixture: "Match de ligue\_: {home} – {away}"
league_typed: Joué à la table
league_replayed: Rejoué après un nul
league_by_lot: Tiré au sort
league_winner: "Vainqueur\_: {team}"
stand_in_for: Remplaçant de {player}
league_table: Le classement
league_place: "#"
league_team: Équipe
league_played: J
league_won: G
league_drawn: N
league_lost: P
league_for: Pour
league_against: Contre
league_difference: Diff
league_byes: Repos
league_opponents: Adv
league_points: Pts
league_scoring: "Points\_: {win} par victoire, {draw} par nul et {loss} par défaite."
league_tie_breaks: Les égalités sont départagées par {rules}.
league_by_difference: la différence
league_by_scored: la meilleure attaque
league_by_conceded: la meilleure défense
league_by_wins: le nombre de victoires
league_by_head_to_head: les confrontations directes
league_by_opponents: les points des adversaires (Adv)
league_by_lots: tirage au sort
league_knockout_order: Les équipes sont classées selon le tour atteint.
league_player: Joueur
league_total: Total
league_more_leaders: "Non cités\_: {count} autres à {total}."
league_casualties: Pertes
league_in_round: Ronde
league_misses: Absences
league_dead: mort
league_rolled_casualty: "* Issu du match tiré d’avance. Cela tient, car le résultat saisi ne cite aucune perte."
league_odds: Chances de titre, d’après les résultats acquis
league_odds_at_start: Chances de titre avant la saison
league_odds_lead: Estimées sur {count} matchs d’essai entre les équipes au complet.
league_chance: Probabilité
league_interval: "Intervalle à 95\_%"
league_range: "{low} à {high}"

# Fanzines
issue: Numéro {number}
in_this_issue: Dans ce numéro
byline: Par {writer}
credits: Crédits
credit_editor: Rédaction
credit_words: Textes
credit_cover: Couverture
rights: Droits
no_rights_stated: Aucun n’est indiqué.
house_rules_marked: "Règles maison en vigueur, marquées †\_:"
fanzine_colophon:
  Réalisé avec Dicepress, qui calcule d’après les règles les chiffres cités. Les probabilités sont exactes, sauf si
  elles sont signalées comme estimations. Une règle ou une table étrangère à sa source porte une étiquette, et une
  marque comme R1 renvoie à un arbitrage du livre de règles.

# The printer's test sheet
test_sheet: Feuille d’essai
test_sheet_top: Haut
test_sheet_print: Imprimez sur {setting}.
test_sheet_fold:
  Pliez au milieu, cette page devant. Si les pages vont de 1 à {count}, toutes à l’endroit, imprimez vos livrets de la
  même façon.
test_sheet_upside_down:
  Si cette page est à l’envers, votre imprimante retourne la feuille sur son {edge}. Changez ce réglage, ou recommencez
  avec --flip {flip}.
test_sheet_turn: >-
  Si cette page est à l’envers, retournez plutôt la pile sur son {edge}, ou recommencez avec --flip {flip}.
test_sheet_order: >-
  Si cette page n’est pas au dos de la page 1, votre imprimante empile dans l’autre sens. Recommencez avec {option}.
test_sheet_bar:
  Cette barre mesure 100 mm. Si elle est plus courte, choisissez la taille réelle et non l’ajustement à la page.
edge_short: bord court
edge_long: bord long
print_two_sided: "{paper} paysage, en taille réelle, recto verso, retourné sur le {edge}"
print_one_sided:
  "{paper} paysage, en taille réelle\_: les rectos, puis retournez la pile sur son {edge} et imprimez les versos"

# The guide to the publications, on the front page and at the desk
guide_compendium: Recueil
guide_roster: Feuilles vierges
guide_handouts: Exemple de match, avec son résultat
guide_round: Ronde {number}, avec les résultats
guide_round_players: Ronde {number}, exemplaires des joueurs
guide_as_booklet: "{title}, à plier"
guide_as_booklet_fronts: "{title}, rectos à plier"
guide_as_booklet_backs: "{title}, versos à plier"
guide_as_print_shop: "{title}, pour l’imprimeur"
guide_as_interior: "{title}, intérieur pour {shop}"
guide_as_cover: "{title}, couverture pour {shop}"
guide_for_compendium: Les règles de tous les jeux en un livre, avec un index.
guide_for_fanzine: Un numéro du fanzine.
guide_for_rulebook: Tout le jeu, à lire avant de jouer et pour trancher les débats.
guide_for_referee_sheet: Les règles et les tables utiles en cours de partie.
guide_for_sheet: Une partie des règles, à garder sur la table.
guide_for_roster: Des feuilles pour inscrire une équipe ou tenir le score.
guide_for_teams: Des équipes remplies, prêtes à jouer.
guide_for_character_sheet: Une feuille vierge pour un nouveau personnage.
guide_for_characters: Des personnages prêts à jouer.
guide_for_cards: Des cartes à découper pour jouer.
guide_for_tables: Toutes les tables de tirage en un livret.
guide_for_tables_pocket: Des tables de tirage, en un tout petit livre fait d’une feuille.
guide_for_handouts:
  Un match tiré d’avance. L’exemplaire des joueurs vient d’abord, puis le résultat et les éventuelles bandes de dés.
guide_for_season: Le classement, les résultats et les chances de titre.
guide_for_fixtures: Qui rencontre qui, avec des cases pour les scores et aucun résultat.
guide_for_round: Les matchs de la ronde. Chacun a un exemplaire des joueurs, puis celui de l’arbitre avec le résultat.
guide_for_round_players: Les camps et les enjeux des matchs de la ronde, sans les résultats.
guide_for_test_sheet: Un livret d’essai, qui montre si l’imprimante retourne le papier dans le bon sens.
guide_seen_by: Pour qui
guide_seen_by_everyone: Tout le monde
guide_seen_by_players: Les joueurs
guide_seen_by_referee: L’arbitre
guide_seen_by_results: L’arbitre seul. Des résultats y figurent
guide_paper: Papier
guide_print: Impression
guide_print_book: Pages simples dans l’ordre de lecture. Pour le plier et l’agrafer, imprimez-le en livret.
guide_print_sheet: En taille réelle, recto verso s’il y a deux pages.
guide_print_form: En taille réelle, au recto. Ou remplissez-la d’abord à l’écran.
guide_print_single: En taille réelle, au recto.
guide_print_cards:
  En taille réelle, sur du carton fin. La marge indique comment le retourner pour les dos. Coupez le long des repères.
guide_print_pocket: Au recto. Pliez en huit, coupez le pointillé, pliez dans la longueur et rapprochez les extrémités.
guide_print_copies: "En taille réelle. Chaque exemplaire commence une feuille\_; ne distribuez que celui des joueurs."
guide_print_players: En taille réelle. Chaque exemplaire commence une feuille.
guide_print_booklet: En taille réelle, recto verso, retourné sur le {edge}. Pliez la pile au milieu et agrafez-la.
guide_print_booklet_fronts: En taille réelle, au recto. Puis retournez la pile sur son {edge} pour les versos.
guide_print_booklet_backs: Au dos des rectos. Puis pliez la pile au milieu et agrafez-la.
guide_print_print_shop: À envoyer à l’imprimeur. Pages simples dans l’ordre de lecture, avec fond perdu.
guide_print_interior: À envoyer à {shop} comme intérieur du livre. Le fond perdu et les marges sont les siens.
guide_print_cover: À envoyer à {shop} comme couverture. Les deux plats et le dos éventuel sont sur une seule feuille.

# Web pages
one_page: 1 page
many_pages: "{count} pages"
read_on_screen: Lire à l’écran
web_search: Rechercher
web_found: "Résultats\_: {count}"
web_theme: Clair ou sombre
web_roll: Lancer {dice}
web_again: Relancer
web_modifier: Modificateur
web_close: Fermer
web_roll_yourself: "Non lancé ici\_: {dice}"
web_key:
  "Les règles sans étiquette sont celles de la source. Une étiquette signale le jeu de base, la rédaction ou une règle
  maison\_; R, un arbitrage, et †, une modification maison."
