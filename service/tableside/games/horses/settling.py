"""The end of a round: who won what, and how the handicaps move."""

from tableside.games.horses.evening_up import evened_up
from tableside.games.horses.moves import RoundSettled, StolenHorse
from tableside.games.horses.state import State, evolve
from tableside.games.horses.tiles import horse, target


def settle(state: State) -> RoundSettled:
    best = state.best_grab()
    winner = best["seat"] if best else None
    rolled = horse(state.dice)
    owner = next((seat for seat in state.seats if rolled in state.won[seat]), None)
    settled = RoundSettled(
        type="round_settled",
        round=state.round,
        dice=list(state.dice),
        target=target(state.dice, state.middle),
        winner=winner,
        grabs=list(state.grabs),
        stolen=None
        if winner is None or owner is None or owner == winner
        else StolenHorse(tile=rolled, seat=owner),
    )
    if state.even_up:
        settled["handicaps_ms"] = list(state.handicaps)
        settled["next_handicaps_ms"] = evened_up(state.handicaps, evolve(state, settled).won, winner)
    return settled
