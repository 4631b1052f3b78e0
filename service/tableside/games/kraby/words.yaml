# Kraby's events. The translations are model-written.
tiles_drawn:
  en: '{seat} draws from the bag.'
  pl: '{seat} dobiera z woreczka.'
  es: '{seat} roba de la bolsa.'
  sv: '{seat} drar ur påsen.'
tile_slid:
  en: '{seat} slides a tile in {side}: {colour}.'
  pl: '{seat} wsuwa kafelek {side}: {colour}.'
  es: '{seat} desliza una ficha {side}: {colour}.'
  sv: '{seat} skjuter in en bricka {side}: {colour}.'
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
