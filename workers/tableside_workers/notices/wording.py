"""What a push says. The translations are model-written."""

DEFAULT_LANGUAGE = "en"
WORDS = {
    "en": {
        "turn": "{game}: your turn",
        "reminder": "{game}: your time is running out",
        "end": "{game}: the game is over",
        "won": "{game}: you won!",
        "company": "At the table: {names}",
    },
    "es": {
        "turn": "{game}: te toca",
        "reminder": "{game}: se te acaba el tiempo",
        "end": "{game}: la partida ha terminado",
        "won": "{game}: ¡has ganado!",
        "company": "En la mesa: {names}",
    },
    "pl": {
        "turn": "{game}: twój ruch",
        "reminder": "{game}: kończy ci się czas",
        "end": "{game}: koniec gry",
        "won": "{game}: wygrywasz!",
        "company": "Przy stole: {names}",
    },
    "sv": {
        "turn": "{game}: din tur",
        "reminder": "{game}: din tid håller på att ta slut",
        "end": "{game}: spelet är slut",
        "won": "{game}: du vann!",
        "company": "Vid bordet: {names}",
    },
}


def language_for(tag: str | None) -> str:
    language = (tag or "").partition("-")[0].lower()
    return language if language in WORDS else DEFAULT_LANGUAGE
