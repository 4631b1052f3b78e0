# Victory's events. The translations are model-written.
cards_dealt:
  en: '{dealer} deals.'
  pl: '{dealer} rozdaje.'
  es: '{dealer} reparte.'
  sv: '{dealer} ger.'
card_played:
  en: '{seat} plays {card}.'
  pl: '{seat} zagrywa: {card}.'
  es: '{seat} juega {card}.'
  sv: '{seat} spelar {card}.'
trick_won:
  en: '{seat} takes the trick.'
  pl: '{seat} bierze lewę.'
  es: '{seat} gana la baza.'
  sv: '{seat} tar sticket.'
advance_chosen:
  en: '{seat} chooses to move on.'
  pl: '{seat} idzie naprzód.'
  es: '{seat} decide avanzar.'
  sv: '{seat} väljer att gå vidare.'
push_chosen:
  en: '{seat} pushes {rival} back.'
  pl: '{seat} spycha rywala: {rival}.'
  es: '{seat} empuja hacia atrás a {rival}.'
  sv: '{seat} knuffar tillbaka {rival}.'
pawn_moved:
  en: '{seat} moves to square {to_square}.'
  pl: '{seat} staje na polu {to_square}.'
  es: '{seat} pasa a la casilla {to_square}.'
  sv: '{seat} flyttar till ruta {to_square}.'
colour_placed:
  en: '{seat} puts {colour} on top of the scale.'
  pl: '{seat} kładzie na szczycie skali kolor {colour}.'
  es: '{seat} pone el {colour} en lo alto de la escala.'
  sv: '{seat} lägger {colour} överst på skalan.'
colours_swapped:
  en: '{seat} swaps on the scale: {colours}.'
  pl: '{seat} zamienia na skali: {colours}.'
  es: '{seat} intercambia en la escala: {colours}.'
  sv: '{seat} byter plats på skalan: {colours}.'
victory: {en: Victory, pl: Victory, es: Victory, sv: Victory}
position.track:
  en: 'The goal is square {goal}. Victory squares: {victory}. Red squares: {red}.'
  pl: 'Meta to pole {goal}. Pola Victory: {victory}. Czerwone pola: {red}.'
  es: 'La meta es la casilla {goal}. Casillas Victory: {victory}. Casillas rojas: {red}.'
  sv: 'Målet är ruta {goal}. Victory-rutor: {victory}. Röda rutor: {red}.'
position.pawns:
  en: 'Pawns. {pawns}.'
  pl: 'Pionki. {pawns}.'
  es: 'Peones. {pawns}.'
  sv: 'Pjäser. {pawns}.'
position.scale:
  en: 'The scale, strongest first: {scale}.'
  pl: 'Skala, od najsilniejszego: {scale}.'
  es: 'La escala, del más fuerte al más débil: {scale}.'
  sv: 'Skalan, starkast först: {scale}.'
position.taken:
  en: 'Earlier in this deal, {name} took: {cards}.'
  pl: 'Wcześniej w tym rozdaniu {name} bierze: {cards}.'
  es: 'Antes en este reparto, {name} ganó: {cards}.'
  sv: 'Tidigare i given tog {name}: {cards}.'
position.trick:
  en: 'This trick so far: {cards}.'
  pl: 'Bieżąca lewa: {cards}.'
  es: 'La baza actual: {cards}.'
  sv: 'Sticket hittills: {cards}.'
label.play: {en: play, pl: zagraj, es: jugar, sv: spela}
label.advance: {en: advance, pl: naprzód, es: avanzar, sv: framåt}
label.push: {en: push, pl: zepchnij, es: empujar, sv: knuffa}
label.place: {en: place, pl: połóż, es: poner, sv: lägg}
label.swap: {en: swap, pl: zamień, es: cambiar, sv: byt}
