export default {
  "name.tooLong": "Imię może mieć najwyżej {most} znaków. To ma ich {count}.",
  "name.blank": "Wpisz imię, które widać.",
  "who.guest": "Z tego telefonu korzysta {name}. Zagrasz na nim jako gość.",
  "who.rename": "{name} to ja: zmień moje imię",
  "who.renameNote": "Zmieni się przy wszystkich twoich stołach.",
  "storage.blocked":
    "Ta przeglądarka nie pozwala Tableside cię zapamiętać, więc po odświeżeniu strony stracisz miejsce. Aby je zachować, zezwól tu na ciasteczka i dane witryn albo użyj innej przeglądarki.",
  "recovery.offer": "Zabezpiecz swoje miejsce",
  "recovery.why":
    "Przeglądarka może cię zapomnieć: Safari robi to po tygodniu bez odwiedzin. Kod odzyskiwania przywróci twoje gry.",
  "recovery.notNow": "Nie, dziękuję",
  "recovery.replace": "Zastąp mój kod odzyskiwania",
  "recovery.replaceWarning": "Masz już kod odzyskiwania. Przestanie działać, gdy utworzysz nowy.",
  "guests.title": "Goście na tym telefonie",
  "guests.delete": "Usuń: {name}",
  "guests.deleteWarning":
    "Imię tej osoby zniknie z serwera i ze starych stołów. Jej trwające gry dokończą boty. Tego nie da się cofnąć.",
  "guests.isYou": "To ty, a ty już tu jesteś. Inną osobę o tym imieniu wpisz inaczej, na przykład {name} B.",
};
