# Spanish. Model-translated from en.yaml, and not checked by a native speaker. `\_` is a no-break space.

# Rules and tables
the_rules: Las reglas
more_rules: Más reglas
added_by_the_house: Añadidos de la casa
house_rules: Reglas caseras
as_published: según el original
changed_by_house: cambiado
added_by_house: añadido
result: Resultado
two_dice: Primer dado, fila; segundo, columna
label: "{label}:"
roll_on: (tira en {table})
roll_different_on: ({count} tiradas distintas en {table})
example_without_house_rules: Este ejemplo sigue el juego sin sus reglas caseras.
illegal_team: "No es válido con las reglas caseras: {reasons}"

# Odds
chance: Probabilidad
at_least: Al menos
or_more: "{number} o más"
or_less: "{number} o menos"
never_ends: no acaba nunca
reading: "{ruling}: {reading} (R{number})"
reading_used: Lectura aplicada. {readings}.
readings_used: Lecturas aplicadas. {readings}.
estimates_note: "≈ indica una estimación a partir de {runs} simulaciones; intervalos del 95\_% dentro de {intervals}."
estimates_note_without_intervals: ≈ indica una estimación a partir de {runs} simulaciones.
brackets_note: "Entre paréntesis, los intervalos del 95\_%."
seen_note: Algunas cifras son solo las vistas en {runs} simulaciones; puede haber resultados más raros fuera de ellas.
one_and_another: "{one} y {another}"
estimate_in_prose: "{figure} ({interval} al 95\_%, en {runs} pruebas)"
seen_in_prose: "{figure} (visto en {runs} pruebas)"
from_to: de {first} a {last}
at_most: como mucho {number}
pending: …
percentage_points: ±{number} puntos
none_seen: nunca visto
every_run: todas las veces

# What a screen reader says in place of a picture
chart: Gráfico de líneas.
chart_across: Gráfico de líneas, con {label} en el eje horizontal.
chart_point: "{figure} en {row}"
drawing_labelled: "Sus rótulos: {labels}"
picture_undescribed: Imagen sin descripción
box_ticked: marcado
box_empty: sin marcar
boxes_ticked: "{ticked} de {boxes} casillas marcadas"
bracket_undecided: por decidir

# Matches
winner_home: Local
winner_away: Visitante
winner_draw: Empate
baseline: Referencia
balance_wins: Gana
balance_loses: Pierde
balance_ends: Los equipos cambian de lado en la mitad de los partidos de cada fila.
mean_length: Media de {unit}
open_choices: any usual either random cualquiera azar aleatorio habitual
home_name: "{name} (local)"
away_name: "{name} (visitante)"
log_key: "Los nombres: {home} · {away}"
betting: Las apuestas
betting_sides: Cuotas justas, según otros {count} partidos entre estos bandos ({interval}).
betting_teams: Cuotas justas, según otros {count} partidos entre estos equipos en todas las condiciones ({interval}).
betting_to_win: Ganador
betting_odds: Cuota
evens: a la par
odds_against: "{longer} a {shorter}"
odds_on: "{shorter} a {longer}"
no_bets: sin apuestas
earlier_rules: Jugado con reglas o equipos anteriores, y reimpreso tal cual

# Exports
exported_ruling: (criterio de la redacción)
exported_from_host: Del juego base.
exported_from_editor: Añadido de la redacción.
exported_from_house: Una regla casera.
exported_as_changed: Cambiado por una regla casera.
exported_modified_die: "{die} + modificador"

# Punctuation, and the words in values
open_quote: «
close_quote: »
open_inner_quote: “
close_inner_quote: ”
decimal_mark: ","
thousands_mark: "\_"
percent_sign: "\_%"
die_letter: d
to: a
and: y
"yes": sí
"no": "no"
none: nada

# Numbers
one_in: 1 de cada {number}
never: nunca
nearly_always: casi siempre
once: una vez
twice: dos veces
times: "{number} veces"
one_part_in_2: la mitad
one_part_in_3: un tercio
one_part_in_4: un cuarto
one_part_in_5: un quinto
one_part_in_10: un décimo
one_part_in_20: un vigésimo
numbers:
  cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis,
  diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis,
  veintisiete, veintiocho, veintinueve, treinta, treinta y uno, treinta y dos, treinta y tres, treinta y cuatro, treinta
  y cinco, treinta y seis, treinta y siete, treinta y ocho, treinta y nueve, cuarenta, cuarenta y uno, cuarenta y dos,
  cuarenta y tres, cuarenta y cuatro, cuarenta y cinco, cuarenta y seis, cuarenta y siete, cuarenta y ocho, cuarenta y
  nueve, cincuenta, cincuenta y uno, cincuenta y dos, cincuenta y tres, cincuenta y cuatro, cincuenta y cinco, cincuenta
  y seis, cincuenta y siete, cincuenta y ocho, cincuenta y nueve, sesenta, sesenta y uno, sesenta y dos, sesenta y tres,
  sesenta y cuatro, sesenta y cinco, sesenta y seis, sesenta y siete, sesenta y ocho, sesenta y nueve, setenta, setenta
  y uno, setenta y dos, setenta y tres, setenta y cuatro, setenta y cinco, setenta y seis, setenta y siete, setenta y
  ocho, setenta y nueve, ochenta, ochenta y uno, ochenta y dos, ochenta y tres, ochenta y cuatro, ochenta y cinco,
  ochenta y seis, ochenta y siete, ochenta y ocho, ochenta y nueve, noventa, noventa y uno, noventa y dos, noventa y
  tres, noventa y cuatro, noventa y cinco, noventa y seis, noventa y siete, noventa y ocho, noventa y nueve

# Blocks
example: Ejemplo
continued: "{title}, continuación"
was: antes {figure}
total: Total
name: Nombre
notes: Notas
or: O bien
ruling_number: R{number}
see_rulings: (véase {marks})
page_in_brackets: " (pág.\_{page})"
page_after_comma: ", pág.\_{page}"
tag_host: juego base
tag_editor: redacción
tag_house: casera
tag_missing: falta

# The key to the marks
key_title: ¿De quién es la regla?
key_no_mark: Sin marca
key_italics: Cursiva
key_source: Regla o tabla de la propia fuente.
key_host: Del juego en el que se basa este.
key_named_host: "Del juego en el que se basa este: {host}."
key_editor: Añadido de la redacción. No está en la fuente.
key_ruling:
  Criterio de la redacción, donde la fuente calla o no es clara. Los motivos siguen a las reglas de cada juego.
  Una tabla de probabilidades cita aquellos en que se basa.
key_missing: Falta en la fuente, y no se ha inventado nada en su lugar.
key_house: Añadido por una regla casera.
key_changed: Cambiado por una regla casera. Las tablas de probabilidades dan también la cifra anterior.
key_estimate: Una estimación, por simulación. Las demás probabilidades son exactas.
legend_host: regla del juego base
legend_editor: no está en la fuente
legend_ruling: criterio de la redacción
legend_changed: regla casera

# Books
title_of: "{game}: {publication}"
rulebook: Reglamento
edited_by: Edición de {editor}
compendium_kicker: Reglas, probabilidades y criterios
rules_of_play: Las reglas del juego
with_house_rules: Con reglas caseras
contents: Contenido
introduction: Introducción
house_rules_in_force: Reglas caseras en vigor
change_what: Qué
change_was: Antes
change_now: Ahora
rulings: Criterios
rulings_lead: Lo que la fuente deja abierto, lo que eligió la redacción y por qué. Puedes cambiar cualquiera.
ruling_is_in: Véase {rule}.
figures_checked: Cifras comprobadas
figures_checked_lead: Cada una se ha recalculado con las reglas publicadas, y coincide con la precisión indicada.
claim_stated_as: "(indicada como {figure})"
claim_above: mayor
claim_below: menor
claim_above_bound: más de {bound}
claim_below_bound: menos de {bound}
claim_against: "{first} frente a {second}"
glossary: Glosario
credit_box: Créditos y derechos
credit_and_rights: Créditos y derechos
index: Índice alfabético
index_articles: el la los las un una
index_plural: s
index_questions: qué quién cómo dónde cuándo cuál si
colophon: Hecho con Dicepress. Compuesto en {text} y {sans}.
colophon_one_font: Hecho con Dicepress. Compuesto en {text}.

# Random tables
random_tables: Tablas aleatorias
one_table: 1 tabla
many_tables: "{count} tablas"
pocket_tables: Tablas de bolsillo
pocket_holds_none: Las tablas no caben en un bolsillo. Están en el cuadernillo completo.
pocket_holds_some: "{count} de las {of} tablas. El cuadernillo completo las tiene todas."

# Sheets and forms
referee_sheet: Hoja del árbitro
side_of: "{sheet} · {side} de {sides}"
forms: Hojas
teams: Equipos
score_sheet: Acta del partido
game_with_house_rules: "{game}, con reglas caseras"

# Generators, character sheets and cards
result_number: N.º
character_sheets: Hoja de personaje
characters: Personajes
cards: Cartas
cards_one_sided: Imprime a tamaño real, a una cara.
cards_two_sided: Imprime a tamaño real, a doble cara, girando por el {edge}.

# Handouts
handouts: Hojas de partido
players_copy: Copia de los jugadores
referee_copy: Copia del árbitro
match_code: Partido {code}
many_matches: "{count} partidos"
for_the_players: "{title}, para los jugadores"
how_it_went: Cómo fue
page_of: página {page} de {pages}
dice_strips: Tiras de dados
strips_lead: En vez de tirar, tacha el siguiente resultado. No vale mirar más allá.
strip_continued: Continuación.
seed: Semilla {seed}

# Leagues
league_round_robin: Liga de {count} equipos
league_round_robin_twice: "{count} equipos, ida y vuelta"
league_knockout: Eliminatoria de {count} equipos
league_swiss: Sistema suizo de {count} equipos
league_season: La temporada
league_fixtures: Calendario
league_results: Resultados y calendario
league_form: Racha
league_champions: "Campeones: {teams}"
league_shared: "El título es compartido: {teams}"
league_round: Ronda {number}
league_quarter_finals: Cuartos de final
league_semi_finals: Semifinales
league_final: Final
league_bracket: El cuadro
league_bye: exento
league_byes_for: "Descansa: {teams}."
league_fixture: "Partido de liga: {home} – {away}"
league_typed: Jugado en la mesa
league_replayed: Repetido tras un empate
league_by_lot: Decidido por sorteo
league_winner: "Ganador: {team}"
stand_in_for: Suplente de {player}
league_table: La clasificación
league_place: "#"
league_team: Equipo
league_played: PJ
league_won: G
league_drawn: E
league_lost: P
league_for: AF
league_against: EC
league_difference: Dif
league_byes: Desc
league_opponents: Riv
league_points: Pts
league_scoring: "Puntos: {win} por victoria, {draw} por empate y {loss} por derrota."
league_tie_breaks: Los empates se deshacen por {rules}.
league_by_difference: la diferencia
league_by_scored: más tantos a favor
league_by_conceded: menos tantos en contra
league_by_wins: más victorias
league_by_head_to_head: los enfrentamientos directos
league_by_opponents: los puntos de los rivales (Riv)
league_by_lots: sorteo
league_knockout_order: Los equipos se ordenan según la ronda alcanzada.
league_player: Jugador
league_total: Total
league_more_leaders: "No figuran: {count} más con {total}."
league_casualties: Bajas
league_in_round: Ronda
league_misses: Se pierde
league_dead: muerto
league_rolled_casualty: "* Del partido tirado de antemano. Se mantiene, pues el resultado anotado no indica bajas."
league_odds: Opciones al título, según los resultados hasta ahora
league_odds_at_start: Opciones al título antes de la temporada
league_odds_lead: Estimadas con {count} partidos de prueba entre los equipos al completo.
league_chance: Probabilidad
league_interval: "Intervalo del 95\_%"
league_range: "{low} a {high}"

# Fanzines
issue: Número {number}
in_this_issue: En este número
byline: Por {writer}
credits: Créditos
credit_editor: Redacción
credit_words: Textos
credit_cover: Portada
rights: Derechos
no_rights_stated: No se indica ninguno.
house_rules_marked: "Reglas caseras en vigor, marcadas con †:"
fanzine_colophon:
  Hecho con Dicepress, que calcula las cifras citadas a partir de las reglas. Las probabilidades son exactas, salvo las
  marcadas como estimaciones. Toda regla o tabla ajena a su fuente lleva una etiqueta, y una marca como R1 remite a un
  criterio del reglamento del juego.

# The printer's test sheet
test_sheet: Hoja de prueba
test_sheet_top: Arriba
test_sheet_print: Imprime en {setting}.
test_sheet_fold:
  Dobla por la mitad, con esta página delante. Si las páginas van de 1 a {count}, todas derechas, imprime igual tus
  cuadernillos.
test_sheet_upside_down:
  Si esta página sale al revés, tu impresora gira la hoja por el {edge}. Cambia ese ajuste, o genera de nuevo con --flip
  {flip}.
test_sheet_turn: >-
  Si esta página sale al revés, gira la pila por el {edge}, o genera de nuevo con --flip {flip}.
test_sheet_order: >-
  Si esta página no está detrás de la página 1, tu impresora apila las hojas al revés. Genera de nuevo con {option}.
test_sheet_bar: Esta barra mide 100 mm. Si es más corta, elige tamaño real en vez de ajustar a la página.
edge_short: borde corto
edge_long: borde largo
print_two_sided: "{paper} apaisado, a tamaño real, a doble cara, girando por el {edge}"
print_one_sided:
  "{paper} apaisado, a tamaño real: los anversos; luego gira el montón por el {edge} e imprime los reversos"

# The guide to the publications, on the front page and at the desk
guide_compendium: Compendio
guide_roster: Hojas en blanco
guide_handouts: Partido de muestra, con su resultado
guide_round: Ronda {number}, con resultados
guide_round_players: Ronda {number}, copias de los jugadores
guide_as_booklet: "{title}, para doblar"
guide_as_booklet_fronts: "{title}, anversos para doblar"
guide_as_booklet_backs: "{title}, reversos para doblar"
guide_as_print_shop: "{title}, para imprenta"
guide_as_interior: "{title}, interior para {shop}"
guide_as_cover: "{title}, cubierta para {shop}"
guide_for_compendium: Las reglas de todos los juegos en un libro, con índice.
guide_for_fanzine: Un número del fanzine.
guide_for_rulebook: El juego entero, para leer antes de jugar y zanjar discusiones.
guide_for_referee_sheet: Las reglas y tablas que hacen falta durante la partida.
guide_for_sheet: Parte de las reglas, para tener en la mesa.
guide_for_roster: Hojas para apuntar un equipo o llevar el marcador.
guide_for_teams: Equipos ya rellenados y listos para jugar.
guide_for_character_sheet: Una hoja en blanco para un personaje nuevo.
guide_for_characters: Personajes listos para jugar.
guide_for_cards: Cartas para recortar y jugar.
guide_for_tables: Todas las tablas para tirar, en un cuadernillo.
guide_for_tables_pocket: Tablas para tirar, en un librito hecho con una hoja.
guide_for_handouts:
  Un partido tirado de antemano. Primero va la copia de los jugadores; después, el resultado y las tiras de dados que
  haya.
guide_for_season: La clasificación, los resultados y las opciones al título.
guide_for_fixtures: Quién juega con quién, con casillas para el marcador y sin resultados.
guide_for_round:
  Los partidos de la ronda. Cada uno tiene una copia de los jugadores y luego la del árbitro, con el resultado.
guide_for_round_players: Los bandos y lo que se juegan en la ronda, sin resultados.
guide_for_test_sheet: Un cuadernillo de prueba, que muestra si la impresora gira bien el papel.
guide_seen_by: Quién lo ve
guide_seen_by_everyone: Todos
guide_seen_by_players: Los jugadores
guide_seen_by_referee: El árbitro
guide_seen_by_results: Solo el árbitro. Desvela resultados
guide_paper: Papel
guide_print: Impresión
guide_print_book: Páginas sueltas en orden de lectura. Para doblarlo y graparlo, imprímelo como cuadernillo.
guide_print_sheet: A tamaño real, a doble cara si tiene dos páginas.
guide_print_form: A tamaño real, a una cara. O rellénala antes en pantalla.
guide_print_single: A tamaño real, a una cara.
guide_print_cards:
  A tamaño real, en cartulina fina. El margen indica cómo girarla para los reversos. Corta por las marcas.
guide_print_pocket: A una cara. Dobla en ocho, corta la línea discontinua, dobla a lo largo y junta los extremos.
guide_print_copies: A tamaño real. Cada copia empieza hoja nueva; reparte solo la de los jugadores.
guide_print_players: A tamaño real. Cada copia empieza hoja nueva.
guide_print_booklet: A tamaño real, a doble cara, girando por el {edge}. Dobla el montón por la mitad y grápalo.
guide_print_booklet_fronts: A tamaño real, a una cara. Luego gira el montón por el {edge} para los reversos.
guide_print_booklet_backs: Por detrás de los anversos. Luego dobla el montón por la mitad y grápalo.
guide_print_print_shop: Envíalo a la imprenta. Tiene páginas sueltas en orden de lectura, con sangre.
guide_print_interior: Súbelo a {shop} como interior del libro. Tiene la sangre y los márgenes de esa imprenta.
guide_print_cover: Súbelo a {shop} como cubierta. Tiene la contraportada, el lomo si lo hay y la portada en una hoja.

# Web pages
one_page: 1 página
many_pages: "{count} páginas"
read_on_screen: Leer en pantalla
web_search: Buscar
web_found: "Resultados: {count}"
web_theme: Claro u oscuro
web_roll: Tirar {dice}
web_again: Tirar de nuevo
web_modifier: Modificador
web_close: Cerrar
web_roll_yourself: "No se ha tirado aquí: {dice}"
web_key:
  Las reglas sin etiqueta son de la fuente. Una etiqueta señala el juego base, la redacción o una regla casera; R, un
  criterio, y †, un cambio casero.
