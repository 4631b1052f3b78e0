# Horses' events. The translations are model-written.
tiles_laid:
  en: The horses are laid out.
  pl: Konie są rozłożone.
  es: Se colocan los caballos.
  sv: Hästarna läggs ut.
dice_rolled:
  en: '{seat} rolls: {dice}.'
  pl: '{seat} rzuca: {dice}.'
  es: '{seat} tira: {dice}.'
  sv: '{seat} slår: {dice}.'
dice_hidden:
  en: The dice of round {round} are thrown face down.
  pl: Kości rundy {round} są rzucone w ukryciu.
  es: Los dados de la ronda {round} se tiran a escondidas.
  sv: Tärningarna för runda {round} slås dolt.
dice_seen:
  en: '{seat} looks at the dice.'
  pl: '{seat} patrzy na kości.'
  es: '{seat} mira los dados.'
  sv: '{seat} tittar på tärningarna.'
tile_grabbed:
  en: '{seat} grabs.'
  pl: '{seat} chwyta.'
  es: '{seat} agarra.'
  sv: '{seat} griper.'
grab_missed:
  en: '{seat} is out of time.'
  pl: '{seat} nie zdąża.'
  es: A {seat} se le acaba el tiempo.
  sv: Tiden är ute för {seat}.
look_interrupted:
  en: The server was off, so {seat} may look again.
  pl: Serwer był wyłączony, więc {seat} może spojrzeć jeszcze raz.
  es: El servidor estaba apagado, así que {seat} puede volver a mirar.
  sv: Servern var avstängd, så {seat} får titta igen.
round_settled:
  en: '{winner} wins the round: {target}.'
  pl: '{winner} wygrywa rundę: {target}.'
  es: '{winner} gana la ronda: {target}.'
  sv: '{winner} vinner rundan: {target}.'
round_settled_for_nobody:
  en: Nobody wins the round.
  pl: Nikt nie wygrywa rundy.
  es: Nadie gana la ronda.
  sv: Ingen vinner rundan.
rosette: {en: rosette, pl: rozeta, es: escarapela, sv: rosett}
position.round:
  en: 'Round {round}.'
  pl: 'Runda {round}.'
  es: 'Ronda {round}.'
  sv: 'Runda {round}.'
position.dice:
  en: 'The dice: {dice}. Grab from {reveal_at}.'
  pl: 'Kości: {dice}. Chwytaj od {reveal_at}.'
  es: 'Los dados: {dice}. Agarra desde {reveal_at}.'
  sv: 'Tärningarna: {dice}. Grip från {reveal_at}.'
position.middle:
  en: 'In the middle: {tiles}.'
  pl: 'Na środku: {tiles}.'
  es: 'En el centro: {tiles}.'
  sv: 'I mitten: {tiles}.'
position.won:
  en: 'Won so far. {tiles}.'
  pl: 'Zdobyte dotąd. {tiles}.'
  es: 'Ganadas hasta ahora. {tiles}.'
  sv: 'Vunna hittills. {tiles}.'
position.grabbed:
  en: 'Done with this round: {names}.'
  pl: 'Po chwycie w tej rundzie: {names}.'
  es: 'Ya han jugado esta ronda: {names}.'
  sv: 'Klara med rundan: {names}.'
label.roll: {en: roll, pl: rzuć, es: tirar, sv: slå}
label.look: {en: look, pl: spójrz, es: mirar, sv: titta}
label.grab: {en: grab, pl: chwyć, es: agarrar, sv: grip}
label.rosette: {en: rosette, pl: rozeta, es: escarapela, sv: rosett}
