# What a push or a player's chat says. The translations are model-written.
turn:
  en: '{game}: your turn'
  pl: '{game}: twój ruch'
  es: '{game}: te toca'
  sv: '{game}: din tur'
reminder:
  en: '{game}: your time is running out'
  pl: '{game}: kończy ci się czas'
  es: '{game}: se te acaba el tiempo'
  sv: '{game}: din tid håller på att ta slut'
end:
  en: '{game}: the game is over'
  pl: '{game}: koniec gry'
  es: '{game}: la partida ha terminado'
  sv: '{game}: spelet är slut'
won:
  en: '{game}: you won!'
  pl: '{game}: wygrywasz!'
  es: '{game}: ¡has ganado!'
  sv: '{game}: du vann!'
guest_turn:
  en: '{game}: {name}''s turn'
  pl: '{game}: ruch ma {name}'
  es: '{game}: le toca a {name}'
  sv: '{game}: {name} står på tur'
guest_reminder:
  en: '{game}: {name}''s time is running out'
  pl: '{game}: {name} ma już mało czasu'
  es: '{game}: a {name} se le acaba el tiempo'
  sv: '{game}: tiden håller på att ta slut för {name}'
guest_won:
  en: '{game}: {name} won!'
  pl: '{game}: wygrywa {name}!'
  es: '{game}: ¡ha ganado {name}!'
  sv: '{game}: {name} vann!'
invitation:
  en: '{sender} challenges you to {game}'
  pl: '{sender} zaprasza cię do gry {game}'
  es: '{sender} te reta a {game}'
  sv: '{sender} utmanar dig i {game}'
message:
  en: '{game}: a message from {sender}'
  pl: '{game}: {sender} pisze'
  es: '{game}: un mensaje de {sender}'
  sv: '{game}: ett meddelande från {sender}'
nudge:
  en: '{game}: {sender} is waiting for your move'
  pl: '{game}: {sender} czeka na twój ruch'
  es: '{game}: {sender} espera tu jugada'
  sv: '{game}: {sender} väntar på ditt drag'
dropped:
  en: '{game}: your queued move was not made'
  pl: '{game}: zaplanowany ruch nie został wykonany'
  es: '{game}: tu jugada preparada no se ha hecho'
  sv: '{game}: ditt förberedda drag gjordes inte'
takeback:
  en: '{game}: {sender} asks to take a move back'
  pl: '{game}: {sender} prosi o cofnięcie ruchu'
  es: '{game}: {sender} pide deshacer una jugada'
  sv: '{game}: {sender} vill ta tillbaka ett drag'
round:
  en: '{game}: a new round has begun'
  pl: '{game}: zaczęła się nowa runda'
  es: '{game}: ha empezado una nueva ronda'
  sv: '{game}: en ny omgång har börjat'
call:
  en: '{game}: the others are waiting for you'
  pl: '{game}: pozostali czekają na ciebie'
  es: '{game}: te están esperando'
  sv: '{game}: de andra väntar på dig'
test:
  en: This is a test message from Tableside.
  pl: To wiadomość próbna z Tableside.
  es: Este es un mensaje de prueba de Tableside.
  sv: Det här är ett testmeddelande från Tableside.
test_body:
  en: You will be told here when a game waits for you.
  pl: Tutaj dowiesz się, kiedy gra na ciebie czeka.
  es: Aquí te avisaremos cuando una partida te espere.
  sv: Här får du veta när ett spel väntar på dig.
signed_in:
  en: Another device has been signed in as you.
  pl: Na innym urządzeniu zalogowano twojego gracza.
  es: Otro dispositivo ha entrado con tu jugador.
  sv: En annan enhet har loggats in som du.
signed_in_body:
  en: An owner of the server did it. If it is not yours, sign it out in Settings.
  pl: Zrobił to właściciel serwera. Jeśli to nie twoje urządzenie, wyloguj je w ustawieniach.
  es: Lo ha hecho quien administra el servidor. Si no es tuyo, cierra su sesión en Ajustes.
  sv: En ägare till servern gjorde det. Om den inte är din, logga ut den under Inställningar.
somebody:
  en: Somebody
  pl: Ktoś
  es: Alguien
  sv: Någon
company:
  en: 'At the table: {names}'
  pl: 'Przy stole: {names}'
  es: 'En la mesa: {names}'
  sv: 'Vid bordet: {names}'
