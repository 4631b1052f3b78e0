# The words that games share. `label.WORD` translates a word of a move's label. The translations are model-written.
blue: &blue {en: blue, pl: niebieski, es: azul, sv: blå}
label.blue: *blue
green: &green {en: green, pl: zielony, es: verde, sv: grön}
label.green: *green
orange: &orange {en: orange, pl: pomarańczowy, es: naranja, sv: orange}
label.orange: *orange
pink: &pink {en: pink, pl: różowy, es: rosa, sv: rosa}
label.pink: *pink
purple: &purple {en: purple, pl: fioletowy, es: morado, sv: lila}
label.purple: *purple
red: &red {en: red, pl: czerwony, es: rojo, sv: röd}
label.red: *red
yellow: &yellow {en: yellow, pl: żółty, es: amarillo, sv: gul}
label.yellow: *yellow
yes: {en: yes, pl: tak, es: sí, sv: ja}
no: {en: no, pl: nie, es: no, sv: nej}
none: {en: none, pl: brak, es: nada, sv: inget}
position.learner: {en: You, pl: Ty, es: Tú, sv: Du}
position.hand:
  en: 'Your hand: {hand}.'
  pl: 'Twoja ręka: {hand}.'
  es: 'Tu mano: {hand}.'
  sv: 'Din hand: {hand}.'
# Apart from the words of a state, which may well hold `dealt` or `moved`.
event.dealt:
  en: 'The game is set up.'
  pl: 'Gra jest przygotowana.'
  es: 'La partida está preparada.'
  sv: 'Spelet är uppställt.'
event.moved:
  en: '{seat}: {move}.'
  pl: '{seat}: {move}.'
  es: '{seat}: {move}.'
  sv: '{seat}: {move}.'
event.moved_secretly:
  en: '{seat} makes a move.'
  pl: '{seat} wykonuje ruch.'
  es: '{seat} hace una jugada.'
  sv: '{seat} gör ett drag.'
