paths:
  /api/v1/games:
    get:
      operationId: list_games
      tags:
      - Service
      summary: List the games
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Games'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Time'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
          pattern: ^/(join|table|transfer|handover)/[A-Za-z0-9_-]{1,64}$
        required: true
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema:
                type: string
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /api/v1/players:
    post:
      operationId: create_player
      tags:
      - Players
      summary: Become a player
      description: 'Names need not be unique, and a name never gives a seat: only the token does.'
      security: []
      parameters: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many new players, or wrong codes, came from your address.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
    patch:
      operationId: rename_me
      tags:
      - Players
      summary: Change your name, at old tables too
      security:
      - token: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewName'
    delete:
      operationId: delete_me
      tags:
      - Players
      summary: Delete your player
      description: You leave your open tables, and your name is gone from the store and from old tables.
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /api/v1/me/other-devices:
    delete:
      operationId: sign_out_other_devices
      tags:
      - Players
      summary: Sign your other devices out
      description: Your transfer and recovery codes stop working too.
      security:
      - token: []
      parameters: []
      responses:
        '204':
          description: No Content
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
  /api/v1/me/recovery-code:
    post:
      operationId: create_recovery_code
      tags:
      - Players
      summary: Get a code to write down
      description: It works like a transfer code, but any number of times, until you ask for another.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
  /api/v1/transfers:
    post:
      operationId: redeem_transfer
      tags:
      - Players
      summary: Sign this device in with a transfer or recovery code
      description: A repeat with the same `Idempotency-Key` gets a new token, and the first stops working.
      security: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many new players, or wrong codes, came from your address.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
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
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_tables`: You are at too many open tables.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
  /api/v1/codes/{code}:
    get:
      operationId: find_table
      tags:
      - Lobby
      summary: Find a table by its code
      description: Letter case, spaces and dashes do not matter.
      security: []
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableId'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_code`: The code is wrong, has expired or has been used.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many new players, or wrong codes, came from your address.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /api/v1/tables/{table_id}/seats:
    post:
      operationId: take_seat
      tags:
      - Lobby
      summary: Sit down, or as host seat a bot
      description: If you are already seated the answer is 200, and until the start your nonce is added.
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_started`: The table is no longer in its lobby.

            - `table_full`: Every seat is taken.

            - `too_many_nonces`: The table takes no more nonces.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_tables`: You are at too many open tables.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSeat'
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
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `already_started`: The table is no longer in its lobby.

            - `too_few_players`: The game needs more players.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Start'
  /api/v1/tables/{table_id}/rematch:
    post:
      operationId: make_rematch
      tags:
      - Lobby
      summary: Play again with the same seats and options
      description: 'The answer is the new table, in its lobby. There is only one: whoever asks later gets it with
        200.'
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_finished`: The game has not been played to its end and scored.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
  /api/v1/tables/{table_id}/moves:
    post:
      operationId: make_move
      tags:
      - Play
      summary: Make a move
      description: 'It is checked in this order: seat, shape, a grab''s round, status, version, turn, rule. A grab
        or a look is taken whatever its `version`. The move is on disk before it is answered.'
      security:
      - token: []
      parameters:
      - name: table_id
        in: path
        required: true
        schema:
          type: string
          pattern: ^[A-Za-z0-9_-]{1,64}$
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `too_early`: The dice have not been shown yet.

            - `round_over`: The round that the grab was meant for is over.

            - `not_playing`: The game has not started, or is over.

            - `stale_version`: The `version` sent is not the current one.

            - `not_your_turn`: The seat may not move now, or a bot is standing in for it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.

            - `already_on_scale`: Victory: The scale already has {colour}. Place a new colour.

            - `cannot_push`: Victory: You can only push a rival who stands on a red square.

            - `colour_already_claimed`: Kraby: Your ship already carries {colour}.

            - `entry_blocked`: Kraby: The first cell of that line is taken, so no tile can slide in.

            - `hold_taken`: Kraby: Your x{hold} hold already carries a figure.

            - `must_follow_colour`: Victory: You have {colour} in your hand, so you must follow it or play a Victory
            card.

            - `must_place`: Victory: The scale is not full yet, so you must place a new colour.

            - `must_swap`: Victory: All six colours are on the scale, so you must swap two.

            - `no_figure_left`: Kraby: There is no {colour} figure left.

            - `no_such_line`: Kraby: This board''s rows and columns are numbered from 0 to {last}.

            - `not_in_hand`: Kraby: You have no {colour} tile in your hand. Victory: You do not have {card} in your
            hand.

            - `not_in_middle`: Horses: The {tile} tile is not in the middle.

            - `rival_has_same_hold`: Kraby: Another player already has {colour} in the x{hold} hold.

            - `same_colour`: Victory: Choose two different colours to swap.

            - `ship_full`: Kraby: You have claimed all the figures that you may.

            - `slides_off`: Kraby: That line is empty, so the tile would slide off the board.

            - `unfillable_space`: Kraby: That slide would shut in an empty space that could never be filled.

            - `wrong_phase`: Horses: You cannot {move} now: it is time to {phase}. Kraby: You cannot {move} now:
            this is the {phase} step of your turn. Victory: You cannot {move} now: the game is at the {phase} step.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_seated`: You have no seat at the table.

            - `hints_off`: The table or the game has no hints.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.

            - `not_your_turn`: The seat may not move now, or a bot is standing in for it.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `no_worker`: No worker is answering.

            - `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /api/v1/tables/{table_id}:
    get:
      operationId: get_table
      tags:
      - Watch
      summary: Read a table, now, when it next changes, or as it was
      description: With `after`, the answer comes as soon as the version is higher, or is 204 after `wait` seconds.
        Without a seat there you get the spectator's view.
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
        name: at
        description: The table as it was at this version.
        schema:
          type: integer
        required: false
      - name: If-None-Match
        in: header
        description: The `ETag` that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
          headers:
            ETag:
              description: Private to this viewer.
              schema:
                type: string
        '204':
          description: No Content
        '304':
          description: Not Modified
          headers:
            ETag:
              description: Private to this viewer.
              schema:
                type: string
        '401':
          description: '- `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.

            - `unknown_version`: The table has never had that version.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
        name: after
        description: Leave out the events up to this version.
        schema:
          type: integer
          default: 0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Events'
        '401':
          description: '- `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Record'
        '401':
          description: '- `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_finished`: The game has not been played to its end and scored.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
          pattern: ^([0-2])\.([0-9]{1,15})\.([a-z0-9]{1,64})$
        required: false
      - name: If-None-Match
        in: header
        description: The `ETag` that you have.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MyTables'
          headers:
            ETag:
              description: Private to this viewer.
              schema:
                type: string
        '304':
          description: Not Modified
          headers:
            ETag:
              description: Private to this viewer.
              schema:
                type: string
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `too_many_polls`: You have too many requests parked.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /api/v1/tables/{table_id}/seats/{seat}:
    delete:
      operationId: vacate_seat
      tags:
      - Seats
      summary: Leave, or as host remove somebody
      description: In the lobby the seats are renumbered. In play a medium bot stands in, and the seat stays its
        player's to take back. At a live table whose host is away, any player may do this to a seat that has kept
        the table waiting a minute.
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.

            - `no_such_seat`: The table has no such seat.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_your_seat`: The seat is somebody else''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.

            - `no_such_seat`: The table has no such seat.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChange'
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
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_your_seat`: The seat is somebody else''s.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.

            - `no_such_seat`: The table has no such seat.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
  /api/v1/tables/{table_id}/seats/{seat}/handover:
    post:
      operationId: offer_handover
      tags:
      - Seats
      summary: Get a code that gives this one seat to another device, as host of a live table
      description: It is for a phone that has died. Everybody sees the handover, and the first player can undo it.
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
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Transfer'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '403':
          description: '- `not_host`: It takes the host''s powers.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `not_found`: There is no such route or thing.

            - `unknown_table`: There is no such table.

            - `no_such_seat`: The table has no such seat.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.

            - `cannot_hand_over`: The seat is a bot''s, or the table is not live.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Nothing'
  /api/v1/handovers:
    post:
      operationId: accept_handover
      tags:
      - Seats
      summary: Take the seat that a handover code stands for
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: A repeat with the same key has no second effect.
        schema:
          type: string
          maxLength: 128
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          description: '- `invalid_json`: The body is not readable JSON, or is nested too deeply.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: '- `token_required`: The route needs `Authorization: Bearer TOKEN`.

            - `bad_token`: The token is not known.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: '- `unknown_code`: The code is wrong, has expired or has been used.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '- `not_playing`: The game has not started, or is over.

            - `already_seated`: You already have a seat at the table.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: '- `too_large`: The body is over 64 KiB.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '- `invalid_request`: A field is missing, unknown or wrong. See `errors`.

            - `idempotency_mismatch`: The `Idempotency-Key` was used before with another path or body.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: '- `rate_limited`: Too many new players, or wrong codes, came from your address.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TypedCode'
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
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
  /readyz:
    get:
      operationId: get_readiness
      tags:
      - Operations
      summary: Check that the database answers and a worker is alive
      security: []
      parameters: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          description: '- `no_worker`: No worker is answering.

            - `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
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
          content:
            text/plain:
              schema:
                type: string
        '503':
          description: '- `unavailable`: The database is down, full or too busy. Send the request again.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: string
info:
  title: Tableside
  version: 0.1.0
openapi: 3.1.0
components:
  schemas:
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
      required:
      - id
      - max_players
      - min_players
      - name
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
    Problem:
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
          - not_seated
          - not_your_seat
          - not_host
          - hints_off
          - not_found
          - unknown_table
          - unknown_code
          - unknown_version
          - no_such_seat
          - method_not_allowed
          - not_your_turn
          - stale_version
          - table_full
          - already_started
          - too_few_players
          - not_playing
          - not_finished
          - too_early
          - round_over
          - already_seated
          - cannot_hand_over
          - too_many_nonces
          - too_large
          - invalid_request
          - idempotency_mismatch
          - rate_limited
          - too_many_tables
          - too_many_polls
          - internal_error
          - unavailable
          - no_worker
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
      description: An RFC 9457 problem document.
    Time:
      type: object
      properties:
        now:
          type: string
          format: date-time
      required:
      - now
      additionalProperties: true
    NewName:
      type: object
      properties:
        name:
          type: string
          description: 1 to 40 characters after trimming, with no control characters.
          minLength: 1
          examples:
          - Ala
      required:
      - name
      additionalProperties: false
    SignedIn:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
        token:
          type: string
          description: 'Send it as `Authorization: Bearer TOKEN`. It is shown this once.'
      required:
      - id
      - name
      - token
      additionalProperties: true
    Player:
      type: object
      properties:
        id:
          type: string
        name:
          type: string
      required:
      - id
      - name
      additionalProperties: true
    Nothing:
      type: object
      properties: {}
      additionalProperties: false
      description: An empty object, or no body at all.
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
    RecoveryCode:
      type: object
      properties:
        code:
          type: string
      required:
      - code
      additionalProperties: true
    TypedCode:
      type: object
      properties:
        code:
          type: string
          maxLength: 256
          description: Letter case, spaces and dashes do not matter.
      required:
      - code
      additionalProperties: false
    TrackOption:
      type: object
      properties:
        goal:
          type: integer
          default: 28
          minimum: 12
          maximum: 60
        victory_squares:
          type: array
          description: Distinct squares below the goal. By default every third, short of the last three.
          uniqueItems: true
          items:
            type: integer
            minimum: 1
            maximum: 59
      additionalProperties: false
    NewOptions:
      type: object
      properties:
        pace:
          type: string
          default: live
          enum:
          - live
          - async
        turn_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 31536000
          description: The time for each decision. By default none when live, and three days when async.
        bot_delay_ms:
          type: integer
          default: 700
          minimum: 0
          maximum: 86400000
          description: The least time that a bot's turn takes.
        bot_think_ms:
          type: integer
          default: 700
          minimum: 10
          maximum: 2000
          description: The most that a bot searches.
        hints:
          type: boolean
          default: false
        track:
          description: Victory only.
          $ref: '#/components/schemas/TrackOption'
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
          default: true
          description: False for a host who only watches, such as a TV.
        nonce:
          type:
          - string
          - 'null'
          default: null
          maxLength: 64
          description: Mixed into the game's chance at the start.
      required:
      - game
      additionalProperties: false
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
    Seat:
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
        stand_in:
          type: boolean
          description: Whether a bot plays for its absent player.
        auto_play:
          type: boolean
        deleted:
          type: boolean
          description: Whether its player has been deleted, and their name with them.
      required:
      - auto_play
      - bot
      - deleted
      - name
      - seat
      - stand_in
      additionalProperties: true
    Table:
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
        handicaps_ms:
          type:
          - array
          - 'null'
          description: By seat, from the start.
          items:
            type: integer
        you:
          type:
          - integer
          - 'null'
          description: Null for a spectator.
        you_host:
          type: boolean
        you_former_seat:
          type:
          - integer
          - 'null'
          description: A seat that was handed over, which you may take back.
        rematch_id:
          type:
          - string
          - 'null'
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
        result:
          description: Null until the game is finished.
          anyOf:
          - $ref: '#/components/schemas/Result'
          - type: 'null'
      required:
      - code
      - commitment
      - deadline
      - game
      - handicaps_ms
      - host_seat
      - id
      - join_url
      - legal_moves
      - local_only
      - options
      - rematch_id
      - result
      - seats
      - state
      - status
      - to_act
      - version
      - waiting_since
      - you
      - you_former_seat
      - you_host
      additionalProperties: true
      description: A table, as one viewer may see it.
    TableId:
      type: object
      properties:
        table_id:
          type: string
      required:
      - table_id
      additionalProperties: true
    NewSeat:
      type: object
      properties:
        nonce:
          type:
          - string
          - 'null'
          default: null
          maxLength: 64
          description: Mixed into the game's chance at the start.
        bot:
          type:
          - string
          - 'null'
          default: null
          enum:
          - easy
          - medium
          - hard
          - null
          description: 'From the host: seat a bot of this level instead.'
      additionalProperties: false
    Start:
      type: object
      properties:
        first_seat:
          type:
          - integer
          - 'null'
          default: null
          minimum: 0
          maximum: 9007199254740991
          description: Drawn if not given.
        handicaps_ms:
          type:
          - array
          - 'null'
          default: null
          description: Horses only, by seat.
          items:
            type: integer
            minimum: 0
            maximum: 20000
      additionalProperties: false
    NewMove:
      type: object
      properties:
        move:
          description: One of `legal_moves`.
          $ref: '#/components/schemas/Move'
        version:
          type:
          - integer
          - 'null'
          default: null
          minimum: 0
          maximum: 9007199254740991
          description: The version that you saw.
      required:
      - move
      additionalProperties: false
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
    Record:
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
      description: A finished game with nothing masked. `tableside verify` referees it again.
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
        won:
          type:
          - boolean
          - 'null'
          description: Null until the game is finished.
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
      - game
      - id
      - pace
      - seats
      - status
      - version
      - won
      - you
      - your_turn
      additionalProperties: true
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
    MyTables:
      type: object
      properties:
        tables:
          type: array
          description: Those that wait for you, then other open ones, then the rest.
          items:
            $ref: '#/components/schemas/TableSummary'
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
      - tables
      - wins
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
    Health:
      type: object
      properties:
        status:
          type: string
      required:
      - status
      additionalProperties: true
    RollMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - roll
      required:
      - type
      additionalProperties: true
      description: 'Horses, live: roll the dice.'
    LookMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - look
      required:
      - type
      additionalProperties: true
      description: 'Horses, async: be shown this round''s dice, 800 ms from now.'
    GrabMove:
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
      description: 'Horses: use this round''s one grab.'
    SlideMove:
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
      description: 'Kraby: slide a tile in from a side.'
    ClaimMove:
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
      description: 'Kraby: claim a figure for a hold.'
    PassMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - pass
      required:
      - type
      additionalProperties: true
      description: 'Kraby: claim nothing this turn.'
    PlayMove:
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
      description: 'Victory: play a card.'
    AdvanceMove:
      type: object
      properties:
        type:
          type: string
          enum:
          - advance
      required:
      - type
      additionalProperties: true
      description: 'Victory: move your own pawn rather than push.'
    PushMove:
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
      description: 'Victory: push a rival back.'
    PlaceMove:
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
      description: 'Victory: put a new colour on top of the scale.'
    SwapMove:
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
      description: 'Victory: swap two colours on the full scale.'
    KnownMove:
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
    LaterMove:
      description: Of a kind that a later release has added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - roll
            - look
            - grab
            - slide
            - claim
            - pass
            - play
            - advance
            - push
            - place
            - swap
      required:
      - type
    Move:
      anyOf:
      - $ref: '#/components/schemas/KnownMove'
      - $ref: '#/components/schemas/LaterMove'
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
    PlayedCard:
      type: object
      properties:
        seat:
          type: integer
        card:
          type: string
      required:
      - card
      - seat
      additionalProperties: true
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
    KnownState:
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
    LaterState:
      description: Of a kind that a later release has added.
      type: object
      properties:
        game:
          type: string
          not:
            enum:
            - horses
            - kraby
            - victory
      required:
      - game
    State:
      anyOf:
      - $ref: '#/components/schemas/KnownState'
      - $ref: '#/components/schemas/LaterState'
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
    KnownResult:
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
    LaterResult:
      description: Of a kind that a later release has added.
      type: object
      properties:
        game:
          type: string
          not:
            enum:
            - horses
            - kraby
            - victory
      required:
      - game
    Result:
      anyOf:
      - $ref: '#/components/schemas/KnownResult'
      - $ref: '#/components/schemas/LaterResult'
    TableCreated:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    SeatTaken:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
      required:
      - at
      - bot
      - nonce
      - seat
      - type
      - version
      additionalProperties: true
    NonceAdded:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    SeatLeft:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
      description: In the lobby. The seats after it are renumbered.
    HostChanged:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    GameStarted:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    StandInStarted:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
      required:
      - at
      - reason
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
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    SeatHandedOver:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        type:
          type: string
          enum:
          - seat_handed_over
        seat:
          type: integer
        taken_back:
          type: boolean
          description: Whether it went back to its first player.
      required:
      - at
      - seat
      - taken_back
      - type
      - version
      additionalProperties: true
    AutoPlaySet:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    PlayEnded:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        type:
          type: string
          enum:
          - play_ended
      required:
      - at
      - type
      - version
      additionalProperties: true
    GameScored:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    TableAbandoned:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        type:
          type: string
          enum:
          - table_abandoned
        reason:
          type: string
          examples:
          - left
          - expired
      required:
      - at
      - reason
      - type
      - version
      additionalProperties: true
    RematchMade:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    TilesLaid:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    DiceRolled:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - dice_rolled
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
    DiceHidden:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
      description: The table rolled by itself, at the async pace.
    DiceSeen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - dice_seen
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
    TileGrabbed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - tile_grabbed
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
      description: Its tile and times are only in the record. `round_settled` tells them to everybody.
    GrabMissed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
          description: Present when it was the turn's deadline.
          examples:
          - deadline
      required:
      - at
      - round
      - seat
      - type
      - version
      additionalProperties: true
      description: A seat ran out of time to look or to grab, at the async pace.
    RoundSettled:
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
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        type:
          type: string
          enum:
          - round_settled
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
    TilesDrawn:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    TileSlid:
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
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - tile_slid
        colour:
          type: string
          enum:
          - blue
          - green
          - orange
          - pink
          - yellow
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
    FigureClaimed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - figure_claimed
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
    ClaimPassed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - claim_passed
      required:
      - at
      - by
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
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
      required:
      - at
      - dealer
      - hands
      - type
      - version
      additionalProperties: true
    CardPlayed:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - card_played
        card:
          type: string
      required:
      - at
      - by
      - card
      - seat
      - type
      - version
      additionalProperties: true
    TrickWon:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    AdvanceChosen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - advance_chosen
      required:
      - at
      - by
      - seat
      - type
      - version
      additionalProperties: true
    PushChosen:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - push_chosen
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
    PawnMoved:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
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
    ColourPlaced:
      type: object
      properties:
        version:
          type: integer
          description: The table's version once this had happened.
        at:
          type: string
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - colour_placed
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
          description: When it happened. A grab's time is secret, so it shows that of the event before it.
          format: date-time
        seat:
          type: integer
        by:
          type: string
          description: Who made the move. `auto` is a player's only move.
          examples:
          - player
          - bot
          - deadline
          - auto
        type:
          type: string
          enum:
          - colours_swapped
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
    KnownEvent:
      oneOf:
      - $ref: '#/components/schemas/TableCreated'
      - $ref: '#/components/schemas/SeatTaken'
      - $ref: '#/components/schemas/NonceAdded'
      - $ref: '#/components/schemas/SeatLeft'
      - $ref: '#/components/schemas/HostChanged'
      - $ref: '#/components/schemas/GameStarted'
      - $ref: '#/components/schemas/StandInStarted'
      - $ref: '#/components/schemas/SeatReturned'
      - $ref: '#/components/schemas/SeatHandedOver'
      - $ref: '#/components/schemas/AutoPlaySet'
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
          game_started: '#/components/schemas/GameStarted'
          stand_in_started: '#/components/schemas/StandInStarted'
          seat_returned: '#/components/schemas/SeatReturned'
          seat_handed_over: '#/components/schemas/SeatHandedOver'
          auto_play_set: '#/components/schemas/AutoPlaySet'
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
    LaterEvent:
      description: Of a kind that a later release has added.
      type: object
      properties:
        type:
          type: string
          not:
            enum:
            - table_created
            - seat_taken
            - nonce_added
            - seat_left
            - host_changed
            - game_started
            - stand_in_started
            - seat_returned
            - seat_handed_over
            - auto_play_set
            - play_ended
            - game_scored
            - table_abandoned
            - rematch_made
            - tiles_laid
            - dice_rolled
            - dice_hidden
            - dice_seen
            - tile_grabbed
            - grab_missed
            - round_settled
            - tiles_drawn
            - tile_slid
            - figure_claimed
            - claim_passed
            - cards_dealt
            - card_played
            - trick_won
            - advance_chosen
            - push_chosen
            - pawn_moved
            - colour_placed
            - colours_swapped
      required:
      - type
    Event:
      anyOf:
      - $ref: '#/components/schemas/KnownEvent'
      - $ref: '#/components/schemas/LaterEvent'
  securitySchemes:
    token:
      type: http
      scheme: bearer
