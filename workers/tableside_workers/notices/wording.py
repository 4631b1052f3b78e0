"""What a push says. The translations are model-written."""

DEFAULT_LANGUAGE = "en"
WORDS = {
    "en": {
        "turn": "{game}: your turn",
        "reminder": "{game}: your time is running out",
        "end": "{game}: the game is over",
        "won": "{game}: you won!",
        "guest_turn": "{game}: {name}'s turn",
        "guest_reminder": "{game}: {name}'s time is running out",
        "guest_won": "{game}: {name} won!",
        "invitation": "{sender} challenges you to {game}",
        "message": "{game}: a message from {sender}",
        "nudge": "{game}: {sender} is waiting for your move",
        "takeback": "{game}: {sender} asks to take a move back",
        "round": "{game}: a new round has begun",
        "somebody": "Somebody",
        "company": "At the table: {names}",
    },
    "es": {
        "turn": "{game}: te toca",
        "reminder": "{game}: se te acaba el tiempo",
        "end": "{game}: la partida ha terminado",
        "won": "{game}: ¡has ganado!",
        "guest_turn": "{game}: le toca a {name}",
        "guest_reminder": "{game}: a {name} se le acaba el tiempo",
        "guest_won": "{game}: ¡ha ganado {name}!",
        "invitation": "{sender} te reta a {game}",
        "message": "{game}: un mensaje de {sender}",
        "nudge": "{game}: {sender} espera tu jugada",
        "takeback": "{game}: {sender} pide deshacer una jugada",
        "round": "{game}: ha empezado una nueva ronda",
        "somebody": "Alguien",
        "company": "En la mesa: {names}",
    },
    "pl": {
        "turn": "{game}: twój ruch",
        "reminder": "{game}: kończy ci się czas",
        "end": "{game}: koniec gry",
        "won": "{game}: wygrywasz!",
        "guest_turn": "{game}: ruch ma {name}",
        "guest_reminder": "{game}: {name} ma już mało czasu",
        "guest_won": "{game}: wygrywa {name}!",
        "invitation": "{sender} zaprasza cię do gry {game}",
        "message": "{game}: {sender} pisze",
        "nudge": "{game}: {sender} czeka na twój ruch",
        "takeback": "{game}: {sender} prosi o cofnięcie ruchu",
        "round": "{game}: zaczęła się nowa runda",
        "somebody": "Ktoś",
        "company": "Przy stole: {names}",
    },
    "sv": {
        "turn": "{game}: din tur",
        "reminder": "{game}: din tid håller på att ta slut",
        "end": "{game}: spelet är slut",
        "won": "{game}: du vann!",
        "guest_turn": "{game}: {name} står på tur",
        "guest_reminder": "{game}: tiden håller på att ta slut för {name}",
        "guest_won": "{game}: {name} vann!",
        "invitation": "{sender} utmanar dig i {game}",
        "message": "{game}: ett meddelande från {sender}",
        "nudge": "{game}: {sender} väntar på ditt drag",
        "takeback": "{game}: {sender} vill ta tillbaka ett drag",
        "round": "{game}: en ny omgång har börjat",
        "somebody": "Någon",
        "company": "Vid bordet: {names}",
    },
}


def language_for(tag: str | None) -> str:
    language = (tag or "").partition("-")[0].lower()
    return language if language in WORDS else DEFAULT_LANGUAGE
