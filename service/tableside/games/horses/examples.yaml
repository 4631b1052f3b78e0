# Examples for the API's reference, by schema.
HorsesState:
  game: horses
  round: 3
  phase: roll
  roller: 0
  dice: null
  reveal_at: null
  closes_at: null
  layout: [blue-orange, purple, blue-yellow, blue-green, rosette-4, rosette-2, orange-purple, rosette-3,
    green-purple, orange-yellow, red-yellow, blue-purple, orange, green, yellow, rosette-1, blue,
    red, rosette-5, green-yellow, purple-red, green-red, purple-yellow, orange-red, blue-red, green-orange]
  middle: [blue-orange, purple, blue-yellow, blue-green, rosette-4, rosette-2, orange-purple, rosette-3,
    orange-yellow, red-yellow, blue-purple, orange, green, yellow, rosette-1, blue, rosette-5, green-yellow,
    purple-red, green-red, purple-yellow, orange-red, blue-red, green-orange]
  won:
  - [red, green-purple]
  - []
  grabbed: []
  last_round:
    round: 2
    dice: [purple, green]
    target: green-purple
    winner: 0
    grabs:
    - {seat: 0, tile: green-purple, ms: 434}
    stolen: null
HorsesResult:
  game: horses
  winners: [0]
  scores: [17, 0]
  horses: [12, 0]
  rosettes:
  - [1, 2, 3, 4, 5]
  - []
GrabMove: {type: grab, round: 1, tile: red}
RoundSettled:
  version: 8
  type: round_settled
  at: '2027-01-15T08:05:43.452Z'
  round: 1
  dice: [red, red]
  target: red
  winner: 0
  grabs:
  - {seat: 0, tile: red, ms: 434}
  stolen: null
