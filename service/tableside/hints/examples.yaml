# Examples for the API's reference, by schema.
Hint:
  move: {type: play, card: purple-3}
  reason:
    code: only_card
    params: {card: purple-3}
    text: Purple-3 is the only card that you may play.
