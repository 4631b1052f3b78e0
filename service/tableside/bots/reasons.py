"""Why a hint suggests its move: a stable code, its params, and the English wording.

`colour` and `other` are colours, `card` is a Victory card, `seat` is a seat, and the rest are numbers.
"""

from dataclasses import dataclass, field

from tableside.core import Json

REASONS = {
    "kraby": {
        "grow_group": "This grows {colour} to a group of {size}. Groups score more as they grow, up to five.",
        "start_group": "Start a new {colour} group here, where it has room to grow.",
        "block_group": "This takes room from a group of {colour}, which would help a rival more than you.",
        "strand_tile": "A lone tile costs its colour a point, and {colour} would help a rival more than you.",
        "merge_groups": "Joined together, these {colour} groups score less, which hurts a rival most.",
        "waste_tile": "This {colour} group is already full, so one more tile adds nothing for a rival.",
        "spare_tile": "This {colour} tile does the least harm here.",
        "claim_now": "Claim {colour} for your x{hold} hold before a rival does: its prospects are good.",
        "claim_last_chance": "Your turns are running out, and {colour} is the best choice for x{hold}.",
        "wait_to_claim": "Wait. A claim is final, and it shows your rivals which colour to spoil.",
        "nothing_to_claim": "No figure that you can claim is likely to add to your score.",
    },
    "victory": {
        "only_card": "{card} is the only card that you may play.",
        "lead_strong": "Lead {card}: it has a good chance of taking the trick.",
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
        "harmless_swap": "You must swap, and {colour} and {other} should cost you the fewest tricks.",
    },
}


@dataclass(frozen=True, slots=True)
class Reason:
    code: str
    params: Json = field(default_factory=dict)

    def worded(self, game: str) -> Json:
        text = REASONS[game][self.code].format(**self.params)
        return {"code": self.code, "params": self.params, "text": text[0].upper() + text[1:]}
