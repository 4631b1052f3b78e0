export default {
  "horses.colour.blue": "azul",
  "horses.colour.green": "verde",
  "horses.colour.orange": "naranja",
  "horses.colour.purple": "morado",
  "horses.colour.red": "rojo",
  "horses.colour.yellow": "amarillo",
  "horses.tile.single": "caballo {first}",
  "horses.tile.pair": "caballo {first} y {second}",
  "horses.tile.rosette": "escarapela {number}",
  "horses.taken": "{tile}, en poder de {name}",
  "horses.dice": "Los dados marcan {first} y {second}.",
  "horses.roll": "Tirar",
  "horses.look": "Mirar",
  "horses.tiles": { one: "{count} ficha", other: "{count} fichas" },
  "horses.horses": { one: "{count} caballo", other: "{count} caballos" },
  "horses.rosettes": { one: "{count} escarapela", other: "{count} escarapelas" },
  "horses.done": "listo",

  "horses.first": "Atrapa el caballo de los dados",
  "horses.first.note": "Si ya no está, la escarapela más baja.",
  "horses.own.right": "Acertaste en {time}",
  "horses.own.right.note": "¿Alguien ha sido más rápido?",
  "horses.own.right.handicap": "Tu desventaja añade {time}.",
  "horses.own.wrong": "Esa no era",
  "horses.own.wrong.note": "Espera a la próxima tirada.",
  "horses.nobody": "Nadie ha acertado",
  "horses.counted": "Tú: {sum} = {time}",
  "horses.nobody.note": "El objetivo: {tile}.",
  "horses.won.in": "{name} gana en {time}",
  "horses.won.by": "{name} gana por {time}",
  "horses.won.note": "El premio: {tile}.",
  "horses.won.stolen": "Y le quita un caballo a {name}",

  "horses.prompt.roll": "Te toca tirar",
  "horses.prompt.look": "Mira los dados y atrapa en 20 s",
  "horses.prompt.grab": "¡El caballo, o la escarapela más baja!",
  "horses.prompt.rolling": "Va a tirar {name}",
  "horses.prompt.waiting": {
    one: "Ronda {round}: falta {count} jugador",
    other: "Ronda {round}: faltan {count} jugadores",
  },

  "horses.log.rolled": "{name} tira los dados.",
  "horses.log.missed": "A {name} se le acaba el tiempo.",
  "horses.log.interrupted": "El servidor no estaba disponible, así que {name} puede volver a mirar.",
  "horses.log.nobody": "Nadie acierta. El objetivo: {tile}.",
  "horses.log.won": "{name} gana en {time}: {tile}.",
  "horses.log.margin": "La ventaja es de {time}.",
  "horses.log.stolen": "{name} pierde el {tile}.",

  "horses.refusal.wrong_phase": "No puedes hacer eso en este momento de la ronda.",
  "horses.refusal.too_early": "Espera a que se vean los dados.",
  "horses.refusal.round_over": "Demasiado tarde: esa ronda ya terminó.",
  "horses.refusal.not_in_middle": "Esa ficha ya no está en el centro.",

  "horses.how.grab.title": "Atrapa el caballo",
  "horses.how.grab.text":
    "Dos dados marcan dos colores. Todos compiten por tocar el caballo de esos colores: el más rápido se lo lleva y tira después.",
  "horses.how.once.title": "Un toque por ronda",
  "horses.how.once.text":
    "Dos colores iguales piden el caballo de un solo color. Fallar no cuesta nada, pero esperas a la próxima tirada.",
  "horses.how.rosette.title": "¿Ya no está? Escarapela",
  "horses.how.rosette.text":
    "Si alguien ya tiene ese caballo, toca la escarapela más baja. Quien la gana le quita además el caballo a su dueño.",
  "horses.how.end.title": "Gana quien tenga más fichas",
  "horses.how.end.text":
    "La partida acaba con la quinta escarapela. Caballos y escarapelas valen un punto. Tu tiempo se mide en tu pantalla, así que un poco de retraso no importa.",

  "horses.counted.handicap": "{time} de desventaja",
  "horses.counted.lag": "{time} de retraso de red",

  "horses.tie.more":
    "{name} y {other} tienen las mismas fichas. {name} va delante por tener más escarapelas.",
  "horses.tie.higher":
    "{name} y {other} tienen las mismas fichas y escarapelas. {name} va delante por tener la más alta.",

  "horses.tip.gone": "Si el caballo de los dados ya no está, atrapa la escarapela más baja.",
  "horses.tip.double": "Dos colores iguales piden el caballo de ese único color.",
  "horses.tip.steal": "Quien gana una escarapela se lleva también el caballo de los dados.",
  "horses.tip.last": "La última escarapela acaba la partida. Gana quien tenga más fichas.",

  "horses.lesson.roll": "Toca «Tirar» para lanzar los dos dados.",
  "horses.lesson.pair": "Toca el caballo que tiene los dos colores de los dados.",
  "horses.lesson.again": "Otra vez. ¿Qué caballo es ahora?",
  "horses.lesson.double": "¡El mismo color dos veces! Toca el caballo de ese único color.",
  "horses.lesson.rosette": "{rival} ya tiene este caballo. Toca la escarapela más baja.",
  "horses.lesson.last": "Este caballo tampoco está. ¿Qué tocas?",

  "horses.lesson.pair.why": "Todos buscan el caballo de los dados. El más rápido se lo lleva y tira después.",

  "horses.lesson.again.why": "Tienes un toque por ronda: mira primero. Las formas también coinciden.",

  "horses.lesson.double.why": "Dos dados iguales piden el caballo de un solo color.",

  "horses.lesson.rosette.why":
    "Si el caballo ya no está, atrapa la escarapela más baja. Te llevas también el caballo.",

  "horses.lesson.last.why": "La quinta escarapela acaba la partida. ¡Gana quien tenga más fichas!",

  "horses.review.won": "ganado",
  "horses.review.best": "Lo más rápido: {time}.",
  "horses.review.note": "Tiempos de los aciertos, sin desventaja. La corona marca una ronda ganada.",

  "horses.replay.previous": "Ronda anterior",
  "horses.replay.next": "Ronda siguiente",

  "horses.speak.no_dice": "Los dados aún no se ven.",
  "horses.speak.gone": "Ya no están en el centro: {tiles}.",
  "horses.feat.quickest": "Atrapó una ficha en {seconds}\u00a0s",
  "horses.feat.quickest.best": "La mano más rápida",
  "horses.feat.run": "Ganó {count} rondas seguidas",
  "horses.feat.run.best": "La mejor racha",
  "horses.feat.stolen": { one: "Quitó {count} caballo", other: "Quitó {count} caballos" },
  "horses.feat.stolen.best": "Terror de los establos",
  "horses.feat.right": { one: "Acertó {count} ficha", other: "Acertó {count} fichas" },
  "horses.feat.right.best": "La mejor vista",
};
