"""Victory positions drawn as text."""

from tests.games.playing import Match

SPARE_CARDS = [f"yellow-{number}" for number in range(6, 12)]


def pawns(diagram):
    """Squares by seat, from a row of squares above a row that has a seat's number or `.` under each."""
    squares, signs = (line.split() for line in diagram.strip().splitlines())
    placed = sorted(
        (int(sign), int(square)) for square, sign in zip(squares, signs, strict=True) if sign != "."
    )
    return tuple(square for _, square in placed)


def holding(*hands, scale=""):
    """Each seat holds the cards named in its string, and seat 0 leads. The scale is weakest first."""
    match = Match("victory", len(hands))
    return match.arrange(hands=tuple(tuple(hand.split()) for hand in hands), scale=tuple(scale.split()))


def play(card):
    return {"type": "play", "card": card}


def on_track(diagram, scale="", **options):
    squares = pawns(diagram)
    return Match("victory", len(squares), **options).arrange(pawns=squares, scale=tuple(scale.split()))


def win_trick(match, winner, last_of_deal=False):
    """Plays a trick that seat 0 leads and `winner` takes. Returns the events of its last card."""
    cards = ["blue-11" if seat == winner else f"blue-{seat + 1}" for seat in match.seats]
    hands = [(cards[seat],) if last_of_deal else (cards[seat], SPARE_CARDS[seat]) for seat in match.seats]
    match.arrange(hands=tuple(hands), leader=0)
    for seat, card in enumerate(cards):
        events = match.play(seat, play(card))
    return events
