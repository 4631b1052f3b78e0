export default {
  "push.label": "Powiadamiaj mnie",
  "push.note":
    "Gdy gra korespondencyjna czeka na ciebie, zbliża się termin albo gra się kończy, oraz o wyzwaniach i wiadomościach.",
  "push.needsHttps": "Powiadomienia wymagają HTTPS.",
  "push.needsInstall": "Na iPhonie i iPadzie powiadomienia działają tylko w zainstalowanej aplikacji.",
  "push.unsupported": "Ta przeglądarka nie obsługuje powiadomień.",
  "install.title": "Miej pod ręką",
  "install.why": "Z ekranu głównego Tableside otwiera się jednym dotknięciem, na pełnym ekranie.",
  "install.action": "Zainstaluj aplikację",
  "install.ios":
    "Stuknij Udostępnij, a potem „Do ekranu początkowego”. Aby zabrać swoje stoły, użyj „Przenieś na inne urządzenie” w Ustawieniach.",
  "install.byMenu": "Wybierz „Zainstaluj” lub „Dodaj do ekranu głównego” w menu przeglądarki.",
  "install.needsHttps": "Instalacja wymaga HTTPS. Wszystkie gry działają i bez niej.",
  "update.ready": "Jest nowa wersja.",
  "update.now": "Zaktualizuj",
  "error.push_denied": "Przeglądarka blokuje powiadomienia z tej strony.",
  "error.push_failed": "Przeglądarka nie połączyła się z usługą powiadomień.",
};
