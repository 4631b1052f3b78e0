export default {
  "horses.colour.blue": "niebieski",
  "horses.colour.green": "zielony",
  "horses.colour.orange": "pomarańczowy",
  "horses.colour.purple": "fioletowy",
  "horses.colour.red": "czerwony",
  "horses.colour.yellow": "żółty",
  "horses.tile.single": "{first} koń",
  "horses.tile.pair": "{first} i {second} koń",
  "horses.tile.rosette": "rozeta {number}",
  "horses.taken": "{tile}, ma: {name}",
  "horses.dice": "Na kostkach: {first} i {second}.",
  "horses.roll": "Rzuć",
  "horses.look": "Odkryj",
  "horses.tiles": {
    one: "{count} kafelek",
    few: "{count} kafelki",
    many: "{count} kafelków",
    other: "{count} kafelków",
  },
  "horses.horses": { one: "{count} koń", few: "{count} konie", many: "{count} koni", other: "{count} koni" },
  "horses.rosettes": {
    one: "{count} rozeta",
    few: "{count} rozety",
    many: "{count} rozet",
    other: "{count} rozet",
  },
  "horses.done": "już",

  "horses.first": "Złap konia z kostek",
  "horses.first.note": "Jeśli go nie ma, złap najniższą rozetę.",
  "horses.own.right": "Dobrze, w {time}",
  "horses.own.right.note": "Czy ktoś był szybszy?",
  "horses.own.right.handicap": "Twoje utrudnienie dodaje {time}.",
  "horses.own.wrong": "To nie ten kafelek",
  "horses.own.wrong.note": "Czekasz na następny rzut.",
  "horses.nobody": "Nikt nie trafił",
  "horses.counted": "Ty: {sum} = {time}",
  "horses.nobody.note": "Cel: {tile}.",
  "horses.won.in": "{name} wygrywa w {time}",
  "horses.won.by": "{name} wygrywa o {time}",
  "horses.won.note": "Zdobycz: {tile}.",
  "horses.won.stolen": "A {name} traci konia!",

  "horses.prompt.roll": "Twój rzut",
  "horses.prompt.look": "Odkryj kostki i złap w 20 s",
  "horses.prompt.grab": "Złap konia albo najniższą rozetę!",
  "horses.prompt.rolling": "Rzuca {name}",
  "horses.prompt.waiting": {
    one: "Runda {round}: został {count} gracz",
    few: "Runda {round}: zostało {count} graczy",
    many: "Runda {round}: zostało {count} graczy",
    other: "Runda {round}: zostało {count} graczy",
  },

  "horses.log.rolled": "{name} rzuca.",
  "horses.log.missed": "{name} nie mieści się w czasie.",
  "horses.log.interrupted": "Serwer był niedostępny, więc {name} może spojrzeć jeszcze raz.",
  "horses.log.nobody": "Nikt nie trafia. Cel: {tile}.",
  "horses.log.won": "{name} wygrywa w {time}: {tile}.",
  "horses.log.margin": "Przewaga: {time}.",
  "horses.log.stolen": "{name} traci kafelek: {tile}.",

  "horses.refusal.wrong_phase": "Nie możesz tego zrobić w tej części rundy.",
  "horses.refusal.too_early": "Poczekaj, aż kostki się zatrzymają.",
  "horses.refusal.round_over": "Za późno: ta runda już się skończyła.",
  "horses.refusal.not_in_middle": "Tego kafelka nie ma już na środku.",

  "horses.how.grab.title": "Złap konia",
  "horses.how.grab.text":
    "Dwie kostki pokazują dwa kolory. Wszyscy naraz szukają konia w tych kolorach. Kto dotknie go pierwszy, zabiera go i rzuca.",
  "horses.how.once.title": "Jedna próba w rundzie",
  "horses.how.once.text":
    "Dwa takie same kolory to koń jednobarwny. Pomyłka nic nie kosztuje, ale czekasz do następnego rzutu.",
  "horses.how.rosette.title": "Nie ma konia? Złap rozetę",
  "horses.how.rosette.text":
    "Jeśli ktoś ma już tego konia, dotknij najniższej rozety. Kto ją zdobędzie, odbiera też konia właścicielowi.",
  "horses.how.end.title": "Wygrywa najwięcej kafelków",
  "horses.how.end.text":
    "Gra kończy się wraz z piątą rozetą. Konie i rozety liczą się po jednym punkcie. Czas mierzy twój ekran, więc małe opóźnienie sieci nie szkodzi.",

  "horses.counted.handicap": "{time} utrudnienia",
  "horses.counted.lag": "{time} opóźnienia sieci",

  "horses.tie.more": "{name} i {other} mają tyle samo kafelków. Wyżej jest {name}, bo ma więcej rozet.",
  "horses.tie.higher":
    "{name} i {other} mają tyle samo kafelków i rozet. Wyżej jest {name}, bo ma wyższą rozetę.",

  "horses.tip.gone": "Gdy konia z kostek już nie ma, złap najniższą rozetę.",
  "horses.tip.double": "Dwa takie same kolory to koń w tym jednym kolorze.",
  "horses.tip.steal": "Kto zdobywa rozetę, odbiera też wylosowanego konia.",
  "horses.tip.last": "Ostatnia rozeta kończy grę. Wygrywa najwięcej kafelków.",

  "horses.lesson.roll": "Dotknij „Rzuć”, by rzucić dwiema kostkami.",
  "horses.lesson.pair": "Dotknij konia w obu kolorach z kostek.",
  "horses.lesson.again": "Jeszcze raz. Który to koń?",
  "horses.lesson.double": "Dwa razy ten sam kolor! Dotknij konia tylko w tym kolorze.",
  "horses.lesson.rosette": "{rival} ma już tego konia. Dotknij najniższej rozety.",
  "horses.lesson.last": "Tego konia też nie ma. Czego dotkniesz?",

  "horses.lesson.pair.why": "Wszyscy szukają konia z kostek. Najszybszy go zabiera i rzuca.",

  "horses.lesson.again.why": "W rundzie masz jedną próbę, więc najpierw popatrz. Kształty też pasują.",

  "horses.lesson.double.why": "Dwie takie same kostki to koń w jednym kolorze.",

  "horses.lesson.rosette.why": "Gdy konia nie ma, łap najniższą rozetę. Odbierasz też konia właścicielowi.",

  "horses.lesson.last.why": "Piąta rozeta kończy grę. Wygrywa ten, kto ma najwięcej kafelków!",

  "horses.review.won": "zdobyty",
  "horses.review.best": "Najszybciej: {time}.",
  "horses.review.note": "Czasy trafień, bez utrudnień. Korona oznacza wygraną rundę.",

  "horses.replay.previous": "Poprzednia runda",
  "horses.replay.next": "Następna runda",

  "horses.speak.no_dice": "Kostek jeszcze nie widać.",
  "horses.speak.gone": "Zabrane ze środka: {tiles}.",
  "horses.feat.quickest": "Chwyt w {seconds}\u00a0s",
  "horses.feat.quickest.best": "Najszybszy chwyt",
  "horses.feat.run": {
    one: "{count} runda z rzędu",
    few: "{count} rundy z rzędu",
    many: "{count} rund z rzędu",
    other: "{count} rundy z rzędu",
  },
  "horses.feat.run.best": "Najdłuższa seria",
  "horses.feat.stolen": {
    one: "{count} przejęty koń",
    few: "{count} przejęte konie",
    many: "{count} przejętych koni",
    other: "{count} przejęte konie",
  },
  "horses.feat.stolen.best": "Największy koniokrad",
  "horses.feat.right": {
    one: "{count} trafny chwyt",
    few: "{count} trafne chwyty",
    many: "{count} trafnych chwytów",
    other: "{count} trafne chwyty",
  },
  "horses.feat.right.best": "Najbystrzejsze oko",
};
