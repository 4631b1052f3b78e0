export default {
  "chat.title": "Powiadamiaj mnie na czacie",
  "chat.how":
    "Wklej adres tematu ntfy albo webhooka Discorda lub Slacka. Tam dowiesz się, że gra korespondencyjna na ciebie czeka.",
  "chat.roomTitle": "Pisz na czacie grupy",
  "chat.roomHow":
    "Wklej adres webhooka Discorda lub Slacka albo tematu ntfy. Trafią tam rundy i wyniki, z linkiem, który wpuszcza czytelników do pokoju.",
  "chat.address": "Adres czatu",
  "chat.service": "Usługa",
  "chat.turns": "W grach korespondencyjnych pisz, czyj jest ruch",
  "chat.add": "Dodaj i wyślij próbę",
  "chat.sent": "Wiadomość próbna jest w drodze.",
  "chat.test": "Wyślij próbę",
  "chat.remove": "Przestań pisać do: {name}",
  "chat.failing": "Ostatnia wiadomość nie dotarła. Sprawdź adres.",
  "chat.off": "Wyłączone, bo usługa nie przyjmuje już wiadomości pod tym adresem.",
  "error.bad_chat_address": "Tego adresu nie można użyć. To musi być pełny adres w publicznym internecie.",
  "error.too_many_webhooks": "Jest ich już dziesięć. Najpierw usuń jeden.",
};
