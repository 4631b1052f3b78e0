export default {
  "kraby.creature.blue": "cangrejo azul",
  "kraby.creature.green": "cangrejo verde",
  "kraby.creature.orange": "cangrejo naranja",
  "kraby.creature.pink": "cangrejo rosa",
  "kraby.creature.yellow": "cangrejo amarillo",
  "kraby.from.top": "desde arriba",
  "kraby.from.bottom": "desde abajo",
  "kraby.from.left": "desde la izquierda",
  "kraby.from.right": "desde la derecha",

  "kraby.sea":
    "El mar. Las flechas mueven, Av Pág salta a la siguiente casilla de llegada e Intro muestra la jugada.",
  "kraby.cell": "{what}, fila {row}, columna {column}",
  "kraby.cell.empty": "vacía",
  "kraby.cell.landing": "casilla de llegada",
  "kraby.cell.island": "isla",
  "kraby.hand": "Tus fichas",
  "kraby.bag": { one: "{count} ficha en la bolsa", other: "{count} fichas en la bolsa" },
  "kraby.points": { one: "{count} punto", other: "{count} puntos" },
  "kraby.stall": {
    one: "{colour}: vale {value}, queda {count} figura",
    other: "{colour}: vale {value}, quedan {count} figuras",
  },
  "kraby.hold": "Bodega ×{hold}",
  "kraby.hold.empty": "Bodega ×{hold}: vacía.",
  "kraby.hold.full": "Bodega ×{hold}: {colour}.",
  "kraby.effect": "{colour}: su valor pasaría de {before} a {after}.",
  "kraby.no_landing": "Ahí no puede parar una ficha. Entra desde el borde hasta chocar: toca un círculo.",
  "kraby.no_cargo": "Un barco vacío",

  "kraby.sum.how":
    "Indica qué hay en cada bodega. Luego cuenta en el tablero los grupos de esos colores, por tamaño. Las parejas no puntúan.",
  "kraby.sum.size": "Grupos de {size}",
  "kraby.sum.blue": "Azul",
  "kraby.sum.green": "Verde",
  "kraby.sum.orange": "Naranja",
  "kraby.sum.pink": "Rosa",
  "kraby.sum.yellow": "Amarillo",
  "kraby.advice.points": "Grupos de 1, 2, 3, 4, 5+ valen −1, 0, 1, 3, 5",
  "kraby.advice.tile": "Elige ficha. Puntúan los grupos grandes de los colores que cargues.",
  "kraby.advice.cell": "Toca un círculo para ver la ficha allí",
  "kraby.advice.cargo": "Elige ficha. Te puntúan los grupos grandes de los colores de tu barco.",
  "kraby.do.slide": "Deslizar",
  "kraby.do.slide-claim": "Deslizar y cargar",
  "kraby.do.claim": "Cargar",
  "kraby.do.pass": "Ahora no",
  "kraby.do.slide-only": "Solo deslizar",

  "kraby.prompt.slide": "Te toca: desliza una ficha",
  "kraby.prompt.claim": "Elige figura y bodega, o pasa",
  "kraby.prompt.slide.other": "{name} desliza una ficha",
  "kraby.prompt.claim.other": "{name} puede cargar una figura",
  "kraby.prompt.full": "Contando los grupos",

  "kraby.log.slid": "{name} desliza una ficha de {colour} {side}, a la fila {row}, columna {column}.",
  "kraby.log.claimed": "{name} carga la figura de {colour} en la bodega ×{hold}.",

  "kraby.refusal.wrong_phase": "Primero desliza una ficha, y luego carga o pasa.",
  "kraby.refusal.not_in_hand": "No tienes ninguna ficha de {colour}.",
  "kraby.refusal.no_such_line": "El tablero no tiene esa fila o columna.",
  "kraby.refusal.slides_off": "Esa línea está vacía, así que la ficha se saldría del tablero.",
  "kraby.refusal.entry_blocked":
    "La primera casilla de esa línea está ocupada, así que no puede entrar ninguna ficha.",
  "kraby.refusal.unfillable_space": "Eso encerraría un hueco que nunca podría llenarse.",
  "kraby.refusal.ship_full": "Ya has cargado todas las figuras permitidas.",
  "kraby.refusal.hold_taken": "Tu bodega ×{hold} ya lleva una figura.",
  "kraby.refusal.colour_already_claimed": "Ya llevas la figura de {colour} en tu barco.",
  "kraby.refusal.no_figure_left": "No queda ninguna figura de {colour}.",
  "kraby.refusal.no_hold_for_colour": "Otros jugadores tienen esta figura en cada bodega que te queda.",
  "kraby.refusal.rival_has_same_hold": "Otro jugador ya lleva la figura de {colour} en la bodega ×{hold}.",

  "kraby.hint.grow_group":
    "Así el grupo de {colour} llega a {size}. Los grupos valen más al crecer, hasta cinco.",
  "kraby.hint.start_group":
    "Empieza aquí un grupo de {colour}. Ahora resta un punto, pero tiene sitio para crecer.",
  "kraby.hint.block_group": "Esto quita sitio a un grupo de {colour} que ayudaría más a un rival que a ti.",
  "kraby.hint.strand_tile":
    "Una ficha suelta resta un punto, y las de {colour} ayudan más a un rival que a ti.",
  "kraby.hint.merge_groups":
    "Unidos, estos grupos de {colour} valen menos, y eso perjudica sobre todo a un rival.",
  "kraby.hint.waste_tile": "Este grupo de {colour} ya está completo: una ficha más no le da nada a un rival.",
  "kraby.hint.spare_tile": "Aquí es donde menos daño hace esta ficha de {colour}.",
  "kraby.hint.claim_now": "Carga la figura de {colour} en tu bodega ×{hold} antes que un rival: promete.",
  "kraby.hint.claim_last_chance":
    "Se te acaban los turnos, y la figura de {colour} es la mejor para ×{hold}.",
  "kraby.hint.wait_to_claim": "Espera. Cargar es definitivo y muestra a tus rivales qué color estropear.",
  "kraby.hint.nothing_to_claim": "No parece que ninguna figura disponible vaya a darte puntos.",
  "kraby.hint.join_groups": "Esto une grupos de {colour} y sube el valor del color en {points}.",
  "kraby.hint.block_unclaimed": "Esto quita sitio a un grupo de {colour}, que no has cargado.",
  "kraby.hint.block_at_a_cost":
    "Una ficha suelta resta un punto, pero esta quita sitio a un grupo de {colour}.",
  "kraby.hint.spoil_unclaimed": "Esto baja el valor del {colour}, que no has cargado.",
  "kraby.hint.claim_for_later":
    "Carga el {colour} en tu bodega ×{hold}. Aún no puntúa, pero tiene tiempo de crecer.",
  "kraby.hint.looks_best": "Sopesando lo que hace ahora y lo que puede venir, esta jugada parece la mejor.",

  "kraby.how.slide.title": "Desliza una ficha",
  "kraby.how.slide.text":
    "En tu turno, desliza desde cualquier lado una de tus seis fichas secretas. Se detiene contra la primera ficha o la isla, y robas otra.",
  "kraby.how.groups.title": "Forma grupos",
  "kraby.how.groups.text":
    "Las fichas de un color que se tocan por un lado forman un grupo. Un color vale la suma de sus grupos: una ficha suelta resta uno, y cinco o más dan cinco.",
  "kraby.how.claim.title": "Carga tu barco",
  "kraby.how.claim.text":
    "Solo puntúan los colores de tu barco, multiplicados por su bodega. Tras deslizar puedes cargar una figura, para siempre: tres en total, o dos con cuatro jugadores. No puedes repetir color ni llevarlo en la misma bodega que un rival.",
  "kraby.how.gaps.title": "Llena el mar",
  "kraby.how.gaps.text":
    "No puedes encerrar un hueco al que no llegue ninguna ficha. Cuando el tablero se llena, gana el barco más valioso.",

  "kraby.urge.rivals": "¿Cargas ya? Cada figura de un rival te quita opciones.",
  "kraby.urge.late": {
    one: "Carga pronto: queda {count} turno y una bodega vacía da 0.",
    other: "Carga pronto: quedan {count} turnos y una bodega vacía da 0.",
  },
  "kraby.urge.last-chance": "Carga en este turno, o una bodega quedará vacía.",

  "kraby.tip.slide": "La ficha entra desde el borde hasta chocar. Los círculos marcan dónde para.",
  "kraby.tip.groups": "Las fichas vecinas de un color son un grupo. Una sola da −1; cinco o más, +5.",
  "kraby.tip.claim": "Un color cargado da su valor por la bodega. Es definitivo: puedes esperar.",
  "kraby.tip.rival": "Puedes cargar el color de un rival, pero en otra bodega.",
  "kraby.tip.gaps": "Falta el círculo donde una ficha encerraría un hueco.",
  "kraby.tip.end": "La partida acaba al llenarse el mar. Gana el barco más valioso.",

  "kraby.lesson.slide": "Toca una de tus fichas, luego un círculo junto a la isla y «Deslizar».",
  "kraby.lesson.group": "Tu barco lleva naranja. Haz que su grupo de cuatro sea de cinco.",
  "kraby.lesson.spoil": "{rival} lleva rosa. Desliza una ficha rosa donde no toque otra rosa.",
  "kraby.lesson.join": "Se empieza con el barco vacío. Une los verdes y toca «Deslizar y cargar».",
  "kraby.lesson.claim": "El verde vale 5. Toca la figura verde redonda, luego ×3 y «Cargar».",
  "kraby.lesson.wait": "Ningún otro color promete aún. Toca «Ahora no».",
  "kraby.lesson.last": "Queda un hueco. Desliza la última ficha.",

  "kraby.lesson.slide.why": "La ficha entra desde el borde hasta chocar. Sola, su color vale −1.",

  "kraby.lesson.group.why": "Los grupos grandes valen más. Cinco naranjas valen 5, y en la bodega ×3 dan 15.",

  "kraby.lesson.spoil.why":
    "Dispersa los colores rivales. Esta ficha rosa suelta le cuesta 3 puntos a {rival}.",

  "kraby.lesson.claim.why":
    "Solo puntúan los colores que cargas, por su bodega. Nadie más tendrá verde en ×3.",

  "kraby.lesson.wait.why": "Cargar es definitivo, así que puedes esperar. Pero una bodega vacía no puntúa.",

  "kraby.lesson.last.why": "Con el mar lleno se cuentan los grupos. ¡Gana el barco más valioso!",

  "kraby.replay.previous": "Turno anterior",
  "kraby.replay.next": "Turno siguiente",

  "kraby.cell.group": "{cell}, grupo de {size}",
  "kraby.speak.hand": "Tus fichas: {tiles}.",
  "kraby.speak.no_tiles": "No tienes fichas.",
  "kraby.speak.groups": "Tamaño de los grupos: {sizes}.",
  "kraby.speak.empty": "Casillas vacías: {count}.",
  "kraby.feat.group": "Formó un grupo de {count}",
  "kraby.feat.group.best": "El grupo más grande",
  "kraby.feat.catch": { one: "{count} punto en una bodega", other: "{count} puntos en una bodega" },
  "kraby.feat.catch.best": "La mejor captura",
  "kraby.feat.slide": { one: "Deslizó {count} casilla", other: "Deslizó {count} casillas" },
  "kraby.feat.slide.best": "La ficha más lejana",
};
