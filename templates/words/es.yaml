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
two_dice: "Primer dado, fila; segundo, columna"
label: "{label}:"
roll_on: (tira en {table})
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

# Matches
winner_home: Local
winner_away: Visitante
winner_draw: Empate
mean_length: Media de {unit}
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
figures_checked: Cifras comprobadas
figures_checked_lead: Cada una se ha recalculado con las reglas publicadas, y coincide con la precisión indicada.
claim_figure: Cifra
claim_stated: Indicada
claim_computed: Calculada
glossary: Glosario
credit_box: Créditos y derechos
credit_and_rights: Créditos y derechos
index: Índice alfabético
index_articles: el la los las un una
index_plural: s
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
test_sheet_order: Si esta página no está detrás de la página 1, imprime los reversos en orden inverso.
test_sheet_bar: Esta barra mide 100 mm. Si es más corta, elige tamaño real en vez de ajustar a la página.
edge_short: borde corto
edge_long: borde largo
print_two_sided: "{paper} apaisado, a tamaño real, a doble cara, girando por el {edge}"
print_one_sided:
  "{paper} apaisado, a tamaño real: los anversos; luego gira el montón por el {edge} e imprime los reversos"

# Web pages
one_page: 1 página
many_pages: "{count} páginas"
read_on_screen: Leer en pantalla
web_key:
  Las reglas sin etiqueta son de la fuente. Una etiqueta señala el juego base, la redacción o una regla casera; R, un
  criterio, y †, un cambio casero.
