export default {
  "victory.colour.blue": "azul",
  "victory.colour.green": "verde",
  "victory.colour.orange": "naranja",
  "victory.colour.purple": "morado",
  "victory.colour.red": "rojo",
  "victory.colour.yellow": "amarillo",
  "victory.card": "{number} {colour}",
  "victory.card.victory": "Victory",
  "victory.hand": "Tus cartas",
  "victory.scale": "La escala, del color más débil al más fuerte",
  "victory.track": "La pista. Meta: {goal}. Casillas Victory: {squares}. Rojas desde la {red}.",
  "victory.pawn": "{name}, en la casilla {square}",
  "victory.led": "salida",
  "victory.reached": "Casilla {square} de {goal}",
  "victory.tricks": { one: "{count} baza ganada", other: "{count} bazas ganadas" },
  "victory.deals": { one: "La carrera duró {count} reparto.", other: "La carrera duró {count} repartos." },
  "victory.again": "Otra vez",

  "victory.caption.first": "Gana bazas para llegar a la casilla {goal}",
  "victory.caption.winning": "Baza {number} de {of}: va ganando {name}",
  "victory.caption.won": "{name} se lleva la baza",
  "victory.advice.swap": "Toca dos colores de la escala",
  "victory.advice.advance": "Toca a un rival para empujarlo, o",
  "victory.advice.push": "Tócalo otra vez para anular, o",
  "victory.do.advance": "Avanzar a la {square}",
  "victory.do.push": "Empujar a {name} a la {square}",
  "victory.do.place": "Poner",
  "victory.do.swap": "Cambiar",
  "victory.not_now.turn": "Espera tu turno para jugar una carta.",
  "victory.not_now.advance": "Primero avanza o empuja a un rival.",
  "victory.not_now.place": "Primero pon un color en la escala.",
  "victory.not_now.swap": "Primero intercambia dos colores de la escala.",

  "victory.prompt.lead": "Te toca: sal con cualquier carta",
  "victory.prompt.follow": "Te toca: sigue al {colour}",
  "victory.prompt.any": "Te toca: juega cualquier carta",
  "victory.prompt.advance": "Avanza o empuja a un rival",
  "victory.prompt.place": "Elige el nuevo color más fuerte",
  "victory.prompt.swap": "Intercambia dos colores de la escala",
  "victory.prompt.play.other": "{name} elige una carta",
  "victory.prompt.advance.other": "{name} puede avanzar o empujar",
  "victory.prompt.scale.other": "{name} cambia la escala",

  "victory.log.dealt": "{name} reparte siete cartas a cada uno.",
  "victory.log.played": "{name} juega {card}.",
  "victory.log.won": "{name} se lleva la baza con {card}.",
  "victory.log.pushes": "{name} empuja a {rival}.",
  "victory.log.forward": "{name} avanza a la casilla {square}.",
  "victory.log.back": "{name} retrocede a la casilla {square}.",
  "victory.log.placed": "{name} pone el {colour} en lo alto de la escala.",
  "victory.log.swapped": "{name} intercambia el {colour} y el {other}.",

  "victory.refusal.wrong_phase": "No puedes hacer eso en este momento de la baza.",
  "victory.refusal.not_in_hand": "No tienes esa carta: {card}.",
  "victory.refusal.must_follow_colour":
    "Debes seguir al {colour} mientras puedas, o jugar una carta Victory.",
  "victory.refusal.cannot_push": "Solo puedes empujar a un rival que esté en una casilla roja.",
  "victory.refusal.already_on_scale": "El {colour} ya está en la escala. Pon un color nuevo.",
  "victory.refusal.must_place": "La escala aún no está llena, así que debes poner un color nuevo.",
  "victory.refusal.must_swap": "Los seis colores están en la escala, así que debes intercambiar dos.",
  "victory.refusal.same_colour": "Elige dos colores distintos.",

  "victory.hint.only_card": "Solo puedes jugar una carta: {card}.",
  "victory.hint.lead_strong": "Sal con {card}: tiene buenas opciones de ganar la baza.",
  "victory.hint.lead_low": "Sal con {card} y guarda tus mejores cartas para después.",
  "victory.hint.lead_victory": "Sal con una carta Victory: solo otra Victory puede ganarle.",
  "victory.hint.take_trick": "Juega {card}: supera todas las cartas de la baza por ahora.",
  "victory.hint.trump": "No puedes seguir el color de salida, y el {colour} es más fuerte en la escala.",
  "victory.hint.play_victory": "Una carta Victory supera todo lo jugado. Esta baza lo merece.",
  "victory.hint.throw_away": "No puedes ganar esta baza, así que suelta {card}.",
  "victory.hint.hold_back": "Deja pasar esta baza con {card}: tu carta ganadora rendirá más después.",
  "victory.hint.advance": "Avanzar te da más que empujar.",
  "victory.hint.reach_goal": "Avanza: con este paso llegas a la meta.",
  "victory.hint.push_rival": "Empuja a este rival: está demasiado cerca de la meta.",
  "victory.hint.place_own_colour":
    "Pon el {colour} arriba: tus cartas de ese color ganarán a todos los demás.",
  "victory.hint.place_spare_colour": "Pon el {colour}: de los que quedan, debería costarte menos bazas.",
  "victory.hint.raise_own_colour":
    "Sube el {colour} por encima del {other}: tienes mejores cartas de ese color.",
  "victory.hint.harmless_swap":
    "Debes intercambiar, y el {colour} y el {other} deberían costarte menos bazas.",
  "victory.hint.looks_best": "Sopesando lo que hace ahora y lo que puede venir, esta jugada parece la mejor.",
  "victory.hint.lead_top_colour":
    "Sal con {card}: el {colour} está en lo alto de la escala, y solo le gana otra más alta de ese color o una Victory.",
  "victory.hint.lead_best": "Sal con {card}: no tienes una carta más fuerte.",
  "victory.hint.raise_long_colour":
    "Sube el {colour} por encima del {other}: tienes más cartas de ese color.",

  "victory.how.trick.title": "Gana bazas y avanza",
  "victory.how.trick.text":
    "Cada uno juega una carta, del color de salida si puede. Gana la más alta de ese color, y su peón salta a la siguiente casilla libre.",
  "victory.how.scale.title": "La escala marca los triunfos",
  "victory.how.scale.text":
    "Al caer en una casilla V pones un color nuevo en lo alto de la escala, o intercambias dos si está llena. Un color de la escala gana a los de debajo y a los que no están en ella.",
  "victory.how.victory.title": "Victory gana a todo",
  "victory.how.victory.text":
    "Puedes jugar una carta Victory en cualquier momento. Hay tres, y la última de la baza se la lleva. Si se sale con una, vale cualquier carta.",
  "victory.how.finish.title": "La recta roja",
  "victory.how.finish.text":
    "Si ganas una baza en una casilla roja, en vez de avanzar puedes empujar a un rival que también esté en rojo. Gana quien llegue primero a la bandera.",

  "victory.scale.title": "Escala de triunfos",
  "victory.scale.weaker": "← débil",
  "victory.scale.stronger": "fuerte →",

  "victory.why.victory": "Una carta Victory gana a todos los colores.",
  "victory.why.last_victory": "Gana la última carta Victory jugada.",
  "victory.why.led": "El color de salida es el {colour}.",
  "victory.why.highest": "La más alta del color de salida es el {card}.",
  "victory.why.not_outranked": "La más alta del color de salida ({colour}); el {other} no era más fuerte.",
  "victory.why.scale": "La escala hizo al {colour} más fuerte que el {other}.",
  "victory.why.scale_highest": "El {colour} más alto, más fuerte que el {other} por la escala.",

  "victory.tip.lead": "Cada uno juega una carta. Si ganas la baza, tu peón avanza.",
  "victory.tip.follow": "Debes jugar el color de salida si lo tienes. Gana la más alta.",
  "victory.tip.discard":
    "Sin el color de salida, juega cualquiera. Solo lo supera un color más fuerte en la escala.",
  "victory.tip.scale": "Un color de la escala gana a los de debajo y a los de fuera, sin importar el número.",
  "victory.tip.victory": "Juega tu carta V cuando quieras. Solo le gana otra V posterior.",
  "victory.tip.jump": "Un peón salta a los demás hasta la siguiente casilla libre.",
  "victory.tip.red": "Si ganas una baza en rojo, en vez de avanzar puedes empujar a un rival en rojo.",
  "victory.tip.place": "En una casilla V eliges el color más fuerte. Mejor uno que tengas.",
  "victory.tip.swap": "La escala está llena: en una casilla V ahora intercambias dos colores.",

  "victory.lesson.follow":
    "{rival} sale con el 5 azul. Supéralo con un azul mayor: toca la carta y tócala otra vez.",
  "victory.lesson.jump": "Quien gana una baza sale en la siguiente. Sal con tu carta más alta.",
  "victory.lesson.place": "En una V eliges el color más fuerte. Tienes dos rojas: toca el rojo y «Poner».",
  "victory.lesson.trump": "No tienes verde, así que vale cualquier carta. ¡Gana la baza!",
  "victory.lesson.victory": "{rival} sale con el rojo más alto. Solo una de tus cartas le gana.",
  "victory.lesson.swap":
    "La escala está llena y tienes amarillas. Toca en ella el amarillo y el verde, y «Cambiar».",
  "victory.lesson.push": "Ganaste una baza, pero {rival} está junto a la meta. Toca su peón y empújalo.",
  "victory.lesson.finish": "Ganaste otra baza, justo detrás de {rival}. Esta vez, avanza.",

  "victory.lesson.follow.why":
    "Sigue el color de salida si puedes. La más alta gana la baza, y su peón avanza.",

  "victory.lesson.jump.why": "Un peón salta a los demás hasta la siguiente casilla libre. ¡Esta es una V!",

  "victory.lesson.place.why":
    "Cada casilla V pone un color nuevo en lo alto de la escala. Ahora el rojo gana a los demás.",

  "victory.lesson.trump.why":
    "Hasta un rojo bajo gana al 11 verde, porque el rojo está en la escala y el verde no.",

  "victory.lesson.victory.why": "Una carta Victory se juega en cualquier momento y gana a todos los colores.",

  "victory.lesson.swap.why":
    "Con la escala llena, una casilla V intercambia dos colores. Ahora manda el amarillo.",

  "victory.lesson.push.why":
    "Si ganas una baza en rojo, en vez de avanzar puedes empujar a un rival en rojo.",

  "victory.lesson.finish.why": "¡Gana el primer peón que llega a la bandera, de un paso o de un salto!",

  "victory.replay.previous": "Baza anterior",
  "victory.replay.next": "Baza siguiente",

  "victory.speak.hand": "Tus cartas: {cards}.",
  "victory.speak.no_cards": "No tienes cartas.",
  "victory.speak.playable": "Puedes jugar: {cards}.",
  "victory.speak.no_trick": "Aún no se ha jugado ninguna carta.",
  "victory.speak.scale": "La escala, empezando por el color más débil: {colours}.",
  "victory.speak.no_scale": "La escala está vacía.",
  "victory.speak.goal": "La meta es la casilla {goal}.",
  "victory.feat.jump": "Saltó {count} casillas",
  "victory.feat.jump.best": "El salto más largo",
  "victory.feat.tricks": { one: "Ganó {count} baza", other: "Ganó {count} bazas" },
  "victory.feat.tricks.best": "Más bazas que nadie",
  "victory.feat.pushes": { one: "Dio {count} empujón", other: "Dio {count} empujones" },
  "victory.feat.pushes.best": "Los mejores codazos",
};
