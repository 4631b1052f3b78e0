# Examples for the API's reference, by schema.
Problem:
  type: about:blank
  title: Conflict
  status: 409
  code: not_your_turn
  detail: It is not your turn.
  params:
    to_act: [1]
