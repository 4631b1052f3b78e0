# An example for each of these schemas. The tests hold every one to its schema.
NewName: {name: Ala}
Player: {id: pl3x7ndq2wkr5mhc4tvzj6be, name: Ala, avatar: fox, has_recovery_code: false, away_until: null, holiday_days_left: 30, program: null}
SignedIn: {id: pl3x7ndq2wkr5mhc4tvzj6be, name: Ala, avatar: fox, token: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef}
TypedCode: {code: KQTM-7XWC-4HNP}
Transfer: {code: KQTM-7XWC-4HNP, url: 'https://games.example/transfer/KQTM-7XWC-4HNP', expires_at: '2027-01-15T08:00:00.000Z'}
RecoveryCode: {code: KQTM-7XWC-4HNP-9RFG-J3VY}
Time: {now: '2027-01-15T08:00:00.000Z'}
Games:
  games:
  - {id: kraby, name: Kraby, min_players: 2, max_players: 4}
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
Hint:
  move: {type: play, card: purple-3}
  reason:
    code: only_card
    params: {card: purple-3}
    text: Purple-3 is the only card that you may play.
Problem:
  type: about:blank
  title: Conflict
  status: 409
  code: not_your_turn
  detail: It is not your turn.
  params:
    to_act: [1]
NewWebhook: {url: 'https://bot.example/tableside'}
WebhookWithSecret: {id: hw4kq2mzr7c5xj3npd6vtyga, url: 'https://bot.example/tableside', created_at: '2027-01-15T08:00:00.000Z',
  failing_since: null, disabled_at: null, types: [turn.started], secret: whsec_VGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUsIG5vIGtleS4=}
Webhooks:
  webhooks:
  - {id: hw4kq2mzr7c5xj3npd6vtyga, url: 'https://bot.example/tableside', created_at: '2027-01-15T08:00:00.000Z',
    failing_since: null, disabled_at: null, types: [turn.started]}
TurnStarted:
  type: turn.started
  timestamp: '2027-01-15T08:00:00.000Z'
  data: {table_id: id5esqyygdzs6jdp2mgc5ezs, game: victory, version: 35, seat: 0, deadline: null}
TableFinished:
  type: table.finished
  timestamp: '2027-01-15T08:00:00.000Z'
  data: {table_id: id5esqyygdzs6jdp2mgc5ezs, game: victory, version: 318, seat: 0, deadline: null}
PushKey: {public_key: BO9vUHMuPSCCDaukYBI1P3iez0ZfeqOyKsBElbkgJt2S5M_ON-PVhyW4vcEfQN6kYawn8bd4zozxLRViTIKkyDE}
NewPushSubscription:
  endpoint: https://push.example/send/f3Hq9
  expirationTime: null
  keys: {p256dh: BIc_vS76Pot5jF8GR61t0udQE-_QC-JeKwZRVaNcOQmqxMRTs9EeKvxD27Id8q1JjIKu_AxpmoYZHsxHph9uLs8,
    auth: QW4gZXhhbXBsZSBvbmx5Lg}
  language: pl
PushSubscription: {id: ps6c2vhn4yq7rkd3mwx5jtzf}
