# Examples for the API's reference, by schema.
KrabyState:
  game: kraby
  size: 9
  board:
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, island, null, null, null, null]
  - [null, null, null, green, blue, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  - [null, null, null, null, null, null, null, null, null]
  phase: slide
  hand: [green, green, green, green, orange, pink]
  hand_sizes: [6, 6]
  bag: 66
  holds:
  - [null, null, pink]
  - [null, null, blue]
  claims_each: 3
  figures: {blue: 2, green: 3, orange: 3, pink: 2}
  values: {blue: -1, green: -1, orange: 0, pink: 0}
  last_slide:
    seat: 1
    side: left
    line: 5
    cell: [5, 3]
SlideMove: {type: slide, colour: blue, side: bottom, line: 4}
ClaimMove: {type: claim, colour: pink, hold: 3}
TileSlid:
  version: 7
  type: tile_slid
  at: '2027-01-15T08:03:54.460Z'
  seat: 0
  colour: blue
  side: bottom
  line: 4
  cell: [5, 4]
  by: player
