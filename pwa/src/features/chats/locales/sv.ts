export default {
  "chat.title": "Säg till i en chatt",
  "chat.how":
    "Klistra in adressen till ett ämne i ntfy eller en webhook i Discord eller Slack. Där får du veta när ett spel i omgångar väntar på dig.",
  "chat.roomTitle": "Skriv i en gruppchatt",
  "chat.roomHow":
    "Klistra in adressen till en webhook i Discord eller Slack eller ett ämne i ntfy. Omgångar och resultat skrivs där, med en länk som släpper in läsarna i rummet.",
  "chat.address": "Chattens adress",
  "chat.service": "Tjänst",
  "chat.turns": "Säg vems tur det är i spel i omgångar",
  "chat.add": "Lägg till och skicka ett test",
  "chat.sent": "Ett testmeddelande är på väg.",
  "chat.test": "Skicka ett test",
  "chat.remove": "Sluta skriva till {name}",
  "chat.failing": "Det senaste meddelandet kom inte fram. Kontrollera adressen.",
  "chat.off": "Avstängd, eftersom tjänsten inte längre tar emot meddelanden på den här adressen.",
  "error.bad_chat_address":
    "Den adressen går inte att använda. Den måste vara en hel webbadress på det öppna internet.",
  "error.too_many_webhooks": "Det finns redan tio. Ta bort en först.",
};
