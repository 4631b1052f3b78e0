export default {
  "kraby.creature.blue": "niebieski krab",
  "kraby.creature.green": "zielony krab",
  "kraby.creature.orange": "pomarańczowy krab",
  "kraby.creature.pink": "różowy krab",
  "kraby.creature.yellow": "żółty krab",
  "kraby.from.top": "z góry",
  "kraby.from.bottom": "z dołu",
  "kraby.from.left": "z lewej",
  "kraby.from.right": "z prawej",

  "kraby.sea":
    "Morze. Strzałki zmieniają pole, Page Down przechodzi do następnego dostępnego pola, a Enter pokazuje podgląd ruchu.",
  "kraby.cell": "{what}, wiersz {row}, kolumna {column}",
  "kraby.cell.empty": "puste",
  "kraby.cell.landing": "dostępne pole",
  "kraby.cell.island": "wyspa",
  "kraby.hand": "Twoje kafelki",
  "kraby.bag": {
    one: "{count} kafelek w worku",
    few: "{count} kafelki w worku",
    many: "{count} kafelków w worku",
    other: "{count} kafelków w worku",
  },
  "kraby.points": {
    one: "{count} punkt",
    few: "{count} punkty",
    many: "{count} punktów",
    other: "{count} punktów",
  },
  "kraby.stall": {
    one: "{colour}: wartość {value}, została {count} figurka",
    few: "{colour}: wartość {value}, zostały {count} figurki",
    many: "{colour}: wartość {value}, zostało {count} figurek",
    other: "{colour}: wartość {value}, zostało {count} figurek",
  },
  "kraby.hold": "Ładownia ×{hold}",
  "kraby.hold.empty": "Ładownia ×{hold}: pusta.",
  "kraby.hold.full": "Ładownia ×{hold}: {colour}.",
  "kraby.effect": "{colour}: wartość zmieni się z {before} na {after}.",
  "kraby.no_landing": "Tu kafelek się nie zatrzyma. Sunie od brzegu aż do przeszkody: dotknij kółka.",
  "kraby.no_cargo": "Pusty statek",

  "kraby.sum.how":
    "Wskaż, co jest w każdej ładowni. Potem policz na planszy grupy tych kolorów według wielkości. Pary nie dają punktów.",
  "kraby.sum.size": "Grupy po {size}",
  "kraby.sum.blue": "Niebieski",
  "kraby.sum.green": "Zielony",
  "kraby.sum.orange": "Pomarańczowy",
  "kraby.sum.pink": "Różowy",
  "kraby.sum.yellow": "Żółty",
  "kraby.advice.points": "Grupy 1, 2, 3, 4, 5+ dają −1, 0, 1, 3, 5",
  "kraby.advice.tile": "Wybierz kafelek. Punkty dają duże grupy kolorów wziętych na statek.",
  "kraby.advice.cell": "Dotknij kółka, by zobaczyć tam kafelek",
  "kraby.advice.cargo": "Wybierz kafelek. Punktują duże grupy kolorów z twojego statku.",
  "kraby.do.slide": "Wsuń",
  "kraby.do.slide-claim": "Wsuń i weź figurkę",
  "kraby.do.claim": "Weź",
  "kraby.do.pass": "Nie teraz",
  "kraby.do.slide-only": "Tylko wsuń",

  "kraby.prompt.slide": "Twój ruch: wsuń kafelek",
  "kraby.prompt.claim": "Wybierz figurkę i ładownię lub spasuj",
  "kraby.prompt.slide.other": "{name} wsuwa kafelek",
  "kraby.prompt.claim.other": "{name} może wziąć figurkę",
  "kraby.prompt.full": "Liczymy grupy",

  "kraby.log.slid": "{name} wsuwa {side} kafelek ({colour}): wiersz {row}, kolumna {column}.",
  "kraby.log.claimed": "{name} bierze figurkę ({colour}) do ładowni ×{hold}.",

  "kraby.refusal.wrong_phase": "Najpierw wsuń kafelek, a potem weź figurkę lub spasuj.",
  "kraby.refusal.not_in_hand": "Nie masz takiego kafelka: {colour}.",
  "kraby.refusal.no_such_line": "Na planszy nie ma takiego wiersza ani kolumny.",
  "kraby.refusal.slides_off": "Ta linia jest pusta, więc kafelek zsunąłby się z planszy.",
  "kraby.refusal.entry_blocked": "Pierwsze pole tej linii jest zajęte, więc nie da się wsunąć kafelka.",
  "kraby.refusal.unfillable_space": "To zamknęłoby puste pole, którego nie dałoby się już zapełnić.",
  "kraby.refusal.ship_full": "Masz już tyle figurek, ile wolno.",
  "kraby.refusal.hold_taken": "W twojej ładowni ×{hold} jest już figurka.",
  "kraby.refusal.colour_already_claimed": "{colour} już płynie twoim statkiem.",
  "kraby.refusal.no_figure_left": "Te figurki już się skończyły: {colour}.",
  "kraby.refusal.no_hold_for_colour": "Inni gracze mają tę figurkę w każdej ładowni, która ci została.",
  "kraby.refusal.rival_has_same_hold": "Ktoś ma już tę figurkę ({colour}) w ładowni ×{hold}.",

  "kraby.hint.grow_group":
    "Ta grupa ({colour}) urośnie do {size}. Większe grupy dają więcej punktów, aż do pięciu kafelków.",
  "kraby.hint.start_group":
    "Zacznij tu nową grupę ({colour}). Teraz to punkt mniej, ale ma miejsce, by rosnąć.",
  "kraby.hint.block_group": "To zabiera miejsce grupie ({colour}), która bardziej pomaga rywalowi niż tobie.",
  "kraby.hint.strand_tile": "Samotny kafelek to punkt mniej, a {colour} bardziej pomaga rywalowi niż tobie.",
  "kraby.hint.merge_groups":
    "Po połączeniu te grupy ({colour}) dadzą mniej punktów, na czym najwięcej straci rywal.",
  "kraby.hint.waste_tile": "Ta grupa ({colour}) jest już pełna, więc kolejny kafelek nic nie da rywalowi.",
  "kraby.hint.spare_tile": "Ten kafelek ({colour}) najmniej tu zaszkodzi.",
  "kraby.hint.claim_now": "Weź figurkę ({colour}) do ładowni ×{hold}, zanim zrobi to rywal: dobrze rokuje.",
  "kraby.hint.claim_last_chance": "Kończą ci się ruchy, a {colour} to najlepszy wybór do ładowni ×{hold}.",
  "kraby.hint.wait_to_claim": "Poczekaj. Wybór figurki jest ostateczny i pokazuje rywalom, który kolor psuć.",
  "kraby.hint.nothing_to_claim": "Żadna z dostępnych figurek raczej nie da ci punktów.",
  "kraby.hint.join_groups": "To łączy grupy ({colour}) w jedną i podnosi wartość koloru o {points}.",
  "kraby.hint.block_unclaimed": "To zabiera miejsce grupie ({colour}), której koloru nie masz na statku.",
  "kraby.hint.block_at_a_cost": "Samotny kafelek to punkt mniej, ale ten zabiera miejsce grupie ({colour}).",
  "kraby.hint.spoil_unclaimed": "To obniża wartość koloru ({colour}), którego nie masz na statku.",
  "kraby.hint.claim_for_later":
    "Weź figurkę ({colour}) do ładowni ×{hold}. Na razie nic nie daje, ale ma czas urosnąć.",
  "kraby.hint.looks_best": "Gdy zważyć, co daje teraz i co może nastąpić, ten ruch wygląda najlepiej.",

  "kraby.how.slide.title": "Wsuń kafelek",
  "kraby.how.slide.text":
    "W swojej turze wsuń z dowolnej strony jeden z sześciu ukrytych kafelków. Zatrzyma się na pierwszym kafelku lub na wyspie. Potem dobierasz nowy.",
  "kraby.how.groups.title": "Buduj grupy",
  "kraby.how.groups.text":
    "Kafelki jednego koloru stykające się bokami tworzą grupę. Wartość koloru to suma jego grup: samotny kafelek odbiera punkt, a pięć lub więcej daje pięć.",
  "kraby.how.claim.title": "Załaduj statek",
  "kraby.how.claim.text":
    "Punktują tylko kolory na twoim statku, pomnożone przez ładownię. Po wsunięciu możesz wziąć na stałe jedną figurkę: łącznie trzy, a przy czterech graczach dwie. Nie możesz mieć koloru dwa razy ani w tej samej ładowni co rywal.",
  "kraby.how.gaps.title": "Zapełnij morze",
  "kraby.how.gaps.text":
    "Nie wolno zamknąć pola, do którego nie dotrze żaden kafelek. Gdy plansza się zapełni, wygrywa najcenniejszy statek.",

  "kraby.urge.rivals": "Czas na figurkę? Każda figurka rywala zawęża twój wybór.",
  "kraby.urge.late": {
    one: "Weź figurkę: został {count} ruch, a pusta ładownia to 0.",
    few: "Weź figurkę: zostały {count} ruchy, a pusta ładownia to 0.",
    many: "Weź figurkę: zostało {count} ruchów, a pusta ładownia to 0.",
    other: "Weź figurkę: zostało {count} ruchów, a pusta ładownia to 0.",
  },
  "kraby.urge.last-chance": "Weź figurkę w tym ruchu, bo ładownia zostanie pusta.",

  "kraby.tip.slide": "Kafelek sunie od brzegu aż do przeszkody. Kółka pokazują, gdzie stanie.",
  "kraby.tip.groups": "Sąsiednie kafelki jednego koloru to grupa. Samotny daje −1, pięć i więcej +5.",
  "kraby.tip.claim": "Wzięty kolor daje swoją wartość razy ładownia. To na stałe, więc możesz poczekać.",
  "kraby.tip.rival": "Możesz wziąć kolor rywala, ale do innej ładowni.",
  "kraby.tip.gaps": "Kółka nie ma tam, gdzie kafelek zamknąłby puste pole.",
  "kraby.tip.end": "Gra kończy się, gdy morze jest pełne. Wygrywa najcenniejszy statek.",

  "kraby.lesson.slide": "Dotknij swojego kafelka na dole, potem kółka przy wyspie i „Wsuń”.",
  "kraby.lesson.group": "Twój statek wiezie pomarańczowy. Powiększ jego grupę z czterech do pięciu.",
  "kraby.lesson.spoil": "{rival} wiezie różowy. Wsuń różowy kafelek tak, by nie stykał się z różowym.",
  "kraby.lesson.join": "Grę zaczynasz z pustym statkiem. Połącz zielone i dotknij „Wsuń i weź figurkę”.",
  "kraby.lesson.claim": "Zielony jest wart 5. Dotknij okrągłej zielonej figurki, potem ×3 i „Weź”.",
  "kraby.lesson.wait": "Żaden inny kolor jeszcze nie rokuje. Dotknij „Nie teraz”.",
  "kraby.lesson.last": "Zostało jedno pole. Wsuń ostatni kafelek.",

  "kraby.lesson.slide.why": "Kafelek sunie od brzegu aż do przeszkody. Samotny daje swojemu kolorowi −1.",

  "kraby.lesson.group.why": "Większe grupy są warte więcej. Pięć pomarańczowych to 5, a w ładowni ×3 aż 15.",

  "kraby.lesson.spoil.why": "Rozpraszaj kolory rywali. Przez ten samotny kafelek {rival} traci 3 punkty.",

  "kraby.lesson.claim.why":
    "Punktują tylko wzięte kolory, razy ładownia. Rywal nie weźmie już zielonego do ×3.",

  "kraby.lesson.wait.why": "Figurkę bierzesz na stałe, więc możesz czekać. Ale pusta ładownia nic nie daje.",

  "kraby.lesson.last.why": "Gdy morze jest pełne, liczymy grupy. Wygrywa najcenniejszy statek!",

  "kraby.replay.previous": "Poprzednia tura",
  "kraby.replay.next": "Następna tura",

  "kraby.cell.group": "{cell}, wielkość grupy: {size}",
  "kraby.speak.hand": "Twoje kafelki: {tiles}.",
  "kraby.speak.no_tiles": "Nie masz kafelków.",
  "kraby.speak.groups": "Wielkości grup: {sizes}.",
  "kraby.speak.empty": "Puste pola: {count}.",
  "kraby.feat.group": "Grupa {count} kafelków",
  "kraby.feat.group.best": "Największa grupa",
  "kraby.feat.catch": "{count} pkt z jednej ładowni",
  "kraby.feat.catch.best": "Najlepszy połów",
  "kraby.feat.slide": {
    one: "Ślizg o {count} pole",
    few: "Ślizg o {count} pola",
    many: "Ślizg o {count} pól",
    other: "Ślizg o {count} pola",
  },
  "kraby.feat.slide.best": "Najdłuższy ślizg",
};
