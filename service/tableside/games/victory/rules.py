"""Victory as the referee sees it."""

from itertools import combinations
from typing import assert_never, cast

from tableside.core import Json
from tableside.games.chance import Chance
from tableside.games.protocol import Capabilities, Rules, Viewer, best_seats, malformed
from tableside.games.victory.cards import COLOURS, DECK, HAND_SIZE, in_order, playable, winning_place
from tableside.games.victory.moves import (
    AdvanceChosen,
    AdvanceMove,
    CardPlayed,
    CardsDealt,
    ColourPlaced,
    ColoursSwapped,
    Event,
    Move,
    PawnMoved,
    PlaceMove,
    PlayedCard,
    PlayMove,
    PushChosen,
    PushMove,
    SwapMove,
    TrickWon,
)
from tableside.games.victory.state import State, Trick, evolve, initial
from tableside.games.victory.track import square_ahead, square_behind

REFUSALS = {
    "wrong_phase": "You cannot {move} now: the game is at the {phase} step.",
    "not_in_hand": "You do not have {card} in your hand.",
    "must_follow_colour": "You have {colour} in your hand, so you must follow it or play a Victory card.",
    "cannot_push": "You can only push a rival who stands on a red square.",
    "already_on_scale": "The scale already has {colour}. Place a new colour.",
    "must_place": "The scale is not full yet, so you must place a new colour.",
    "must_swap": "All six colours are on the scale, so you must swap two.",
    "same_colour": "Choose two different colours to swap.",
}
_PHASE_OF_MOVE = {"play": "play", "advance": "advance", "push": "advance", "place": "scale", "swap": "scale"}


class Victory(Rules[State, Move, Event]):
    id = "victory"
    name = "Victory"
    min_players = 2
    max_players = 6
    revision = 1
    state_type = State
    move_type = Move
    event_type = Event
    refusals = REFUSALS
    has = Capabilities(hints=True, takebacks=True)
    revealing_events = frozenset({"cards_dealt"})

    initial = staticmethod(initial)
    evolve = staticmethod(evolve)

    def start(self, state: State, chance: Chance) -> list[Event]:
        return [_deal(state, state.dealer, chance)]

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.over or len(state.trick) == state.players:
            return ()
        if state.phase != "play":
            return () if state.chooser is None else (state.chooser,)
        seat = (state.leader + len(state.trick)) % state.players
        return (seat,) if state.hands[seat] else ()

    def turn(self, state: State) -> int:
        return sum(state.tricks_won) * state.players + len(state.trick)

    def legal_moves(self, state: State, seat: int) -> list[Move]:
        if state.phase == "play":
            return [
                PlayMove(type="play", card=card) for card in playable(state.hands[seat], state.colour_led)
            ]
        if state.phase == "advance":
            pushes = [PushMove(type="push", seat=rival) for rival in state.track.pushable(state.pawns, seat)]
            return [AdvanceMove(type="advance"), *pushes]
        if unplaced := [colour for colour in COLOURS if colour not in state.scale]:
            return [PlaceMove(type="place", colour=colour) for colour in unplaced]
        return [SwapMove(type="swap", colours=list(pair)) for pair in combinations(COLOURS, 2)]

    def as_listed(self, move: Move) -> Move:
        if move.get("type") == "swap" and isinstance(colours := move.get("colours"), list):
            return cast(Move, {**move, "colours": sorted(colours, key=str)})
        return move

    def decide(self, state: State, seat: int, move: Move, now: int, chance: Chance) -> list[Event]:
        if _PHASE_OF_MOVE[move["type"]] != state.phase:
            raise self.refuse("wrong_phase", move=move["type"], phase=state.phase)
        match move["type"]:
            case "play":
                return self._play(state, seat, move["card"], chance)
            case "advance":
                return [AdvanceChosen(type="advance_chosen", seat=seat), *_advance(state, seat, chance)]
            case "push":
                rival = move["seat"]
                if rival not in state.track.pushable(state.pawns, seat):
                    raise self.refuse("cannot_push", seat=rival)
                pushed = _move_pawn(state, rival, square_behind(state.pawns, rival), chance)
                return [PushChosen(type="push_chosen", seat=seat, rival=rival), *pushed]
            case "place":
                return [self._place(state, seat, move["colour"])]
            case "swap":
                return [self._swap(state, seat, move["colours"])]
            case _:
                assert_never(move)

    def _play(self, state: State, seat: int, card: str, chance: Chance) -> list[Event]:
        if card not in state.hands[seat]:
            raise self.refuse("not_in_hand", card=card)
        if card not in playable(state.hands[seat], state.colour_led):
            raise self.refuse("must_follow_colour", colour=state.colour_led)
        played = CardPlayed(type="card_played", seat=seat, card=card)
        trick = (*state.trick, (seat, card))
        if len(trick) < state.players:
            return [played]
        winner, _ = trick[winning_place([card for _, card in trick], state.scale)]
        events: list[Event] = [played, TrickWon(type="trick_won", seat=winner, cards=_listed(trick))]
        if state.track.pushable(state.pawns, winner):
            return events
        return [*events, *_advance(self.after(state, events), winner, chance)]

    def _place(self, state: State, seat: int, colour: str) -> ColourPlaced:
        if colour not in COLOURS:
            raise malformed("Only the six colours of the cards go on the scale.")
        if len(state.scale) == len(COLOURS):
            raise self.refuse("must_swap")
        if colour in state.scale:
            raise self.refuse("already_on_scale", colour=colour)
        return ColourPlaced(type="colour_placed", seat=seat, colour=colour)

    def _swap(self, state: State, seat: int, colours: list[str]) -> ColoursSwapped:
        if len(colours) != 2 or not set(colours) <= set(COLOURS):
            raise malformed("A swap names two of the six colours.")
        if len(state.scale) < len(COLOURS):
            raise self.refuse("must_place")
        if colours[0] == colours[1]:
            raise self.refuse("same_colour")
        return ColoursSwapped(type="colours_swapped", seat=seat, colours=sorted(colours))

    def move_of(self, event: Event) -> Move | None:
        match event["type"]:
            case "card_played":
                return PlayMove(type="play", card=event["card"])
            case "advance_chosen":
                return AdvanceMove(type="advance")
            case "push_chosen":
                return PushMove(type="push", seat=event["rival"])
            case "colour_placed":
                return PlaceMove(type="place", colour=event["colour"])
            case "colours_swapped":
                return SwapMove(type="swap", colours=event["colours"])
            case _:
                return None

    def view(self, state: State, viewer: Viewer) -> Json:
        track = state.track
        last_trick = {"cards": _listed(state.last_trick), "winner": state.last_winner}
        return {
            "track": {
                "goal": track.goal,
                "victory_squares": list(track.victory_squares),
                "red_squares": list(track.red_squares),
            },
            "pawns": list(state.pawns),
            "scale": list(state.scale),
            "dealer": state.dealer,
            "phase": state.phase,
            "hand": None if viewer is None else list(state.hands[viewer]),
            "hand_sizes": [len(hand) for hand in state.hands],
            "trick": _listed(state.trick),
            "last_trick": last_trick if state.last_trick else None,
        }

    def mask(self, event: Event, viewer: Viewer) -> Json:
        match event["type"]:
            case "cards_dealt":
                hands = [hand if seat == viewer else None for seat, hand in enumerate(event["hands"])]
                return {**event, "hands": hands}
            case (
                "card_played"
                | "trick_won"
                | "advance_chosen"
                | "push_chosen"
                | "pawn_moved"
                | "colour_placed"
                | "colours_swapped"
            ):
                return {**event}
            case _:
                assert_never(event)

    def is_over(self, state: State) -> bool:
        return state.over

    def score(self, state: State) -> Json:
        return {
            "winners": best_seats(state.pawns),
            "scores": list(state.pawns),
            "tricks": list(state.tricks_won),
            "deals": state.deals,
        }


def _advance(state: State, seat: int, chance: Chance) -> list[Event]:
    return _move_pawn(state, seat, square_ahead(state.pawns, seat), chance)


def _move_pawn(state: State, seat: int, square: int, chance: Chance) -> list[Event]:
    moved = PawnMoved(type="pawn_moved", seat=seat, from_square=state.pawns[seat], to_square=square)
    if square == state.track.goal or any(state.hands):
        return [moved]
    return [moved, _deal(state, (state.dealer + 1) % state.players, chance)]


def _deal(state: State, dealer: int, chance: Chance) -> CardsDealt:
    cards = chance.draws(f"deal:{state.deals + 1}").take(DECK, HAND_SIZE * state.players)
    hands = [in_order(cards[first : first + HAND_SIZE]) for first in range(0, len(cards), HAND_SIZE)]
    return CardsDealt(type="cards_dealt", dealer=dealer, hands=hands)


def _listed(trick: Trick) -> list[PlayedCard]:
    return [{"seat": seat, "card": card} for seat, card in trick]
