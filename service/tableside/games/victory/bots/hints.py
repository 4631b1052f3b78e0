"""Puts a move of Victory into words, each of which holds for what the seat can see."""

from math import comb, prod

from tableside.core import Json
from tableside.games.thinking.bots import Reason
from tableside.games.thinking.sight import Sight
from tableside.games.victory.bots.cards import CARD_NAMED, SUIT_OF, VICTORIES, higher_in_suit, ranking_of
from tableside.games.victory.bots.habits import watch
from tableside.games.victory.bots.rules_of_thumb import takes_lead, worth
from tableside.games.victory.bots.worlds import unseen_cards
from tableside.games.victory.cards import VICTORY, colour_of, winning_place
from tableside.games.victory.track import square_ahead

REASONS = {
    "only_card": "{card} is the only card that you may play.",
    "lead_strong": "Lead {card}: it has a good chance of taking the trick.",
    "lead_top_colour": (
        "Lead {card}: {colour} is top of the scale, "
        "so only a higher {colour} card or a Victory card can beat it."
    ),
    "lead_best": "Lead {card}: you hold no stronger card.",
    "lead_low": "Lead {card}, and keep your better cards for later tricks.",
    "lead_victory": "Lead a Victory card: only another Victory card can beat it.",
    "take_trick": "{card} beats every card in the trick so far.",
    "trump": "You cannot follow the colour led, and {colour} is stronger on the scale.",
    "play_victory": "A Victory card beats everything played so far. This trick is worth it.",
    "throw_away": "You cannot take this trick, so let {card} go.",
    "hold_back": "Let this trick go with {card}: your winning card should do more later.",
    "advance": "Moving forward gains you more than a push would.",
    "reach_goal": "Move forward: this step reaches the goal.",
    "push_rival": "Push this rival back: they are too close to the goal.",
    "place_own_colour": "Put {colour} on top: your {colour} cards will beat every other colour.",
    "place_spare_colour": "Place {colour}: of the colours left, it should cost you the fewest tricks.",
    "raise_own_colour": "Raise {colour} above {other}: you hold better cards in {colour}.",
    "raise_long_colour": "Raise {colour} above {other}: you hold more cards in {colour}.",
    "harmless_swap": "You must swap, and {colour} and {other} should cost you the fewest tricks.",
    "looks_best": "Weighing what it does now against what may follow, this move looks best.",
}
_LOOKS_BEST = Reason("looks_best")
_GOOD_CHANCE = 0.6
_HIGH_NUMBER = 7
"""A lower card is never called strong: even where that is true, it would not look so."""
_CLOSE_TO_THE_GOAL = 3


def explain(sight: Sight, move: Json) -> Reason:
    state = sight.state
    match move["type"]:
        case "play" if len(sight.legal_moves) == 1:
            return Reason("only_card", {"card": move["card"]})
        case "play":
            return _follow(sight, move["card"]) if state["trick"] else _lead(sight, move["card"])
        case "advance":
            return Reason("reach_goal" if _is_a_step_from_the_goal(state, sight.seat) else "advance")
        case "push":
            square = state["pawns"][move["seat"]]
            close = state["track"]["goal"] - square <= _CLOSE_TO_THE_GOAL
            is_threat = close or square > state["pawns"][sight.seat]
            return Reason("push_rival", {"seat": move["seat"]}) if is_threat else _LOOKS_BEST
        case "place":
            return _place(sight, move["colour"])
        case _:
            raised, lowered = sorted(move["colours"], key=state["scale"].index)
            return _swap(state["hand"], raised, lowered)


def _lead(sight: Sight, card: str) -> Reason:
    if card == VICTORY:
        return Reason("lead_victory")
    scale = sight.state["scale"]
    if worth(card, scale=()) >= _HIGH_NUMBER and _chance_unbeatable(sight, card) >= _GOOD_CHANCE:
        return Reason("lead_strong", {"card": card})
    if scale and colour_of(card) == scale[-1]:
        return Reason("lead_top_colour", {"card": card, "colour": scale[-1]})
    has_better = any(worth(other, scale) > worth(card, scale) for other in sight.state["hand"])
    return Reason("lead_low" if has_better else "lead_best", {"card": card})


def _chance_unbeatable(sight: Sight, name: str) -> float:
    """The chance that no rival may play a card that beats this lead."""
    state, card = sight.state, CARD_NAMED[name]
    rivals = watch(sight.events, len(state["pawns"]))
    unseen, beaters = unseen_cards(state["hand"], rivals), ranking_of(tuple(state["scale"])).beaters[card]

    def harmless(pool: int, size: int) -> float:
        def hands_without(cards: int) -> int:
            return comb((pool & ~cards).bit_count(), size)

        must_follow_low = hands_without(VICTORIES | higher_in_suit(card)) - hands_without(
            VICTORIES | SUIT_OF[card]
        )
        return (must_follow_low + hands_without(beaters | SUIT_OF[card])) / hands_without(0)

    return prod(
        harmless(unseen & ~rival.voids(), state["hand_sizes"][seat])
        for seat, rival in enumerate(rivals)
        if seat != sight.seat
    )


def _follow(sight: Sight, card: str) -> Reason:
    state = sight.state
    if card == VICTORY:
        return Reason("play_victory")
    cards = [played["card"] for played in state["trick"]]
    if takes_lead(card, state):
        if colour_of(card) == colour_of(cards[0]):
            return Reason("take_trick", {"card": card})
        return Reason("trump", {"colour": colour_of(card)})
    if not any(takes_lead(move["card"], state) for move in sight.legal_moves):
        return Reason("throw_away", {"card": card})
    leading = state["trick"][winning_place(cards, state["scale"])]["seat"]
    return _LOOKS_BEST if _is_a_step_from_the_goal(state, leading) else Reason("hold_back", {"card": card})


def _place(sight: Sight, colour: str) -> Reason:
    held = {colour_of(card) for card in sight.state["hand"]}
    if colour in held:
        return Reason("place_own_colour", {"colour": colour})
    if any(move["colour"] in held for move in sight.legal_moves):
        return _LOOKS_BEST
    return Reason("place_spare_colour", {"colour": colour})


def _swap(hand: list[str], raised: str, lowered: str) -> Reason:
    up, down = ([worth(card, ()) for card in hand if colour_of(card) == each] for each in (raised, lowered))
    params = {"colour": raised, "other": lowered}
    if len(up) >= len(down) and sum(up) > sum(down) and max(up) > max(down, default=0):
        return Reason("raise_own_colour", params)
    if len(up) > len(down):
        return Reason("raise_long_colour", params)
    return _LOOKS_BEST if down else Reason("harmless_swap", params)


def _is_a_step_from_the_goal(state: Json, seat: int) -> bool:
    return bool(square_ahead(state["pawns"], seat) == state["track"]["goal"])
