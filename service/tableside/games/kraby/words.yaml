# Kraby's events. The translations are model-written.
tiles_drawn:
  en: '{seat} draws from the bag.'
  pl: '{seat} dobiera z woreczka.'
  es: '{seat} roba de la bolsa.'
  sv: '{seat} drar ur påsen.'
tile_slid:
  en: '{seat} slides a tile in {side}, line {line}: {colour}.'
  pl: '{seat} wsuwa kafelek {side}, linia {line}: {colour}.'
  es: '{seat} desliza una ficha {side}, línea {line}: {colour}.'
  sv: '{seat} skjuter in en bricka {side}, linje {line}: {colour}.'
figure_claimed:
  en: '{seat} claims a figure for the x{hold} hold: {colour}.'
  pl: '{seat} bierze figurkę do ładowni x{hold}: {colour}.'
  es: '{seat} toma una figura para la bodega x{hold}: {colour}.'
  sv: '{seat} tar en figur till lastrum x{hold}: {colour}.'
claim_passed:
  en: '{seat} claims nothing.'
  pl: '{seat} nie bierze figurki.'
  es: '{seat} no toma ninguna figura.'
  sv: '{seat} tar ingen figur.'
top: {en: from the top, pl: z góry, es: desde arriba, sv: uppifrån}
bottom: {en: from the bottom, pl: z dołu, es: desde abajo, sv: nerifrån}
left: {en: from the left, pl: z lewej, es: desde la izquierda, sv: från vänster}
right: {en: from the right, pl: z prawej, es: desde la derecha, sv: från höger}
position.board:
  en: 'The board, by row and column. # is the island, and the letters are: {letters}.'
  pl: 'Plansza, wiersze i kolumny. # to wyspa, a litery to: {letters}.'
  es: 'El tablero, por filas y columnas. # es la isla, y las letras son: {letters}.'
  sv: 'Brädet, i rader och kolumner. # är ön, och bokstäverna är: {letters}.'
position.values:
  en: 'The colours are now worth: {values}.'
  pl: 'Obecne wartości kolorów: {values}.'
  es: 'Los colores valen ahora: {values}.'
  sv: 'Färgerna är nu värda: {values}.'
position.ships:
  en: 'Ships, of up to {claims} figures. {ships}.'
  pl: 'Statki, do {claims} figurek. {ships}.'
  es: 'Barcos, de hasta {claims} figuras. {ships}.'
  sv: 'Skepp, med högst {claims} figurer. {ships}.'
position.figures:
  en: 'Figures left: {figures}. Tiles in the bag: {bag}.'
  pl: 'Wolne figurki: {figures}. Kafelki w woreczku: {bag}.'
  es: 'Figuras libres: {figures}. Fichas en la bolsa: {bag}.'
  sv: 'Figurer kvar: {figures}. Brickor i påsen: {bag}.'
label.slide: {en: slide, pl: wsuń, es: deslizar, sv: skjut}
label.claim: {en: claim, pl: weź, es: tomar, sv: ta}
label.pass: {en: pass, pl: pas, es: pasar, sv: passa}
label.top: {en: top, pl: góra, es: arriba, sv: upp}
label.bottom: {en: bottom, pl: dół, es: abajo, sv: ner}
label.left: {en: left, pl: lewo, es: izquierda, sv: vänster}
label.right: {en: right, pl: prawo, es: derecha, sv: höger}
