openapi: 3.1.0
info:
  title: Tableside
  version: 0.3.0
  description: |
    Tableside referees three tabletop games: Horses, Kraby and Victory. Its own app uses this API and nothing else.

    ## A game in five requests

    1. `POST /api/v1/players` with a name gives you a token. Send it as `Authorization: Bearer TOKEN`.
    2. `POST /api/v1/tables` makes a table. Others sit down, or you seat bots, with `POST …/seats`.
    3. `POST …/start` starts the game.
    4. `GET …/feed?wait=25` answers with the table and a `cursor`. Sent back, that waits for the next change.
    5. Whenever `legal_moves` is not empty, send one of them to `POST …/moves`. Go on until `status` is `finished`
       or `abandoned`.

    ## Conventions

    - Bodies are JSON, of 64 KiB at most (4 MiB for a record). An unknown field in a request is refused.
    - Times are RFC 3339 in UTC, with milliseconds. Lists "by seat" have an entry for each seat, in order.
    - Reading a table with no token, or without a seat there, gives the spectator's view. What a viewer may not
      know is null.
    - An authenticated POST with an `Idempotency-Key` takes effect once, so it is safe to send again. A repeat gets
      the first status, and the table as it now stands or the thing first made. Keys are kept for a day at least,
      and a refusal uses none up. A request for a secret code can be repeated only with the same token.
    - A move may carry the `version` that you saw. It is then refused with `stale_version` if the table has moved on.
    - A list that is long comes in pages. Send its `next` back as `cursor`, until it is null.
    - CORS is open, as there are no cookies.
    - Within `/api/v1`, nothing is removed or changes its meaning. New fields, games, moves, event types, feed
      items and codes may come with any release, so ignore what you do not know.

    ## Webhooks and push

    Webhooks follow the Standard Webhooks specification, so its libraries verify them. Each is sent at least once,
    in no promised order. Answer with 2xx within 15 seconds, or it is sent again with backoff for about three
    days. A 410, or three days of nothing but failures, switches the webhook off.

    A Web Push message decrypts to `{title, body, url, tag, lang}`, where `url` is the table's path in the app.

    ## Errors

    An error is an RFC 9457 problem document, `application/problem+json`. 409 is the wrong moment, and 422 the
    wrong content. Go by its `code`: `detail` is for people,
    and `params` holds the values that `detail` mentions, such as those in braces below. Only a request that
    is not read as HTTP at all, such as one with a URL over 4 kB, gets an error in HTML.

    | Status | Code | Meaning |
    |---|---|---|
    | 400 | `invalid_json` | The body is not readable JSON, or is nested too deeply. |
    | 400 | `bad_request` | The request is not valid HTTP. |
    | 401 | `token_required` | The route needs `Authorization: Bearer TOKEN`. |
    | 401 | `bad_token` | The token is not known. |
    | 403 | `not_for_guests` | A guest has no devices, codes, subscriptions or guests of their own. |
    | 403 | `invitation_required` | The server takes only players who are invited. |
    | 403 | `stranger` | The player is no rival, fellow member or listed program. |
    | 403 | `not_seated` | You have no seat at the table. |
    | 403 | `no_seat` | You may not sit down at the table, as after its host has removed you. |
    | 403 | `not_your_seat` | The seat is somebody else's. |
    | 403 | `not_host` | It takes the host's powers. |
    | 403 | `not_member` | It takes a member of the room. |
    | 403 | `removed` | You were removed from the room, and need a host to come back. |
    | 403 | `hints_off` | The table or the game has no hints. |
    | 403 | `room_closed` | The room is closed to all but its members and hosts. |
    | 403 | `not_owner` | Only an owner of the server may do that. |
    | 404 | `not_found` | There is no such route or thing. |
    | 404 | `unknown_code` | The code is wrong, has expired or has been used. |
    | 404 | `unknown_table` | There is no such table. |
    | 404 | `unknown_version` | The table has never had that version. |
    | 404 | `no_such_seat` | The table has no such seat. |
    | 404 | `unknown_room` | There is no such room. |
    | 404 | `unknown_member` | The room has no such member. |
    | 405 | `method_not_allowed` | The route does not take that method. See `Allow`. |
    | 409 | `too_many_changes` | The lobby, the seat or your holiday has changed as often as it may. |
    | 409 | `too_many_devices` | You are signed in on as many devices as a player may be. |
    | 409 | `too_many_guests` | You have as many guests as a player may have. |
    | 409 | `game_not_installed` | The table is kept, and comes back when its game is installed again. |
    | 409 | `not_your_turn` | The seat may not move now, or a bot is standing in for it. |
    | 409 | `stale_version` | The position, or the seats, have changed since the `version` sent. |
    | 409 | `table_full` | Every seat is taken. |
    | 409 | `already_started` | The table is no longer in its lobby. |
    | 409 | `too_few_players` | The game needs more players. |
    | 409 | `not_playing` | The game has not started, or is over. |
    | 409 | `not_finished` | The game has not been played to its end and scored. |
    | 409 | `already_seated` | You, or the player invited, already have a seat at the table. |
    | 409 | `cannot_hand_over` | The seat is a bot's, or the table is not live. |
    | 409 | `seat_in_use` | By turns, that seat is its player's and its clock's to give up. |
    | 409 | `resigned` | The seat has resigned, which is final. |
    | 409 | `takebacks_off` | The table does not allow takebacks. |
    | 409 | `nothing_to_take_back` | You have no move that can be undone, or nobody is asking. |
    | 409 | `revealed` | The move led to a draw or a deal, so it stands. |
    | 409 | `no_rematch` | A room's table has no rematch. |
    | 409 | `too_many_nonces` | Your seat, or the table, has all the nonces that it may have. |
    | 409 | `too_many_blocks` | You have blocked as many players as you may. |
    | 409 | `too_many_webhooks` | You, or the room, have as many webhooks as one may have. |
    | 409 | `nobody_to_nudge` | The table waits for no other person, or they are on holiday. |
    | 409 | `too_many_messages` | You have sent as many messages as one player may at one table. |
    | 409 | `declined` | The player has declined an invitation to this table. |
    | 409 | `too_many_invitations` | The table has its fill, or three of yours wait for the player. |
    | 409 | `cannot_queue` | The table is live, or its game is a race. |
    | 409 | `room_full` | The room has as many members as it can hold. |
    | 409 | `round_open` | The room's last round is still being played. |
    | 409 | `no_round` | The room has no round to start. |
    | 409 | `not_voting` | The room is not voting. |
    | 409 | `last_host` | A room keeps at least one host. |
    | 409 | `too_many_results` | The series has as many entered results as it can hold. |
    | 409 | `too_many_seasons` | The room has as many seasons as it can hold. |
    | 409 | `too_many_rooms` | You, or the player added, are in as many rooms as a player may be. |
    | 409 | `already_answered` | The request to be signed in has been answered or withdrawn. |
    | 409 | `is_owner` | The player is an owner of the server. |
    | 409 | `no_backup` | The store is PostgreSQL, or is damaged, or the disk is too full for a copy. |
    | 409 | `too_many_sign_ins` | Twenty requests wait for an owner, or three for this player. |
    | 409 | `round_over` | Horses: That round is over. |
    | 409 | `too_early` | Horses: Wait until the dice are shown. |
    | 413 | `too_large` | The body is over 64 KiB, or a record over 4 MiB. |
    | 422 | `invalid_request` | A field is missing, unknown or wrong. See `errors`. |
    | 422 | `idempotency_mismatch` | The `Idempotency-Key` was used before with another path or body. |
    | 422 | `bad_record` | The record does not hold. `detail` names the first bad event. |
    | 422 | `already_on_scale` | Victory: The scale already has {colour}. Place a new colour. |
    | 422 | `cannot_push` | Victory: You can only push a rival who stands on a red square. |
    | 422 | `colour_already_claimed` | Kraby: Your ship already carries {colour}. |
    | 422 | `entry_blocked` | Kraby: The first cell of that line is taken, so no tile can slide in. |
    | 422 | `hold_taken` | Kraby: Your x{hold} hold already carries a figure. |
    | 422 | `must_follow_colour` | Victory: You have {colour} in your hand, so you must follow it or play a Victory card. |
    | 422 | `must_place` | Victory: The scale is not full yet, so you must place a new colour. |
    | 422 | `must_swap` | Victory: All six colours are on the scale, so you must swap two. |
    | 422 | `no_figure_left` | Kraby: There is no {colour} figure left. |
    | 422 | `no_such_line` | Kraby: This board's rows and columns are numbered from 0 to {last}. |
    | 422 | `not_in_hand` | Kraby: You have no {colour} tile in your hand. Victory: You do not have {card} in your hand. |
    | 422 | `not_in_middle` | Horses: The {tile} tile is not in the middle. |
    | 422 | `rival_has_same_hold` | Kraby: Another player already has {colour} in the x{hold} hold. |
    | 422 | `same_colour` | Victory: Choose two different colours to swap. |
    | 422 | `ship_full` | Kraby: You have claimed all the figures that you may. |
    | 422 | `slides_off` | Kraby: That line is empty, so the tile would slide off the board. |
    | 422 | `unfillable_space` | Kraby: That slide would shut in an empty space that could never be filled. |
    | 422 | `wrong_phase` | Horses: You cannot {move} now: it is time to {phase}. Kraby: You cannot {move} now: this is the {phase} step of your turn. Victory: You cannot {move} now: the game is at the {phase} step. |
    | 429 | `rate_limited` | Too many of these have come from you, or from your address. See `Retry-After`. |
    | 429 | `too_many_polls` | You have too many requests parked. |
    | 429 | `too_many_tables` | You are at too many open tables. |
    | 500 | `internal_error` | The server failed, or this table's stored data is damaged. |
    | 503 | `unavailable` | The database is down, full or too busy. Send the request again. |
    | 503 | `no_worker` | No worker is answering. |

    ## Reasons for hints

    A hint's `reason.params` holds the values in braces. `push_rival` also has `seat`.

    | Game | Code | Text |
    |---|---|---|
    | kraby | `grow_group` | This grows {colour} to a group of {size}. Groups score more as they grow, up to five. |
    | kraby | `join_groups` | This joins {colour} groups into one, and raises the colour's value by {points}. |
    | kraby | `start_group` | Start a new {colour} group here. It costs a point now, but has room to grow. |
    | kraby | `block_group` | This takes room from a group of {colour}, which would help a rival more than you. |
    | kraby | `block_unclaimed` | This takes room from a group of {colour}, which you have not claimed. |
    | kraby | `block_at_a_cost` | A lone tile costs a point, but this one takes room from a group of {colour}. |
    | kraby | `strand_tile` | A lone tile costs its colour a point, and {colour} would help a rival more than you. |
    | kraby | `merge_groups` | Joined together, these {colour} groups score less, which hurts a rival most. |
    | kraby | `spoil_unclaimed` | This lowers the value of {colour}, which you have not claimed. |
    | kraby | `waste_tile` | This {colour} group is already full, so one more tile adds nothing for a rival. |
    | kraby | `spare_tile` | This {colour} tile does the least harm here. |
    | kraby | `claim_now` | Claim {colour} for your x{hold} hold before a rival does: its prospects are good. |
    | kraby | `claim_for_later` | Claim {colour} for your x{hold} hold. It scores nothing yet, but there is time for it to grow. |
    | kraby | `claim_last_chance` | Your turns are running out, and {colour} is the best choice for x{hold}. |
    | kraby | `wait_to_claim` | Wait. A claim is final, and it shows your rivals which colour to spoil. |
    | kraby | `nothing_to_claim` | No figure that you can claim is likely to add to your score. |
    | kraby | `looks_best` | Weighing what it does now against what may follow, this move looks best. |
    | victory | `only_card` | {card} is the only card that you may play. |
    | victory | `lead_strong` | Lead {card}: it has a good chance of taking the trick. |
    | victory | `lead_top_colour` | Lead {card}: {colour} is top of the scale, so only a higher {colour} card or a Victory card can beat it. |
    | victory | `lead_best` | Lead {card}: you hold no stronger card. |
    | victory | `lead_low` | Lead {card}, and keep your better cards for later tricks. |
    | victory | `lead_victory` | Lead a Victory card: only another Victory card can beat it. |
    | victory | `take_trick` | {card} beats every card in the trick so far. |
    | victory | `trump` | You cannot follow the colour led, and {colour} is stronger on the scale. |
    | victory | `play_victory` | A Victory card beats everything played so far. This trick is worth it. |
    | victory | `throw_away` | You cannot take this trick, so let {card} go. |
    | victory | `hold_back` | Let this trick go with {card}: your winning card should do more later. |
    | victory | `advance` | Moving forward gains you more than a push would. |
    | victory | `reach_goal` | Move forward: this step reaches the goal. |
    | victory | `push_rival` | Push this rival back: they are too close to the goal. |
    | victory | `place_own_colour` | Put {colour} on top: your {colour} cards will beat every other colour. |
    | victory | `place_spare_colour` | Place {colour}: of the colours left, it should cost you the fewest tricks. |
    | victory | `raise_own_colour` | Raise {colour} above {other}: you hold better cards in {colour}. |
    | victory | `raise_long_colour` | Raise {colour} above {other}: you hold more cards in {colour}. |
    | victory | `harmless_swap` | You must swap, and {colour} and {other} should cost you the fewest tricks. |
    | victory | `looks_best` | Weighing what it does now against what may follow, this move looks best. |
servers:
- url: /
  description: The server that this document came from.
tags:
- name: Players
- name: Guests
- name: Invitations
- name: Service
- name: Lobby
- name: Play
- name: Watch
- name: Feeds
- name: Seats
- name: Notices
- name: Review
- name: Records
- name: Talk
- name: Rivals
- name: Moving ahead
- name: Rooms
- name: Series
- name: Operations
- name: Owners
paths:
  /api/v1/players:
    post:
      operationId: create_player
      tags:
      - Players
      summary: Become a player
      description: 'Names need not be unique, and a name never gives a seat: only the token does. Send a `secret`
        to make it safe to repeat. A wrong `invitation` counts as a wrong code.'
      security: []
      parameters: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `invitation_required`: The server takes only players who are invited.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me:
    get:
      operationId: get_me
      tags:
      - Players
      summary: Read who you are
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: rename_me
      tags:
      - Players
      summary: Change your name or picture, take a holiday, or declare yourself a program
      description: A new name or picture shows at old tables too.
      security:
      - token: []
      parameters: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChange'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: delete_me
      tags:
      - Players
      summary: Delete your player, and your guests
      description: You leave your open tables, and your name is gone from the store and from old tables.
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/other-devices:
    delete:
      operationId: sign_out_other_devices
      tags:
      - Players
      summary: Sign your other devices out
      description: Their push subscriptions and webhooks go with them, and your transfer and recovery codes stop
        working.
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/transfers:
    post:
      operationId: create_transfer
      tags:
      - Players
      summary: Get a code that signs another device in as you
      description: It is good once and for ten minutes. Asking again replaces it.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_devices`: You are signed in on as many devices as a player may be.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/recovery-code:
    post:
      operationId: create_recovery_code
      tags:
      - Players
      summary: Get a code to write down
      description: It works like a transfer code, but any number of times, until you ask for another. Once you have
        a hundred devices, each use signs out the device of the use before.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_devices`: You are signed in on as many devices as a player may be.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/transfers:
    post:
      operationId: redeem_transfer
      tags:
      - Players
      summary: Sign this device in with a transfer code, a recovery code or an owner's link
      description: A repeat with the same `Idempotency-Key` gets a new token, and the first stops working.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/guests:
    post:
      operationId: create_guest
      tags:
      - Guests
      summary: Add a player who shares your phone
      description: A guest plays with a token of their own, on whichever of your devices is signed in, and their
        pushes come to you. `DELETE /me` with their token deletes them.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuest'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guest'
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guest'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_guests`: You have as many guests as a player may have.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_guests
      tags:
      - Guests
      summary: List your guests, with their tokens for this device
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Guests'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/programs:
    get:
      operationId: list_programs
      tags:
      - Invitations
      summary: List the outside programs that anybody may invite
      description: A server that is by invitation lists them only to its players.
      security:
      - token: []
      - {}
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Programs'
        '401':
          description: |-
            - `bad_token`: The token is not known.
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games:
    get:
      operationId: list_games
      tags:
      - Service
      summary: List the games
      security: []
      parameters:
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/rules:
    get:
      operationId: get_rules
      tags:
      - Service
      summary: Read a game's rules
      security: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/markdown:
              schema:
                type: string
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/words:
    get:
      operationId: get_words
      tags:
      - Service
      summary: Read the words that a game brings, for its board and its lesson
      security: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameWords'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/games/{game}/lesson:
    get:
      operationId: get_lesson
      tags:
      - Service
      summary: Read an installed game's lesson
      description: It has no steps if the game has none, or if it is one that the app is built with.
      security: []
      parameters:
      - name: game
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Lesson'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/time:
    get:
      operationId: get_time
      tags:
      - Service
      summary: Read the server's clock
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Time'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/qr:
    get:
      operationId: get_qr_code
      tags:
      - Service
      summary: Draw a link into the app as a QR code
      security: []
      parameters:
      - in: query
        name: path
        description: A path of the app, such as `/join/KQTM7`.
        schema:
          type: string
          pattern: ^/(join|table|room|transfer|handover|invitation)/[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            image/svg+xml:
              schema:
                type: string
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables:
    post:
      operationId: create_table
      tags:
      - Lobby
      summary: Make a table
      description: You are its host, and sit in seat 0 unless `sit` is false.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          links:
            find_table:
              operationId: find_table
              parameters:
                code: $response.body#/code
            take_seat:
              operationId: take_seat
              parameters:
                table_id: $response.body#/id
            plan_start:
              operationId: plan_start
              parameters:
                table_id: $response.body#/id
            start_game:
              operationId: start_game
              parameters:
                table_id: $response.body#/id
            close_table:
              operationId: close_table
              parameters:
                table_id: $response.body#/id
            make_rematch:
              operationId: make_rematch
              parameters:
                table_id: $response.body#/id
            make_move:
              operationId: make_move
              parameters:
                table_id: $response.body#/id
            resign:
              operationId: resign
              parameters:
                table_id: $response.body#/id
            ask_takeback:
              operationId: ask_takeback
              parameters:
                table_id: $response.body#/id
            refuse_takeback:
              operationId: refuse_takeback
              parameters:
                table_id: $response.body#/id
            accept_takeback:
              operationId: accept_takeback
              parameters:
                table_id: $response.body#/id
            get_table:
              operationId: get_table
              parameters:
                table_id: $response.body#/id
            list_events:
              operationId: list_events
              parameters:
                table_id: $response.body#/id
            get_text:
              operationId: get_text
              parameters:
                table_id: $response.body#/id
            get_picture:
              operationId: get_picture
              parameters:
                table_id: $response.body#/id
            follow_table:
              operationId: follow_table
              parameters:
                table_id: $response.body#/id
            vacate_seat:
              operationId: vacate_seat
              parameters:
                table_id: $response.body#/id
                seat: $response.body#/you
            change_seat:
              operationId: change_seat
              parameters:
                table_id: $response.body#/id
                seat: $response.body#/you
            return_to_seat:
              operationId: return_to_seat
              parameters:
                table_id: $response.body#/id
                seat: $response.body#/you
            offer_handover:
              operationId: offer_handover
              parameters:
                table_id: $response.body#/id
                seat: $response.body#/you
            get_hint:
              operationId: get_hint
              parameters:
                table_id: $response.body#/id
            get_review:
              operationId: get_review
              parameters:
                table_id: $response.body#/id
            get_record:
              operationId: get_record
              parameters:
                table_id: $response.body#/id
            send_message:
              operationId: send_message
              parameters:
                table_id: $response.body#/id
            list_messages:
              operationId: list_messages
              parameters:
                table_id: $response.body#/id
            mute_table:
              operationId: mute_table
              parameters:
                table_id: $response.body#/id
            nudge:
              operationId: nudge
              parameters:
                table_id: $response.body#/id
            invite:
              operationId: invite
              parameters:
                table_id: $response.body#/id
            queue_move:
              operationId: queue_move
              parameters:
                table_id: $response.body#/id
            get_queued_move:
              operationId: get_queued_move
              parameters:
                table_id: $response.body#/id
            drop_queued_move:
              operationId: drop_queued_move
              parameters:
                table_id: $response.body#/id
            find_room:
              operationId: find_room
              parameters:
                code: $response.body#/code
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `too_many_tables`: You are at too many open tables.
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/codes/{code}:
    get:
      operationId: find_table
      tags:
      - Lobby
      summary: Find a table by its code
      description: Letter case, spaces, punctuation and invisible characters do not matter.
      security: []
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableId'
          links:
            take_seat:
              operationId: take_seat
              parameters:
                table_id: $response.body#/table_id
            plan_start:
              operationId: plan_start
              parameters:
                table_id: $response.body#/table_id
            start_game:
              operationId: start_game
              parameters:
                table_id: $response.body#/table_id
            close_table:
              operationId: close_table
              parameters:
                table_id: $response.body#/table_id
            make_rematch:
              operationId: make_rematch
              parameters:
                table_id: $response.body#/table_id
            make_move:
              operationId: make_move
              parameters:
                table_id: $response.body#/table_id
            resign:
              operationId: resign
              parameters:
                table_id: $response.body#/table_id
            ask_takeback:
              operationId: ask_takeback
              parameters:
                table_id: $response.body#/table_id
            refuse_takeback:
              operationId: refuse_takeback
              parameters:
                table_id: $response.body#/table_id
            accept_takeback:
              operationId: accept_takeback
              parameters:
                table_id: $response.body#/table_id
            get_table:
              operationId: get_table
              parameters:
                table_id: $response.body#/table_id
            list_events:
              operationId: list_events
              parameters:
                table_id: $response.body#/table_id
            get_text:
              operationId: get_text
              parameters:
                table_id: $response.body#/table_id
            get_picture:
              operationId: get_picture
              parameters:
                table_id: $response.body#/table_id
            follow_table:
              operationId: follow_table
              parameters:
                table_id: $response.body#/table_id
            get_hint:
              operationId: get_hint
              parameters:
                table_id: $response.body#/table_id
            get_review:
              operationId: get_review
              parameters:
                table_id: $response.body#/table_id
            get_record:
              operationId: get_record
              parameters:
                table_id: $response.body#/table_id
            send_message:
              operationId: send_message
              parameters:
                table_id: $response.body#/table_id
            list_messages:
              operationId: list_messages
              parameters:
                table_id: $response.body#/table_id
            mute_table:
              operationId: mute_table
              parameters:
                table_id: $response.body#/table_id
            nudge:
              operationId: nudge
              parameters:
                table_id: $response.body#/table_id
            invite:
              operationId: invite
              parameters:
                table_id: $response.body#/table_id
            queue_move:
              operationId: queue_move
              parameters:
                table_id: $response.body#/table_id
            get_queued_move:
              operationId: get_queued_move
              parameters:
                table_id: $response.body#/table_id
            drop_queued_move:
              operationId: drop_queued_move
              parameters:
                table_id: $response.body#/table_id
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_code`: The code is wrong, has expired or has been used.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/seats:
    post:
      operationId: take_seat
      tags:
      - Lobby
      summary: Sit down, or as host seat a bot
      description: If you are already seated the answer is 200, and until the start your nonce is added. Somebody
        whom the host has removed needs the host's invitation to sit down again.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_host`: It takes the host's powers.
            - `no_seat`: You may not sit down at the table, as after its host has removed you.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `already_started`: The table is no longer in its lobby.
            - `table_full`: Every seat is taken.
            - `already_seated`: You, or the player invited, already have a seat at the table.
            - `too_many_nonces`: Your seat, or the table, has all the nonces that it may have.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_tables`: You are at too many open tables.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/plan:
    patch:
      operationId: plan_start
      tags:
      - Lobby
      summary: Choose who starts, or the handicaps, as host
      description: The whole lobby sees the plan. It follows its seats when they are renumbered, and a rematch keeps
        its handicaps.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlanChange'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `already_started`: The table is no longer in its lobby.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/start:
    post:
      operationId: start_game
      tags:
      - Lobby
      summary: Start the game, as host
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Start'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `already_started`: The table is no longer in its lobby.
            - `too_few_players`: The game needs more players.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/close:
    post:
      operationId: close_table
      tags:
      - Lobby
      summary: Close a lobby, as host
      description: At a room's table it also abandons a game in play.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `already_started`: The table is no longer in its lobby.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/rematch:
    post:
      operationId: make_rematch
      tags:
      - Lobby
      summary: Play again with the same seats and options
      description: 'The answer is the new table, in its lobby. There is only one: whoever asks later gets it with
        200, unless its lobby has closed, and then a new one is made. Whoever asks has the host''s powers there
        too. Players who had left are not seated.'
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_finished`: The game has not been played to its end and scored.
            - `no_rematch`: A room's table has no rematch.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `too_many_tables`: You are at too many open tables.
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/moves:
    post:
      operationId: make_move
      tags:
      - Play
      summary: Make a move
      description: 'It is checked in this order: seat, shape, a race''s round, status, version, turn, rule. A `version`
        is stale only if the game''s position has changed since, and never in a race. The move is on disk before
        it is answered.'
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `stale_version`: The position, or the seats, have changed since the `version` sent.
            - `not_your_turn`: The seat may not move now, or a bot is standing in for it.
            - `round_over`: Horses: That round is over.
            - `too_early`: Horses: Wait until the dice are shown.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
            - `already_on_scale`: Victory: The scale already has {colour}. Place a new colour.
            - `cannot_push`: Victory: You can only push a rival who stands on a red square.
            - `colour_already_claimed`: Kraby: Your ship already carries {colour}.
            - `entry_blocked`: Kraby: The first cell of that line is taken, so no tile can slide in.
            - `hold_taken`: Kraby: Your x{hold} hold already carries a figure.
            - `must_follow_colour`: Victory: You have {colour} in your hand, so you must follow it or play a Victory card.
            - `must_place`: Victory: The scale is not full yet, so you must place a new colour.
            - `must_swap`: Victory: All six colours are on the scale, so you must swap two.
            - `no_figure_left`: Kraby: There is no {colour} figure left.
            - `no_such_line`: Kraby: This board's rows and columns are numbered from 0 to {last}.
            - `not_in_hand`: Kraby: You have no {colour} tile in your hand. Victory: You do not have {card} in your hand.
            - `not_in_middle`: Horses: The {tile} tile is not in the middle.
            - `rival_has_same_hold`: Kraby: Another player already has {colour} in the x{hold} hold.
            - `same_colour`: Victory: Choose two different colours to swap.
            - `ship_full`: Kraby: You have claimed all the figures that you may.
            - `slides_off`: Kraby: That line is empty, so the tile would slide off the board.
            - `unfillable_space`: Kraby: That slide would shut in an empty space that could never be filled.
            - `wrong_phase`: Horses: You cannot {move} now: it is time to {phase}. Kraby: You cannot {move} now: this is the {phase} step of your turn. Victory: You cannot {move} now: the game is at the {phase} step.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/resign:
    post:
      operationId: resign
      tags:
      - Play
      summary: Resign, which is final
      description: If that leaves one seat, or no person, the game is scored as it stands. Otherwise a bot plays
        your seat out. Either way you are placed last.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/takeback:
    post:
      operationId: ask_takeback
      tags:
      - Play
      summary: Ask to undo your last move
      description: Every other person must agree before anybody moves. Alone with built-in bots it is undone at
        once, even across a draw or a deal, and the game then counts in no record of wins.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `takebacks_off`: The table does not allow takebacks.
            - `nothing_to_take_back`: You have no move that can be undone, or nobody is asking.
            - `revealed`: The move led to a draw or a deal, so it stands.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: refuse_takeback
      tags:
      - Play
      summary: Refuse a takeback, or withdraw your own
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/takeback/accept:
    post:
      operationId: accept_takeback
      tags:
      - Play
      summary: Agree to a takeback
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `nothing_to_take_back`: You have no move that can be undone, or nobody is asking.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}:
    get:
      operationId: get_table
      tags:
      - Watch
      summary: Read a table, now, when it next changes, or as it was
      description: With `after`, the answer comes as soon as the version is higher, or is 204 after `wait` seconds.
        If the version is lower, as after a restore, it comes at once. Without a seat there you get the spectator's
        view.
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: wait
        description: Seconds to wait for news. More than 30 counts as 30.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: after
        description: Answer as soon as the version is above this.
        schema:
          type: integer
        required: false
      - in: query
        name: words
        description: Adds `words`, as on a feed. Not while waiting for a change.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: at
        description: The table as it was at this version.
        schema:
          type: integer
        required: false
      - in: query
        name: seat
        description: 'Of a finished game: `you`, `state` and `legal_moves` as this seat had them.'
        schema:
          type: integer
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '304':
          description: Not Modified
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
            - `unknown_version`: The table has never had that version.
            - `no_such_seat`: The table has no such seat.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_finished`: The game has not been played to its end and scored.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/events:
    get:
      operationId: list_events
      tags:
      - Watch
      summary: Read a table's log, with its secrets masked for you
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: after
        description: Leave out the events up to this version.
        schema:
          type: integer
          default: 0
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Events'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/text:
    get:
      operationId: get_text
      tags:
      - Watch
      summary: Read the position in words, with a label for each of your legal moves
      description: A label can be sent as a move. English labels stay the same from release to release.
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableText'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/picture:
    get:
      operationId: get_picture
      tags:
      - Watch
      summary: Draw the public board, with the seats beside it
      security: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            image/svg+xml:
              schema:
                type: string
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/tables:
    get:
      operationId: list_my_tables
      tags:
      - Watch
      summary: List your tables, those that wait for you first
      description: With `If-None-Match` and `wait`, the answer comes as soon as the list changes, or is 304.
      security:
      - token: []
      parameters:
      - in: query
        name: wait
        description: Seconds to wait for news. More than 30 counts as 30.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-2]\.[0-9]{1,15}\.[a-z0-9]{1,64}$
        required: false
      - $ref: '#/components/parameters/If-None-Match'
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyTables'
        '304':
          description: Not Modified
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/feed:
    get:
      operationId: follow_table
      tags:
      - Feeds
      summary: Follow a table, its events and who has it open
      description: 'It begins with the table as it stands, and its events since `after`. The answer comes as soon
        as there is news. With `Accept: text/event-stream` it stays open until `wait` runs out, and each item is
        one event, with the cursor as its `id`.'
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: Go on from here. The header `Last-Event-ID` comes before it.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, or to stream. More than 30 counts as 30, or in a stream more than
          300 as 300.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: words
        description: 'For a game that the app was not built with: adds `words` in this language to its table. Its
          events then have sentences, and are masked as for a spectator.'
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: ping
        description: Seconds between a stream's comments.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      - in: query
        name: after
        description: 'Without a cursor: leave out the events up to this version.'
        schema:
          type: integer
          default: 0
        required: false
      - in: query
        name: screen
        description: True from a screen that all can see, such as a TV.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
            text/event-stream:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/feed:
    get:
      operationId: follow_me
      tags:
      - Feeds
      summary: Follow all your tables, and your guests'
      description: It begins with each open table, and then has each change up to the one that closes it. It is
        asked and streamed as a table's feed is.
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: Go on from here. The header `Last-Event-ID` comes before it.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, or to stream. More than 30 counts as 30, or in a stream more than
          300 as 300.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: words
        description: 'For a game that the app was not built with: adds `words` in this language to its table. Its
          events then have sentences, and are masked as for a spectator.'
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: ping
        description: Seconds between a stream's comments.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
            text/event-stream:
              schema:
                type: string
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/seats/{seat}:
    delete:
      operationId: vacate_seat
      tags:
      - Seats
      summary: Leave, or as host remove somebody
      description: In the lobby the seats are renumbered. In play a medium bot stands in, and the seat stays its
        player's to take back. But when the last person leaves, the table closes for good. At a live table, any
        player may do this to the host's seat once it has kept the table waiting a minute, and to any seat after
        three. By turns nobody may do it to another, except with no time limit, once that seat has kept the table
        waiting for a day, holidays apart. The table's `you_may_replace_from` says when you may.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      - in: query
        name: version
        description: Refuse if the seats have changed since this version.
        schema:
          type: integer
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
            - `no_such_seat`: The table has no such seat.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `seat_in_use`: By turns, that seat is its player's and its clock's to give up.
            - `stale_version`: The position, or the seats, have changed since the `version` sent.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: change_seat
      tags:
      - Seats
      summary: Choose whether your only move is made for you
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChange'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_your_seat`: The seat is somebody else''s.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
            - `no_such_seat`: The table has no such seat.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/seats/{seat}/return:
    post:
      operationId: return_to_seat
      tags:
      - Seats
      summary: Take your seat back, from its stand-in or from the device that it was handed to
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_your_seat`: The seat is somebody else's.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
            - `no_such_seat`: The table has no such seat.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `resigned`: The seat has resigned, which is final.
            - `already_seated`: You, or the player invited, already have a seat at the table.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/seats/{seat}/handover:
    post:
      operationId: offer_handover
      tags:
      - Seats
      summary: Get a code that gives this one seat to another device, as host of a live table
      description: It is for a phone that has died. Everybody sees the handover, and the first player can undo it.
        The code lapses if that player moves or returns before it is used.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: seat
        in: path
        required: true
        schema:
          type: integer
          minimum: 0
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
            - `no_such_seat`: The table has no such seat.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `cannot_hand_over`: The seat is a bot's, or the table is not live.
            - `resigned`: The seat has resigned, which is final.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/handovers:
    post:
      operationId: accept_handover
      tags:
      - Seats
      summary: Take the seat that a handover code stands for
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `no_seat`: You may not sit down at the table, as after its host has removed you.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `not_playing`: The game has not started, or is over.
            - `already_seated`: You, or the player invited, already have a seat at the table.
            - `resigned`: The seat has resigned, which is final.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
            - `too_many_tables`: You are at too many open tables.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/blocks:
    post:
      operationId: block_player
      tags:
      - Invitations
      summary: Block a player
      description: Nothing that they or their guests choose to do reaches you any more, and you leave any lobby
        that you share. A game in play goes on. They are not told.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Somebody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_blocks`: You have blocked as many players as you may.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_blocked
      tags:
      - Invitations
      summary: List the players whom you have blocked
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Blocked'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/blocks/{player_id}:
    delete:
      operationId: unblock_player
      tags:
      - Invitations
      summary: Unblock a player
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks:
    post:
      operationId: create_webhook
      tags:
      - Notices
      summary: Have your turns, your games' endings and other news sent to a URL
      description: An address that is not public is refused, unless the server allows it. A chat gets a test message
        at once, and then what a push would say.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
          links:
            delete_webhook:
              operationId: delete_webhook
              parameters:
                webhook_id: $response.body#/id
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_webhooks`: You, or the room, have as many webhooks as one may have.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_webhooks
      tags:
      - Notices
      summary: List your webhooks, and see which are failing or switched off
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhooks'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/webhooks/{webhook_id}:
    delete:
      operationId: delete_webhook
      tags:
      - Notices
      summary: Delete a webhook, and whatever was still to be sent to it
      security:
      - token: []
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/push-key:
    get:
      operationId: get_push_key
      tags:
      - Notices
      summary: Read the server's public VAPID key
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushKey'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/push-subscriptions:
    post:
      operationId: create_push_subscription
      tags:
      - Notices
      summary: Get Web Push notices about your async tables, and those of your guests
      description: One comes when it is your turn, one before the deadline and one at the end. Sending the same
        `endpoint` again renews its keys and language, and keeps its id.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPushSubscription'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PushSubscription'
          links:
            delete_push_subscription:
              operationId: delete_push_subscription
              parameters:
                subscription_id: $response.body#/id
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/push-subscriptions/{subscription_id}:
    delete:
      operationId: delete_push_subscription
      tags:
      - Notices
      summary: Stop a browser's notices
      security:
      - token: []
      parameters:
      - name: subscription_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/hint:
    get:
      operationId: get_hint
      tags:
      - Play
      summary: Ask what the hard bot would do with your view, if the table allows hints
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_seated`: You have no seat at the table.
            - `hints_off`: The table or the game has no hints.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `not_your_turn`: The seat may not move now, or a bot is standing in for it.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: |-
            - `no_worker`: No worker is answering.
            - `unavailable`: The database is down, full or too busy. Send the request again.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/review:
    get:
      operationId: get_review
      tags:
      - Review
      summary: 'Review a finished game: what each decision cost, and everybody''s chances along the way'
      description: The first request sets the workers going, in turn with live play. Ask again about once a second
        while the answer is 202. The review is made once, and is the same for everybody.
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '202':
          description: Accepted
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReviewProgress'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_finished`: The game has not been played to its end and scored.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/records:
    get:
      operationId: export_my_records
      tags:
      - Records
      summary: Export your finished games
      description: Each line is one record with its `table_id`, and the earliest to end comes first.
      security:
      - token: []
      parameters:
      - in: query
        name: game
        schema:
          type: string
          enum:
          - horses
          - kraby
          - victory
        required: false
        allowEmptyValue: true
      - in: query
        name: since
        description: Games that ended then or later. A date will do.
        schema:
          type: string
          format: date-time
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/x-ndjson:
              schema:
                type: string
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/imports:
    get:
      operationId: list_my_imports
      tags:
      - Records
      summary: List the tables that were made of your imported records
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Imports'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/records:
    post:
      operationId: import_record
      tags:
      - Records
      summary: Import a record of up to 4 MiB, to replay and review it
      description: A worker referees it again. The table counts for nobody, and has no rematch or messages. Your
        last hundred imports are kept.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Record'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
            - `bad_record`: The record does not hold. `detail` names the first bad event.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
            - `too_many_polls`: You have too many requests parked.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: |-
            - `no_worker`: No worker is answering.
            - `unavailable`: The database is down, full or too busy. Send the request again.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/record:
    get:
      operationId: get_record
      tags:
      - Watch
      summary: Export a finished game, with its seed and nothing masked
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_finished`: The game has not been played to its end and scored.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/messages:
    post:
      operationId: send_message
      tags:
      - Talk
      summary: Say something, or react, at a table where you sit
      description: It does not change the table's `version`, and is in no record. Spectators get reactions, but
        never a text.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMessage'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Message'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_seated`: You have no seat at the table.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `too_many_messages`: You have sent as many messages as one player may at one table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_messages
      tags:
      - Talk
      summary: Read what has been said
      description: Reading the last page marks it all as read. Without a seat there you get the reactions only.
      security:
      - token: []
      - {}
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: The `next` of the page before, or a message's `id`.
        schema:
          type: string
          pattern: ^[0-9]{1,15}$
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Messages'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: mute_table
      tags:
      - Talk
      summary: Mute a table's messages, or hear them again
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Muting'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/nudge:
    post:
      operationId: nudge
      tags:
      - Talk
      summary: Remind whoever is to move, with a push and on their feeds
      description: One turn takes one nudge in twelve hours, whoever sends it.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_seated`: You have no seat at the table.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `nobody_to_nudge`: The table waits for no other person, or they are on holiday.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/invitations:
    post:
      operationId: invite
      tags:
      - Invitations
      summary: Invite a rival, a member of a room of yours, or a listed program to a lobby
      description: Sitting down accepts it, and it ends with the lobby. With the table's option `start_when_answered`,
        the game starts once every invitation is answered or every seat is taken, if there are enough players. Three
        of yours may wait for one player. A host can also invite somebody who was removed from the lobby.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Somebody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_seated`: You have no seat at the table.
            - `not_host`: It takes the host's powers.
            - `stranger`: The player is no rival, fellow member or listed program.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `already_started`: The table is no longer in its lobby.
            - `already_seated`: You, or the player invited, already have a seat at the table.
            - `table_full`: Every seat is taken.
            - `declined`: The player has declined an invitation to this table.
            - `too_many_invitations`: The table has its fill, or three of yours wait for the player.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/invitations/{invitation_id}:
    delete:
      operationId: withdraw_invitation
      tags:
      - Invitations
      summary: Withdraw an invitation, as its sender or as host
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: invitation_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/invitations:
    get:
      operationId: list_invitations
      tags:
      - Invitations
      summary: List the invitations that you and your guests have yet to answer
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitations'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/invitations/{invitation_id}:
    delete:
      operationId: decline_invitation
      tags:
      - Invitations
      summary: Decline an invitation
      security:
      - token: []
      parameters:
      - name: invitation_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/rivals:
    get:
      operationId: list_rivals
      tags:
      - Rivals
      summary: List the people whom you have finished a game with, and your record against each
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}\.[a-z0-9]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rivals'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/rivals/{player_id}:
    get:
      operationId: get_rival
      tags:
      - Rivals
      summary: Read your record against one rival, the current run, and your games together
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}\.[a-z0-9]{1,64}$
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rivalry'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/figures:
    get:
      operationId: get_figures
      tags:
      - Rivals
      summary: Read your own figures, with practice kept apart from games with people
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Figures'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/tables/{table_id}/queued-move:
    post:
      operationId: queue_move
      tags:
      - Moving ahead
      summary: Choose your next move ahead, at a by-turns table
      description: Nobody else learns of it. It is made at your next decision of its type if it is then legal, and
        is dropped if it is not, or if you draw or are dealt first. It replaces an earlier one.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewQueuedMove'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedMove'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `cannot_queue`: The table is live, or its game is a race.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: get_queued_move
      tags:
      - Moving ahead
      summary: Read the move that you have queued, or that was dropped
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QueuedMove'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `game_not_installed`: The table is kept, and comes back when its game is installed again.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: drop_queued_move
      tags:
      - Moving ahead
      summary: Drop the move that you have queued
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `game_not_installed`: The table is kept, and comes back when its game is installed again.
            - `not_playing`: The game has not started, or is over.
            - `cannot_queue`: The table is live, or its game is a race.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms:
    post:
      operationId: create_room
      tags:
      - Rooms
      summary: Make a room
      description: 'You are a host, and a member unless `join` is false, when the first member is a host too. A
        table becomes one room only, with itself as the first game: whoever asks later gets that room with 200.
        A `screen` that is no longer watching, or is named too late, is left out.'
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoom'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
          links:
            get_room:
              operationId: get_room
              parameters:
                room_id: $response.body#/id
            change_room:
              operationId: change_room
              parameters:
                room_id: $response.body#/id
            follow_room:
              operationId: follow_room
              parameters:
                room_id: $response.body#/id
            add_member:
              operationId: add_member
              parameters:
                room_id: $response.body#/id
            open_round:
              operationId: open_round
              parameters:
                room_id: $response.body#/id
            seat_member:
              operationId: seat_member
              parameters:
                room_id: $response.body#/id
            start_round:
              operationId: start_round
              parameters:
                room_id: $response.body#/id
            open_series:
              operationId: open_series
              parameters:
                room_id: $response.body#/id
            list_series:
              operationId: list_series
              parameters:
                room_id: $response.body#/id
            end_series:
              operationId: end_series
              parameters:
                room_id: $response.body#/id
            list_ratings:
              operationId: list_ratings
              parameters:
                room_id: $response.body#/id
            enter_result:
              operationId: enter_result
              parameters:
                room_id: $response.body#/id
            list_results:
              operationId: list_results
              parameters:
                room_id: $response.body#/id
            begin_season:
              operationId: begin_season
              parameters:
                room_id: $response.body#/id
            list_seasons:
              operationId: list_seasons
              parameters:
                room_id: $response.body#/id
            create_watch_key:
              operationId: create_watch_key
              parameters:
                room_id: $response.body#/id
            create_room_webhook:
              operationId: create_room_webhook
              parameters:
                room_id: $response.body#/id
            list_room_webhooks:
              operationId: list_room_webhooks
              parameters:
                room_id: $response.body#/id
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_seated`: You have no seat at the table.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_table`: There is no such table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `too_many_rooms`: You, or the player added, are in as many rooms as a player may be.
            - `not_finished`: The game has not been played to its end and scored.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}:
    get:
      operationId: get_room
      tags:
      - Rooms
      summary: Read a room
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    patch:
      operationId: change_room
      tags:
      - Rooms
      summary: Rename, close or open a room, change its code, or call a vote, as host
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoomChange'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/feed:
    get:
      operationId: follow_room
      tags:
      - Rooms
      summary: Follow a room
      description: It begins with the room as it stands, and is asked and streamed as a table's feed is. Changes
        that come within a tenth of a second may be sent as one.
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: Go on from here. The header `Last-Event-ID` comes before it.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, or to stream. More than 30 counts as 30, or in a stream more than
          300 as 300.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: words
        description: 'For a game that the app was not built with: adds `words` in this language to its table. Its
          events then have sentences, and are masked as for a spectator.'
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: ping
        description: Seconds between a stream's comments.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      - in: query
        name: tables
        description: True adds a `table` item, with its events, for each table of the round.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
            text/event-stream:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/rooms:
    get:
      operationId: list_my_rooms
      tags:
      - Rooms
      summary: List your rooms, and your guests'
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Rooms'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/room-codes/{code}:
    get:
      operationId: find_room
      tags:
      - Rooms
      summary: Find a room by its code
      description: No code names both a room and a table. Wrong guesses count together with those for tables.
      security: []
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoomId'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_code`: The code is wrong, has expired or has been used.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/members:
    post:
      operationId: add_member
      tags:
      - Rooms
      summary: Join a room, or as host add a bot or a player
      description: A newcomer is dealt in from the next round, or at once to a lobby that was dealt with `only_here`.
        For somebody who is in already the answer is 200, and they get their seats back from a spare.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `room_closed`: The room is closed to all but its members and hosts.
            - `removed`: You were removed from the room, and need a host to come back.
            - `not_host`: It takes the host's powers.
            - `stranger`: The player is no rival, fellow member or listed program.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `room_full`: The room has as many members as it can hold.
            - `too_many_rooms`: You, or the player added, are in as many rooms as a player may be.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/members/{member_id}:
    patch:
      operationId: change_member
      tags:
      - Rooms
      summary: Sit out or vote, or as host change a member
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: member_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChange'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_host`: It takes the host's powers.
            - `not_member`: It takes a member of the room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
            - `unknown_member`: The room has no such member.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `last_host`: A room keeps at least one host.
            - `not_voting`: The room is not voting.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: remove_member
      tags:
      - Rooms
      summary: Leave a room, or as host remove a member
      description: They leave its open tables too, and keep their points. Whoever is removed takes their guests
        along, and needs a host to come back.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: member_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
            - `unknown_member`: The room has no such member.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/rounds:
    post:
      operationId: open_round
      tags:
      - Series
      summary: Choose the next game, as host
      description: Every playing member is seated in a lobby, at as few tables as will do. A round that is still
        in its lobby is replaced. If no series is open, this opens an evening. So does a live round during a league,
        which goes on beside it.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRound'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `round_open`: The room's last round is still being played.
            - `too_few_players`: The game needs more players.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `too_many_tables`: You are at too many open tables.
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/seats:
    post:
      operationId: seat_member
      tags:
      - Series
      summary: Take a seat in the round, or as host seat or move a member, before the start
      description: It ends their sitting out. If no lobby has room, the round is dealt again with them. Once a host
        has moved anybody, it gets another table instead.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoundSeat'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_host`: It takes the host's powers.
            - `no_seat`: You may not sit down at the table, as after its host has removed you.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
            - `unknown_member`: The room has no such member.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `no_round`: The room has no round to start.
            - `already_started`: The table is no longer in its lobby.
            - `table_full`: Every seat is taken.
            - `too_many_changes`: The lobby, the seat or your holiday has changed as often as it may.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `too_many_tables`: You are at too many open tables.
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/start:
    post:
      operationId: start_round
      tags:
      - Series
      summary: Start every table of the round, as host
      description: In an evening, a table with too few seats is abandoned. In a tournament its player is seated
        at another table or gets a bye, and a round in which no table can start waits.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `no_round`: The room has no round to start.
            - `already_started`: The table is no longer in its lobby.
            - `too_few_players`: The game needs more players.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/series:
    post:
      operationId: open_series
      tags:
      - Series
      summary: End the open series and begin another, as host
      description: With `games`, round 1 is seated at once and each next one when the last is over. By turns, they
        also start by themselves. Games that are in play go on, and count for the series that they began in. A league
        is ended only by another league, and goes on beside an evening or a tournament.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeries'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: |-
            - `too_few_players`: The game needs more players.
            - `round_open`: The room's last round is still being played.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: |-
            - `too_many_tables`: You are at too many open tables.
            - `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_series
      tags:
      - Series
      summary: List a room's series, with their standings
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/end:
    post:
      operationId: end_series
      tags:
      - Series
      summary: End the open series, as host
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesEnd'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/ratings:
    get:
      operationId: list_ratings
      tags:
      - Series
      summary: Read a room's ladders
      description: A game counts if it had no built-in bot, no hints and no handicaps. It compares only those who
        made a move of their own.
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/results:
    post:
      operationId: enter_result
      tags:
      - Series
      summary: Enter the scores of a game that was played with a real box, as host
      description: '`game` is a game''s id or any title. It gives points in the open series, and no rating. If no
        series is open, this opens an evening.'
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBoxResult'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoxResult'
          links: {}
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_results`: The series has as many entered results as it can hold.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_results
      tags:
      - Series
      summary: List the results that were entered in a series
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: series_id
        description: By default the room's `series`.
        schema:
          type: string
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BoxResults'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/results/{result_id}:
    delete:
      operationId: delete_result
      tags:
      - Series
      summary: Take an entered result out, with its points, as host
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: result_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/seasons:
    post:
      operationId: begin_season
      tags:
      - Series
      summary: End the open season and begin another, as host
      description: Every series that begins in it counts.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeason'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Season'
          links: {}
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_seasons`: The room has as many seasons as it can hold.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_seasons
      tags:
      - Series
      summary: List a room's seasons, with their standings
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seasons'
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/series/{series_id}/standings.csv:
    get:
      operationId: get_standings_csv
      tags:
      - Series
      summary: Save a series' standings as CSV
      description: Namesakes are numbered. What would be taken for a formula, in a name or after a semicolon in
        it, gets an apostrophe before it.
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/csv:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/series/{series_id}/standings.xlsx:
    get:
      operationId: get_standings_workbook
      tags:
      - Series
      summary: Save a series' standings as a workbook, in which names are text
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/seasons/{season_id}/standings.csv:
    get:
      operationId: get_season_csv
      tags:
      - Series
      summary: Save a season's standings as CSV
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: season_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/csv:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/seasons/{season_id}/standings.xlsx:
    get:
      operationId: get_season_workbook
      tags:
      - Series
      summary: Save a season's standings as a workbook
      security:
      - token: []
      - {}
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: season_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: language
        description: English stands in where there is no translation.
        schema:
          type: string
          default: en
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/watch-key:
    post:
      operationId: create_watch_key
      tags:
      - Rooms
      summary: Get a key with which anybody can watch a room, and nobody can join it, as host
      description: A new one voids the last, and ends the feeds that were opened with it.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WatchKey'
          links:
            watch_room:
              operationId: watch_room
              parameters:
                key: $response.body#/key
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/watch/{key}/feed:
    get:
      operationId: watch_room
      tags:
      - Rooms
      summary: Follow a room and the tables of its round, as a spectator, also while the room is closed
      description: Codes are null and links are empty. The ids of the room and of its tables are stand-ins, which
        stay the same for one key and work nowhere else.
      security: []
      parameters:
      - name: key
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - in: query
        name: cursor
        description: Go on from here. The header `Last-Event-ID` comes before it.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, or to stream. More than 30 counts as 30, or in a stream more than
          300 as 300.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: words
        description: 'For a game that the app was not built with: adds `words` in this language to its table. Its
          events then have sentences, and are masked as for a spectator.'
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: ping
        description: Seconds between a stream's comments.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
            text/event-stream:
              schema:
                type: string
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_code`: The code is wrong, has expired or has been used.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/webhooks:
    post:
      operationId: create_room_webhook
      tags:
      - Rooms
      summary: Have a room's rounds, turns and results posted to its group's chat, or to a program, as host
      description: It lasts for as long as you are in the room, and this device is signed in.
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoomWebhook'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
          links:
            delete_webhook:
              operationId: delete_webhook
              parameters:
                webhook_id: $response.body#/id
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: |-
            - `not_host`: It takes the host's powers.
            - `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_webhooks`: You, or the room, have as many webhooks as one may have.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    get:
      operationId: list_room_webhooks
      tags:
      - Rooms
      summary: List a room's webhooks, as host
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhooks'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/rooms/{room_id}/webhooks/{webhook_id}:
    delete:
      operationId: delete_room_webhook
      tags:
      - Rooms
      summary: Delete a room's webhook, as host, whoever made it
      security:
      - token: []
      parameters:
      - name: room_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_room`: There is no such room.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/server:
    get:
      operationId: get_server
      tags:
      - Service
      summary: Read which server this is, and where it can be reached
      description: Addresses on the server's own network are left out for a caller from the internet.
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/server/proof:
    get:
      operationId: get_proof
      tags:
      - Service
      summary: Make sure that another address leads to this server
      description: Anybody can repeat the server's `id`. So ask the same here and at that address, and send a token
        there only if the answers are equal.
      security: []
      parameters:
      - in: query
        name: address
        description: The one that is in doubt.
        schema:
          type: string
          pattern: ^https?://[A-Za-z0-9._:-]{1,260}(/[!-~]{0,500})?$
        required: true
      - in: query
        name: challenge
        description: Random, and new each time.
        schema:
          type: string
          pattern: ^[0-9a-f]{32,64}$
        required: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Proof'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/me/parcel:
    post:
      operationId: leave_parcel
      tags:
      - Service
      summary: Leave something for this browser to collect at another of the server's addresses
      description: A browser keeps each address's storage apart. The code is good once and for a minute, and a new
        parcel replaces the last.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewParcel'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ParcelCode'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/parcels:
    post:
      operationId: collect_parcel
      tags:
      - Service
      summary: Collect a parcel
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Parcel'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /healthz:
    get:
      operationId: get_health
      tags:
      - Operations
      summary: Check that the process serves
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - Operations
      summary: Check that the database answers and that each queue has a worker
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: |-
            - `no_worker`: No worker is answering.
            - `unavailable`: The database is down, full or too busy. Send the request again.
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - Operations
      summary: Read the Prometheus metrics
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            text/plain:
              schema:
                type: string
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/namesakes:
    get:
      operationId: list_namesakes
      tags:
      - Owners
      summary: Find the people of one name at a table or in a room, whom you could ask to be signed in as
      security: []
      parameters:
      - in: query
        name: place
        description: The id of a table or of an open room.
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
        required: true
      - in: query
        name: name
        description: Letter case and invisible characters do not matter.
        schema:
          type: string
          maxLength: 256
        required: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Namesakes'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_table`: There is no such table.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sign-in-requests:
    post:
      operationId: ask_to_sign_in
      tags:
      - Owners
      summary: Ask the server's owners to sign this device in as one of those people
      description: The request lapses after ten minutes.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSignInRequest'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeSignInRequest'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `room_closed`: The room is closed to all but its members and hosts.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `unknown_table`: There is no such table.
            - `not_found`: There is no such route or thing.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_many_sign_ins`: Twenty requests wait for an owner, or three for this player.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sign-in-requests/{request_id}:
    get:
      operationId: get_sign_in_request
      tags:
      - Owners
      summary: Read whether an owner has answered
      security: []
      parameters:
      - name: request_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignInRequest'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: drop_sign_in_request
      tags:
      - Owners
      summary: Withdraw or refuse a request. Only whoever made it, and the owners, know its id
      security: []
      parameters:
      - name: request_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_answered`: The request to be signed in has been answered or withdrawn.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/sign-in-requests/{request_id}/approve:
    post:
      operationId: approve_sign_in
      tags:
      - Owners
      summary: Sign the device that asks in, as an owner
      description: That opens the player's hands to it, so no host can. The player's other devices are told.
      security:
      - token: []
      parameters:
      - name: request_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_answered`: The request to be signed in has been answered or withdrawn.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/feed:
    get:
      operationId: follow_sign_in_requests
      tags:
      - Owners
      summary: Follow who asks to be signed in, as an owner. It is asked and streamed as a table's feed is
      security:
      - token: []
      parameters:
      - in: query
        name: cursor
        description: Go on from here. The header `Last-Event-ID` comes before it.
        schema:
          type: string
        required: false
      - in: query
        name: wait
        description: Seconds to wait for news, or to stream. More than 30 counts as 30, or in a stream more than
          300 as 300.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
        required: false
      - in: query
        name: language
        description: Adds a sentence in this language to each event.
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: words
        description: 'For a game that the app was not built with: adds `words` in this language to its table. Its
          events then have sentences, and are masked as for a spectator.'
        schema:
          type: string
          enum:
          - en
          - pl
          - es
          - sv
        required: false
      - in: query
        name: ping
        description: Seconds between a stream's comments.
        schema:
          type: number
          default: 15.0
          minimum: 2.0
          maximum: 30.0
        required: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/News'
            text/event-stream:
              schema:
                type: string
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/claim:
    post:
      operationId: claim_server
      tags:
      - Owners
      summary: Become the server's first owner, with the code that `tableside serve` has printed
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_for_guests`: A guest has no devices, codes, subscriptions or guests of their own.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/invitations:
    post:
      operationId: invite_to_server
      tags:
      - Owners
      summary: Get an invitation to the server. It lets any number of people in, for a week
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many of these have come from you, or from your address. See `Retry-After`.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: withdraw_server_invitations
      tags:
      - Owners
      summary: Withdraw every invitation to the server. Those who have come in stay
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/players:
    get:
      operationId: find_players
      tags:
      - Owners
      summary: List the fifty newest players, or find them
      security:
      - token: []
      parameters:
      - in: query
        name: q
        description: An id, a code, or a part of a name.
        schema:
          type: string
          maxLength: 256
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayers'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/players/{player_id}/link:
    post:
      operationId: link_player
      tags:
      - Owners
      summary: Get a code that signs a device in as a player
      description: '`POST /transfers` takes it once, within a day, and the player''s other devices are then told.'
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '201':
          description: Created
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/players/{player_id}/owner:
    post:
      operationId: appoint_owner
      tags:
      - Owners
      summary: Make a player an owner too. Only `tableside admin owner --remove` undoes it
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - $ref: '#/components/parameters/Idempotency-Key'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: |-
            - `invalid_request`: A field is missing, unknown or wrong. See `errors`.
            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/players/{player_id}:
    patch:
      operationId: rename_player
      tags:
      - Owners
      summary: Give a player another name, at old tables too
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayerName'
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayer'
        '400':
          description: |-
            - `invalid_json`: The body is not readable JSON, or is nested too deeply.
            - `bad_request`: The request is not valid HTTP.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB, or a record over 4 MiB.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      operationId: ban_player
      tags:
      - Owners
      summary: Remove a player, with their tokens, seats, guests, name and messages
      security:
      - token: []
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `is_owner`: The player is an owner of the server.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/tables:
    get:
      operationId: find_tables
      tags:
      - Owners
      summary: List the fifty newest tables, or find them
      security:
      - token: []
      parameters:
      - in: query
        name: q
        description: An id, a code, or a part of a name.
        schema:
          type: string
          maxLength: 256
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundTables'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/rooms:
    get:
      operationId: find_rooms
      tags:
      - Owners
      summary: List the fifty rooms that were last used, or find them
      security:
      - token: []
      parameters:
      - in: query
        name: q
        description: An id, a code, or a part of a name.
        schema:
          type: string
          maxLength: 256
        required: false
        allowEmptyValue: true
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundRooms'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/places/{place}:
    delete:
      operationId: close_place
      tags:
      - Owners
      summary: Close the table or the room that has this id
      security:
      - token: []
      parameters:
      - name: place
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      responses:
        '204':
          description: No Content
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: |-
            - `not_found`: There is no such route or thing.
            - `unknown_table`: There is no such table.
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/findings:
    get:
      operationId: list_findings
      tags:
      - Owners
      summary: Read what is well with the server and what is not
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Findings'
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /api/v1/owner/backup:
    get:
      operationId: download_backup
      tags:
      - Owners
      summary: Download a checked copy of a SQLite store as it is now, which `tableside restore` takes
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/vnd.sqlite3:
              schema:
                type: string
        '401':
          description: |-
            - `token_required`: The route needs `Authorization: Bearer TOKEN`.
            - `bad_token`: The token is not known.
          headers:
            WWW-Authenticate:
              $ref: '#/components/headers/WWW-Authenticate'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_owner`: Only an owner of the server may do that.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `no_backup`: The store is PostgreSQL, or is damaged, or the disk is too full for a copy.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '500':
          description: '- `internal_error`: The server failed, or this table''s stored data is damaged.'
          headers:
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          headers:
            Retry-After:
              $ref: '#/components/headers/Retry-After'
            X-Request-Id:
              $ref: '#/components/headers/X-Request-Id'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
webhooks:
  turn.started:
    post:
      operationId: turn_started
      summary: Your turn has begun
      description: It is sent once a turn, and only to that player. A turn may hold several decisions, as Kraby's
        slide and claim do, so move until `legal_moves` is empty.
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnStarted'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  table.finished:
    post:
      operationId: table_finished
      summary: A game of yours has been scored
      description: It is sent to the table's players and its host.
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableFinished'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  table.started:
    post:
      operationId: table_started
      summary: A game of yours has begun
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableStarted'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  table.changed:
    post:
      operationId: table_changed
      summary: A table of yours has a new version
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableChanged'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  table.abandoned:
    post:
      operationId: table_abandoned
      summary: A table of yours has closed without a result
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableClosed'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  seat.lost:
    post:
      operationId: seat_lost
      summary: Your seat has been taken from you
      description: You were removed, a bot stands in for you, or the seat was handed to another device.
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatLost'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  invitation.received:
    post:
      operationId: invitation_received
      summary: You are invited to a table
      description: Sit down to accept.
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationReceived'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
  round.started:
    post:
      operationId: round_started
      summary: A room's round has begun
      description: It is sent to the room's webhooks, and names the round's first table.
      security: []
      parameters:
      - $ref: '#/components/parameters/webhook-id'
      - $ref: '#/components/parameters/webhook-timestamp'
      - $ref: '#/components/parameters/webhook-signature'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoundStarted'
      responses:
        2XX:
          description: Delivered.
        '410':
          description: Switches the webhook off.
        default:
          description: It is sent again later, and not before any `Retry-After`.
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /api/v1/players`.
  headers:
    ETag:
      description: Private to this viewer. Send it back as `If-None-Match`.
      schema:
        type: string
    Retry-After:
      description: Seconds to wait before sending the request again.
      schema:
        type: integer
    WWW-Authenticate:
      description: Always `Bearer`.
      schema:
        type: string
    X-Request-Id:
      description: Names the request in the server's log. One that you send is echoed.
      schema:
        type: string
  parameters:
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: A repeat with the same key has no second effect.
      schema:
        type: string
        maxLength: 128
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` that you have.
      schema:
        type: string
    webhook-id:
      name: webhook-id
      in: header
      required: true
      description: The same in every attempt. Use it to drop repeats.
      schema:
        type: string
    webhook-timestamp:
      name: webhook-timestamp
      in: header
      required: true
      description: When this attempt was made, in Unix seconds.
      schema:
        type: string
    webhook-signature:
      name: webhook-signature
      in: header
      required: true
      description: '`v1,` and the base64 of an HMAC-SHA256 of `ID.TIMESTAMP.BODY`.'
      schema:
        type: string
  schemas:
    AdvanceChosen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - advance_chosen
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
      required:
      - at
      - by
      - seat
      - type
      - version
      additionalProperties: true
    AdvanceMove:
      description: 'Victory: move your own pawn rather than push.'
      type: object
      properties:
        type:
          type: string
          enum:
          - advance
      required:
      - type
      additionalProperties: true
    AutoPlaySet:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - auto_play_set
        seat:
          type: integer
        'on':
          type: boolean
      required:
      - at
      - 'on'
      - seat
      - type
      - version
      additionalProperties: true
    Award:
      description: Something that a player did themselves in the series' games.
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        feat:
          type: string
          description: One of that game's, such as `quickest`.
        value:
          type: integer
          description: The player's figure for it, over the whole series. A time is in milliseconds.
        best:
          type: boolean
          description: Whether nobody did better.
      required:
      - best
      - feat
      - game
      - value
      additionalProperties: true
    Blocked:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/Profile'
      required:
      - players
      additionalProperties: true
    BoardWords:
      description: What `/text` says, in parts.
      type: object
      properties:
        facts:
          type: array
          items:
            $ref: '#/components/schemas/Fact'
        labels:
          type: array
          description: One for each of `legal_moves`.
          items:
            type: string
        covered:
          description: For a shared phone. Null for a spectator.
          anyOf:
          - $ref: '#/components/schemas/Covered'
          - type: 'null'
      required:
      - covered
      - facts
      - labels
      additionalProperties: true
    BoxResult:
      type: object
      properties:
        id:
          type: string
        series_id:
          type: string
        game:
          type: string
          description: A game's id, or any title.
        lowest_wins:
          type: boolean
        entered_at:
          type: string
          format: date-time
        scores:
          type: array
          items:
            $ref: '#/components/schemas/BoxScore'
      required:
      - entered_at
      - game
      - id
      - lowest_wins
      - scores
      - series_id
      additionalProperties: true
    BoxResults:
      type: object
      properties:
        results:
          type: array
          description: The newest first.
          items:
            $ref: '#/components/schemas/BoxResult'
      required:
      - results
      additionalProperties: true
    BoxScore:
      type: object
      properties:
        member:
          type: string
        score:
          type: number
        place:
          type: integer
        points:
          type: integer
      required:
      - member
      - place
      - points
      - score
      additionalProperties: true
    BrowserKeys:
      type: object
      properties:
        p256dh:
          type: string
          pattern: ^[A-Za-z0-9_-]{87}={0,2}$
          description: The browser's public key, an uncompressed point on P-256.
        auth:
          type: string
          pattern: ^[A-Za-z0-9_-]{22}={0,2}$
          description: The browser's authentication secret.
      required:
      - auth
      - p256dh
      additionalProperties: false
    CardPlayed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - card_played
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        card:
          type: string
          enum:
          - blue-1
          - blue-2
          - blue-3
          - blue-4
          - blue-5
          - blue-6
          - blue-7
          - blue-8
          - blue-9
          - blue-10
          - blue-11
          - green-1
          - green-2
          - green-3
          - green-4
          - green-5
          - green-6
          - green-7
          - green-8
          - green-9
          - green-10
          - green-11
          - orange-1
          - orange-2
          - orange-3
          - orange-4
          - orange-5
          - orange-6
          - orange-7
          - orange-8
          - orange-9
          - orange-10
          - orange-11
          - purple-1
          - purple-2
          - purple-3
          - purple-4
          - purple-5
          - purple-6
          - purple-7
          - purple-8
          - purple-9
          - purple-10
          - purple-11
          - red-1
          - red-2
          - red-3
          - red-4
          - red-5
          - red-6
          - red-7
          - red-8
          - red-9
          - red-10
          - red-11
          - yellow-1
          - yellow-2
          - yellow-3
          - yellow-4
          - yellow-5
          - yellow-6
          - yellow-7
          - yellow-8
          - yellow-9
          - yellow-10
          - yellow-11
          - victory
      required:
      - at
      - by
      - card
      - seat
      - type
      - version
      additionalProperties: true
    CardsDealt:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - cards_dealt
        dealer:
          type: integer
        hands:
          type: array
          description: By seat, with null for the others' hands.
          items:
            type:
            - array
            - 'null'
            items:
              type: string
              enum:
              - blue-1
              - blue-2
              - blue-3
              - blue-4
              - blue-5
              - blue-6
              - blue-7
              - blue-8
              - blue-9
              - blue-10
              - blue-11
              - green-1
              - green-2
              - green-3
              - green-4
              - green-5
              - green-6
              - green-7
              - green-8
              - green-9
              - green-10
              - green-11
              - orange-1
              - orange-2
              - orange-3
              - orange-4
              - orange-5
              - orange-6
              - orange-7
              - orange-8
              - orange-9
              - orange-10
              - orange-11
              - purple-1
              - purple-2
              - purple-3
              - purple-4
              - purple-5
              - purple-6
              - purple-7
              - purple-8
              - purple-9
              - purple-10
              - purple-11
              - red-1
              - red-2
              - red-3
              - red-4
              - red-5
              - red-6
              - red-7
              - red-8
              - red-9
              - red-10
              - red-11
              - yellow-1
              - yellow-2
              - yellow-3
              - yellow-4
              - yellow-5
              - yellow-6
              - yellow-7
              - yellow-8
              - yellow-9
              - yellow-10
              - yellow-11
              - victory
      required:
      - at
      - dealer
      - hands
      - type
      - version
      additionalProperties: true
      examples:
      - version: 6
        type: cards_dealt
        at: '2027-01-15T08:00:00.000Z'
        dealer: 2
        hands:
        - - green-9
          - orange-1
          - orange-4
          - purple-3
          - purple-9
          - yellow-3
          - yellow-4
        - null
        - null
    Chances:
      type: object
      properties:
        version:
          type: integer
        by_seat:
          type: array
          items:
            type: number
            minimum: 0.0
            maximum: 1.0
            description: The chance to win, between players of about equal strength.
      required:
      - by_seat
      - version
      additionalProperties: true
    ClaimMove:
      description: 'Kraby: claim a figure for a hold.'
      type: object
      properties:
        type:
          type: string
          enum:
          - claim
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        hold:
          type: integer
          minimum: 1
          maximum: 3
      required:
      - colour
      - hold
      - type
      additionalProperties: true
      examples:
      - type: claim
        colour: pink
        hold: 3
    ClaimPassed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - claim_passed
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
      required:
      - at
      - by
      - seat
      - type
      - version
      additionalProperties: true
    ColourPlaced:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - colour_placed
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - purple
          - red
          - yellow
      required:
      - at
      - by
      - colour
      - seat
      - type
      - version
      additionalProperties: true
    ColoursSwapped:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - colours_swapped
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        colours:
          type: array
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
      required:
      - at
      - by
      - colours
      - seat
      - type
      - version
      additionalProperties: true
    Covered:
      description: What a spectator is shown.
      type: object
      properties:
        state:
          $ref: '#/components/schemas/State'
        facts:
          type: array
          items:
            $ref: '#/components/schemas/Fact'
      required:
      - facts
      - state
      additionalProperties: true
    Decision:
      type: object
      properties:
        version:
          type: integer
          description: The table's version just before the move. Read the position with `?at=`.
        seat:
          type: integer
        move:
          $ref: '#/components/schemas/Move'
        best:
          description: A legal move there. It is `move` when nothing was lost.
          $ref: '#/components/schemas/Move'
        loss:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The share of a win that was thrown away, judged on what the seat could see.
        reason:
          description: Why `best` is good, as in a hint.
          $ref: '#/components/schemas/Reason'
        repeats:
          type:
          - integer
          - 'null'
          description: The `version` at which the seat first made this mistake, if it was earlier.
      required:
      - best
      - loss
      - move
      - reason
      - repeats
      - seat
      - version
      additionalProperties: true
    DiceHidden:
      description: The table rolled by itself, at the async pace.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - dice_hidden
        round:
          type: integer
        dice:
          type:
          - array
          - 'null'
          description: Only in the record.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
      required:
      - at
      - dice
      - round
      - type
      - version
      additionalProperties: true
    DiceRolled:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - dice_rolled
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        round:
          type: integer
        dice:
          type: array
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        reveal_at:
          type: string
          format: date-time
      required:
      - at
      - by
      - dice
      - reveal_at
      - round
      - seat
      - type
      - version
      additionalProperties: true
    DiceSeen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - dice_seen
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        round:
          type: integer
        dice:
          type:
          - array
          - 'null'
          description: Only for the seat that looked.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        reveal_at:
          type: string
          format: date-time
      required:
      - at
      - by
      - dice
      - reveal_at
      - round
      - seat
      - type
      - version
      additionalProperties: true
    EarlierHolder:
      type: object
      properties:
        name:
          type: string
        until_version:
          type: integer
          description: The version at which the seat was handed over. Earlier moves are theirs.
      required:
      - name
      - until_version
      additionalProperties: true
    Event:
      description: A later release may add others. Ignore a `type` that you do not know.
      oneOf:
      - $ref: '#/components/schemas/TableCreated'
      - $ref: '#/components/schemas/SeatTaken'
      - $ref: '#/components/schemas/NonceAdded'
      - $ref: '#/components/schemas/SeatLeft'
      - $ref: '#/components/schemas/HostChanged'
      - $ref: '#/components/schemas/HostShared'
      - $ref: '#/components/schemas/StartPlanned'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/StandInStarted'
      - $ref: '#/components/schemas/SeatReturned'
      - $ref: '#/components/schemas/SeatHandedOver'
      - $ref: '#/components/schemas/AutoPlaySet'
      - $ref: '#/components/schemas/SeatResigned'
      - $ref: '#/components/schemas/TakebackAsked'
      - $ref: '#/components/schemas/TakebackAgreed'
      - $ref: '#/components/schemas/TakebackRefused'
      - $ref: '#/components/schemas/MovesTakenBack'
      - $ref: '#/components/schemas/HolidaySet'
      - $ref: '#/components/schemas/TimeGiven'
      - $ref: '#/components/schemas/PlayEnded'
      - $ref: '#/components/schemas/GameScored'
      - $ref: '#/components/schemas/TableAbandoned'
      - $ref: '#/components/schemas/RematchMade'
      - $ref: '#/components/schemas/TilesLaid'
      - $ref: '#/components/schemas/DiceRolled'
      - $ref: '#/components/schemas/DiceHidden'
      - $ref: '#/components/schemas/DiceSeen'
      - $ref: '#/components/schemas/TileGrabbed'
      - $ref: '#/components/schemas/GrabMissed'
      - $ref: '#/components/schemas/LookInterrupted'
      - $ref: '#/components/schemas/RoundSettled'
      - $ref: '#/components/schemas/TilesDrawn'
      - $ref: '#/components/schemas/TileSlid'
      - $ref: '#/components/schemas/FigureClaimed'
      - $ref: '#/components/schemas/ClaimPassed'
      - $ref: '#/components/schemas/CardsDealt'
      - $ref: '#/components/schemas/CardPlayed'
      - $ref: '#/components/schemas/TrickWon'
      - $ref: '#/components/schemas/AdvanceChosen'
      - $ref: '#/components/schemas/PushChosen'
      - $ref: '#/components/schemas/PawnMoved'
      - $ref: '#/components/schemas/ColourPlaced'
      - $ref: '#/components/schemas/ColoursSwapped'
      discriminator:
        propertyName: type
        mapping:
          table_created: '#/components/schemas/TableCreated'
          seat_taken: '#/components/schemas/SeatTaken'
          nonce_added: '#/components/schemas/NonceAdded'
          seat_left: '#/components/schemas/SeatLeft'
          host_changed: '#/components/schemas/HostChanged'
          host_shared: '#/components/schemas/HostShared'
          start_planned: '#/components/schemas/StartPlanned'
          game_started: '#/components/schemas/GameStarted'
          stand_in_started: '#/components/schemas/StandInStarted'
          seat_returned: '#/components/schemas/SeatReturned'
          seat_handed_over: '#/components/schemas/SeatHandedOver'
          auto_play_set: '#/components/schemas/AutoPlaySet'
          seat_resigned: '#/components/schemas/SeatResigned'
          takeback_asked: '#/components/schemas/TakebackAsked'
          takeback_agreed: '#/components/schemas/TakebackAgreed'
          takeback_refused: '#/components/schemas/TakebackRefused'
          moves_taken_back: '#/components/schemas/MovesTakenBack'
          holiday_set: '#/components/schemas/HolidaySet'
          time_given: '#/components/schemas/TimeGiven'
          play_ended: '#/components/schemas/PlayEnded'
          game_scored: '#/components/schemas/GameScored'
          table_abandoned: '#/components/schemas/TableAbandoned'
          rematch_made: '#/components/schemas/RematchMade'
          tiles_laid: '#/components/schemas/TilesLaid'
          dice_rolled: '#/components/schemas/DiceRolled'
          dice_hidden: '#/components/schemas/DiceHidden'
          dice_seen: '#/components/schemas/DiceSeen'
          tile_grabbed: '#/components/schemas/TileGrabbed'
          grab_missed: '#/components/schemas/GrabMissed'
          look_interrupted: '#/components/schemas/LookInterrupted'
          round_settled: '#/components/schemas/RoundSettled'
          tiles_drawn: '#/components/schemas/TilesDrawn'
          tile_slid: '#/components/schemas/TileSlid'
          figure_claimed: '#/components/schemas/FigureClaimed'
          claim_passed: '#/components/schemas/ClaimPassed'
          cards_dealt: '#/components/schemas/CardsDealt'
          card_played: '#/components/schemas/CardPlayed'
          trick_won: '#/components/schemas/TrickWon'
          advance_chosen: '#/components/schemas/AdvanceChosen'
          push_chosen: '#/components/schemas/PushChosen'
          pawn_moved: '#/components/schemas/PawnMoved'
          colour_placed: '#/components/schemas/ColourPlaced'
          colours_swapped: '#/components/schemas/ColoursSwapped'
    Events:
      type: object
      properties:
        events:
          type: array
          description: In order and without gaps. What the viewer may not know is null.
          items:
            $ref: '#/components/schemas/Event'
        more:
          type: boolean
          description: Whether to ask again, after the last of these.
      required:
      - events
      - more
      additionalProperties: true
      examples:
      - events:
        - version: 10
          type: trick_won
          at: '2027-01-15T08:00:03.702Z'
          seat: 2
          cards:
          - seat: 0
            card: orange-1
          - seat: 1
            card: orange-6
          - seat: 2
            card: victory
        - version: 11
          type: pawn_moved
          at: '2027-01-15T08:00:03.702Z'
          seat: 2
          from_square: 0
          to_square: 1
        more: false
    Fact:
      description: One line of the position.
      type: object
      properties:
        heading:
          type:
          - string
          - 'null'
          description: Null for a line in the game's own words.
        rows:
          type: array
          description: One row, or those of a grid. A seat's secret row is null.
          items:
            type:
            - array
            - 'null'
            items:
              type: string
        by_seat:
          type: boolean
          description: Whether there is a row for each seat.
        own:
          type: boolean
          description: Whether it tells you more than it tells a spectator.
      required:
      - by_seat
      - heading
      - own
      - rows
      additionalProperties: true
    FigureClaimed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - figure_claimed
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        hold:
          type: integer
      required:
      - at
      - by
      - colour
      - hold
      - seat
      - type
      - version
      additionalProperties: true
    Figures:
      type: object
      properties:
        figures:
          type: array
          items:
            $ref: '#/components/schemas/GameFigures'
      required:
      - figures
      additionalProperties: true
    Finding:
      type: object
      properties:
        name:
          type: string
          examples:
          - address
          - https
          - workers
          - backup
          - disk
          - store
          - versions
        ok:
          type: boolean
        detail:
          type: string
          description: In English, as the remedy is.
        remedy:
          type:
          - string
          - 'null'
      required:
      - detail
      - name
      - ok
      - remedy
      additionalProperties: true
    Findings:
      type: object
      properties:
        checks:
          type: array
          items:
            $ref: '#/components/schemas/Finding'
      required:
      - checks
      additionalProperties: true
    FoundPlayer:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        seen_at:
          type: string
          format: date-time
        open_tables:
          type: integer
        owned_tables:
          type: integer
        guest_of:
          type:
          - string
          - 'null'
        program:
          type: boolean
        owner:
          type: boolean
          description: Of the server.
      required:
      - guest_of
      - id
      - name
      - open_tables
      - owned_tables
      - owner
      - program
      - seen_at
      additionalProperties: true
    FoundPlayers:
      type: object
      properties:
        players:
          type: array
          items:
            $ref: '#/components/schemas/FoundPlayer'
      required:
      - players
      additionalProperties: true
    FoundRoom:
      type: object
      properties:
        id:
          type: string
        code:
          type:
          - string
          - 'null'
        name:
          type:
          - string
          - 'null'
        used_at:
          type: string
          format: date-time
        members:
          type: integer
        owner_id:
          type:
          - string
          - 'null'
        owner:
          type:
          - string
          - 'null'
          description: The name of the player who answers for it.
      required:
      - code
      - id
      - members
      - name
      - owner
      - owner_id
      - used_at
      additionalProperties: true
    FoundRooms:
      type: object
      properties:
        rooms:
          type: array
          items:
            $ref: '#/components/schemas/FoundRoom'
      required:
      - rooms
      additionalProperties: true
    FoundTable:
      type: object
      properties:
        id:
          type: string
        code:
          type:
          - string
          - 'null'
        game:
          type:
          - string
          - 'null'
        status:
          type: string
          description: A table's status, `damaged`, or `not_installed` if its game is missing.
        players:
          type: array
          items:
            type: string
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        owner_id:
          type:
          - string
          - 'null'
      required:
      - code
      - ended_at
      - game
      - id
      - owner_id
      - players
      - status
      additionalProperties: true
    FoundTables:
      type: object
      properties:
        tables:
          type: array
          items:
            $ref: '#/components/schemas/FoundTable'
      required:
      - tables
      additionalProperties: true
    Game:
      type: object
      properties:
        id:
          type: string
          examples:
          - horses
          - kraby
          - victory
        name:
          type: string
        min_players:
          type: integer
        max_players:
          type: integer
        can:
          type: array
          description: What it supports.
          items:
            type: string
            examples:
            - hints
            - handicaps
            - takebacks
            - race
            - review
            - lesson
        tagline:
          type: string
          description: A sentence about it, if its package has one.
        assets:
          type: array
          description: Its package's files, if any. Each is at `/games/ID/NAME`.
          items:
            type: string
      required:
      - can
      - id
      - max_players
      - min_players
      - name
      additionalProperties: true
    GameFigures:
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        practice:
          type: boolean
          description: Whether you were alone with built-in bots.
        played:
          type: integer
        won:
          type: integer
        best_ms:
          type:
          - integer
          - 'null'
          description: In a race, your quickest right grab.
      required:
      - best_ms
      - game
      - played
      - practice
      - won
      additionalProperties: true
    GameScored:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - game_scored
        result:
          $ref: '#/components/schemas/Result'
      required:
      - at
      - result
      - type
      - version
      additionalProperties: true
    GameStarted:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - game_started
        rules_revision:
          type: integer
        players:
          type: integer
        first_seat:
          type: integer
        first_seat_drawn:
          type: boolean
        handicaps_ms:
          type: array
          items:
            type: integer
      required:
      - at
      - first_seat
      - first_seat_drawn
      - handicaps_ms
      - players
      - rules_revision
      - type
      - version
      additionalProperties: true
    GameWords:
      type: object
      properties:
        words:
          type: object
          description: By key.
          additionalProperties:
            type: string
      required:
      - words
      additionalProperties: true
    Games:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - games
      additionalProperties: true
      examples:
      - games:
        - id: kraby
          name: Kraby
          min_players: 2
          max_players: 4
          can:
          - hints
          - takebacks
          - review
          - lesson
    Grab:
      type: object
      properties:
        seat:
          type: integer
        tile:
          type: string
        ms:
          type: integer
          description: The counted time, handicap included.
      required:
      - ms
      - seat
      - tile
      additionalProperties: true
    GrabMissed:
      description: A seat ran out of time to look or to grab, at the async pace.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - grab_missed
        seat:
          type: integer
        round:
          type: integer
        by:
          type: string
          examples:
          - deadline
          description: Present when it was the turn's deadline.
      required:
      - at
      - round
      - seat
      - type
      - version
      additionalProperties: true
    GrabMove:
      description: 'Horses: use this round''s one grab.'
      type: object
      properties:
        type:
          type: string
          enum:
          - grab
        round:
          type: integer
          minimum: 0
          maximum: 9007199254740991
        tile:
          type: string
          enum:
          - blue
          - blue-green
          - blue-orange
          - blue-purple
          - blue-red
          - blue-yellow
          - green
          - green-orange
          - green-purple
          - green-red
          - green-yellow
          - orange
          - orange-purple
          - orange-red
          - orange-yellow
          - purple
          - purple-red
          - purple-yellow
          - red
          - red-yellow
          - yellow
          - rosette-1
          - rosette-2
          - rosette-3
          - rosette-4
          - rosette-5
        reaction_ms:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          description: From showing the dice to the touch.
      required:
      - round
      - tile
      - type
      additionalProperties: true
      examples:
      - type: grab
        round: 1
        tile: red
    Guest:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        token:
          type: string
          description: It holds this device's own token, and is good for as long as that is.
      required:
      - avatar
      - id
      - name
      - token
      additionalProperties: true
    GuestSeat:
      type: object
      properties:
        seat:
          type: integer
        player:
          type: string
      required:
      - player
      - seat
      additionalProperties: true
    Guests:
      type: object
      properties:
        guests:
          type: array
          items:
            $ref: '#/components/schemas/Guest'
      required:
      - guests
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
      required:
      - status
      additionalProperties: true
    Hint:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        reason:
          $ref: '#/components/schemas/Reason'
      required:
      - move
      - reason
      additionalProperties: true
      examples:
      - move:
          type: play
          card: purple-3
        reason:
          code: only_card
          params:
            card: purple-3
          text: Purple-3 is the only card that you may play.
    HolidaySet:
      description: The seat's clock is stopped from now on.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - holiday_set
        seat:
          type: integer
        until:
          type: string
          format: date-time
          description: Now, for a holiday that is ended.
      required:
      - at
      - seat
      - type
      - until
      - version
      additionalProperties: true
    HorsesResult:
      type: object
      properties:
        winners:
          type: array
          description: Seats. A tie is shared.
          items:
            type: integer
        scores:
          type: array
          description: By seat.
          items:
            type: integer
        game:
          type: string
          enum:
          - horses
        horses:
          type: array
          description: How many, by seat.
          items:
            type: integer
        rosettes:
          type: array
          description: Their numbers, by seat.
          items:
            type: array
            items:
              type: integer
      required:
      - game
      - horses
      - rosettes
      - scores
      - winners
      additionalProperties: true
      examples:
      - game: horses
        winners:
        - 0
        scores:
        - 17
        - 0
        horses:
        - 12
        - 0
        rosettes:
        - - 1
          - 2
          - 3
          - 4
          - 5
        - []
    HorsesRound:
      type: object
      properties:
        round:
          type: integer
        dice:
          type: array
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        target:
          type: string
          description: The tile that was right.
        winner:
          type:
          - integer
          - 'null'
        grabs:
          type: array
          description: In order of arrival.
          items:
            $ref: '#/components/schemas/Grab'
        stolen:
          anyOf:
          - $ref: '#/components/schemas/StolenHorse'
          - type: 'null'
        handicaps_ms:
          type: array
          description: 'With `even_up`: those that counted in this round, by seat.'
          items:
            type: integer
      required:
      - dice
      - grabs
      - round
      - stolen
      - target
      - winner
      additionalProperties: true
    HorsesState:
      type: object
      properties:
        game:
          type: string
          enum:
          - horses
        round:
          type: integer
          description: From 1, rising as each round settles.
        phase:
          type: string
          enum:
          - roll
          - grab
        roller:
          type: integer
        dice:
          type:
          - array
          - 'null'
          description: Null until the roll or, at the async pace, your look.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        reveal_at:
          type:
          - string
          - 'null'
          description: When to show the dice.
          format: date-time
        closes_at:
          type:
          - string
          - 'null'
          description: When your time to grab is up.
          format: date-time
        layout:
          type: array
          description: All 26 tiles in their places.
          items:
            type: string
        middle:
          type: array
          description: The tiles that are still there.
          items:
            type: string
        won:
          type: array
          description: Tiles by seat.
          items:
            type: array
            items:
              type: string
        grabbed:
          type: array
          description: The seats that are done with this round.
          items:
            type: integer
        last_round:
          anyOf:
          - $ref: '#/components/schemas/HorsesRound'
          - type: 'null'
      required:
      - closes_at
      - dice
      - game
      - grabbed
      - last_round
      - layout
      - middle
      - phase
      - reveal_at
      - roller
      - round
      - won
      additionalProperties: true
      examples:
      - game: horses
        round: 3
        phase: roll
        roller: 0
        dice: null
        reveal_at: null
        closes_at: null
        layout:
        - blue-orange
        - purple
        - blue-yellow
        - blue-green
        - rosette-4
        - rosette-2
        - orange-purple
        - rosette-3
        - green-purple
        - orange-yellow
        - red-yellow
        - blue-purple
        - orange
        - green
        - yellow
        - rosette-1
        - blue
        - red
        - rosette-5
        - green-yellow
        - purple-red
        - green-red
        - purple-yellow
        - orange-red
        - blue-red
        - green-orange
        middle:
        - blue-orange
        - purple
        - blue-yellow
        - blue-green
        - rosette-4
        - rosette-2
        - orange-purple
        - rosette-3
        - orange-yellow
        - red-yellow
        - blue-purple
        - orange
        - green
        - yellow
        - rosette-1
        - blue
        - rosette-5
        - green-yellow
        - purple-red
        - green-red
        - purple-yellow
        - orange-red
        - blue-red
        - green-orange
        won:
        - - red
          - green-purple
        - []
        grabbed: []
        last_round:
          round: 2
          dice:
          - purple
          - green
          target: green-purple
          winner: 0
          grabs:
          - seat: 0
            tile: green-purple
            ms: 434
          stolen: null
    HostChanged:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - host_changed
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    HostShared:
      description: The seat's player has the host's powers too.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - host_shared
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    Imports:
      type: object
      properties:
        tables:
          type: array
          description: The latest to be imported comes first.
          items:
            $ref: '#/components/schemas/TableSummary'
      required:
      - tables
      additionalProperties: true
    InboxItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - inbox
        invitations:
          type: array
          description: The ids of all that wait for you.
          items:
            type: string
        unread:
          type: object
          description: How many messages you have not read, by table id.
          additionalProperties:
            type: integer
      required:
      - invitations
      - type
      - unread
      additionalProperties: true
    Invitation:
      type: object
      properties:
        id:
          type: string
        table_id:
          type: string
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        from:
          $ref: '#/components/schemas/Profile'
        to:
          $ref: '#/components/schemas/Profile'
        at:
          type: string
          format: date-time
        declined:
          type: boolean
      required:
      - at
      - declined
      - from
      - game
      - id
      - table_id
      - to
      additionalProperties: true
    InvitationItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - invitation
        invitation:
          $ref: '#/components/schemas/Invitation'
      required:
      - invitation
      - type
      additionalProperties: true
    InvitationNews:
      type: object
      properties:
        table_id:
          type: string
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        version:
          type: integer
          description: The table's version when this happened.
        seat:
          type:
          - integer
          - 'null'
          description: Yours, or for a room's webhook the one whose turn it is. Otherwise null.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        room_id:
          type: string
          description: Only for a room's webhook.
        invitation_id:
          type: string
      required:
      - deadline
      - game
      - invitation_id
      - seat
      - table_id
      - version
      additionalProperties: true
    InvitationReceived:
      description: |-
        You are invited to a table.

        Sit down to accept.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/InvitationNews'
        type:
          type: string
          enum:
          - invitation.received
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    Invitations:
      type: object
      properties:
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - invitations
      additionalProperties: true
    InvitedItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - invited
        invitations:
          type: array
          description: Those to this lobby, for its host and its players.
          items:
            $ref: '#/components/schemas/Invitation'
        removed:
          type: array
          description: Who needs the host's invitation to sit down again, if anybody.
          items:
            $ref: '#/components/schemas/Profile'
      required:
      - invitations
      - type
      additionalProperties: true
    Item:
      description: A later release may add others. Ignore a `type` that you do not know.
      oneOf:
      - $ref: '#/components/schemas/InboxItem'
      - $ref: '#/components/schemas/InvitationItem'
      - $ref: '#/components/schemas/InvitedItem'
      - $ref: '#/components/schemas/MessageItem'
      - $ref: '#/components/schemas/NudgesItem'
      - $ref: '#/components/schemas/PresenceItem'
      - $ref: '#/components/schemas/RemovedItem'
      - $ref: '#/components/schemas/ResetItem'
      - $ref: '#/components/schemas/RoomItem'
      - $ref: '#/components/schemas/SentItem'
      - $ref: '#/components/schemas/SignInRequestsItem'
      - $ref: '#/components/schemas/SignedInByOwnerItem'
      - $ref: '#/components/schemas/TableItem'
      discriminator:
        propertyName: type
        mapping:
          inbox: '#/components/schemas/InboxItem'
          invitation: '#/components/schemas/InvitationItem'
          invited: '#/components/schemas/InvitedItem'
          message: '#/components/schemas/MessageItem'
          nudges: '#/components/schemas/NudgesItem'
          presence: '#/components/schemas/PresenceItem'
          removed: '#/components/schemas/RemovedItem'
          reset: '#/components/schemas/ResetItem'
          room: '#/components/schemas/RoomItem'
          sent: '#/components/schemas/SentItem'
          sign_in_requests: '#/components/schemas/SignInRequestsItem'
          signed_in_by_owner: '#/components/schemas/SignedInByOwnerItem'
          table: '#/components/schemas/TableItem'
    KrabyGroup:
      type: object
      properties:
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        cells:
          type: array
          items:
            type: array
            items:
              type: integer
        points:
          type: integer
      required:
      - cells
      - colour
      - points
      additionalProperties: true
    KrabyHold:
      type: object
      properties:
        hold:
          type: integer
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        value:
          type: integer
        points:
          type: integer
      required:
      - colour
      - hold
      - points
      - value
      additionalProperties: true
    KrabyResult:
      type: object
      properties:
        winners:
          type: array
          description: Seats. A tie is shared.
          items:
            type: integer
        scores:
          type: array
          description: By seat.
          items:
            type: integer
        game:
          type: string
          enum:
          - kraby
        values:
          type: object
          description: By colour.
          additionalProperties:
            type: integer
        groups:
          type: array
          items:
            $ref: '#/components/schemas/KrabyGroup'
        holds:
          type: array
          description: By seat, the holds that carry a figure.
          items:
            type: array
            items:
              $ref: '#/components/schemas/KrabyHold'
      required:
      - game
      - groups
      - holds
      - scores
      - values
      - winners
      additionalProperties: true
    KrabySlide:
      type: object
      properties:
        seat:
          type: integer
        side:
          type: string
          enum:
          - top
          - bottom
          - left
          - right
        line:
          type: integer
        cell:
          type: array
          description: Row and column.
          items:
            type: integer
      required:
      - cell
      - line
      - seat
      - side
      additionalProperties: true
    KrabyState:
      type: object
      properties:
        game:
          type: string
          enum:
          - kraby
        size:
          type: integer
        board:
          type: array
          description: 'Rows from the top, cells from the left: null, `island` or a colour.'
          items:
            type: array
            items:
              type:
              - string
              - 'null'
        phase:
          type: string
          enum:
          - slide
          - claim
        hand:
          type:
          - array
          - 'null'
          description: Null for a spectator.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - pink
            - yellow
        hand_sizes:
          type: array
          description: By seat.
          items:
            type: integer
        bag:
          type: integer
        holds:
          type: array
          description: By seat, the colours in x1, x2 and x3.
          items:
            type: array
            items:
              type:
              - string
              - 'null'
        claims_each:
          type: integer
        figures:
          type: object
          description: How many are left, by colour.
          additionalProperties:
            type: integer
        values:
          type: object
          description: By colour, as the board stands.
          additionalProperties:
            type: integer
        last_slide:
          anyOf:
          - $ref: '#/components/schemas/KrabySlide'
          - type: 'null'
      required:
      - bag
      - board
      - claims_each
      - figures
      - game
      - hand
      - hand_sizes
      - holds
      - last_slide
      - phase
      - size
      - values
      additionalProperties: true
      examples:
      - game: kraby
        size: 9
        board:
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - island
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - green
          - blue
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        - - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        phase: slide
        hand:
        - green
        - green
        - green
        - green
        - orange
        - pink
        hand_sizes:
        - 6
        - 6
        bag: 66
        holds:
        - - null
          - null
          - pink
        - - null
          - null
          - blue
        claims_each: 3
        figures:
          blue: 2
          green: 3
          orange: 3
          pink: 2
        values:
          blue: -1
          green: -1
          orange: 0
          pink: 0
        last_slide:
          seat: 1
          side: left
          line: 5
          cell:
          - 5
          - 3
    LabelledMove:
      type: object
      properties:
        label:
          type: string
        move:
          $ref: '#/components/schemas/Move'
      required:
      - label
      - move
      additionalProperties: true
    Lesson:
      type: object
      properties:
        steps:
          type: array
          description: Set positions for the app. Their form may change with any release.
          items:
            type: object
            additionalProperties: {}
      required:
      - steps
      additionalProperties: true
    ListedProgram:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        games:
          type: array
          items:
            type: string
            examples:
            - horses
            - kraby
            - victory
        online:
          type: boolean
          description: Whether it has made a request, or had a feed open, in the last three minutes.
      required:
      - avatar
      - games
      - id
      - name
      - online
      additionalProperties: true
    LookInterrupted:
      description: The server was off after a seat's look. It may look again, or send the grab that it made meanwhile.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - look_interrupted
        seat:
          type: integer
        round:
          type: integer
      required:
      - at
      - round
      - seat
      - type
      - version
      additionalProperties: true
    LookMove:
      description: 'Horses, async: be shown this round''s dice, 800 ms from now.'
      type: object
      properties:
        type:
          type: string
          enum:
          - look
      required:
      - type
      additionalProperties: true
    MadeSignInRequest:
      type: object
      properties:
        id:
          type: string
        number:
          type: string
          description: The owners see it too, and so can tell this request from another's.
        status:
          type: string
          examples:
          - waiting
          - approved
          - refused
        owner_here:
          type: boolean
          description: Whether an owner has been seen in the last three minutes.
        token:
          type: string
          description: It is the player's once the request is approved. It is shown this once.
      required:
      - id
      - number
      - owner_here
      - status
      - token
      additionalProperties: true
    Meeting:
      type: object
      properties:
        id:
          type: string
          description: The table's.
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        ended_at:
          type: string
          format: date-time
        outcome:
          type: string
          examples:
          - ahead
          - behind
          - level
        score:
          type: integer
        rival_score:
          type: integer
        resigned:
          type: boolean
          description: Whether you resigned.
        rival_resigned:
          type: boolean
      required:
      - ended_at
      - game
      - id
      - outcome
      - resigned
      - rival_resigned
      - rival_score
      - score
      additionalProperties: true
    Member:
      type: object
      properties:
        id:
          type: string
          description: For a person, their player id.
        name:
          type: string
          description: 'A built-in bot is named by its `bot_number`: Robo, Pixel and so on.'
        namesake:
          type:
          - integer
          - 'null'
          description: Tells apart those whose names look the same. It stays when one leaves.
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
        bot_number:
          type:
          - integer
          - 'null'
          description: Tells the room's bots apart, so that each can keep a name and a face.
        guest:
          type: boolean
          description: Whether they play on another player's phone.
        program:
          type: boolean
          description: Whether it is an outside program.
        host:
          type: boolean
        here:
          type: boolean
          description: Whether their phone has had the room or one of its tables open, or asked about them, in the
            last three minutes. A bot is always here, and a program while it is online.
        playing:
          type: boolean
          description: False while they sit out.
        one_game:
          type: boolean
          description: Whether they sit out for one game only.
        spare:
          type:
          - string
          - 'null'
          description: The player who takes their seats, since one was handed over.
        vote:
          type:
          - string
          - 'null'
          examples:
          - horses
          - kraby
          - victory
      required:
      - avatar
      - bot
      - bot_number
      - guest
      - here
      - host
      - id
      - name
      - namesake
      - one_game
      - playing
      - program
      - spare
      - vote
      additionalProperties: true
    MemberChange:
      type: object
      properties:
        playing:
          type: boolean
          description: False to sit out, which also gives up a seat in a lobby.
        one_game:
          type: boolean
          description: 'With `playing: false`: they play again once a round has begun without them.'
        series_id:
          type: string
          description: 'With `playing`: it holds for this running series alone.'
        host:
          type: boolean
        vote:
          type:
          - string
          - 'null'
          enum:
          - horses
          - kraby
          - victory
          - null
          description: Your own, while the room is voting.
      additionalProperties: false
    Message:
      type: object
      properties:
        id:
          type: string
        seat:
          type:
          - integer
          - 'null'
          description: Its writer's. Null if they have left the lobby.
        name:
          type: string
        player:
          type:
          - string
          - 'null'
          description: Its writer's id, by which they can be blocked. Null for a spectator.
        at:
          type: string
          format: date-time
        reaction:
          type:
          - string
          - 'null'
          examples:
          - wave
          - laugh
          - wow
          - clap
          - oops
          - good_game
        text:
          type:
          - string
          - 'null'
      required:
      - at
      - id
      - name
      - player
      - reaction
      - seat
      - text
      additionalProperties: true
    MessageItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - message
        message:
          $ref: '#/components/schemas/Message'
      required:
      - message
      - type
      additionalProperties: true
    Messages:
      type: object
      properties:
        messages:
          type: array
          description: The oldest first.
          items:
            $ref: '#/components/schemas/Message'
        next:
          type:
          - string
          - 'null'
          description: Send it back as `cursor` for the next page.
        muted:
          type: boolean
      required:
      - messages
      - muted
      - next
      additionalProperties: true
    Move:
      description: A later release may add others. Ignore a `type` that you do not know.
      oneOf:
      - $ref: '#/components/schemas/RollMove'
      - $ref: '#/components/schemas/LookMove'
      - $ref: '#/components/schemas/GrabMove'
      - $ref: '#/components/schemas/SlideMove'
      - $ref: '#/components/schemas/ClaimMove'
      - $ref: '#/components/schemas/PassMove'
      - $ref: '#/components/schemas/PlayMove'
      - $ref: '#/components/schemas/AdvanceMove'
      - $ref: '#/components/schemas/PushMove'
      - $ref: '#/components/schemas/PlaceMove'
      - $ref: '#/components/schemas/SwapMove'
      discriminator:
        propertyName: type
        mapping:
          roll: '#/components/schemas/RollMove'
          look: '#/components/schemas/LookMove'
          grab: '#/components/schemas/GrabMove'
          slide: '#/components/schemas/SlideMove'
          claim: '#/components/schemas/ClaimMove'
          pass: '#/components/schemas/PassMove'
          play: '#/components/schemas/PlayMove'
          advance: '#/components/schemas/AdvanceMove'
          push: '#/components/schemas/PushMove'
          place: '#/components/schemas/PlaceMove'
          swap: '#/components/schemas/SwapMove'
    MovesTakenBack:
      description: The game is again as it was at `to_version`. Later moves stay in the log, but do not count.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - moves_taken_back
        seat:
          type: integer
        to_version:
          type: integer
      required:
      - at
      - seat
      - to_version
      - type
      - version
      additionalProperties: true
    Muting:
      type: object
      properties:
        muted:
          type: boolean
          description: True for no push and no unread mark from this table.
      required:
      - muted
      additionalProperties: false
    MyTables:
      type: object
      properties:
        tables:
          type: array
          description: Those that wait for you, nearest deadline first; other open ones; then the rest, last ended
            first.
          items:
            $ref: '#/components/schemas/TableSummary'
        not_installed:
          type: array
          description: Open tables whose game has been uninstalled. They come back with it.
          items:
            $ref: '#/components/schemas/WaitingTable'
        next:
          type:
          - string
          - 'null'
          description: Send it back as `cursor` for the next page.
        wins:
          type: array
          items:
            $ref: '#/components/schemas/Wins'
      required:
      - next
      - not_installed
      - tables
      - wins
      additionalProperties: true
      examples:
      - tables:
        - id: id5esqyygdzs6jdp2mgc5ezs
          code: QFQK6
          game: victory
          status: playing
          pace: live
          version: 35
          you: 0
          your_turn: true
          to_act:
          - 0
          won: null
          guests: []
          places: null
          scores: null
          ended_at: null
          unread: 0
          deadline: null
          seats:
          - seat: 0
            name: Ala
            player: null
            avatar: null
            bot: null
            bot_number: null
            stand_in: false
            left: false
            resigned: false
            program: false
            away_until: null
            mostly_bot: false
            uncounted: false
            earlier: []
            auto_play: false
            deleted: false
          - seat: 1
            name: Bo
            player: null
            avatar: null
            bot: null
            bot_number: null
            stand_in: false
            left: false
            resigned: false
            program: false
            away_until: null
            mostly_bot: false
            uncounted: false
            earlier: []
            auto_play: false
            deleted: false
          - seat: 2
            name: Cy
            player: null
            avatar: null
            bot: null
            bot_number: null
            stand_in: false
            left: false
            resigned: false
            program: false
            away_until: null
            mostly_bot: false
            uncounted: false
            earlier: []
            auto_play: false
            deleted: false
        not_installed: []
        next: null
        wins:
        - game: kraby
          played: 4
          won: 3
    Namesake:
      type: object
      properties:
        key:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        here:
          type: boolean
          description: Whether they have been there in the last three minutes.
      required:
      - avatar
      - here
      - key
      - name
      additionalProperties: true
    Namesakes:
      type: object
      properties:
        namesakes:
          type: array
          items:
            $ref: '#/components/schemas/Namesake'
      required:
      - namesakes
      additionalProperties: true
    NewBoxResult:
      type: object
      properties:
        game:
          type: string
          description: 1 to 100 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        scores:
          type: array
          minItems: 2
          maxItems: 64
          items:
            $ref: '#/components/schemas/NewBoxScore'
        lowest_wins:
          type: boolean
          description: By default `false`.
        replaces:
          type:
          - string
          - 'null'
          description: The id of a result that this corrects, in whichever series.
      required:
      - game
      - scores
      additionalProperties: false
    NewBoxScore:
      type: object
      properties:
        member:
          type: string
        score:
          type: number
      required:
      - member
      - score
      additionalProperties: false
    NewGuest:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        avatar:
          type:
          - string
          - 'null'
          enum:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
          - null
          description: A picture.
        token:
          type: string
          description: 'Instead of a name: the token of a player who becomes your guest, and loses their devices.'
      additionalProperties: false
    NewMember:
      description: With no field, you join.
      type: object
      properties:
        bot:
          type:
          - string
          - 'null'
          enum:
          - easy
          - medium
          - hard
          - null
          description: 'From a host: add a bot of this level.'
        player:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
          description: 'From a host: add a listed program, a guest of yours, or somebody who was removed.'
        screen:
          type: boolean
          description: True to come in as a screen, which still sees the room once it is closed. By default `false`.
      additionalProperties: false
    NewMessage:
      description: Either a text or a reaction.
      type: object
      properties:
        reaction:
          type: string
          enum:
          - wave
          - laugh
          - wow
          - clap
          - oops
          - good_game
        text:
          type: string
          minLength: 1
          maxLength: 500
          description: Only ever shown as text.
      additionalProperties: false
    NewMove:
      type: object
      properties:
        move:
          description: One of `legal_moves`, or its label from `/text` in any letter case.
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: string
        version:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          description: The version that you saw.
      required:
      - move
      additionalProperties: false
      examples:
      - move:
          type: slide
          colour: blue
          side: bottom
          line: 4
        version: 6
    NewName:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        avatar:
          type:
          - string
          - 'null'
          enum:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
          - null
          description: A picture.
        secret:
          type:
          - string
          - 'null'
          pattern: ^(?![0-9A-Fa-f-]{0,31}$)[!-~]{22,256}$
          description: 128 random bits or more, as hex or base64. The same secret gives the same player and token
            again.
        invitation:
          type:
          - string
          - 'null'
          maxLength: 256
          description: 'For a server that is by invitation: the code of a lobby, of an open room, of a seat''s handover
            or from an owner, or another player''s token. An open server ignores it.'
      required:
      - name
      additionalProperties: false
      examples:
      - name: Ala
    NewOptions:
      type: object
      properties:
        pace:
          type: string
          enum:
          - live
          - async
          description: By default `"live"`.
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31536000
          description: The time for each decision. By default none when live, and three days when async.
        bot_delay_ms:
          type: integer
          minimum: 0
          maximum: 86400000
          description: The least time that a bot's turn takes. By default `700`.
        bot_think_ms:
          type: integer
          minimum: 10
          maximum: 2000
          description: The most that a bot searches. By default `700`.
        hints:
          type: boolean
          description: By default `false`.
        takebacks:
          type: boolean
          description: Whether moves can be taken back. False by default, and not in a race.
        start_when_answered:
          type: boolean
          description: Whether the game starts once its invitations are answered. False by default.
        even_up:
          type: boolean
          description: Horses only. After each round, handicaps slow whoever is ahead.
        track:
          description: Victory only.
          $ref: '#/components/schemas/TrackOption'
      additionalProperties: false
    NewParcel:
      type: object
      properties:
        content:
          type: string
          description: Whatever is to be carried.
      required:
      - content
      additionalProperties: false
    NewPlayerName:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
      required:
      - name
      additionalProperties: false
    NewProgram:
      type: object
      properties:
        games:
          type: array
          minItems: 1
          maxItems: 20
          description: Those that it plays.
          items:
            type: string
            enum:
            - horses
            - kraby
            - victory
        listed:
          type: boolean
          description: Whether anybody may find and invite it. By default `false`.
      required:
      - games
      additionalProperties: false
    NewPushSubscription:
      description: What a browser's `PushSubscription.toJSON()` gives, and a language.
      type: object
      properties:
        endpoint:
          type: string
          maxLength: 2048
          description: The push service's public `https` address.
          format: uri
        expirationTime:
          type:
          - number
          - 'null'
          description: Ignored.
        keys:
          $ref: '#/components/schemas/BrowserKeys'
        language:
          type:
          - string
          - 'null'
          maxLength: 35
          description: A language tag, by default from `Accept-Language`. Any but en, es, pl and sv gets English.
      required:
      - endpoint
      - keys
      additionalProperties: false
      examples:
      - endpoint: https://push.example/send/f3Hq9
        expirationTime: null
        keys:
          p256dh: BIc_vS76Pot5jF8GR61t0udQE-_QC-JeKwZRVaNcOQmqxMRTs9EeKvxD27Id8q1JjIKu_AxpmoYZHsxHph9uLs8
          auth: QW4gZXhhbXBsZSBvbmx5Lg
        language: pl
    NewQueuedMove:
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
      required:
      - move
      additionalProperties: false
    NewRoom:
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        join:
          type: boolean
          description: False for a host who only watches, such as a TV. By default `true`.
        table_id:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
          description: A finished table of yours, whose players and host come along. `join` is then not used.
        screen:
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
          description: 'With `table_id`: one of the `screens` in that table''s presence, which comes along too.'
      additionalProperties: false
    NewRoomWebhook:
      type: object
      properties:
        url:
          type: string
          maxLength: 2048
          description: A public `https` or `http` address. Redirects are not followed.
          format: uri
        format:
          type: string
          enum:
          - json
          - ntfy
          - discord
          - slack
          description: All but `json` get a sentence and a link, in that service's shape. By default `"json"`.
        language:
          type:
          - string
          - 'null'
          maxLength: 35
          description: A language tag, by default from `Accept-Language`. Any but en, es, pl and sv gets English.
        types:
          type:
          - array
          - 'null'
          maxItems: 20
          description: By default all. Only turns at tables by turns are posted.
          items:
            type: string
            enum:
            - round.started
            - turn.started
            - table.finished
      required:
      - url
      additionalProperties: false
    NewRound:
      description: What is left out is as the series has it.
      type: object
      properties:
        only_here:
          type: boolean
          description: Deals only those who are here, and seats whoever turns up before the start.
        table_size:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 64
          description: The most at a table.
        game:
          type: string
          enum:
          - horses
          - kraby
          - victory
        options:
          description: By default, those of the series.
          anyOf:
          - $ref: '#/components/schemas/NewOptions'
          - type: 'null'
      required:
      - game
      additionalProperties: false
    NewRoundSeat:
      description: With `member` alone, they get a seat wherever there is room.
      type: object
      properties:
        member:
          type: string
        table_id:
          type: string
          description: A lobby of the round, which may then seat more than `table_size`.
        swap_with:
          type: string
          description: A member at another table, with whom they change places.
      required:
      - member
      additionalProperties: false
    NewSeason:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        best_of:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          description: Only so many of a member's best series count.
      required:
      - name
      additionalProperties: false
    NewSeat:
      type: object
      properties:
        nonce:
          type:
          - string
          - 'null'
          maxLength: 64
          description: Mixed into the game's chance at the start.
        bot:
          type:
          - string
          - 'null'
          enum:
          - easy
          - medium
          - hard
          - null
          description: 'From the host: seat a bot of this level instead.'
      additionalProperties: false
      examples:
      - bot: medium
    NewSeries:
      type: object
      properties:
        only_here:
          type: boolean
          description: Deals only those who are here, and seats whoever turns up before the start.
        table_size:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 64
          description: The most at a table.
        name:
          type:
          - string
          - 'null'
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        games:
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 50
          description: One for each round. Without them it is an evening, whose games are chosen one by one.
          items:
            type: string
            enum:
            - horses
            - kraby
            - victory
        options:
          description: Each game takes those that it has.
          anyOf:
          - $ref: '#/components/schemas/NewOptions'
          - type: 'null'
        pairing:
          type: string
          enum:
          - mix
          - swiss
          description: By default `"mix"`.
      additionalProperties: false
    NewSignInRequest:
      type: object
      properties:
        place:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
          description: The id of a table or of an open room.
        key:
          type: string
          minLength: 1
          maxLength: 64
          description: A namesake's.
      required:
      - key
      - place
      additionalProperties: false
    NewTable:
      type: object
      properties:
        game:
          type: string
          enum:
          - horses
          - kraby
          - victory
        options:
          anyOf:
          - $ref: '#/components/schemas/NewOptions'
          - type: 'null'
        sit:
          type: boolean
          description: False for a host who only watches, such as a TV. By default `true`.
        nonce:
          type:
          - string
          - 'null'
          maxLength: 64
          description: Mixed into the game's chance at the start.
      required:
      - game
      additionalProperties: false
      examples:
      - game: kraby
        options:
          pace: async
          hints: true
    NewWebhook:
      type: object
      properties:
        url:
          type: string
          maxLength: 2048
          description: A public `https` or `http` address. Redirects are not followed.
          format: uri
        format:
          type: string
          enum:
          - json
          - ntfy
          - discord
          - slack
          description: All but `json` get a sentence and a link, in that service's shape. By default `"json"`.
        language:
          type:
          - string
          - 'null'
          maxLength: 35
          description: A language tag, by default from `Accept-Language`. Any but en, es, pl and sv gets English.
        types:
          type:
          - array
          - 'null'
          maxItems: 20
          description: By default `turn.started` and `table.finished`, and for a chat all that is pushed.
          items:
            type: string
            enum:
            - turn.started
            - table.finished
            - invitation.received
            - table.started
            - table.changed
            - table.abandoned
            - seat.lost
      required:
      - url
      additionalProperties: false
      examples:
      - url: https://bot.example/tableside
    News:
      type: object
      properties:
        items:
          type: array
          description: Empty if `wait` ran out.
          items:
            $ref: '#/components/schemas/Item'
        cursor:
          type: string
          description: Send it back to go on from here.
      required:
      - cursor
      - items
      additionalProperties: true
    NonceAdded:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - nonce_added
        seat:
          type: integer
        nonce:
          type:
          - string
          - 'null'
          description: Only in the record.
      required:
      - at
      - nonce
      - seat
      - type
      - version
      additionalProperties: true
    Nothing:
      description: An empty object, or no body at all.
      type: object
      properties: {}
      additionalProperties: false
    Nudge:
      type: object
      properties:
        table_id:
          type: string
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        from:
          $ref: '#/components/schemas/Profile'
        to:
          $ref: '#/components/schemas/Profile'
        at:
          type: string
          format: date-time
      required:
      - at
      - from
      - game
      - table_id
      - to
      additionalProperties: true
    NudgesItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - nudges
        nudges:
          type: array
          description: All that you and your guests have yet to answer with a move.
          items:
            $ref: '#/components/schemas/Nudge'
      required:
      - nudges
      - type
      additionalProperties: true
    Options:
      type: object
      properties:
        pace:
          type: string
          enum:
          - live
          - async
        turn_seconds:
          type:
          - integer
          - 'null'
        bot_delay_ms:
          type: integer
        bot_think_ms:
          type: integer
        hints:
          type: boolean
        takebacks:
          type: boolean
          description: A log or a record leaves it out unless it was given.
        start_when_answered:
          type: boolean
          description: Likewise.
        even_up:
          type: boolean
          description: Horses only.
        track:
          description: Victory only.
          $ref: '#/components/schemas/Track'
      required:
      - bot_delay_ms
      - bot_think_ms
      - hints
      - pace
      - turn_seconds
      additionalProperties: true
    Parcel:
      type: object
      properties:
        content:
          type: string
      required:
      - content
      additionalProperties: true
    ParcelCode:
      type: object
      properties:
        code:
          type: string
      required:
      - code
      additionalProperties: true
    PassMove:
      description: 'Kraby: claim nothing this turn.'
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
      required:
      - type
      additionalProperties: true
    PastRating:
      type: object
      properties:
        at:
          type: string
          format: date-time
        rating:
          type: integer
      required:
      - at
      - rating
      additionalProperties: true
    PawnMoved:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - pawn_moved
        seat:
          type: integer
        from_square:
          type: integer
        to_square:
          type: integer
      required:
      - at
      - from_square
      - seat
      - to_square
      - type
      - version
      additionalProperties: true
    PlaceMove:
      description: 'Victory: put a new colour on top of the scale.'
      type: object
      properties:
        type:
          type: string
          enum:
          - place
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - purple
          - red
          - yellow
      required:
      - colour
      - type
      additionalProperties: true
    Plan:
      type: object
      properties:
        first_seat:
          type:
          - integer
          - 'null'
          description: Null if it is to be drawn.
        handicaps_ms:
          type:
          - array
          - 'null'
          description: By seat. Null in a game that has none.
          items:
            type: integer
      required:
      - first_seat
      - handicaps_ms
      additionalProperties: true
    PlanChange:
      type: object
      properties:
        first_seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          description: Null to have it drawn.
        handicaps_ms:
          type: array
          description: By seat. A null changes nothing.
          items:
            type:
            - integer
            - 'null'
            minimum: 0
            maximum: 20000
      additionalProperties: false
    PlayEnded:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - play_ended
        reason:
          type: string
          examples:
          - resignation
          description: Only if it was not played to its end.
      required:
      - at
      - type
      - version
      additionalProperties: true
    PlayMove:
      description: 'Victory: play a card.'
      type: object
      properties:
        type:
          type: string
          enum:
          - play
        card:
          type: string
          enum:
          - blue-1
          - blue-2
          - blue-3
          - blue-4
          - blue-5
          - blue-6
          - blue-7
          - blue-8
          - blue-9
          - blue-10
          - blue-11
          - green-1
          - green-2
          - green-3
          - green-4
          - green-5
          - green-6
          - green-7
          - green-8
          - green-9
          - green-10
          - green-11
          - orange-1
          - orange-2
          - orange-3
          - orange-4
          - orange-5
          - orange-6
          - orange-7
          - orange-8
          - orange-9
          - orange-10
          - orange-11
          - purple-1
          - purple-2
          - purple-3
          - purple-4
          - purple-5
          - purple-6
          - purple-7
          - purple-8
          - purple-9
          - purple-10
          - purple-11
          - red-1
          - red-2
          - red-3
          - red-4
          - red-5
          - red-6
          - red-7
          - red-8
          - red-9
          - red-10
          - red-11
          - yellow-1
          - yellow-2
          - yellow-3
          - yellow-4
          - yellow-5
          - yellow-6
          - yellow-7
          - yellow-8
          - yellow-9
          - yellow-10
          - yellow-11
          - victory
      required:
      - card
      - type
      additionalProperties: true
      examples:
      - type: play
        card: orange-1
    PlayedCard:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
          enum:
          - blue-1
          - blue-2
          - blue-3
          - blue-4
          - blue-5
          - blue-6
          - blue-7
          - blue-8
          - blue-9
          - blue-10
          - blue-11
          - green-1
          - green-2
          - green-3
          - green-4
          - green-5
          - green-6
          - green-7
          - green-8
          - green-9
          - green-10
          - green-11
          - orange-1
          - orange-2
          - orange-3
          - orange-4
          - orange-5
          - orange-6
          - orange-7
          - orange-8
          - orange-9
          - orange-10
          - orange-11
          - purple-1
          - purple-2
          - purple-3
          - purple-4
          - purple-5
          - purple-6
          - purple-7
          - purple-8
          - purple-9
          - purple-10
          - purple-11
          - red-1
          - red-2
          - red-3
          - red-4
          - red-5
          - red-6
          - red-7
          - red-8
          - red-9
          - red-10
          - red-11
          - yellow-1
          - yellow-2
          - yellow-3
          - yellow-4
          - yellow-5
          - yellow-6
          - yellow-7
          - yellow-8
          - yellow-9
          - yellow-10
          - yellow-11
          - victory
      required:
      - card
      - seat
      additionalProperties: true
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        has_recovery_code:
          type: boolean
        away_until:
          type:
          - string
          - 'null'
          description: The end of your holiday.
          format: date-time
        holiday_days_left:
          type: integer
          description: The longest holiday that could begin now, of 30 days in any year.
        program:
          anyOf:
          - $ref: '#/components/schemas/Program'
          - type: 'null'
        owner:
          type: boolean
          description: Whether you are an owner of the server.
        signed_in_by_owner_at:
          type:
          - string
          - 'null'
          description: When an owner last signed a device in as you.
          format: date-time
      required:
      - avatar
      - away_until
      - has_recovery_code
      - holiday_days_left
      - id
      - name
      - owner
      - program
      - signed_in_by_owner_at
      additionalProperties: true
      examples:
      - id: pl3x7ndq2wkr5mhc4tvzj6be
        name: Ala
        avatar: fox
        has_recovery_code: false
        away_until: null
        holiday_days_left: 30
        program: null
        owner: false
        signed_in_by_owner_at: null
    PlayerChange:
      description: What is left out stays as it is.
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        avatar:
          type:
          - string
          - 'null'
          enum:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
          - null
          description: A picture.
        away_until:
          type:
          - string
          - 'null'
          format: date-time
          description: A holiday from now, which stops your phone's by-turns clocks. Null ends it.
        program:
          description: Declares you an outside program. Null makes you a person again.
          anyOf:
          - $ref: '#/components/schemas/NewProgram'
          - type: 'null'
      additionalProperties: false
    PresenceItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - presence
        seats:
          type: array
          description: Those whose players have the table open.
          items:
            type: integer
        screen:
          type: boolean
          description: True while a shared screen has it open, and otherwise left out.
        screens:
          type: array
          description: 'For those seated: the player ids of screens that sent a token and have no seat, while they
            are one to three. `POST /rooms` can take one along.'
          items:
            type: string
      required:
      - seats
      - type
      additionalProperties: true
    Problem:
      description: An RFC 9457 problem document.
      type: object
      properties:
        type:
          type: string
          description: 'Always `about:blank`: `code` tells problems apart.'
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          description: Stable. A later release may add codes.
          examples:
          - invalid_json
          - bad_request
          - token_required
          - bad_token
          - not_for_guests
          - invitation_required
          - stranger
          - not_seated
          - no_seat
          - not_your_seat
          - not_host
          - not_member
          - removed
          - hints_off
          - room_closed
          - not_owner
          - not_found
          - unknown_code
          - unknown_table
          - unknown_version
          - no_such_seat
          - unknown_room
          - unknown_member
          - method_not_allowed
          - too_many_changes
          - too_many_devices
          - too_many_guests
          - game_not_installed
          - not_your_turn
          - stale_version
          - table_full
          - already_started
          - too_few_players
          - not_playing
          - not_finished
          - already_seated
          - cannot_hand_over
          - seat_in_use
          - resigned
          - takebacks_off
          - nothing_to_take_back
          - revealed
          - no_rematch
          - too_many_nonces
          - too_many_blocks
          - too_many_webhooks
          - nobody_to_nudge
          - too_many_messages
          - declined
          - too_many_invitations
          - cannot_queue
          - room_full
          - round_open
          - no_round
          - not_voting
          - last_host
          - too_many_results
          - too_many_seasons
          - too_many_rooms
          - already_answered
          - is_owner
          - no_backup
          - too_many_sign_ins
          - round_over
          - too_early
          - too_large
          - invalid_request
          - idempotency_mismatch
          - bad_record
          - already_on_scale
          - cannot_push
          - colour_already_claimed
          - entry_blocked
          - hold_taken
          - must_follow_colour
          - must_place
          - must_swap
          - no_figure_left
          - no_such_line
          - not_in_hand
          - not_in_middle
          - rival_has_same_hold
          - same_colour
          - ship_full
          - slides_off
          - unfillable_space
          - wrong_phase
          - rate_limited
          - too_many_polls
          - too_many_tables
          - internal_error
          - unavailable
          - no_worker
        detail:
          type: string
          description: The cause, in English.
        params:
          type: object
          description: What `detail` mentions, for a client to word it in another language.
          additionalProperties: {}
        errors:
          type: object
          description: 'For `invalid_request`: messages by field, as in `options.pace`.'
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - params
      - status
      - title
      - type
      additionalProperties: true
      examples:
      - type: about:blank
        title: Conflict
        status: 409
        code: not_your_turn
        detail: It is not your turn.
        params:
          to_act:
          - 1
    Profile:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
      required:
      - avatar
      - id
      - name
      additionalProperties: true
    Program:
      type: object
      properties:
        games:
          type: array
          items:
            type: string
            examples:
            - horses
            - kraby
            - victory
        listed:
          type: boolean
      required:
      - games
      - listed
      additionalProperties: true
    Programs:
      type: object
      properties:
        programs:
          type: array
          items:
            $ref: '#/components/schemas/ListedProgram'
      required:
      - programs
      additionalProperties: true
    Proof:
      type: object
      properties:
        proof:
          type: string
      required:
      - proof
      additionalProperties: true
    PushChosen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - push_chosen
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        rival:
          type: integer
      required:
      - at
      - by
      - rival
      - seat
      - type
      - version
      additionalProperties: true
    PushKey:
      type: object
      properties:
        public_key:
          type: string
          description: In base64url. It is the `applicationServerKey` of `pushManager.subscribe`.
      required:
      - public_key
      additionalProperties: true
      examples:
      - public_key: BO9vUHMuPSCCDaukYBI1P3iez0ZfeqOyKsBElbkgJt2S5M_ON-PVhyW4vcEfQN6kYawn8bd4zozxLRViTIKkyDE
    PushMove:
      description: 'Victory: push a rival back.'
      type: object
      properties:
        type:
          type: string
          enum:
          - push
        seat:
          type: integer
          minimum: 0
          maximum: 9007199254740991
      required:
      - seat
      - type
      additionalProperties: true
    PushSubscription:
      type: object
      properties:
        id:
          type: string
      required:
      - id
      additionalProperties: true
      examples:
      - id: ps6c2vhn4yq7rkd3mwx5jtzf
    QueuedMove:
      type: object
      properties:
        move:
          anyOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
        dropped:
          description: One that could not be made, until you move, queue another or delete it.
          $ref: '#/components/schemas/Move'
      required:
      - move
      additionalProperties: true
    Rating:
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        player:
          type: string
        name:
          type: string
        namesake:
          type:
          - integer
          - 'null'
          description: Tells apart those whose names look the same. It stays when one leaves.
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        rating:
          type: integer
          description: Everybody begins at 1500.
        place:
          type: integer
          description: On this game's ladder. Equal ratings share a place.
        provisional:
          type: boolean
          description: Until they have played 10 games that count.
        played:
          type: integer
        history:
          type: array
          description: After each of their last 100 games, oldest first.
          items:
            $ref: '#/components/schemas/PastRating'
      required:
      - avatar
      - game
      - history
      - name
      - namesake
      - place
      - played
      - player
      - provisional
      - rating
      additionalProperties: true
    Ratings:
      type: object
      properties:
        ratings:
          type: array
          description: Game by game, best first.
          items:
            $ref: '#/components/schemas/Rating'
      required:
      - ratings
      additionalProperties: true
    Reason:
      type: object
      properties:
        code:
          type: string
        params:
          type: object
          additionalProperties: {}
        text:
          type: string
          description: In English.
      required:
      - code
      - params
      - text
      additionalProperties: true
    Record:
      description: A finished game with nothing masked. `tableside verify` referees it again.
      type: object
      properties:
        format:
          type: integer
          description: 1 in this release.
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        rules_revision:
          type: integer
        seed:
          type: string
          description: In hex. Its SHA-256 is the commitment.
        commitment:
          type: string
        nonces:
          type: array
          description: In the order in which they were mixed in.
          items:
            type: string
        options:
          $ref: '#/components/schemas/Options'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/RecordSeat'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        result:
          $ref: '#/components/schemas/Result'
      required:
      - commitment
      - events
      - format
      - game
      - nonces
      - options
      - result
      - rules_revision
      - seats
      - seed
      additionalProperties: true
    RecordInGame:
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        played:
          type: integer
        ahead:
          type: integer
        behind:
          type: integer
      required:
      - ahead
      - behind
      - game
      - played
      additionalProperties: true
    RecordSeat:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
      required:
      - bot
      - name
      - seat
      additionalProperties: true
    RecoveryCode:
      type: object
      properties:
        code:
          type: string
      required:
      - code
      additionalProperties: true
      examples:
      - code: KQTM-7XWC-4HNP-9RFG-J3VY
    RematchMade:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - rematch_made
        table_id:
          type: string
      required:
      - at
      - table_id
      - type
      - version
      additionalProperties: true
    RemovedItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - removed
        table_id:
          type: string
          description: A table that is no longer yours.
      required:
      - table_id
      - type
      additionalProperties: true
    ResetItem:
      description: Carries `reset` where there is nothing else to tell.
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - reset
      required:
      - type
      additionalProperties: true
    Result:
      description: A later release may add others. Ignore a `game` that you do not know.
      oneOf:
      - $ref: '#/components/schemas/HorsesResult'
      - $ref: '#/components/schemas/KrabyResult'
      - $ref: '#/components/schemas/VictoryResult'
      discriminator:
        propertyName: game
        mapping:
          horses: '#/components/schemas/HorsesResult'
          kraby: '#/components/schemas/KrabyResult'
          victory: '#/components/schemas/VictoryResult'
    Review:
      description: A race has its own summary, and the other games have `decisions` and `chances`.
      type: object
      properties:
        decisions:
          type: array
          description: Every seat's moves in order, up to 1500.
          items:
            $ref: '#/components/schemas/Decision'
        chances:
          type: array
          description: Before each decision, and last the result.
          items:
            $ref: '#/components/schemas/Chances'
        rounds:
          type: array
          description: Horses only.
          items:
            $ref: '#/components/schemas/ReviewedRound'
      additionalProperties: true
    ReviewProgress:
      type: object
      properties:
        progress:
          type: number
          minimum: 0.0
          maximum: 1.0
          description: The share of the decisions that have been judged.
      required:
      - progress
      additionalProperties: true
    ReviewedGrab:
      type: object
      properties:
        seat:
          type: integer
        tile:
          type: string
        ms:
          type: integer
          description: The counted time, handicap included.
        reaction_ms:
          type: integer
          description: The counted time without the handicap.
      required:
      - ms
      - reaction_ms
      - seat
      - tile
      additionalProperties: true
    ReviewedRound:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once the round had settled.
        round:
          type: integer
        target:
          type: string
          description: The tile that was right.
        winner:
          type:
          - integer
          - 'null'
        grabs:
          type: array
          description: In order of arrival. A seat that had not grabbed by then has none.
          items:
            $ref: '#/components/schemas/ReviewedGrab'
      required:
      - grabs
      - round
      - target
      - version
      - winner
      additionalProperties: true
    Rival:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        played:
          type: integer
          description: Finished games together.
        ahead:
          type: integer
          description: In how many you placed above them.
        behind:
          type: integer
        games:
          type: array
          items:
            $ref: '#/components/schemas/RecordInGame'
        blocked:
          type: boolean
          description: Whether you have blocked them.
        program_games:
          type:
          - array
          - 'null'
          description: The games that they play, if they are a program.
          items:
            type: string
      required:
      - ahead
      - avatar
      - behind
      - blocked
      - games
      - id
      - name
      - played
      - program_games
      additionalProperties: true
    Rivalry:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        played:
          type: integer
          description: Finished games together.
        ahead:
          type: integer
          description: In how many you placed above them.
        behind:
          type: integer
        games:
          type: array
          items:
            $ref: '#/components/schemas/RecordInGame'
        blocked:
          type: boolean
          description: Whether you have blocked them.
        program_games:
          type:
          - array
          - 'null'
          description: The games that they play, if they are a program.
          items:
            type: string
        run:
          $ref: '#/components/schemas/Run'
        tables:
          type: array
          description: The latest first.
          items:
            $ref: '#/components/schemas/Meeting'
        next:
          type:
          - string
          - 'null'
          description: Send it back as `cursor` for the next page.
      required:
      - ahead
      - avatar
      - behind
      - blocked
      - games
      - id
      - name
      - next
      - played
      - program_games
      - run
      - tables
      additionalProperties: true
    Rivals:
      type: object
      properties:
        rivals:
          type: array
          description: Those whom you played last come first.
          items:
            $ref: '#/components/schemas/Rival'
        next:
          type:
          - string
          - 'null'
          description: Send it back as `cursor` for the next page.
      required:
      - next
      - rivals
      additionalProperties: true
    RollMove:
      description: 'Horses, live: roll the dice.'
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
      required:
      - type
      additionalProperties: true
    Room:
      type: object
      properties:
        id:
          type: string
          description: Permanent, and an invitation to whoever knows it while the room is open.
        code:
          type:
          - string
          - 'null'
          description: Null after a year without use. The next change gives it a new one.
        join_url:
          type: string
        local_only:
          type: boolean
          description: Whether `join_url` works only on the server's own network.
        name:
          type:
          - string
          - 'null'
        used_at:
          type: string
          description: When it last changed, which tells rooms without a name apart.
          format: date-time
        open:
          type: boolean
        voting:
          type: boolean
        you_host:
          type: boolean
          description: Whether you have any of the host's powers.
        you_may:
          type: array
          description: 'Your powers. `choose_game`: deal a round or call a vote. `add_bot`: add a bot, program or
            guest. `seat`: sit somebody else out or in. `start`: start the round. `manage`: all the rest.'
          items:
            type: string
            examples:
            - choose_game
            - add_bot
            - seat
            - start
            - manage
        you_screen:
          type: boolean
          description: Whether you are a host and no member, as a TV is.
        you_removed:
          type: boolean
          description: Whether you were removed, and need a host to come back.
        screens:
          type: array
          description: 'For those who are in the room: the ids of its screens that are no hosts.'
          items:
            type: string
        host_away:
          type: boolean
          description: Whether the hosts are away. The members then have what they need to play on.
        members:
          type: array
          description: In the order of their arrival.
          items:
            $ref: '#/components/schemas/Member'
        removed:
          type: array
          description: 'For hosts: those who need one to come back.'
          items:
            $ref: '#/components/schemas/Member'
        series:
          description: The one that is running, or that ended last.
          anyOf:
          - $ref: '#/components/schemas/Series'
          - type: 'null'
        league:
          description: One that was running when `series` began, and went on beside it.
          anyOf:
          - $ref: '#/components/schemas/Series'
          - type: 'null'
      required:
      - code
      - host_away
      - id
      - join_url
      - league
      - local_only
      - members
      - name
      - open
      - removed
      - screens
      - series
      - used_at
      - voting
      - you_host
      - you_may
      - you_removed
      - you_screen
      additionalProperties: true
    RoomChange:
      description: What is left out stays as it is.
      type: object
      properties:
        name:
          type:
          - string
          - 'null'
          description: 1 to 40 characters after trimming, with something visible and no control characters.
          minLength: 1
          examples:
          - Ala
        open:
          type: boolean
          description: False refuses newcomers, and lets only members and hosts read the room.
        new_code:
          type: boolean
          description: True gives the room another code.
        voting:
          type: boolean
          description: Lets the members vote on the next game. Ending the vote clears it.
      additionalProperties: false
    RoomId:
      type: object
      properties:
        room_id:
          type: string
      required:
      - room_id
      additionalProperties: true
    RoomItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - room
        room:
          $ref: '#/components/schemas/Room'
      required:
      - room
      - type
      additionalProperties: true
    Rooms:
      type: object
      properties:
        rooms:
          type: array
          description: The last used first.
          items:
            $ref: '#/components/schemas/Room'
      required:
      - rooms
      additionalProperties: true
    Round:
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
          description: It is finished when all its tables are over.
        only_here:
          type: boolean
        table_size:
          type:
          - integer
          - 'null'
        tables:
          type: array
          items:
            $ref: '#/components/schemas/RoundTable'
        number:
          type: integer
      required:
      - game
      - number
      - only_here
      - status
      - table_size
      - tables
      additionalProperties: true
    RoundSettled:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - round_settled
        round:
          type: integer
        dice:
          type: array
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        target:
          type: string
          description: The tile that was right.
        winner:
          type:
          - integer
          - 'null'
        grabs:
          type: array
          description: In order of arrival.
          items:
            $ref: '#/components/schemas/Grab'
        stolen:
          anyOf:
          - $ref: '#/components/schemas/StolenHorse'
          - type: 'null'
        handicaps_ms:
          type: array
          description: 'With `even_up`: those that counted in this round, by seat.'
          items:
            type: integer
        next_handicaps_ms:
          type: array
          description: 'With `even_up`: those for the next round, by seat.'
          items:
            type: integer
      required:
      - at
      - dice
      - grabs
      - round
      - stolen
      - target
      - type
      - version
      - winner
      additionalProperties: true
      examples:
      - version: 8
        type: round_settled
        at: '2027-01-15T08:05:43.452Z'
        round: 1
        dice:
        - red
        - red
        target: red
        winner: 0
        grabs:
        - seat: 0
          tile: red
          ms: 434
        stolen: null
    RoundStarted:
      description: |-
        A room's round has begun.

        It is sent to the room's webhooks, and names the round's first table.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - round.started
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    RoundTable:
      type: object
      properties:
        id:
          type: string
        players:
          type: array
          description: Member ids, by seat.
          items:
            type: string
        status:
          type: string
          enum:
          - lobby
          - playing
          - finished
          - abandoned
        places:
          type:
          - array
          - 'null'
          description: By seat, once finished.
          items:
            type: integer
        points:
          type:
          - array
          - 'null'
          description: What each seat gained, once finished or after a bye.
          items:
            type: integer
        bye:
          type: boolean
          description: Its one player was left with no opponent, and got points without a game.
        spares:
          type: object
          description: By member, the other player who has their seat.
          additionalProperties:
            type: string
        handicaps_ms:
          type:
          - array
          - 'null'
          description: By seat, if anybody has one.
          items:
            type: integer
      required:
      - bye
      - handicaps_ms
      - id
      - places
      - players
      - points
      - spares
      - status
      additionalProperties: true
    Run:
      type: object
      properties:
        outcome:
          type: string
          examples:
          - ahead
          - behind
          - level
        length:
          type: integer
          description: How many games in a row, counted up to 99.
      required:
      - length
      - outcome
      additionalProperties: true
    Season:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        best_of:
          type:
          - integer
          - 'null'
        number:
          type: integer
          description: From 1.
        started_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        standings:
          type: array
          description: The best first. Points and wins are those of the series that count.
          items:
            $ref: '#/components/schemas/SeasonStanding'
      required:
      - best_of
      - ended_at
      - id
      - name
      - number
      - standings
      - started_at
      additionalProperties: true
    SeasonStanding:
      type: object
      properties:
        player:
          type: string
          description: A member id.
        name:
          type: string
        namesake:
          type:
          - integer
          - 'null'
          description: Tells apart those whose names look the same. It stays when one leaves.
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
        bot_number:
          type:
          - integer
          - 'null'
          description: Tells the room's bots apart, so that each can keep a name and a face.
        deleted:
          type: boolean
          description: Whether its player has been deleted, and their name with them.
        place:
          type: integer
          description: By points, then wins. Those who are still level share a place.
        points:
          type: integer
        won:
          type: integer
        attended:
          type: integer
          description: The series in which they played a game.
      required:
      - attended
      - avatar
      - bot
      - bot_number
      - deleted
      - name
      - namesake
      - place
      - player
      - points
      - won
      additionalProperties: true
    Seasons:
      type: object
      properties:
        seasons:
          type: array
          description: The newest first. It is the open one.
          items:
            $ref: '#/components/schemas/Season'
      required:
      - seasons
      additionalProperties: true
    Seat:
      type: object
      properties:
        seat:
          type: integer
        name:
          type: string
          description: 'A built-in bot is named by its `bot_number` or else its seat: Robo, Pixel and so on.'
        player:
          type:
          - string
          - 'null'
          description: Its player's id, for viewers who sit at the table.
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
        bot_number:
          type:
          - integer
          - 'null'
          description: 'For a room''s bot: its number in the room, which it keeps at every table.'
        stand_in:
          type: boolean
          description: Whether a bot plays for its absent player.
        left:
          type: boolean
          description: Whether its player has left.
        mostly_bot:
          type: boolean
          description: 'Once finished: a stand-in made most of its moves, so it is placed after the others.'
        uncounted:
          type: boolean
          description: 'Once finished: its player never played it, so it is in nobody''s figures or record.'
        resigned:
          type: boolean
        program:
          type: boolean
          description: Whether an outside program plays it.
        away_until:
          type:
          - string
          - 'null'
          description: The end of its player's holiday, for viewers who sit at the table.
          format: date-time
        auto_play:
          type: boolean
        deleted:
          type: boolean
          description: Whether its player has been deleted, and their name with them.
        earlier:
          type: array
          description: Who had it before each handover, oldest first.
          items:
            $ref: '#/components/schemas/EarlierHolder'
      required:
      - auto_play
      - avatar
      - away_until
      - bot
      - bot_number
      - deleted
      - earlier
      - left
      - mostly_bot
      - name
      - player
      - program
      - resigned
      - seat
      - stand_in
      - uncounted
      additionalProperties: true
    SeatChange:
      type: object
      properties:
        auto_play:
          type: boolean
          description: Have your move made for you when you have only one. Its speed can hint at your hand.
      required:
      - auto_play
      additionalProperties: false
      examples:
      - auto_play: true
    SeatHandedOver:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - seat_handed_over
        seat:
          type: integer
        taken_back:
          type: boolean
          description: Whether it went back to its first player.
        renews_clock:
          type: boolean
          description: Whether a turn that was pending began afresh.
      required:
      - at
      - seat
      - taken_back
      - type
      - version
      additionalProperties: true
    SeatLeft:
      description: In the lobby. The seats after it are renumbered.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - seat_left
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    SeatLost:
      description: |-
        Your seat has been taken from you.

        You were removed, a bot stands in for you, or the seat was handed to another device.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - seat.lost
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    SeatResigned:
      description: A bot plays the seat out, unless the game ends here.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - seat_resigned
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    SeatReturned:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - seat_returned
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    SeatTaken:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - seat_taken
        seat:
          type: integer
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
        nonce:
          type:
          - string
          - 'null'
          description: Only in the record.
        bot_number:
          type: integer
          description: Only for a room's bot.
      required:
      - at
      - bot
      - nonce
      - seat
      - type
      - version
      additionalProperties: true
    SentItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - sent
        invitations:
          type: array
          description: All of yours and your guests' that wait, or were declined.
          items:
            $ref: '#/components/schemas/Invitation'
      required:
      - invitations
      - type
      additionalProperties: true
    Series:
      description: An evening, a tournament or a league.
      type: object
      properties:
        id:
          type: string
        name:
          type:
          - string
          - 'null'
        games:
          type:
          - array
          - 'null'
          description: One for each round, or null for an evening.
          items:
            type: string
            examples:
            - horses
            - kraby
            - victory
        pairing:
          type: string
          examples:
          - mix
          - swiss
        pace:
          type: string
          enum:
          - live
          - async
        status:
          type: string
          enum:
          - open
          - finished
        started_at:
          type: string
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          format: date-time
        round:
          description: The latest. Null before the first.
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: 'null'
        withdrawn:
          type: array
          description: The members who sit out the rest of it.
          items:
            type: string
        standings:
          type: array
          description: Those who have finished a game in it or had a bye, best first.
          items:
            $ref: '#/components/schemas/Standing'
        arrivals:
          type: array
          description: The room's members and those in `standings`, by id, in the order they first came.
          items:
            type: string
      required:
      - arrivals
      - ended_at
      - games
      - id
      - name
      - pace
      - pairing
      - round
      - standings
      - started_at
      - status
      - withdrawn
      additionalProperties: true
    SeriesEnd:
      type: object
      properties:
        series_id:
          type: string
          description: By default the room's `series`. One that has ended is left as it is.
      additionalProperties: false
    SeriesPage:
      type: object
      properties:
        series:
          type: array
          description: The newest first.
          items:
            $ref: '#/components/schemas/Series'
        next:
          type:
          - string
          - 'null'
          description: Send it back as `cursor` for the next page.
      required:
      - next
      - series
      additionalProperties: true
    Server:
      type: object
      properties:
        id:
          type: string
          description: The store's. It survives a restore.
        version:
          type: string
        access:
          type: string
          description: When `invited`, a new player needs an invitation.
          examples:
          - open
          - invited
        addresses:
          type: array
          description: Where phones can reach it, the most lasting first.
          items:
            type: string
      required:
      - access
      - addresses
      - id
      - version
      additionalProperties: true
    SignInRequest:
      type: object
      properties:
        id:
          type: string
        number:
          type: string
          description: The owners see it too, and so can tell this request from another's.
        status:
          type: string
          examples:
          - waiting
          - approved
          - refused
        owner_here:
          type: boolean
          description: Whether an owner has been seen in the last three minutes.
      required:
      - id
      - number
      - owner_here
      - status
      additionalProperties: true
    SignInRequestsItem:
      description: All who wait for an owner to sign them in.
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - sign_in_requests
        requests:
          type: array
          items:
            $ref: '#/components/schemas/WaitingRequest'
      required:
      - requests
      - type
      additionalProperties: true
    SignedIn:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown this once.'
      required:
      - avatar
      - id
      - name
      - token
      additionalProperties: true
      examples:
      - id: pl3x7ndq2wkr5mhc4tvzj6be
        name: Ala
        avatar: fox
        token: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    SignedInByOwnerItem:
      description: When an owner last signed a device in as you.
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - signed_in_by_owner
        at:
          type: string
          format: date-time
      required:
      - at
      - type
      additionalProperties: true
    SlideMove:
      description: 'Kraby: slide a tile in from a side.'
      type: object
      properties:
        type:
          type: string
          enum:
          - slide
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        side:
          type: string
          enum:
          - top
          - bottom
          - left
          - right
        line:
          type: integer
          minimum: 0
          maximum: 10
          description: The column or row, from 0.
        end_turn:
          type: boolean
          description: Also pass any claim.
      required:
      - colour
      - line
      - side
      - type
      additionalProperties: true
      examples:
      - type: slide
        colour: blue
        side: bottom
        line: 4
    Somebody:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 64
          description: A player's id.
      required:
      - player
      additionalProperties: false
    StandInStarted:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - stand_in_started
        seat:
          type: integer
        reason:
          type: string
          examples:
          - left
          - removed
          - missed
        expelled:
          type: boolean
          description: 'By turns: its player was removed from the table''s room.'
      required:
      - at
      - reason
      - seat
      - type
      - version
      additionalProperties: true
    Standing:
      type: object
      properties:
        player:
          type: string
          description: A member id.
        name:
          type: string
        namesake:
          type:
          - integer
          - 'null'
          description: Tells apart those whose names look the same. It stays when one leaves.
        avatar:
          type:
          - string
          - 'null'
          examples:
          - bear
          - cat
          - dog
          - fox
          - frog
          - lion
          - mouse
          - owl
          - panda
          - penguin
          - rabbit
          - turtle
        bot:
          type:
          - string
          - 'null'
          examples:
          - easy
          - medium
          - hard
        bot_number:
          type:
          - integer
          - 'null'
          description: Tells the room's bots apart, so that each can keep a name and a face.
        deleted:
          type: boolean
          description: Whether its player has been deleted, and their name with them.
        place:
          type: integer
          description: By points, then wins. Those who are still level share a place.
        points:
          type: integer
        won:
          type: integer
        played:
          type: integer
          description: Leaves out byes, and games that a stand-in played without a move of theirs.
        award:
          description: Once the series has ended, for those who have a feat to their name.
          anyOf:
          - $ref: '#/components/schemas/Award'
          - type: 'null'
      required:
      - avatar
      - award
      - bot
      - bot_number
      - deleted
      - name
      - namesake
      - place
      - played
      - player
      - points
      - won
      additionalProperties: true
    Start:
      description: 'What is not given is as in the table''s `plan`: at first, a drawn seat and no handicaps.'
      type: object
      properties:
        first_seat:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
        handicaps_ms:
          type:
          - array
          - 'null'
          description: By seat, in a game that has them.
          items:
            type: integer
            minimum: 0
            maximum: 20000
      additionalProperties: false
      examples:
      - first_seat: 0
    StartPlanned:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - start_planned
        first_seat:
          type:
          - integer
          - 'null'
        handicaps_ms:
          type:
          - array
          - 'null'
          items:
            type: integer
      required:
      - at
      - first_seat
      - handicaps_ms
      - type
      - version
      additionalProperties: true
    State:
      description: A later release may add others. Ignore a `game` that you do not know.
      oneOf:
      - $ref: '#/components/schemas/HorsesState'
      - $ref: '#/components/schemas/KrabyState'
      - $ref: '#/components/schemas/VictoryState'
      discriminator:
        propertyName: game
        mapping:
          horses: '#/components/schemas/HorsesState'
          kraby: '#/components/schemas/KrabyState'
          victory: '#/components/schemas/VictoryState'
    StolenHorse:
      type: object
      properties:
        tile:
          type: string
        seat:
          type: integer
          description: Who lost it.
      required:
      - seat
      - tile
      additionalProperties: true
    SwapMove:
      description: 'Victory: swap two colours on the full scale.'
      type: object
      properties:
        type:
          type: string
          enum:
          - swap
        colours:
          type: array
          minItems: 2
          maxItems: 2
          description: In either order.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
      required:
      - colours
      - type
      additionalProperties: true
      examples:
      - type: swap
        colours:
        - green
        - red
    Table:
      description: A table, as one viewer may see it.
      type: object
      properties:
        id:
          type: string
          description: Permanent, and an invitation to whoever knows it.
        code:
          type:
          - string
          - 'null'
          description: Null once the table is over.
        join_url:
          type: string
        local_only:
          type: boolean
          description: Whether `join_url` works only on the server's own network.
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        status:
          type: string
          enum:
          - lobby
          - playing
          - scoring
          - finished
          - abandoned
        version:
          type: integer
          description: The number of the last event.
        options:
          $ref: '#/components/schemas/Options'
        commitment:
          type: string
          description: The SHA-256 of the secret seed, in hex.
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        host_seat:
          type:
          - integer
          - 'null'
          description: The seat that has the host's powers.
        plan:
          description: How the game will start. Null outside the lobby.
          anyOf:
          - $ref: '#/components/schemas/Plan'
          - type: 'null'
        handicaps_ms:
          type:
          - array
          - 'null'
          description: By seat, from the start. A game's own option may move them during play.
          items:
            type: integer
        you:
          type:
          - integer
          - 'null'
          description: Null for a spectator.
        you_host:
          type: boolean
          description: Whether you have any of the host's powers.
        you_may:
          type: array
          description: 'Your powers. `seat`: add bots to the lobby and remove people from it. `start`: plan the
            start, and start. `close`: close the lobby or, in a room, abandon the game.'
          items:
            type: string
            examples:
            - seat
            - start
            - close
        you_may_replace_from:
          type: array
          description: 'By seat: from when you may call a stand-in for it or, at a live table, hand it over. Null
            if not.'
          items:
            type:
            - string
            - 'null'
            format: date-time
        host_away:
          type: boolean
          description: After three minutes with no request about, or feed of, this table or its room. All who are
            seated then have the powers `seat` and `start`.
        awaited:
          type: array
          description: 'In a live challenge''s lobby: the seats that are away. It waits for them.'
          items:
            type: integer
        guests:
          type: array
          description: Where your guests sit.
          items:
            $ref: '#/components/schemas/GuestSeat'
        you_former_seat:
          type:
          - integer
          - 'null'
          description: A seat that was handed over, which you may take back.
        room_id:
          type:
          - string
          - 'null'
          description: The room that it belongs to, for that room's members and hosts.
        rematch_id:
          type:
          - string
          - 'null'
        takeback:
          description: While one is asked for.
          anyOf:
          - $ref: '#/components/schemas/Takeback'
          - type: 'null'
        you_may_take_back:
          type: boolean
          description: Whether you have a move that you could ask to undo.
        turn:
          type: integer
          description: Changes when a new turn begins, which may hold several moves. 0 in the lobby.
        to_act:
          type: array
          description: Every seat that may move now.
          items:
            type: integer
        legal_moves:
          type: array
          description: Yours, each ready to send back.
          items:
            $ref: '#/components/schemas/Move'
        waiting_since:
          type:
          - string
          - 'null'
          description: When the decision now pending was opened.
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          description: When a bot makes the pending decision.
          format: date-time
        state:
          description: Null in the lobby.
          anyOf:
          - $ref: '#/components/schemas/State'
          - type: 'null'
        words:
          description: If asked for. Null until the game is set up.
          anyOf:
          - $ref: '#/components/schemas/BoardWords'
          - type: 'null'
        result:
          description: Null until the game is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
        places:
          type:
          - array
          - 'null'
          description: By seat, once finished. 1 is first, level seats share a place, and the next is skipped.
          items:
            type: integer
        ended_by:
          type:
          - string
          - 'null'
          description: Null until the game is finished.
          examples:
          - play
          - resignation
      required:
      - awaited
      - code
      - commitment
      - deadline
      - ended_by
      - game
      - guests
      - handicaps_ms
      - host_away
      - host_seat
      - id
      - join_url
      - legal_moves
      - local_only
      - options
      - places
      - plan
      - rematch_id
      - result
      - room_id
      - seats
      - state
      - status
      - takeback
      - to_act
      - turn
      - version
      - waiting_since
      - you
      - you_former_seat
      - you_host
      - you_may
      - you_may_replace_from
      - you_may_take_back
      additionalProperties: true
      examples:
      - id: id5esqyygdzs6jdp2mgc5ezs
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
            victory_squares:
            - 3
            - 6
            - 9
            - 12
            - 15
            - 18
            - 21
            - 24
        commitment: 2eb22510dd1ccba35181164d55ee19bed87731680563701d95c19278014ecc2e
        seats:
        - seat: 0
          name: Ala
          player: null
          avatar: null
          bot: null
          bot_number: null
          stand_in: false
          left: false
          resigned: false
          program: false
          away_until: null
          mostly_bot: false
          uncounted: false
          earlier: []
          auto_play: false
          deleted: false
        - seat: 1
          name: Bo
          player: null
          avatar: null
          bot: null
          bot_number: null
          stand_in: false
          left: false
          resigned: false
          program: false
          away_until: null
          mostly_bot: false
          uncounted: false
          earlier: []
          auto_play: false
          deleted: false
        - seat: 2
          name: Cy
          player: null
          avatar: null
          bot: null
          bot_number: null
          stand_in: false
          left: false
          resigned: false
          program: false
          away_until: null
          mostly_bot: false
          uncounted: false
          earlier: []
          auto_play: false
          deleted: false
        host_seat: 0
        plan: null
        handicaps_ms:
        - 0
        - 0
        - 0
        you: 0
        you_host: true
        you_may:
        - seat
        - start
        - close
        you_may_replace_from:
        - '2027-01-15T08:00:23.446Z'
        - '2027-01-15T08:00:23.446Z'
        - '2027-01-15T08:00:23.446Z'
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
        to_act:
        - 0
        legal_moves:
        - type: play
          card: purple-3
        waiting_since: '2027-01-15T08:00:23.446Z'
        deadline: null
        state:
          game: victory
          track:
            goal: 28
            victory_squares:
            - 3
            - 6
            - 9
            - 12
            - 15
            - 18
            - 21
            - 24
            red_squares:
            - 22
            - 23
            - 24
            - 25
            - 26
            - 27
          pawns:
          - 0
          - 3
          - 4
          scale:
          - blue
          - red
          dealer: 2
          phase: play
          hand:
          - green-9
          - purple-3
          hand_sizes:
          - 2
          - 1
          - 1
          trick:
          - seat: 1
            card: purple-4
          - seat: 2
            card: blue-5
          last_trick:
            cards:
            - seat: 2
              card: orange-11
            - seat: 0
              card: yellow-4
            - seat: 1
              card: blue-9
            winner: 1
        result: null
    TableAbandoned:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - table_abandoned
        reason:
          type: string
          examples:
          - left
          - expired
          - closed
      required:
      - at
      - reason
      - type
      - version
      additionalProperties: true
    TableChanged:
      description: A table of yours has a new version.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - table.changed
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    TableClosed:
      description: A table of yours has closed without a result.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - table.abandoned
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    TableCreated:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - table_created
        format:
          type: integer
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        options:
          $ref: '#/components/schemas/Options'
        commitment:
          type: string
        nonce:
          type:
          - string
          - 'null'
          description: Only in the record.
      required:
      - at
      - commitment
      - format
      - game
      - nonce
      - options
      - type
      - version
      additionalProperties: true
    TableFinished:
      description: |-
        A game of yours has been scored.

        It is sent to the table's players and its host.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - table.finished
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
      examples:
      - type: table.finished
        timestamp: '2027-01-15T08:00:00.000Z'
        data:
          table_id: id5esqyygdzs6jdp2mgc5ezs
          game: victory
          version: 318
          seat: 0
          deadline: null
    TableId:
      type: object
      properties:
        table_id:
          type: string
      required:
      - table_id
      additionalProperties: true
      examples:
      - table_id: id5esqyygdzs6jdp2mgc5ezs
    TableItem:
      type: object
      properties:
        reset:
          type: boolean
          description: True on the first item if the cursor or `after` was ahead of the store, as after a restore.
            The feed has begun again, so drop all that it had told you.
        type:
          type: string
          enum:
          - table
        table:
          $ref: '#/components/schemas/Table'
        events:
          type: array
          description: 'On a table''s own feed: those since the last item, up to its version.'
          items:
            $ref: '#/components/schemas/Event'
      required:
      - table
      - type
      additionalProperties: true
    TableNews:
      type: object
      properties:
        table_id:
          type: string
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        version:
          type: integer
          description: The table's version when this happened.
        seat:
          type:
          - integer
          - 'null'
          description: Yours, or for a room's webhook the one whose turn it is. Otherwise null.
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        room_id:
          type: string
          description: Only for a room's webhook.
      required:
      - deadline
      - game
      - seat
      - table_id
      - version
      additionalProperties: true
    TableStarted:
      description: A game of yours has begun.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - table.started
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
    TableSummary:
      type: object
      properties:
        id:
          type: string
        code:
          type:
          - string
          - 'null'
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        status:
          type: string
          enum:
          - lobby
          - playing
          - scoring
          - finished
          - abandoned
        pace:
          type: string
          enum:
          - live
          - async
        version:
          type: integer
        you:
          type:
          - integer
          - 'null'
        your_turn:
          type: boolean
          description: Whether it waits for you, or for a guest of yours.
        guests:
          type: array
          description: Where your guests sit.
          items:
            $ref: '#/components/schemas/GuestSeat'
        to_act:
          type: array
          items:
            type: integer
        won:
          type:
          - boolean
          - 'null'
          description: Null until the game is finished.
        places:
          type:
          - array
          - 'null'
          description: By seat, once finished. 1 is first, level seats share a place, and the next is skipped.
          items:
            type: integer
        scores:
          type:
          - array
          - 'null'
          description: By seat, once finished.
          items:
            type: integer
        unread:
          type: integer
          description: Messages that you have yet to read.
        ended_at:
          type:
          - string
          - 'null'
          description: When it was finished or abandoned.
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
      required:
      - code
      - deadline
      - ended_at
      - game
      - guests
      - id
      - pace
      - places
      - scores
      - seats
      - status
      - to_act
      - unread
      - version
      - won
      - you
      - your_turn
      additionalProperties: true
    TableText:
      type: object
      properties:
        version:
          type: integer
        position:
          type: string
          description: Plain text, of several lines, that is enough to play well from.
        moves:
          type: array
          description: Your legal moves.
          items:
            $ref: '#/components/schemas/LabelledMove'
      required:
      - moves
      - position
      - version
      additionalProperties: true
    Takeback:
      type: object
      properties:
        seat:
          type: integer
          description: Who asks.
        waiting_for:
          type: array
          description: The seats that have yet to agree.
          items:
            type: integer
      required:
      - seat
      - waiting_for
      additionalProperties: true
    TakebackAgreed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - takeback_agreed
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    TakebackAsked:
      description: It lapses when anybody moves, or a seat changes hands.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - takeback_asked
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    TakebackRefused:
      description: Or withdrawn, if the seat is the asker's.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - takeback_refused
        seat:
          type: integer
      required:
      - at
      - seat
      - type
      - version
      additionalProperties: true
    TileGrabbed:
      description: |-
        Its tile and times are only in the record, and its `at` shows that of the event before it.

        `round_settled` tells them to everybody.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - tile_grabbed
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        round:
          type: integer
        tile:
          type:
          - string
          - 'null'
        reaction_ms:
          type:
          - integer
          - 'null'
        ms:
          type:
          - integer
          - 'null'
      required:
      - at
      - by
      - ms
      - reaction_ms
      - round
      - seat
      - tile
      - type
      - version
      additionalProperties: true
    TileSlid:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - tile_slid
        seat:
          type: integer
        by:
          type: string
          examples:
          - player
          - bot
          - deadline
          - auto
          description: Who made the move. `auto` is a player's only move.
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
        side:
          type: string
          enum:
          - top
          - bottom
          - left
          - right
        line:
          type: integer
        cell:
          type: array
          description: Row and column.
          items:
            type: integer
      required:
      - at
      - by
      - cell
      - colour
      - line
      - seat
      - side
      - type
      - version
      additionalProperties: true
      examples:
      - version: 7
        type: tile_slid
        at: '2027-01-15T08:03:54.460Z'
        seat: 0
        colour: blue
        side: bottom
        line: 4
        cell:
        - 5
        - 4
        by: player
    TilesDrawn:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - tiles_drawn
        seat:
          type: integer
        count:
          type: integer
        tiles:
          type:
          - array
          - 'null'
          description: Only for the seat that drew.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - pink
            - yellow
      required:
      - at
      - count
      - seat
      - tiles
      - type
      - version
      additionalProperties: true
    TilesLaid:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - tiles_laid
        layout:
          type: array
          items:
            type: string
      required:
      - at
      - layout
      - type
      - version
      additionalProperties: true
    Time:
      type: object
      properties:
        now:
          type: string
          format: date-time
      required:
      - now
      additionalProperties: true
      examples:
      - now: '2027-01-15T08:00:00.000Z'
    TimeGiven:
      description: The deadline has moved on, for time that does not count against those who are to move.
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - time_given
        ms:
          type: integer
      required:
      - at
      - ms
      - type
      - version
      additionalProperties: true
    Track:
      type: object
      properties:
        goal:
          type: integer
        victory_squares:
          type: array
          items:
            type: integer
        red_squares:
          type: array
          description: In the state, but not in the options.
          items:
            type: integer
      required:
      - goal
      - victory_squares
      additionalProperties: true
    TrackOption:
      type: object
      properties:
        goal:
          type: integer
          minimum: 12
          maximum: 60
          description: By default `28`.
        victory_squares:
          type: array
          description: Distinct squares below the goal. By default every third, except the one next to the goal.
          uniqueItems: true
          items:
            type: integer
            minimum: 1
            maximum: 59
      additionalProperties: false
    Transfer:
      type: object
      properties:
        code:
          type: string
        url:
          type: string
          description: Opens the app with the code filled in.
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
      - url
      additionalProperties: true
      examples:
      - code: KQTM-7XWC-4HNP
        url: https://games.example/transfer/KQTM-7XWC-4HNP
        expires_at: '2027-01-15T08:00:00.000Z'
    Trick:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayedCard'
        winner:
          type: integer
      required:
      - cards
      - winner
      additionalProperties: true
    TrickWon:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. Where that is secret, it shows the time of the event before.
          format: date-time
        text:
          type:
          - string
          - 'null'
          description: A sentence, if a `language` was asked for.
        type:
          type: string
          enum:
          - trick_won
        seat:
          type: integer
        cards:
          type: array
          items:
            $ref: '#/components/schemas/PlayedCard'
      required:
      - at
      - cards
      - seat
      - type
      - version
      additionalProperties: true
    TurnStarted:
      description: |-
        Your turn has begun.

        It is sent once a turn, and only to that player. A turn may hold several decisions, as Kraby's slide and
        claim do, so move until `legal_moves` is empty.
      type: object
      properties:
        timestamp:
          type: string
          description: When it happened. A retry does not change it.
          format: date-time
        data:
          $ref: '#/components/schemas/TableNews'
        type:
          type: string
          enum:
          - turn.started
      required:
      - data
      - timestamp
      - type
      additionalProperties: true
      examples:
      - type: turn.started
        timestamp: '2027-01-15T08:00:00.000Z'
        data:
          table_id: id5esqyygdzs6jdp2mgc5ezs
          game: victory
          version: 35
          seat: 0
          deadline: null
    TypedCode:
      type: object
      properties:
        code:
          type: string
          maxLength: 256
          description: Letter case, spaces, punctuation and invisible characters do not matter.
      required:
      - code
      additionalProperties: false
      examples:
      - code: KQTM-7XWC-4HNP
    VictoryResult:
      type: object
      properties:
        winners:
          type: array
          description: Seats. A tie is shared.
          items:
            type: integer
        scores:
          type: array
          description: By seat.
          items:
            type: integer
        game:
          type: string
          enum:
          - victory
        tricks:
          type: array
          description: How many were won, by seat.
          items:
            type: integer
        deals:
          type: integer
      required:
      - deals
      - game
      - scores
      - tricks
      - winners
      additionalProperties: true
      examples:
      - game: victory
        winners:
        - 2
        scores:
        - 19
        - 15
        - 28
        tricks:
        - 17
        - 13
        - 27
        deals: 9
    VictoryState:
      type: object
      properties:
        game:
          type: string
          enum:
          - victory
        track:
          $ref: '#/components/schemas/Track'
        pawns:
          type: array
          description: Squares by seat.
          items:
            type: integer
        scale:
          type: array
          description: Weakest first.
          items:
            type: string
            enum:
            - blue
            - green
            - orange
            - purple
            - red
            - yellow
        dealer:
          type: integer
        phase:
          type: string
          enum:
          - play
          - advance
          - scale
        hand:
          type:
          - array
          - 'null'
          description: By colour and number, Victory cards last. Null for a spectator.
          items:
            type: string
            enum:
            - blue-1
            - blue-2
            - blue-3
            - blue-4
            - blue-5
            - blue-6
            - blue-7
            - blue-8
            - blue-9
            - blue-10
            - blue-11
            - green-1
            - green-2
            - green-3
            - green-4
            - green-5
            - green-6
            - green-7
            - green-8
            - green-9
            - green-10
            - green-11
            - orange-1
            - orange-2
            - orange-3
            - orange-4
            - orange-5
            - orange-6
            - orange-7
            - orange-8
            - orange-9
            - orange-10
            - orange-11
            - purple-1
            - purple-2
            - purple-3
            - purple-4
            - purple-5
            - purple-6
            - purple-7
            - purple-8
            - purple-9
            - purple-10
            - purple-11
            - red-1
            - red-2
            - red-3
            - red-4
            - red-5
            - red-6
            - red-7
            - red-8
            - red-9
            - red-10
            - red-11
            - yellow-1
            - yellow-2
            - yellow-3
            - yellow-4
            - yellow-5
            - yellow-6
            - yellow-7
            - yellow-8
            - yellow-9
            - yellow-10
            - yellow-11
            - victory
        hand_sizes:
          type: array
          description: By seat.
          items:
            type: integer
        trick:
          type: array
          description: Emptied when it is won.
          items:
            $ref: '#/components/schemas/PlayedCard'
        last_trick:
          anyOf:
          - $ref: '#/components/schemas/Trick'
          - type: 'null'
      required:
      - dealer
      - game
      - hand
      - hand_sizes
      - last_trick
      - pawns
      - phase
      - scale
      - track
      - trick
      additionalProperties: true
      examples:
      - game: victory
        track:
          goal: 28
          victory_squares:
          - 3
          - 6
          - 9
          - 12
          - 15
          - 18
          - 21
          - 24
          red_squares:
          - 22
          - 23
          - 24
          - 25
          - 26
          - 27
        pawns:
        - 0
        - 3
        - 4
        scale:
        - blue
        - red
        dealer: 2
        phase: play
        hand:
        - green-9
        - purple-3
        hand_sizes:
        - 2
        - 1
        - 1
        trick:
        - seat: 1
          card: purple-4
        - seat: 2
          card: blue-5
        last_trick:
          cards:
          - seat: 2
            card: orange-11
          - seat: 0
            card: yellow-4
          - seat: 1
            card: blue-9
          winner: 1
    WaitingRequest:
      type: object
      properties:
        id:
          type: string
        number:
          type: string
        player:
          description: Whom they claim to be.
          $ref: '#/components/schemas/Profile'
      required:
      - id
      - number
      - player
      additionalProperties: true
    WaitingTable:
      type: object
      properties:
        id:
          type: string
        game:
          type: string
      required:
      - game
      - id
      additionalProperties: true
    WatchKey:
      type: object
      properties:
        key:
          type: string
        url:
          type: string
          description: A page that shows the room, and may be framed.
      required:
      - key
      - url
      additionalProperties: true
    Webhook:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          type: string
          examples:
          - json
          - ntfy
          - discord
          - slack
        language:
          type:
          - string
          - 'null'
          description: That of a chat's sentences.
        types:
          type: array
          items:
            type: string
            examples:
            - turn.started
            - table.finished
            - invitation.received
            - table.started
            - table.changed
            - table.abandoned
            - seat.lost
            - round.started
        created_at:
          type: string
          format: date-time
        failing_since:
          type:
          - string
          - 'null'
          description: The first of an unbroken run of failed deliveries.
          format: date-time
        disabled_at:
          type:
          - string
          - 'null'
          description: When it was switched off. Delete it, and make another.
          format: date-time
      required:
      - created_at
      - disabled_at
      - failing_since
      - format
      - id
      - language
      - types
      - url
      additionalProperties: true
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: string
        url:
          type: string
        format:
          type: string
          examples:
          - json
          - ntfy
          - discord
          - slack
        language:
          type:
          - string
          - 'null'
          description: That of a chat's sentences.
        types:
          type: array
          items:
            type: string
            examples:
            - turn.started
            - table.finished
            - invitation.received
            - table.started
            - table.changed
            - table.abandoned
            - seat.lost
            - round.started
        created_at:
          type: string
          format: date-time
        failing_since:
          type:
          - string
          - 'null'
          description: The first of an unbroken run of failed deliveries.
          format: date-time
        disabled_at:
          type:
          - string
          - 'null'
          description: When it was switched off. Delete it, and make another.
          format: date-time
        secret:
          type:
          - string
          - 'null'
          description: Verifies the signatures. It is shown this once. A chat has none.
      required:
      - created_at
      - disabled_at
      - failing_since
      - format
      - id
      - language
      - secret
      - types
      - url
      additionalProperties: true
      examples:
      - id: hw4kq2mzr7c5xj3npd6vtyga
        url: https://bot.example/tableside
        created_at: '2027-01-15T08:00:00.000Z'
        failing_since: null
        disabled_at: null
        format: json
        language: null
        types:
        - turn.started
        secret: whsec_VGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUsIG5vIGtleS4=
    Webhooks:
      type: object
      properties:
        webhooks:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
      required:
      - webhooks
      additionalProperties: true
      examples:
      - webhooks:
        - id: hw4kq2mzr7c5xj3npd6vtyga
          url: https://bot.example/tableside
          created_at: '2027-01-15T08:00:00.000Z'
          failing_since: null
          disabled_at: null
          format: json
          language: null
          types:
          - turn.started
    Wins:
      type: object
      properties:
        game:
          type: string
          examples:
          - horses
          - kraby
          - victory
        played:
          type: integer
        won:
          type: integer
      required:
      - game
      - played
      - won
      additionalProperties: true
