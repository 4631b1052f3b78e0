export default {
  "victory.colour.blue": "niebieski",
  "victory.colour.green": "zielony",
  "victory.colour.orange": "pomarańczowy",
  "victory.colour.purple": "fioletowy",
  "victory.colour.red": "czerwony",
  "victory.colour.yellow": "żółty",
  "victory.card": "{colour} {number}",
  "victory.card.victory": "Victory",
  "victory.hand": "Twoje karty",
  "victory.scale": "Skala, od najsłabszego koloru",
  "victory.track": "Tor. Meta: {goal}. Pola Victory: {squares}. Czerwone od {red}.",
  "victory.pawn": "{name}, na polu {square}",
  "victory.led": "wyjście",
  "victory.reached": "Pole {square} z {goal}",
  "victory.tricks": {
    one: "{count} wzięta lewa",
    few: "{count} wzięte lewy",
    many: "{count} wziętych lew",
    other: "{count} wziętych lew",
  },
  "victory.deals": {
    one: "Wyścig trwał {count} rozdanie.",
    few: "Wyścig trwał {count} rozdania.",
    many: "Wyścig trwał {count} rozdań.",
    other: "Wyścig trwał {count} rozdań.",
  },
  "victory.again": "Jeszcze raz",

  "victory.caption.first": "Bierz lewy i pędź na pole {goal}",
  "victory.caption.winning": "Lewa {number} z {of}: prowadzi {name}",
  "victory.caption.won": "{name} bierze lewę",
  "victory.advice.swap": "Dotknij dwóch kolorów na skali",
  "victory.advice.advance": "Dotknij rywala, by go cofnąć, albo",
  "victory.advice.push": "Dotknij znów, by zrezygnować, albo",
  "victory.do.advance": "Idź na pole {square}",
  "victory.do.push": "Cofnij na {square}: {name}",
  "victory.do.place": "Połóż",
  "victory.do.swap": "Zamień",
  "victory.not_now.turn": "Poczekaj z kartą na swoją kolej.",
  "victory.not_now.advance": "Najpierw idź naprzód albo cofnij rywala.",
  "victory.not_now.place": "Najpierw połóż kolor na skali.",
  "victory.not_now.swap": "Najpierw zamień dwa kolory na skali.",

  "victory.prompt.lead": "Twój ruch: wyjdź dowolną kartą",
  "victory.prompt.follow": "Twój ruch: dołóż kolor {colour}",
  "victory.prompt.any": "Twój ruch: zagraj dowolną kartę",
  "victory.prompt.advance": "Idź naprzód albo cofnij rywala",
  "victory.prompt.place": "Wybierz nowy najsilniejszy kolor",
  "victory.prompt.swap": "Zamień dwa kolory na skali",
  "victory.prompt.play.other": "{name} wybiera kartę",
  "victory.prompt.advance.other": "{name} idzie naprzód albo cofa rywala",
  "victory.prompt.scale.other": "{name} zmienia skalę",

  "victory.log.dealt": "{name} rozdaje po siedem kart.",
  "victory.log.played": "{name} zagrywa: {card}.",
  "victory.log.won": "{name} bierze lewę ({card}).",
  "victory.log.pushes": "{name} cofa rywala: {rival}.",
  "victory.log.forward": "{name} idzie na pole {square}.",
  "victory.log.back": "{name} wraca na pole {square}.",
  "victory.log.placed": "{name} kładzie {colour} na szczycie skali.",
  "victory.log.swapped": "{name} zamienia miejscami {colour} i {other}.",

  "victory.refusal.wrong_phase": "Nie możesz tego teraz zrobić.",
  "victory.refusal.not_in_hand": "Nie masz tej karty: {card}.",
  "victory.refusal.must_follow_colour":
    "Masz kolor {colour}, więc musisz go dołożyć albo zagrać kartę Victory.",
  "victory.refusal.cannot_push": "Możesz cofnąć tylko rywala, który stoi na czerwonym polu.",
  "victory.refusal.already_on_scale": "Kolor {colour} jest już na skali. Połóż nowy.",
  "victory.refusal.must_place": "Skala nie jest jeszcze pełna, więc musisz położyć nowy kolor.",
  "victory.refusal.must_swap": "Na skali jest już sześć kolorów, więc musisz zamienić dwa.",
  "victory.refusal.same_colour": "Wybierz do zamiany dwa różne kolory.",

  "victory.hint.only_card": "Możesz zagrać tylko jedną kartę: {card}.",
  "victory.hint.lead_strong": "Wyjdź kartą {card}: ma dużą szansę wziąć lewę.",
  "victory.hint.lead_low": "Wyjdź kartą {card}, a lepsze zachowaj na później.",
  "victory.hint.lead_victory": "Wyjdź kartą Victory: przebije ją tylko inna karta Victory.",
  "victory.hint.take_trick": "Karta {card} przebija wszystko, co dotąd zagrano.",
  "victory.hint.trump": "Nie masz koloru wyjścia, a {colour} jest silniejszy na skali.",
  "victory.hint.play_victory": "Karta Victory przebija wszystko, co dotąd zagrano. Ta lewa jest tego warta.",
  "victory.hint.throw_away": "Nie weźmiesz tej lewy, więc zrzuć kartę {card}.",
  "victory.hint.hold_back": "Oddaj tę lewę kartą {card}: mocna karta bardziej przyda się później.",
  "victory.hint.advance": "Ruch naprzód da ci więcej niż cofnięcie rywala.",
  "victory.hint.reach_goal": "Idź naprzód: ten krok to już meta.",
  "victory.hint.push_rival": "Cofnij tego rywala: jest zbyt blisko mety.",
  "victory.hint.place_own_colour":
    "Połóż {colour} na szczycie: twoje karty w tym kolorze przebiją każdy inny kolor.",
  "victory.hint.place_spare_colour":
    "Połóż {colour}: z pozostałych kolorów ten powinien kosztować cię najmniej lew.",
  "victory.hint.raise_own_colour": "Przenieś {colour} ponad {other}: masz w nim lepsze karty.",
  "victory.hint.harmless_swap":
    "Musisz coś zamienić, a {colour} i {other} powinny kosztować cię najmniej lew.",
  "victory.hint.looks_best": "Gdy zważyć, co daje teraz i co może nastąpić, ten ruch wygląda najlepiej.",
  "victory.hint.lead_top_colour":
    "Wyjdź kartą {card}: {colour} jest na szczycie skali, więc przebije ją tylko wyższa w tym kolorze albo Victory.",
  "victory.hint.lead_best": "Wyjdź kartą {card}: nie masz silniejszej.",
  "victory.hint.raise_long_colour": "Przenieś {colour} ponad {other}: masz w nim więcej kart.",

  "victory.how.trick.title": "Bierz lewy i idź naprzód",
  "victory.how.trick.text":
    "Każdy zagrywa jedną kartę, w kolorze wyjścia, jeśli go ma. Wygrywa najwyższa karta w tym kolorze, a jej właściciel skacze pionkiem na następne wolne pole.",
  "victory.how.scale.title": "Skala wyznacza atuty",
  "victory.how.scale.text":
    "Gdy staniesz na polu V, kładziesz nowy kolor na szczycie skali, a gdy jest pełna, zamieniasz dwa. Kolor na skali przebija wszystkie niższe i te spoza skali.",
  "victory.how.victory.title": "Victory bije wszystko",
  "victory.how.victory.text":
    "Kartę Victory możesz zagrać zawsze. Są trzy, a lewę bierze ostatnia z zagranych. Po wyjściu taką kartą wolno zagrać cokolwiek.",
  "victory.how.finish.title": "Czerwony finisz",
  "victory.how.finish.text":
    "Gdy weźmiesz lewę, stojąc na czerwonym polu, zamiast iść możesz cofnąć rywala, który też stoi na czerwonym. Wygrywa pierwszy na mecie.",

  "victory.scale.title": "Skala atutów",
  "victory.scale.weaker": "← słabsze",
  "victory.scale.stronger": "silniejsze →",

  "victory.why.victory": "Karta Victory bije każdy kolor.",
  "victory.why.last_victory": "Wygrywa ostatnia zagrana karta Victory.",
  "victory.why.led": "Kolor wyjścia to {colour}.",
  "victory.why.highest": "Najwyższa karta w kolorze wyjścia to {card}.",
  "victory.why.not_outranked": "Najwyższa w kolorze wyjścia ({colour}), a {other} nie był silniejszy.",
  "victory.why.scale": "Dzięki skali {colour} był silniejszy niż {other}.",
  "victory.why.scale_highest": "Najwyższy {colour}, dzięki skali silniejszy niż {other}.",

  "victory.tip.lead": "Każdy zagrywa jedną kartę. Weź lewę, a twój pionek ruszy naprzód.",
  "victory.tip.follow": "Musisz dołożyć kolor wyjścia, jeśli go masz. Wyższa karta bije niższą.",
  "victory.tip.discard":
    "Nie masz koloru wyjścia, więc graj dowolnie. Przebije go tylko kolor silniejszy na skali.",
  "victory.tip.scale": "Kolor na skali bije niższe i te spoza skali, bez względu na liczby.",
  "victory.tip.victory": "Kartę V zagrasz, kiedy chcesz. Przebije ją tylko późniejsza V.",
  "victory.tip.jump": "Pionek przeskakuje inne i staje na następnym wolnym polu.",
  "victory.tip.red": "Gdy weźmiesz lewę na czerwonym polu, możesz zamiast ruchu cofnąć rywala z czerwonego.",
  "victory.tip.place": "Na polu V wybierasz najsilniejszy kolor. Najlepiej taki, który masz.",
  "victory.tip.swap": "Skala jest pełna, więc na polu V zamieniasz teraz dwa kolory.",

  "victory.lesson.follow":
    "{rival} wychodzi niebieską 5. Przebij wyższą niebieską: dotknij karty, a potem jeszcze raz.",
  "victory.lesson.jump": "Kto bierze lewę, wychodzi do następnej. Wyjdź najwyższą kartą.",
  "victory.lesson.place":
    "Na polu V wybierasz najsilniejszy kolor. Masz dwie czerwone: dotknij czerwonego i „Połóż”.",
  "victory.lesson.trump": "Nie masz zielonej, więc możesz zagrać dowolną kartę. Weź tę lewę!",
  "victory.lesson.victory": "{rival} wychodzi najwyższą czerwoną. Przebije ją tylko jedna twoja karta.",
  "victory.lesson.swap":
    "Skala jest pełna, a ty masz żółte. Dotknij żółtego i zielonego na skali i „Zamień”.",
  "victory.lesson.push": "Lewa twoja, ale {rival} stoi tuż przed metą. Dotknij tego pionka i cofnij go.",
  "victory.lesson.finish": "Kolejna lewa twoja, a {rival} stoi tuż przed tobą. Tym razem idź naprzód.",

  "victory.lesson.follow.why":
    "Dokładaj kolor wyjścia, jeśli go masz. Najwyższa karta bierze lewę, a pionek rusza.",

  "victory.lesson.jump.why": "Pionek przeskakuje inne na następne wolne pole. A to jest pole V!",

  "victory.lesson.place.why":
    "Każde pole V kładzie nowy kolor na szczycie skali. Czerwony bije teraz inne kolory.",

  "victory.lesson.trump.why":
    "Nawet niska czerwona bije zieloną 11, bo czerwony jest na skali, a zielony nie.",

  "victory.lesson.victory.why": "Kartę Victory można zagrać zawsze. Bije każdy kolor.",

  "victory.lesson.swap.why":
    "Gdy skala jest pełna, pole V zamienia dwa kolory. Teraz żółty jest najsilniejszy.",

  "victory.lesson.push.why":
    "Po lewie wziętej na czerwonym polu możesz zamiast ruchu cofnąć rywala z czerwonego.",

  "victory.lesson.finish.why": "Wygrywa pierwszy pionek na mecie, krokiem albo skokiem!",

  "victory.replay.previous": "Poprzednia lewa",
  "victory.replay.next": "Następna lewa",

  "victory.speak.hand": "Twoje karty: {cards}.",
  "victory.speak.no_cards": "Nie masz kart.",
  "victory.speak.playable": "Do zagrania: {cards}.",
  "victory.speak.no_trick": "Nikt jeszcze nie zagrał karty.",
  "victory.speak.scale": "Skala, od najsłabszego koloru: {colours}.",
  "victory.speak.no_scale": "Skala jest pusta.",
  "victory.speak.goal": "Meta to pole {goal}.",
  "victory.feat.jump": {
    one: "Skok o {count} pole",
    few: "Skok o {count} pola",
    many: "Skok o {count} pól",
    other: "Skok o {count} pola",
  },
  "victory.feat.jump.best": "Najdłuższy skok",
  "victory.feat.tricks": {
    one: "{count} wzięta lewa",
    few: "{count} wzięte lewy",
    many: "{count} wziętych lew",
    other: "{count} wzięte lewy",
  },
  "victory.feat.tricks.best": "Najwięcej lew",
  "victory.feat.pushes": {
    one: "{count} zepchnięcie",
    few: "{count} zepchnięcia",
    many: "{count} zepchnięć",
    other: "{count} zepchnięcia",
  },
  "victory.feat.pushes.best": "Najtwardsze łokcie",
};
