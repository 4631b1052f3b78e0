# Examples for the API's reference, by schema.
VictoryState:
  game: victory
  track:
    goal: 28
    victory_squares: [3, 6, 9, 12, 15, 18, 21, 24]
    red_squares: [22, 23, 24, 25, 26, 27]
  pawns: [0, 3, 4]
  scale: [blue, red]
  dealer: 2
  phase: play
  hand: [green-9, purple-3]
  hand_sizes: [2, 1, 1]
  trick:
  - {seat: 1, card: purple-4}
  - {seat: 2, card: blue-5}
  last_trick:
    cards:
    - {seat: 2, card: orange-11}
    - {seat: 0, card: yellow-4}
    - {seat: 1, card: blue-9}
    winner: 1
VictoryResult:
  game: victory
  winners: [2]
  scores: [19, 15, 28]
  tricks: [17, 13, 27]
  deals: 9
PlayMove: {type: play, card: orange-1}
SwapMove:
  type: swap
  colours: [green, red]
CardsDealt:
  version: 6
  type: cards_dealt
  at: '2027-01-15T08:00:00.000Z'
  dealer: 2
  hands:
  - [green-9, orange-1, orange-4, purple-3, purple-9, yellow-3, yellow-4]
  - null
  - null
