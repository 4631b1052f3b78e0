# Examples for the API's reference, by schema.
Time: {now: '2027-01-15T08:00:00.000Z'}
Games:
  games:
  - {id: kraby, name: Kraby, min_players: 2, max_players: 4, can: [hints, takebacks, review, lesson]}
NewTable:
  game: kraby
  options: {pace: async, hints: true}
NewSeat: {bot: medium}
SeatChange: {auto_play: true}
Start: {first_seat: 0}
NewMove:
  move: {type: slide, colour: blue, side: bottom, line: 4}
  version: 6
TableId: {table_id: id5esqyygdzs6jdp2mgc5ezs}
Table:
  id: id5esqyygdzs6jdp2mgc5ezs
  code: QFQK6
  join_url: https://games.example/join/QFQK6
  local_only: false
  game: victory
  status: playing
  version: 35
  options:
    pace: live
    bot_delay_ms: 700
    bot_think_ms: 700
    hints: false
    turn_seconds: null
    track:
      goal: 28
      victory_squares: [3, 6, 9, 12, 15, 18, 21, 24]
  commitment: 2eb22510dd1ccba35181164d55ee19bed87731680563701d95c19278014ecc2e
  seats:
  - {seat: 0, name: Ala, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
  - {seat: 1, name: Bo, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
  - {seat: 2, name: Cy, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
  host_seat: 0
  plan: null
  handicaps_ms: [0, 0, 0]
  you: 0
  you_host: true
  you_may: [seat, start, close]
  you_may_replace_from: ['2027-01-15T08:00:23.446Z', '2027-01-15T08:00:23.446Z', '2027-01-15T08:00:23.446Z']
  host_away: false
  awaited: []
  takeback: null
  you_may_take_back: false
  guests: []
  places: null
  ended_by: null
  you_former_seat: null
  room_id: null
  rematch_id: null
  turn: 18
  to_act: [0]
  legal_moves:
  - {type: play, card: purple-3}
  waiting_since: '2027-01-15T08:00:23.446Z'
  deadline: null
  state:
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
  result: null
MyTables:
  tables:
  - id: id5esqyygdzs6jdp2mgc5ezs
    code: QFQK6
    game: victory
    status: playing
    pace: live
    version: 35
    you: 0
    your_turn: true
    to_act: [0]
    won: null
    guests: []
    places: null
    scores: null
    ended_at: null
    unread: 0
    deadline: null
    seats:
    - {seat: 0, name: Ala, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
    - {seat: 1, name: Bo, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
    - {seat: 2, name: Cy, player: null, avatar: null, bot: null, bot_number: null, stand_in: false, left: false, resigned: false, program: false, away_until: null, mostly_bot: false, uncounted: false, earlier: [], auto_play: false, deleted: false}
  not_installed: []
  next: null
  wins:
  - {game: kraby, played: 4, won: 3}
Events:
  events:
  - version: 10
    type: trick_won
    at: '2027-01-15T08:00:03.702Z'
    seat: 2
    cards:
    - {seat: 0, card: orange-1}
    - {seat: 1, card: orange-6}
    - {seat: 2, card: victory}
  - {version: 11, type: pawn_moved, at: '2027-01-15T08:00:03.702Z', seat: 2, from_square: 0, to_square: 1}
  more: false
