"""Rounds of Horses with chosen dice and chosen times."""

from tableside.core.moments import millis


def roll(match, dice):
    """Rolls, then turns the dice to these colours. Returns the moment of the reveal."""
    match.play(match.view()["roller"], {"type": "roll"})
    match.arrange(dice=tuple(dice.split()))
    return reveal_for(match, None)


def reveal_for(match, seat):
    return millis(match.view(seat)["reveal_at"])


def grab(match, seat, tile, elapsed, **measured):
    """A grab that reaches the referee `elapsed` ms after this seat is shown the dice."""
    move = {"type": "grab", "round": match.view()["round"], "tile": tile, **measured}
    match.wait_until(reveal_for(match, seat) + elapsed)
    return match.play(seat, move)


def play_round(match, dice, tiles_by_seat):
    """The seats grab 10 ms apart, in the order given, and the round runs to its end."""
    reveal = roll(match, dice)
    for place, (seat, tile) in enumerate(tiles_by_seat.items()):
        grab(match, seat, tile, elapsed=500 + 10 * place)
    match.wait_until(reveal + 20_000)
    return match.view()["last_round"]
