# The events of every table. The translations are model-written.
table_created:
  en: A {game} table is made.
  pl: Powstaje stół do gry {game}.
  es: Se crea una mesa de {game}.
  sv: Ett bord för {game} skapas.
seat_taken:
  en: A seat is taken.
  pl: Ktoś zajmuje miejsce.
  es: Se ocupa un asiento.
  sv: En plats blir upptagen.
nonce_added:
  en: A player adds to the shuffle.
  pl: Gracz dokłada się do tasowania.
  es: Alguien contribuye a barajar.
  sv: En spelare bidrar till blandningen.
seat_left:
  en: A seat is free again.
  pl: Miejsce znów jest wolne.
  es: Un asiento queda libre.
  sv: En plats blir ledig igen.
host_changed:
  en: The table has a new host.
  pl: Stół ma nowego gospodarza.
  es: La mesa tiene nuevo anfitrión.
  sv: Bordet får en ny värd.
host_shared:
  en: The table has one more host.
  pl: Stół ma jeszcze jednego gospodarza.
  es: La mesa tiene un anfitrión más.
  sv: Bordet får en värd till.
start_planned:
  en: The host changes how the game will start.
  pl: Gospodarz zmienia początek gry.
  es: El anfitrión cambia cómo empezará la partida.
  sv: Värden ändrar hur spelet börjar.
game_started:
  en: The game begins. {first_seat} goes first.
  pl: Gra się zaczyna. Zaczyna {first_seat}.
  es: Comienza la partida. Empieza {first_seat}.
  sv: Spelet börjar. {first_seat} går först.
stand_in_started:
  en: '{seat} is away, and a bot stands in.'
  pl: '{seat} nie gra, zastępuje bot.'
  es: '{seat} no está, y juega un bot en su lugar.'
  sv: '{seat} är borta, och en bot hoppar in.'
seat_returned:
  en: '{seat} is back.'
  pl: '{seat} wraca do gry.'
  es: '{seat} ha vuelto.'
  sv: '{seat} är tillbaka.'
seat_handed_over:
  en: A seat moves to another device.
  pl: Miejsce przechodzi na inne urządzenie.
  es: Un asiento pasa a otro dispositivo.
  sv: En plats flyttas till en annan enhet.
auto_play_set:
  en: A player changes a setting.
  pl: Gracz zmienia ustawienie.
  es: Alguien cambia un ajuste.
  sv: En spelare ändrar en inställning.
seat_resigned:
  en: '{seat} resigns.'
  pl: '{seat} poddaje partię.'
  es: '{seat} abandona.'
  sv: '{seat} ger upp.'
takeback_asked:
  en: '{seat} asks to take a move back.'
  pl: '{seat} prosi o cofnięcie ruchu.'
  es: '{seat} pide deshacer una jugada.'
  sv: '{seat} vill ta tillbaka ett drag.'
takeback_agreed:
  en: '{seat} agrees.'
  pl: '{seat} się zgadza.'
  es: '{seat} acepta.'
  sv: '{seat} går med på det.'
takeback_refused:
  en: The move stands.
  pl: Ruch zostaje.
  es: La jugada se mantiene.
  sv: Draget står kvar.
moves_taken_back:
  en: '{seat} takes a move back.'
  pl: '{seat} cofa ruch.'
  es: '{seat} deshace una jugada.'
  sv: '{seat} tar tillbaka ett drag.'
holiday_set:
  en: '{seat} changes their holiday.'
  pl: '{seat} zmienia swój urlop.'
  es: '{seat} cambia sus vacaciones.'
  sv: '{seat} ändrar sin semester.'
time_given:
  en: Time that was lost is given back.
  pl: Stracony czas zostaje zwrócony.
  es: Se devuelve el tiempo perdido.
  sv: Förlorad tid ges tillbaka.
play_ended:
  en: The game is over.
  pl: Koniec gry.
  es: La partida ha terminado.
  sv: Spelet är slut.
game_scored:
  en: 'The result: {result}.'
  pl: 'Wynik: {result}.'
  es: 'Resultado: {result}.'
  sv: 'Resultat: {result}.'
table_abandoned:
  en: The table is closed.
  pl: Stół zostaje zamknięty.
  es: La mesa se cierra.
  sv: Bordet stängs.
rematch_made:
  en: There is a rematch.
  pl: Będzie rewanż.
  es: Hay revancha.
  sv: Det blir en revansch.
text.seats:
  en: '{game}. Seats: {seats}.'
  pl: '{game}. Miejsca: {seats}.'
  es: '{game}. Asientos: {seats}.'
  sv: '{game}. Platser: {seats}.'
text.you:
  en: 'You are {name}, in seat {seat}.'
  pl: 'Grasz jako {name}, na miejscu {seat}.'
  es: 'Eres {name}, en el asiento {seat}.'
  sv: 'Du är {name}, på plats {seat}.'
text.to_act:
  en: 'To move: {names}.'
  pl: 'Ruch: {names}.'
  es: 'Le toca a: {names}.'
  sv: 'På tur: {names}.'
text.lobby:
  en: 'The game has not started.'
  pl: 'Gra jeszcze się nie zaczęła.'
  es: 'La partida no ha empezado.'
  sv: 'Spelet har inte börjat.'
