export default {
  "offline.title": "Gra bez serwera",
  "offline.about":
    "Graj z botami albo z innymi na tym urządzeniu, gdy nie ma sieci. Te gry nie liczą się do rankingu.",
  "offline.size": "Trzeba raz pobrać {size}.",
  "offline.download": "Pobierz",
  "offline.needsHttps": "To wymaga HTTPS. Pod zwykłym adresem przeglądarka nie zachowa aplikacji na później.",
  "offline.tooOld":
    "Ta przeglądarka nie może zachować ani uruchomić pobranych plików. Może jest za stara albo w trybie prywatnym.",
  "offline.remove": "Usuń pobrane pliki",
  "offline.removeNote": "Twoje gry zostaną na urządzeniu i otworzą się po ponownym pobraniu.",
  "offline.together": "Razem na tym urządzeniu",
  "offline.player": "Gracz {number}",
  "offline.playTogether": "Grajcie razem",
  "offline.onDevice": "Na tym urządzeniu",
  "offline.finished": "Zakończona",
  "offline.delete": "Usuń tę grę",
  "offline.deleteNote": "Jest tylko na tym urządzeniu, więc nie da się jej odzyskać.",
  "offline.upload": "Wyślij na serwer",
  "error.device_full":
    "Na urządzeniu brakuje miejsca, więc nie udało się tego zapisać. Zwolnij miejsce i spróbuj ponownie.",
  "error.device_blocked":
    "Przeglądarka nie pozwala tej stronie nic zapisać, więc nie udało się tego zachować.",
  "error.download_failed": "Do pobrania potrzebny jest serwer, a nie ma z nim połączenia.",
  "error.not_downloaded": "Ta gra wymaga pobrania plików na stronie „Gra bez serwera”.",
  "error.referee_failed": "Nie udało się uruchomić gry w tej przeglądarce. Nadal jest zapisana.",
  "error.needs_server": "Do tego potrzebny jest serwer, a nie ma z nim połączenia.",
};
