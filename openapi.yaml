info:
  description: 'Send games, and get the rating that the federation''s own calculation gives under the
    rules of that date, with the working. Nothing is stored. Only the federation''s list is official.


    The schemas give the canonical types. These are accepted too:

    - any letter case and stray blanks in the names of systems, methods and results;

    - `1`, `0.5`, `0`, `½`, `1/2` and `=` as a player''s result, or `1-0` together with `color`;

    - `½-½`, `0.5-0.5`, `1:0` and other dashes as an event''s result;

    - `"1500"` and `1500.0` for 1500, and numbers as ids;

    - null or `""` for any optional field, and `[]` for an empty object;

    - `2026/11/01`, `01.11.2026` and an ISO timestamp as a date;

    - a byte order mark, and JSON under a wrong or missing content type.


    These are refused: an unknown field, an option of another system, a key that stands twice, `"1.500"`
    as a rating, `01/02/2026`, a fraction where the system has whole ratings, and a birth after the event.


    Answers gain fields and codes over time, so ignore those that you do not know.


    Default limits: 16 MiB a body, 10,000 players and 100,000 games an event, 10,000 games a player, 10,000
    items and 100,000 games a batch.'
  title: chessrate
  version: 1.0.0
servers:
- url: /
security:
- {}
- apiKey: []
- bearer: []
tags:
- name: ratings
  description: The calculations.
- name: service
  description: What the server offers, and how it is.
paths:
  /expected:
    post:
      operationId: expectScore
      tags:
      - ratings
      summary: The expected score of a pairing, and the points at stake
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExpectedRequest'
            examples:
              fide:
                value:
                  system: fide
                  date: '2026-11-01'
                  player:
                    rating: 1800
                    k: 20
                  opponent:
                    rating: 1900
              lichess:
                value:
                  system: lichess
                  date: '2026-11-01'
                  options:
                    perf: blitz
                  player:
                    rating: 1850
                    rd: 60
                    volatility: 0.06
                    color: white
                  opponent:
                    rating: 1910
                    rd: 75
                    volatility: 0.06
      responses:
        '200':
          description: The odds of one pairing.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExpectedAnswer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
  /update:
    post:
      operationId: updateRating
      tags:
      - ratings
      summary: One player's new rating
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpdateRequest'
            examples:
              fide:
                value:
                  system: fide
                  date: '2026-11-01'
                  explain: true
                  player:
                    rating: 1800
                    games_played: 40
                    birth_year: 1990
                  games:
                  - opponent_rating: 1900
                    result: win
                  - opponent_rating: null
                    result: draw
                  - result: bye
              dwz:
                value:
                  system: dwz
                  date: '2026-11-01'
                  player:
                    rating: 1787
                    index: 24
                    birth_year: 1985
                  games:
                  - opponent_rating: 1900
                    result: win
                  - opponent_rating: 1750
                    result: draw
                  - opponent_rating: 2010
                    result: loss
                  - opponent_rating: 1820
                    result: win
                  - opponent_rating: 1690
                    result: win
              first_rating:
                value:
                  system: fide
                  date: '2026-11-01'
                  player: {}
                  games:
                  - opponent_rating: 1900
                    result: win
                  - opponent_rating: 1750
                    result: draw
                  - opponent_rating: 2010
                    result: loss
                  - opponent_rating: 1820
                    result: win
                  - opponent_rating: 1690
                    result: win
      responses:
        '200':
          description: One player's new rating.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UpdateAnswer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
  /tournament:
    post:
      operationId: rateTournament
      tags:
      - ratings
      summary: Every player's new rating, from JSON or a file
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentRequest'
            examples:
              round_robin:
                value:
                  system: fide
                  date: '2026-11-01'
                  players:
                  - id: a
                    name: Player A
                    rating: 2050
                    k: 20
                  - id: b
                    name: Player B
                    rating: 1910
                    k: 20
                  - id: c
                    name: Player C
                    rating: 1720
                    k: 40
                  games:
                  - round: 1
                    white: a
                    black: b
                    result: 1/2-1/2
                  - round: 1
                    white: c
                    result: bye
                  - round: 2
                    white: c
                    black: a
                    result: 1-0
                  - round: 3
                    white: b
                    black: c
                    result: +/-
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: A TRF, PGN or CSV file.
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
                  description: A TRF, PGN or CSV file.
                system:
                  type: string
                  enum:
                  - elo
                  - fide
                  - fide-rapid
                  - fide-blitz
                  - dwz
                  - ukd
                  - uscf
                  - ecf
                  - glicko
                  - glicko2
                  - lichess
                  - chesscom
                  - trueskill
                  - whr
                  - chessmetrics
                  - ingo
                  - harkness
                  description: 'For a file: the rating system.'
                  example: fide
                date:
                  type: string
                  format: date
                  description: 'For a file: the day whose rules apply, in place of the file''s dates.'
                  example: '2026-11-01'
                request:
                  type: string
                  description: 'A `FileRequest` as JSON: options, rounds, and fields for players.'
                  example: '{"players": []}'
      responses:
        '200':
          description: Every player's new rating.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
            text/csv:
              schema:
                type: string
            text/html:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: system
        in: query
        description: 'For a file: the rating system.'
        schema:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
      - name: date
        in: query
        description: 'For a file: the day whose rules apply, in place of the file''s dates.'
        schema:
          type: string
          format: date
      - name: start_date
        in: query
        description: 'For a file: the event''s first day, in place of `date`.'
        schema:
          type: string
          format: date
      - name: end_date
        in: query
        description: 'For a file: the event''s last day, in place of `date`.'
        schema:
          type: string
          format: date
      - name: explain
        in: query
        description: 'For a file: true adds each player''s `steps`.'
        schema:
          type: boolean
      - name: rounds
        in: query
        description: 'For a file: rate only these rounds, as in `1-5`.'
        schema:
          type: string
      - name: encoding
        in: query
        description: 'For a file: its encoding, such as `cp1254`.'
        schema:
          type: string
      - name: format
        in: query
        description: The form of the answer; overrides `Accept`.
        schema:
          type: string
          enum:
          - json
          - csv
          - html
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
  /performance:
    post:
      operationId: ratePerformance
      tags:
      - ratings
      summary: A performance rating, or a FIDE title norm check
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PerformanceRequest'
            examples:
              fide:
                value:
                  date: '2026-11-01'
                  games:
                  - opponent_rating: 1900
                    result: win
                  - opponent_rating: 1750
                    result: draw
                  - opponent_rating: 2010
                    result: loss
                  - opponent_rating: 1820
                    result: win
                  - opponent_rating: 1690
                    result: win
              norm:
                value:
                  system: fide
                  date: '2026-11-01'
                  options:
                    norm: IM
                  player:
                    federation: GER
                  games:
                  - opponent_rating: 2510
                    opponent_title: GM
                    opponent_federation: ESP
                    result: draw
                  - opponent_rating: 2455
                    opponent_title: IM
                    opponent_federation: FRA
                    result: win
                  - opponent_rating: 2430
                    opponent_title: IM
                    opponent_federation: GER
                    result: draw
                  - opponent_rating: 2380
                    opponent_title: FM
                    opponent_federation: TUR
                    result: win
                  - opponent_rating: 2402
                    opponent_title: IM
                    opponent_federation: POL
                    result: loss
                  - opponent_rating: 2290
                    opponent_title: FM
                    opponent_federation: GER
                    result: win
                  - opponent_rating: 2335
                    opponent_title: FM
                    opponent_federation: NED
                    result: draw
                  - opponent_rating: 2210
                    opponent_federation: GER
                    result: win
                  - opponent_rating: 2265
                    opponent_federation: AUT
                    result: win
      responses:
        '200':
          description: A performance rating.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PerformanceAnswer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
  /convert:
    post:
      operationId: convertRating
      tags:
      - ratings
      summary: A rating on another scale
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConvertRequest'
            examples:
              grade:
                value:
                  source: ecf-grade
                  target: ecf
                  rating: 160
                  date: '2026-11-01'
              lift:
                value:
                  source: dwz
                  target: dwz
                  rating: 1500
                  source_date: '2026-01-01'
                  date: '2026-11-01'
      responses:
        '200':
          description: A rating on another scale.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ConvertAnswer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
  /batch:
    post:
      operationId: runBatch
      tags:
      - ratings
      summary: Many requests in one call; a bad one fails alone
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            examples:
              mixed:
                value:
                  expected:
                  - system: fide
                    date: '2026-11-01'
                    player:
                      rating: 1800
                      k: 20
                    opponent:
                      rating: 1900
                  update:
                  - system: fide
                    date: '2026-11-01'
                    explain: true
                    player:
                      rating: 1800
                      games_played: 40
                      birth_year: 1990
                    games:
                    - opponent_rating: 1900
                      result: win
                    - opponent_rating: null
                      result: draw
                    - result: bye
      responses:
        '200':
          description: The outcomes of a batch.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchAnswer'
        '400':
          $ref: '#/components/responses/Unreadable'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedCoding'
        '422':
          $ref: '#/components/responses/Invalid'
        '503':
          $ref: '#/components/responses/Busy'
  /systems:
    get:
      operationId: listSystems
      tags:
      - service
      summary: The systems and the fields that each reads
      responses:
        '200':
          description: The systems and the fields that each reads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SystemList'
        '401':
          $ref: '#/components/responses/Unauthorized'
  /systems/{id}:
    get:
      operationId: getSystem
      tags:
      - service
      summary: One system
      responses:
        '200':
          description: One system.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingSystem'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
      parameters:
      - name: id
        in: path
        description: The system.
        schema:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
        example: fide
        required: true
  /health:
    get:
      operationId: getHealth
      tags:
      - service
      summary: A probe
      security: []
      responses:
        '200':
          description: A probe.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /metrics:
    get:
      operationId: getMetrics
      tags:
      - service
      summary: Prometheus metrics of all workers
      responses:
        '200':
          description: Prometheus metrics of all workers.
          content:
            text/plain:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
  /openapi.json:
    get:
      operationId: getContractJson
      tags:
      - service
      summary: This document as JSON
      security: []
      responses:
        '200':
          description: This document as JSON.
          content:
            application/json:
              schema:
                type: object
  /openapi.yaml:
    get:
      operationId: getContractYaml
      tags:
      - service
      summary: This document as YAML
      security: []
      responses:
        '200':
          description: This document as YAML.
openapi: 3.0.3
components:
  schemas:
    Fault:
      description: One thing to mend.
      type: object
      properties:
        pointer:
          type: string
          description: A JSON pointer into the request; `/file` for a file, empty for the whole.
        code:
          type: string
          description: A stable code.
        message:
          type: string
          description: What is wrong, and what is allowed.
        line:
          type: integer
          description: 'For a file: the line.'
          format: int32
      required:
      - code
      - message
      - pointer
    Problem:
      description: An error, as RFC 9457 lays it out.
      type: object
      properties:
        type:
          type: string
          description: A URI that names the kind of problem.
        title:
          type: string
          description: The status as words.
        status:
          type: integer
          description: The HTTP status.
          format: int32
        detail:
          type: string
          description: The first fault, with its place.
        code:
          type: string
          description: A stable code for the kind of problem.
        errors:
          type: array
          description: The faults, 50 at most.
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
    KRule:
      description: One row of a K table.
      type: object
      properties:
        k:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: The K of this row.
        below_games:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000000
          description: Holds under this many earlier games.
        below_rating:
          type: number
          format: double
          minimum: 1
          maximum: 1000000
          description: Holds under this rating.
        below_age:
          type: integer
          format: int32
          minimum: 1
          maximum: 150
          description: Holds under this age.
      required:
      - k
      additionalProperties: false
    Options:
      description: Settings of the calculation. Brackets name the systems that have an option; under any
        other it is an error.
      type: object
      properties:
        unrated_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: Stands in for unrated opponents on /performance and in tie-breaks, which else leave
            them out. Only on /performance and /tournament.
        tiebreaks:
          type: array
          description: FIDE rating tie-breaks to add to each player's figures. Only on /tournament.
          items:
            type: string
            enum:
            - aro
            - aro_cut1
            - tpr
            - ptp
            - apro
            - appo
        k_rules:
          description: '[elo] Rows that choose K. The first whose conditions all hold wins; the last has
            no condition.'
          type: array
          items:
            $ref: '#/components/schemas/KRule'
          maxItems: 20
        preset:
          type: string
          enum:
          - simple-fide
          - simple-uscf
          - simple-ecf
          - simple-chesscom
          - simple-lichess
          description: '[elo] A K table that popular calculators print. None is a real rule.'
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[elo] Stands in for a missing rating, a player''s or an opponent''s. [dwz] Simplified
            variant: stands in for a missing rating.'
        floor:
          type: number
          format: double
          minimum: 0
          maximum: 4000
          description: '[elo] The lowest new rating.'
        ceiling:
          type: number
          format: double
          minimum: 1
          maximum: 4000
          description: '[elo] The highest new rating.'
        max_difference:
          type: integer
          format: int32
          minimum: 1
          maximum: 4000
          description: '[elo] A wider rating gap counts as this. [ukd] A wider rating gap counts as this.
            Default: 350.'
        color_advantage:
          type: number
          format: double
          minimum: -1000
          maximum: 1000
          description: '[elo, whr] Points added to White''s rating inside the expected score. Default:
            0. [lichess] In place of the pool''s own advantage.'
        sequential:
          type: boolean
          description: '[elo] Rate game after game from the running rating. Default: false.'
        norm:
          type: string
          enum:
          - GM
          - IM
          - WGM
          - WIM
          description: '[fide] Check the games for this title''s norm. Only on /performance.'
        norm_exempt:
          type: boolean
          description: '[fide] The event is exempt from the conditions on federations. Default: false.
            Only on /performance.'
        norm_games:
          type: integer
          format: int32
          minimum: 7
          maximum: 9
          description: '[fide] The games that a norm needs: 7 in World and Continental team events, 8
            in the World Cups. Default: 9. Only on /performance.'
        norm_double_round_robin:
          type: boolean
          description: '[fide] Every opponent was met twice. Without it, this is told from `opponent_id`.
            Only on /performance.'
        variant:
          type: string
          enum:
          - official
          - simplified
          - weighted
          - quarter
          description: '[dwz] `simplified` is the formula of popular descriptions, not the real DWZ. Default:
            official. [ingo] How the event and the old number are weighed. Sources give both rules. Default:
            weighted.'
        base_development_coeff:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: '[dwz] Simplified variant: an experienced adult''s coefficient. Default: 30.'
        initial_development_coeff:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: '[dwz] Simplified variant: an adult''s coefficient before the first game. Twice
            the base if absent.'
        unrated_opponent:
          type: string
          enum:
          - tenth_k
          - ignore
          description: '[ukd] What a game against a player without a UKD is worth. Default: tenth_k.'
        rounding:
          type: string
          enum:
          - half_up
          - floor
          description: '[ukd] How the new rating is rounded. Default: half_up.'
        below_floor:
          type: string
          enum:
          - clamp
          - unrate
          description: '[ukd] Whether a player who falls under 1000 stays there or loses the UKD. Default:
            clamp.'
        event_average:
          type: number
          format: double
          minimum: 1000
          maximum: 4000
          description: '[ukd] For newcomers: the mean UKD of the section''s rated players.'
        pool:
          type: string
          enum:
          - regular
          - quick
          - blitz
          - online_regular
          - online_quick
          - online_blitz
          - standard
          - rapid
          description: '[uscf] The rating pool. Default: regular. [ecf] The list. It affects only new
            and partially rated players. Default: standard.'
        dual_rated:
          type: boolean
          description: '[uscf] The event is rated in both Regular and Quick. Default: false.'
        match:
          type: boolean
          description: '[uscf] A match between two players. Default: false.'
        bonus_threshold:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          description: '[uscf] B, in place of the one of the date.'
        foreign_event:
          type: string
          enum:
          - fide
          - fide_youth
          description: '[uscf] A FIDE-rated event abroad, on /update: each `opponent_rating` is a FIDE
            rating.'
        c:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          description: '[glicko, chesscom] How fast the deviation grows in each elapsed period. Default:
            34.6.'
        rd_min:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          description: '[glicko, glicko2, chesscom] The lowest new deviation.'
        rd_max:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, chesscom] The highest deviation. Default: 350. [glicko2] The highest
            deviation.'
        tau:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          description: '[glicko2] How far the volatility may move. The paper advises 0.3 to 1.2. Default:
            0.5. [trueskill] The drift before each game; sigma / 100 if absent.'
        perf:
          type: string
          enum:
          - ultraBullet
          - bullet
          - blitz
          - rapid
          - classical
          - correspondence
          - crazyhouse
          - atomic
          - antichess
          - chess960
          - kingOfTheHill
          - threeCheck
          - horde
          - racingKings
          description: '[lichess] The rating pool.'
        gain_factor:
          type: number
          format: double
          minimum: 0
          maximum: 10
          exclusiveMinimum: true
          description: '[lichess] What a gain is multiplied by, in place of the pool''s own factor.'
        mu:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[trueskill] A new player''s mean. Default: 25.'
        sigma:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[trueskill] A new player''s deviation; mu / 3 if absent.'
        beta:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[trueskill] The spread of one game''s performance; sigma / 2 if absent.'
        draw_probability:
          type: number
          format: double
          minimum: 0
          maximum: 0.999999
          description: '[trueskill] The draw rate between two equal, exactly known players. Default: 0.1.'
        w2:
          type: number
          format: double
          minimum: 1.0e-06
          maximum: 1000000
          description: '[whr] The variance by which a rating drifts each day, in points squared. Default:
            14.'
        prior:
          type: number
          format: double
          minimum: 1.0e-06
          maximum: 1000000
          description: '[whr] Virtual wins, and as many virtual losses, on a player''s first day. Default:
            1.'
        base_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[whr] The virtual opponent of a player without a rating. Default: 1500.'
        padding_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[chessmetrics] The opponent of the three padding draws. Default: 2300.'
        padded:
          type: boolean
          description: '[chessmetrics] False solves the pool without padding. Default: true. Only on /tournament.'
        mean_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[chessmetrics] The mean that the players who played are shifted to. Only on /tournament.'
      additionalProperties: false
    EarlierGame:
      description: A game from an earlier event.
      type: object
      properties:
        opponent_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The opponent's rating. Null or absent means unrated.
          nullable: true
        result:
          type: string
          description: 'The result from the player''s side. One of: win, draw, loss, forfeit_win, forfeit_loss,
            bye, unfinished.'
        event:
          type: string
          maxLength: 200
          description: A label for the game's event, if the month had several.
        event_date:
          type: string
          format: date
          description: The first day of the game's event.
        date:
          type: string
          format: date
          description: The last day of the game's event.
      required:
      - result
    EarlierEvent:
      description: An earlier event on a newcomer's record.
      type: object
      properties:
        games:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000000
          description: Games played in the event.
        performance:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The performance in the event.
      required:
      - games
      - performance
    OtherRating:
      description: A rating on another list.
      type: object
      properties:
        source:
          type: string
          description: 'The list. One of: regular, quick, blitz, online_regular, online_quick, online_blitz,
            fide, cfc.'
        rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The rating on that list.
        date:
          type: string
          format: date
          description: The rating's date. The event's end if absent.
        games_played:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: Games on that list. Plenty if absent.
      required:
      - rating
      - source
    Player:
      description: A player's record, for all systems. Brackets name the systems that read a field; under
        any other it is accepted and listed in `ignored_fields`. A request may not add fields of its own.
      type: object
      properties:
        id:
          type: string
          maxLength: 200
          description: Your identifier for the player. It is only echoed.
        name:
          type: string
          maxLength: 200
          description: The player's name. It is only echoed.
        rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The rating before the games. Null or absent means unrated.
          nullable: true
        k:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: '[elo, ukd] This player''s K, in place of the one the rules would give. [fide,
            fide-rapid, fide-blitz] K as printed on the list, in place of the derived one.'
        games_played:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: '[elo, fide, fide-rapid, fide-blitz, uscf, ecf] Rated games before these.'
        birth_year:
          type: integer
          format: int32
          minimum: 1000
          maximum: 2999
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, ingo] Year of birth.'
        birth_date:
          type: string
          format: date
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, ingo] Date of birth, in place
            of `birth_year`.'
        floor:
          type: number
          format: double
          minimum: 0
          maximum: 4000
          description: '[elo] This player''s own floor, in place of the option. [uscf] The floor on the
            member page, in place of one worked out from the peak.'
        color:
          type: string
          description: '[elo, lichess, whr] The player''s colour in the pairing. Only on /expected. One
            of: white, black.'
        rating_date:
          type: string
          format: date
          description: '[fide, fide-rapid, fide-blitz, dwz, ecf] The day of `rating`, as `player_after`
            gives it. It shows a change of scale since then.'
        peak_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[fide, fide-rapid, fide-blitz] The highest rating ever published. [uscf] The highest
            established rating.'
        period_games:
          type: integer
          format: int32
          minimum: 0
          maximum: 100000
          description: '[fide, fide-rapid, fide-blitz, ecf] All rated games of the month, if the request
            holds only some.'
        earlier_games:
          description: '[fide, fide-rapid, fide-blitz, dwz, ecf] A newcomer''s games from earlier events,
            oldest first, as `player_after` returns them.'
          type: array
          items:
            $ref: '#/components/schemas/EarlierGame'
        federation:
          type: string
          maxLength: 200
          description: '[fide] The player''s federation, for a norm. Only on /performance.'
        standard_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[fide-rapid, fide-blitz] The standard rating, which stands in for a missing one.
            Leave it out for a player who lost a rating on this list: FIDE does not start them from it
            again.'
        index:
          type: integer
          format: int32
          minimum: 0
          maximum: 10000
          description: '[dwz] The number after the hyphen in 1887-44. It counts evaluations, not games.'
        fide_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[dwz] Taken over by a player without a DWZ. [uscf] For an unrated player: a current
            FIDE rating to start from.'
        pre_reform:
          type: boolean
          description: '[dwz] `rating` and `index` are from before 8 June 2026: convert them first. Default:
            false.'
        earlier_events:
          description: '[ukd] For a newcomer: the events on their TSF record.'
          type: array
          items:
            $ref: '#/components/schemas/EarlierEvent'
          maxItems: 1000
        event_performance:
          type: number
          format: double
          minimum: 0
          maximum: 4000
          description: '[ukd] For a newcomer: the performance published for this event.'
        prior_results:
          type: string
          description: '[uscf] Whether every earlier game was won, or every one lost. Default: mixed.
            One of: mixed, all_wins, all_losses.'
        adult:
          type: boolean
          description: '[uscf] For an unrated player with no birth date: is an adult.'
        other_ratings:
          description: '[uscf] For an unrated player: ratings elsewhere to start from.'
          type: array
          items:
            $ref: '#/components/schemas/OtherRating'
          maxItems: 20
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[uscf] For an unrated player: the start value, in place of the rules''.'
        initial_games:
          type: integer
          format: int32
          minimum: 0
          maximum: 50
          description: '[uscf] The games credited with `initial_rating`. Default: 0.'
        life_master:
          type: boolean
          description: '[uscf] Is an Original Life Master. Default: false.'
        wins:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: '[uscf] Earlier wins in this pool. Default: 0.'
        draws:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: '[uscf] Earlier draws in this pool. Default: 0.'
        events_played:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: '[uscf] Earlier events with at least 3 games. Default: 0.'
        junior:
          type: boolean
          description: '[ecf] Is under 18, in place of the birth date.'
        last_full_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[ecf] For a returning player: the last full rating.'
        rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2] The rating deviation. Default: 350. [lichess] The rating deviation.
            Default: 500. [chesscom] The rating deviation. [trueskill] The deviation, sigma.'
        elapsed_periods:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          description: '[glicko, glicko2, chesscom] Rating periods by which the deviation grows first.
            Default: 0.'
        volatility:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: '[glicko2] How erratic the player''s results are. Default: 0.06. [lichess] How
            erratic the player''s results are. Default: 0.09.'
        days_inactive:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          description: '[lichess] Days without a game before the first one, by which RD grows. Default:
            0.'
        bot:
          type: boolean
          description: '[lichess] The account is a bot. Default: false.'
    ExpectedRequest:
      description: One pairing.
      type: object
      properties:
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: The rating system.
        date:
          type: string
          format: date
          description: 'The day whose rules apply. Default: today in UTC, with a note.'
        start_date:
          type: string
          format: date
          description: The event's first day, in place of `date`. FIDE goes by it.
        end_date:
          type: string
          format: date
          description: The event's last day, in place of `date`. All but FIDE go by it.
        options:
          description: Settings of the chosen system.
          allOf:
          - $ref: '#/components/schemas/Options'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        player:
          description: The player whose score is expected.
          allOf:
          - $ref: '#/components/schemas/Player'
        opponent:
          description: The opponent.
          allOf:
          - $ref: '#/components/schemas/Player'
      required:
      - opponent
      - player
      - system
      additionalProperties: false
    Rules:
      description: The rules that an answer follows.
      type: object
      properties:
        edition:
          type: string
          description: The edition, mostly named by its first day.
        standing:
          type: string
          description: '`verified` (reproduces numbers that the owner published), `specified` (follows
            a stated definition) or `estimate` (unconfirmed, or not applicable in full on this route).'
      required:
      - edition
      - standing
    Step:
      description: One line of the working.
      type: object
      properties:
        code:
          type: string
          description: A stable code.
        value:
          type: number
          description: The step's result.
          format: double
          nullable: true
        text:
          type: string
          description: The sum, in English.
      required:
      - code
      - text
      - value
    Note:
      description: An assumption, warning or piece of information.
      type: object
      properties:
        code:
          type: string
          description: A stable code.
        level:
          type: string
          description: '`assumption`, `warning` or `info`.'
        message:
          type: string
          description: The note in English.
        params:
          type: object
          description: The values in the message.
          additionalProperties: {}
        players:
          type: array
          description: On /tournament, the ids that the note touches, unless it is general.
          items:
            type: string
      required:
      - code
      - level
      - message
      - params
    Stakes:
      description: The unrounded change that each result of this one game would bring.
      type: object
      properties:
        win:
          type: number
          description: For a win.
          format: double
        draw:
          type: number
          description: For a draw. Absent only if trueskill's draw_probability is 0.
          format: double
        loss:
          type: number
          description: For a loss.
          format: double
      required:
      - loss
      - win
    ExpectedAnswer:
      description: The odds of one pairing.
      type: object
      properties:
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        date:
          type: string
          format: date
          description: The day whose rules were used.
        steps:
          type: array
          description: 'With `explain`: the working.'
          items:
            $ref: '#/components/schemas/Step'
        notes:
          type: array
          description: Every assumption that could have changed a number, and every warning.
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          type: array
          description: The fields that were sent and that this system does not read here.
          items:
            type: string
        system:
          type: string
          description: The system's id.
        expected_score:
          type: number
          description: From 0 to 1; null, with a note, if a side is unrated.
          format: double
          nullable: true
        stakes:
          description: For a rated player, in systems that rate a single game.
          allOf:
          - $ref: '#/components/schemas/Stakes'
        win_probability:
          type: number
          description: 'trueskill: the chance of a win.'
          format: double
          nullable: true
        draw_probability:
          type: number
          description: 'trueskill: the chance of a draw.'
          format: double
          nullable: true
        loss_probability:
          type: number
          description: 'trueskill: the chance of a loss.'
          format: double
          nullable: true
        quality:
          type: number
          description: 'trueskill: how even the match is, from 0 to 1.'
          format: double
          nullable: true
      required:
      - date
      - expected_score
      - ignored_fields
      - notes
      - rules
      - system
    Game:
      description: One game from the player's side. Brackets name the systems that read a field.
      type: object
      properties:
        opponent_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The opponent's rating. Null or absent means unrated.
          nullable: true
        result:
          type: string
          enum:
          - win
          - draw
          - loss
          - forfeit_win
          - forfeit_loss
          - bye
          - unfinished
          description: The result from the player's side.
        rated:
          type: boolean
          description: 'False keeps the game out of the rating. Default: true.'
        color:
          type: string
          enum:
          - white
          - black
          description: The player's colour.
        date:
          type: string
          format: date
          description: The day on which the game was played.
        round:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The round number.
        opponent_id:
          type: string
          maxLength: 200
          description: Your identifier for the opponent. [uscf] Tells repeated opponents, which cost the
            bonus.
        event:
          type: string
          maxLength: 200
          description: '[fide, fide-rapid, fide-blitz] A label for the game''s event, if the month had
            several.'
        event_date:
          type: string
          format: date
          description: '[fide, fide-rapid, fide-blitz] The first day of the game''s event.'
        player_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[fide, fide-rapid, fide-blitz] The own rating at the start of the game''s event,
            if it differs.'
        opponent_title:
          type: string
          enum:
          - GM
          - IM
          - FM
          - WGM
          - WIM
          - WFM
          - CM
          - WCM
          description: '[fide] The opponent''s title, for a norm. Only on /performance.'
        opponent_federation:
          type: string
          maxLength: 200
          description: '[fide] The opponent''s federation, for a norm. Only on /performance.'
        opponent_scoreless:
          type: boolean
          description: '[fide] For a norm in a round robin: this unrated opponent scored nothing against
            the rated players. Only on /performance.'
        opponent_standard_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[fide-rapid, fide-blitz] The opponent''s standard rating, which stands in for
            a missing one, unless they lost a rating on this list.'
        opponent_performance:
          type: integer
          format: int32
          minimum: -2000
          maximum: 6000
          description: '[dwz] The opponent''s performance in this event. It counts if over 300 above their
            rating. Only on /update.'
        opponent_rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2] The opponent''s rating deviation. Default: 350. [lichess] The
            opponent''s rating deviation. Default: 500. [chesscom] The opponent''s rating deviation. [trueskill]
            The opponent''s sigma.'
        opponent_bot:
          type: boolean
          description: '[lichess] The opponent is a bot. Default: false.'
      required:
      - result
      additionalProperties: false
    UpdateRequest:
      description: One player and their games of one event or rating period.
      type: object
      properties:
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: The rating system.
        date:
          type: string
          format: date
          description: 'The day whose rules apply. Default: today in UTC, with a note.'
        start_date:
          type: string
          format: date
          description: The event's first day, in place of `date`. FIDE goes by it.
        end_date:
          type: string
          format: date
          description: The event's last day, in place of `date`. All but FIDE go by it.
        options:
          description: Settings of the chosen system.
          allOf:
          - $ref: '#/components/schemas/Options'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        player:
          description: The player before the games.
          allOf:
          - $ref: '#/components/schemas/Player'
        games:
          description: The games, in the order played.
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - games
      - player
      - system
      additionalProperties: false
    GameRow:
      description: One game that was sent.
      type: object
      properties:
        opponent_id:
          type: string
          description: On /tournament, or if sent. Null for a bye.
          nullable: true
        round:
          type: integer
          description: On /tournament, or if sent.
          format: int32
          nullable: true
        color:
          type: string
          description: '`white` or `black`. On /tournament, or if sent.'
          nullable: true
        date:
          type: string
          format: date
          description: The game's day, if known.
        opponent_rating:
          type: number
          description: As sent; null for unrated. Absent for a bye.
          format: double
          nullable: true
        opponent_rating_used:
          type: number
          description: The rating that the opponent counted at, where it differs.
          format: double
          nullable: true
        result:
          type: string
          description: '`win`, `draw`, `loss`, `forfeit_win`, `forfeit_loss`, `bye` or `unfinished`.'
        counted:
          type: boolean
          description: Whether the game entered the calculation.
        reason:
          type: string
          description: 'Why it did not count: `bye`, `forfeit`, `unfinished`, `not_rated`, `unrated_opponent`,
            `unrated_player`, `rating_gap`, `failed_first_event`, `first_rating_pending` or `too_old`.'
        expected_score:
          type: number
          description: The game's expected score, where the system has one.
          format: double
          nullable: true
        change:
          type: number
          description: The game's share of the change, where the system is a sum over games.
          format: double
          nullable: true
        k:
          type: number
          description: 'elo, game after game: the K of this game.'
          format: double
          nullable: true
        weight:
          type: number
          description: 'chessmetrics: the game''s weight for its age.'
          format: double
          nullable: true
      required:
      - counted
      - result
    HistoryPoint:
      description: A player's fitted rating on one day.
      type: object
      properties:
        date:
          type: string
          format: date
          description: The day.
        rating:
          type: number
          description: The rating.
          format: double
        rd:
          type: number
          description: Its deviation.
          format: double
      required:
      - date
      - rating
      - rd
    UpdateAnswer:
      description: One player's new rating.
      type: object
      properties:
        performance:
          type: number
          description: The performance rating; null, with a note, where undefined.
          format: double
          nullable: true
        performance_method:
          type: string
          description: The method behind it. Null for trueskill.
          nullable: true
        score:
          type: number
          description: The points from the counted games.
          format: double
        games_counted:
          type: integer
          description: The games that counted; for a first rating, stored ones too.
          format: int32
        raw_performance:
          type: number
          description: 'chessmetrics: the performance before padding.'
          format: double
          nullable: true
        eligible:
          type: boolean
          description: 'chessmetrics: whether the games suffice for a listing.'
        games:
          type: array
          description: One row for each game, in the order sent.
          items:
            $ref: '#/components/schemas/GameRow'
        rating_before:
          type: number
          description: The rating that the player came with; null for unrated.
          format: double
          nullable: true
        rating_after:
          type: number
          description: The new rating as it would be published; null if there is none.
          format: double
          nullable: true
        change:
          type: number
          description: The published change.
          format: double
          nullable: true
        change_exact:
          type: number
          description: The change before rounding, floors and limits.
          format: double
          nullable: true
        expected_score:
          type: number
          description: The sum of the counted games' expected scores.
          format: double
          nullable: true
        player_after:
          description: The record to send as `player` next time.
          allOf:
          - $ref: '#/components/schemas/Player'
        k:
          type: number
          description: The K used, in systems that have one.
          format: double
          nullable: true
        initial_rating:
          type: number
          description: 'For an unrated player: the value that they started from.'
          format: double
          nullable: true
        rating_after_exact:
          type: number
          description: 'uscf, lichess, chesscom: the new rating with its decimals.'
          format: double
          nullable: true
        development_coefficient:
          type: number
          description: 'dwz, classic edition: the coefficient E.'
          format: double
          nullable: true
        index_after:
          type: integer
          description: 'dwz: the new index.'
          format: int32
          nullable: true
        unrated_change:
          type: number
          description: 'ukd: the part of the change from unrated opponents.'
          format: double
          nullable: true
        first_rating_estimate:
          type: number
          description: 'ukd, for a newcomer: a rough guess at the first rating.'
          format: double
          nullable: true
        formula:
          type: string
          description: 'uscf: `standard` or `special`.'
        effective_games:
          type: number
          description: 'uscf: the weight of the old rating, in games.'
          format: double
          nullable: true
        bonus:
          type: number
          description: 'uscf: the bonus points.'
          format: double
          nullable: true
        games_played_after:
          type: integer
          description: 'uscf: the rated games, these included.'
          format: int32
          nullable: true
        initial_games:
          type: integer
          description: 'uscf, for an unrated player: the games credited at the start.'
          format: int32
        rd_after:
          type: number
          description: The new deviation, in systems that have one.
          format: double
          nullable: true
        volatility_after:
          type: number
          description: 'glicko2, lichess: the new volatility.'
          format: double
          nullable: true
        provisional:
          type: boolean
          description: 'lichess: whether the rating is shown with a question mark.'
        conservative_rating:
          type: number
          description: 'trueskill: the mean minus three deviations.'
          format: double
          nullable: true
        rating_first:
          type: number
          description: 'whr: the fitted rating on the first day of play.'
          format: double
          nullable: true
        history:
          type: array
          description: 'whr: the player''s curve.'
          items:
            $ref: '#/components/schemas/HistoryPoint'
        weighted_games:
          type: number
          description: 'chessmetrics: the sum of the games'' weights.'
          format: double
          nullable: true
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        date:
          type: string
          format: date
          description: The day whose rules were used.
        steps:
          type: array
          description: 'With `explain`: the working.'
          items:
            $ref: '#/components/schemas/Step'
        notes:
          type: array
          description: Every assumption that could have changed a number, and every warning.
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          type: array
          description: The fields that were sent and that this system does not read here.
          items:
            type: string
        system:
          type: string
          description: The system's id.
      required:
      - change
      - change_exact
      - date
      - expected_score
      - games
      - games_counted
      - ignored_fields
      - notes
      - performance
      - performance_method
      - player_after
      - rating_after
      - rating_before
      - rules
      - score
      - system
    Pairing:
      description: One game of an event.
      type: object
      properties:
        white:
          type: string
          maxLength: 200
          description: White's `id`, or that of the player with a bye.
        black:
          type: string
          maxLength: 200
          description: Black's `id`. Only a bye lacks it.
          nullable: true
        result:
          type: string
          enum:
          - 1-0
          - 0-1
          - 1/2-1/2
          - +/-
          - -/+
          - -/-
          - 1/2-0
          - 0-1/2
          - 0-0
          - '*'
          - bye
          description: '`+/-`, `-/+` and `-/-` are forfeits; `1/2-0`, `0-1/2` and `0-0` are played games
            with a penalty; `*` is unfinished. `0-0` needs `rated`.'
          x-enum-varnames:
          - WhiteWins
          - BlackWins
          - Draw
          - WhiteWinsByForfeit
          - BlackWinsByForfeit
          - DoubleForfeit
          - HalfToWhiteOnly
          - HalfToBlackOnly
          - DoubleLoss
          - Unfinished
          - Bye
        round:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The round number.
        date:
          type: string
          format: date
          description: The day on which the game was played.
        rated:
          type: boolean
          description: False keeps the game out of the rating.
      required:
      - result
      - white
      additionalProperties: false
    TournamentRequest:
      description: A whole event.
      type: object
      properties:
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: The rating system.
        date:
          type: string
          format: date
          description: 'The day whose rules apply. Default: today in UTC, with a note.'
        start_date:
          type: string
          format: date
          description: The event's first day, in place of `date`. FIDE goes by it.
        end_date:
          type: string
          format: date
          description: The event's last day, in place of `date`. All but FIDE go by it.
        options:
          description: Settings of the chosen system.
          allOf:
          - $ref: '#/components/schemas/Options'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        players:
          description: Every player, each with a unique `id`.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        games:
          description: Every game, once.
          type: array
          items:
            $ref: '#/components/schemas/Pairing'
      required:
      - games
      - players
      - system
      additionalProperties: false
    FileFacts:
      description: What an uploaded file says of itself.
      type: object
      properties:
        format:
          type: string
          description: '`trf`, `pgn` or `csv`.'
        name:
          type: string
          description: The event's name.
          nullable: true
        start_date:
          type: string
          format: date
          description: The event's first day.
          nullable: true
        end_date:
          type: string
          format: date
          description: The event's last day.
          nullable: true
      required:
      - end_date
      - format
      - name
      - start_date
    Summary:
      description: An event's totals.
      type: object
      properties:
        players:
          type: integer
          description: The number of players.
          format: int32
        games_played:
          type: integer
          description: The played games, each once, counted or not.
          format: int32
        games_counted:
          type: integer
          description: The games that counted for at least one side.
          format: int32
        net_change:
          type: number
          description: The sum of the players' changes. In ingo, below 0 is a gain.
          format: double
      required:
      - games_counted
      - games_played
      - net_change
      - players
    PlayerResult:
      description: One player of an event.
      type: object
      properties:
        performance:
          type: number
          description: The performance rating; null, with a note, where undefined.
          format: double
          nullable: true
        performance_method:
          type: string
          description: The method behind it. Null for trueskill.
          nullable: true
        score:
          type: number
          description: The points from the counted games.
          format: double
        games_counted:
          type: integer
          description: The games that counted; for a first rating, stored ones too.
          format: int32
        raw_performance:
          type: number
          description: 'chessmetrics: the performance before padding.'
          format: double
          nullable: true
        eligible:
          type: boolean
          description: 'chessmetrics: whether the games suffice for a listing.'
        games:
          type: array
          description: One row for each game, in the order sent.
          items:
            $ref: '#/components/schemas/GameRow'
        rating_before:
          type: number
          description: The rating that the player came with; null for unrated.
          format: double
          nullable: true
        rating_after:
          type: number
          description: The new rating as it would be published; null if there is none.
          format: double
          nullable: true
        change:
          type: number
          description: The published change.
          format: double
          nullable: true
        change_exact:
          type: number
          description: The change before rounding, floors and limits.
          format: double
          nullable: true
        expected_score:
          type: number
          description: The sum of the counted games' expected scores.
          format: double
          nullable: true
        player_after:
          description: The record to send as `player` next time.
          allOf:
          - $ref: '#/components/schemas/Player'
        k:
          type: number
          description: The K used, in systems that have one.
          format: double
          nullable: true
        initial_rating:
          type: number
          description: 'For an unrated player: the value that they started from.'
          format: double
          nullable: true
        rating_after_exact:
          type: number
          description: 'uscf, lichess, chesscom: the new rating with its decimals.'
          format: double
          nullable: true
        development_coefficient:
          type: number
          description: 'dwz, classic edition: the coefficient E.'
          format: double
          nullable: true
        index_after:
          type: integer
          description: 'dwz: the new index.'
          format: int32
          nullable: true
        unrated_change:
          type: number
          description: 'ukd: the part of the change from unrated opponents.'
          format: double
          nullable: true
        first_rating_estimate:
          type: number
          description: 'ukd, for a newcomer: a rough guess at the first rating.'
          format: double
          nullable: true
        formula:
          type: string
          description: 'uscf: `standard` or `special`.'
        effective_games:
          type: number
          description: 'uscf: the weight of the old rating, in games.'
          format: double
          nullable: true
        bonus:
          type: number
          description: 'uscf: the bonus points.'
          format: double
          nullable: true
        games_played_after:
          type: integer
          description: 'uscf: the rated games, these included.'
          format: int32
          nullable: true
        initial_games:
          type: integer
          description: 'uscf, for an unrated player: the games credited at the start.'
          format: int32
        rd_after:
          type: number
          description: The new deviation, in systems that have one.
          format: double
          nullable: true
        volatility_after:
          type: number
          description: 'glicko2, lichess: the new volatility.'
          format: double
          nullable: true
        provisional:
          type: boolean
          description: 'lichess: whether the rating is shown with a question mark.'
        conservative_rating:
          type: number
          description: 'trueskill: the mean minus three deviations.'
          format: double
          nullable: true
        rating_first:
          type: number
          description: 'whr: the fitted rating on the first day of play.'
          format: double
          nullable: true
        history:
          type: array
          description: 'whr: the player''s curve.'
          items:
            $ref: '#/components/schemas/HistoryPoint'
        weighted_games:
          type: number
          description: 'chessmetrics: the sum of the games'' weights.'
          format: double
          nullable: true
        id:
          type: string
          description: The player's id.
        name:
          type: string
          description: The player's name, if known.
          nullable: true
        points_played:
          type: number
          description: The points from all played games, counted or not.
          format: double
        surprise:
          type: number
          description: Score minus expectation, in standard deviations. A hint of misrating; proof of
            nothing.
          format: double
          nullable: true
        steps:
          type: array
          description: 'With `explain`: this player''s working.'
          items:
            $ref: '#/components/schemas/Step'
        aro:
          type: number
          description: 'Tie-break, if asked for: the opponents'' average rating.'
          format: double
          nullable: true
        aro_cut1:
          type: number
          description: 'Tie-break, if asked for: the same without the lowest opponent.'
          format: double
          nullable: true
        tpr:
          type: number
          description: 'Tie-break, if asked for: the tournament performance rating.'
          format: double
          nullable: true
        ptp:
          type: number
          description: 'Tie-break, if asked for: the perfect tournament performance.'
          format: double
          nullable: true
        apro:
          type: number
          description: 'Tie-break, if asked for: the opponents'' average `tpr`.'
          format: double
          nullable: true
        appo:
          type: number
          description: 'Tie-break, if asked for: the opponents'' average `ptp`.'
          format: double
          nullable: true
      required:
      - change
      - change_exact
      - expected_score
      - games
      - games_counted
      - id
      - name
      - performance
      - performance_method
      - player_after
      - points_played
      - rating_after
      - rating_before
      - score
      - surprise
    TournamentAnswer:
      description: Every player's new rating.
      type: object
      properties:
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        date:
          type: string
          format: date
          description: The day whose rules were used.
        steps:
          type: array
          description: 'With `explain`: the working.'
          items:
            $ref: '#/components/schemas/Step'
        notes:
          type: array
          description: Every assumption that could have changed a number, and every warning.
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          type: array
          description: The fields that were sent and that this system does not read here.
          items:
            type: string
        system:
          type: string
          description: The system's id.
        file:
          description: 'For an uploaded file: what it says of itself.'
          allOf:
          - $ref: '#/components/schemas/FileFacts'
        summary:
          description: The event's totals.
          allOf:
          - $ref: '#/components/schemas/Summary'
        players:
          type: array
          description: The players, in the order of the request or file.
          items:
            $ref: '#/components/schemas/PlayerResult'
      required:
      - date
      - ignored_fields
      - notes
      - players
      - rules
      - summary
      - system
    PerformanceRequest:
      description: Games whose performance rating is wanted.
      type: object
      properties:
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: The rating system, whose own method is the default.
        date:
          type: string
          format: date
          description: 'The day whose rules apply. Default: today in UTC, with a note.'
        start_date:
          type: string
          format: date
          description: The event's first day, in place of `date`. FIDE goes by it.
        end_date:
          type: string
          format: date
          description: The event's last day, in place of `date`. All but FIDE go by it.
        options:
          description: Settings of the chosen system.
          allOf:
          - $ref: '#/components/schemas/Options'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        method:
          type: string
          enum:
          - fide
          - fide-ptp
          - linear
          - logistic
          - exact
          - dwz
          - ukd
          - uscf
          - ecf
          - chessmetrics
          - ingo
          - harkness
          description: 'The method. Without it and without `system`: `fide`.'
        player:
          description: The player, for the methods and the norm check that need one.
          allOf:
          - $ref: '#/components/schemas/Player'
        games:
          description: The games.
          type: array
          items:
            $ref: '#/components/schemas/Game'
      required:
      - games
      additionalProperties: false
    NormCheck:
      description: One condition of a title norm.
      type: object
      properties:
        code:
          type: string
          description: The condition. One that ends in `_at_most` is an upper limit.
        required:
          type: number
          description: The limit.
          format: double
        actual:
          type: number
          description: The player's figure.
          format: double
          nullable: true
        met:
          type: boolean
          description: Whether the condition holds.
      required:
      - actual
      - code
      - met
      - required
    PerformanceAnswer:
      description: A performance rating.
      type: object
      properties:
        performance:
          type: number
          description: The performance rating; null, with a note, where undefined.
          format: double
          nullable: true
        performance_method:
          type: string
          description: The method behind it. Null for trueskill.
          nullable: true
        score:
          type: number
          description: The points from the counted games.
          format: double
        games_counted:
          type: integer
          description: The games that counted; for a first rating, stored ones too.
          format: int32
        raw_performance:
          type: number
          description: 'chessmetrics: the performance before padding.'
          format: double
          nullable: true
        eligible:
          type: boolean
          description: 'chessmetrics: whether the games suffice for a listing.'
        games:
          type: array
          description: One row for each game, in the order sent.
          items:
            $ref: '#/components/schemas/GameRow'
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        date:
          type: string
          format: date
          description: The day whose rules were used.
        steps:
          type: array
          description: 'With `explain`: the working.'
          items:
            $ref: '#/components/schemas/Step'
        notes:
          type: array
          description: Every assumption that could have changed a number, and every warning.
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          type: array
          description: The fields that were sent and that this system does not read here.
          items:
            type: string
        system:
          type: string
          description: The system's id; null if only a general method was named.
          nullable: true
        average_opponent:
          type: number
          description: The opponents' rounded average.
          format: double
          nullable: true
        norm_achieved:
          type: boolean
          description: 'With `options.norm`: whether every condition holds.'
        norm_checks:
          type: array
          description: 'With `options.norm`: the conditions.'
          items:
            $ref: '#/components/schemas/NormCheck'
      required:
      - average_opponent
      - date
      - games
      - games_counted
      - ignored_fields
      - notes
      - performance
      - performance_method
      - rules
      - score
      - system
    ConvertRequest:
      description: A rating, and the two scales.
      type: object
      properties:
        source:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          - ecf-grade
          description: The scale that the rating is on.
        target:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          - ecf-grade
          description: The scale that is wanted.
        rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The rating.
        date:
          type: string
          format: date
          description: 'The day whose scales apply. Default: today in UTC, with a note.'
        source_date:
          type: string
          format: date
          description: 'The day that the rating is from. Default: `date`.'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: Not read. It is accepted so that one envelope fits all.
        options:
          description: Must be empty; no conversion has options.
          allOf:
          - $ref: '#/components/schemas/Options'
      required:
      - rating
      - source
      - target
      additionalProperties: false
    ConvertAnswer:
      description: A rating on another scale.
      type: object
      properties:
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        date:
          type: string
          format: date
          description: The day whose rules were used.
        steps:
          type: array
          description: 'With `explain`: the working.'
          items:
            $ref: '#/components/schemas/Step'
        notes:
          type: array
          description: Every assumption that could have changed a number, and every warning.
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          type: array
          description: The fields that were sent and that this system does not read here.
          items:
            type: string
        source:
          type: string
          description: The scale that the rating was on.
        target:
          type: string
          description: The scale that it is on now.
        source_date:
          type: string
          format: date
          description: The day that the rating is from.
        rating:
          type: number
          description: The converted rating, rounded.
          format: double
        rating_exact:
          type: number
          description: The same before rounding.
          format: double
      required:
      - date
      - ignored_fields
      - notes
      - rating
      - rating_exact
      - rules
      - source
      - source_date
      - target
    BatchRequest:
      description: Many requests in one.
      type: object
      properties:
        expected:
          description: Requests to /expected.
          type: array
          items:
            $ref: '#/components/schemas/ExpectedRequest'
        update:
          description: Requests to /update.
          type: array
          items:
            $ref: '#/components/schemas/UpdateRequest'
        tournament:
          description: Requests to /tournament.
          type: array
          items:
            $ref: '#/components/schemas/TournamentRequest'
        performance:
          description: Requests to /performance.
          type: array
          items:
            $ref: '#/components/schemas/PerformanceRequest'
      additionalProperties: false
    ExpectedOutcome:
      description: 'The outcome of one request to /expected: a result or an error.'
      type: object
      properties:
        result:
          description: The answer, unless the item failed.
          allOf:
          - $ref: '#/components/schemas/ExpectedAnswer'
        error:
          description: Why the item failed. Pointers start at the item.
          allOf:
          - $ref: '#/components/schemas/Problem'
    UpdateOutcome:
      description: 'The outcome of one request to /update: a result or an error.'
      type: object
      properties:
        result:
          description: The answer, unless the item failed.
          allOf:
          - $ref: '#/components/schemas/UpdateAnswer'
        error:
          description: Why the item failed. Pointers start at the item.
          allOf:
          - $ref: '#/components/schemas/Problem'
    TournamentOutcome:
      description: 'The outcome of one request to /tournament: a result or an error.'
      type: object
      properties:
        result:
          description: The answer, unless the item failed.
          allOf:
          - $ref: '#/components/schemas/TournamentAnswer'
        error:
          description: Why the item failed. Pointers start at the item.
          allOf:
          - $ref: '#/components/schemas/Problem'
    PerformanceOutcome:
      description: 'The outcome of one request to /performance: a result or an error.'
      type: object
      properties:
        result:
          description: The answer, unless the item failed.
          allOf:
          - $ref: '#/components/schemas/PerformanceAnswer'
        error:
          description: Why the item failed. Pointers start at the item.
          allOf:
          - $ref: '#/components/schemas/Problem'
    BatchAnswer:
      description: The outcomes of a batch.
      type: object
      properties:
        expected:
          type: array
          description: 'If `expected` was sent: its outcomes, in order.'
          items:
            $ref: '#/components/schemas/ExpectedOutcome'
        update:
          type: array
          description: 'If `update` was sent: its outcomes, in order.'
          items:
            $ref: '#/components/schemas/UpdateOutcome'
        tournament:
          type: array
          description: 'If `tournament` was sent: its outcomes, in order.'
          items:
            $ref: '#/components/schemas/TournamentOutcome'
        performance:
          type: array
          description: 'If `performance` was sent: its outcomes, in order.'
          items:
            $ref: '#/components/schemas/PerformanceOutcome'
    Edition:
      description: One edition of a system's rules.
      type: object
      properties:
        id:
          type: string
          description: The name that `rules.edition` gives it.
        start:
          type: string
          format: date
          description: Its first day; null if it has none.
          nullable: true
        summary:
          type: string
          description: What it brought.
      required:
      - id
      - start
      - summary
    Scale:
      description: The ratings that the latest edition accepts.
      type: object
      properties:
        minimum:
          type: number
          description: The lowest accepted rating.
          format: double
        maximum:
          type: number
          description: The highest accepted rating.
          format: double
        floor:
          type: number
          description: The lowest rating on the list. A lower one is used with a warning.
          format: double
          nullable: true
        whole:
          type: boolean
          description: Whether ratings are whole numbers.
        zero_is_unrated:
          type: boolean
          description: Whether 0 means unrated.
        lower_is_stronger:
          type: boolean
          description: Whether a lower number is the better one.
      required:
      - floor
      - lower_is_stronger
      - maximum
      - minimum
      - whole
      - zero_is_unrated
    InputField:
      description: A field or option that a system reads.
      type: object
      properties:
        name:
          type: string
          description: Its name in a request.
        type:
          type: string
          description: '`rating`, `number`, `integer`, `boolean`, `text`, `id`, `date`, `choice`, `choices`
            (a list of choices) or `records` (a list of objects).'
        description:
          type: string
          description: What it means.
        default:
          description: Its value if absent, or null.
          nullable: true
        required:
          type: boolean
          description: Whether the system refuses a request without it.
        common:
          type: boolean
          description: Whether most callers need it, so that a form should show it.
        routes:
          type: array
          description: The routes on which it is read.
          items:
            type: string
        minimum:
          type: number
          description: 'For a number: the lowest value.'
          format: double
        maximum:
          type: number
          description: 'For a number: the highest value.'
          format: double
        exclusive_minimum:
          type: boolean
          description: 'For a number: whether it must lie above `minimum`.'
        choices:
          type: array
          description: 'For a choice: the values.'
          items:
            type: string
        members:
          type: array
          description: 'For records: the fields of each.'
          items:
            $ref: '#/components/schemas/InputField'
      required:
      - common
      - description
      - name
      - required
      - routes
      - type
    RatingSystem:
      description: A rating system and what it reads.
      type: object
      properties:
        id:
          type: string
          description: The value of `system`.
        name:
          type: string
          description: Its name for people.
        summary:
          type: string
          description: What it is, in a sentence.
        standing:
          type: string
          description: The best `rules.standing` that its answers have.
        editions:
          type: array
          description: Its editions, oldest first.
          items:
            $ref: '#/components/schemas/Edition'
        sources:
          type: array
          description: What the rules are compiled from.
          items:
            type: string
        dated_by:
          type: string
          description: '`start_date` or `end_date`: the day of an event that picks the edition.'
        performance_method:
          type: string
          description: Its own performance method, or null.
          nullable: true
        scale:
          description: The ratings that it accepts.
          allOf:
          - $ref: '#/components/schemas/Scale'
        player_fields:
          type: array
          description: The fields that it reads from a player.
          items:
            $ref: '#/components/schemas/InputField'
        game_fields:
          type: array
          description: The fields that it reads from a game.
          items:
            $ref: '#/components/schemas/InputField'
        options:
          type: array
          description: Its options.
          items:
            $ref: '#/components/schemas/InputField'
      required:
      - dated_by
      - editions
      - game_fields
      - id
      - name
      - options
      - performance_method
      - player_fields
      - scale
      - sources
      - standing
      - summary
    SystemList:
      description: The systems that this server offers.
      type: object
      properties:
        systems:
          type: array
          description: The systems.
          items:
            $ref: '#/components/schemas/RatingSystem'
      required:
      - systems
    Health:
      description: The sign that a worker answers.
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
        version:
          type: string
          description: The version of chessrate.
      required:
      - status
      - version
    Rounds:
      description: A range of rounds, ends included.
      type: object
      properties:
        first:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: 'The first round. Default: the file''s first.'
        last:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: 'The last round. Default: the file''s last.'
      additionalProperties: false
    FileRequest:
      description: What goes beside a file.
      type: object
      properties:
        system:
          type: string
          enum:
          - elo
          - fide
          - fide-rapid
          - fide-blitz
          - dwz
          - ukd
          - uscf
          - ecf
          - glicko
          - glicko2
          - lichess
          - chesscom
          - trueskill
          - whr
          - chessmetrics
          - ingo
          - harkness
          description: The rating system, unless a parameter names it.
        date:
          type: string
          format: date
          description: 'The day whose rules apply. Default: today in UTC, with a note.'
        start_date:
          type: string
          format: date
          description: The event's first day, in place of `date`. FIDE goes by it.
        end_date:
          type: string
          format: date
          description: The event's last day, in place of `date`. All but FIDE go by it.
        options:
          description: Settings of the chosen system.
          allOf:
          - $ref: '#/components/schemas/Options'
        explain:
          type: boolean
          description: True adds `steps`, the working.
        players:
          description: Fields for the file's players, matched by `id`.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        rounds:
          description: Rate only these rounds.
          allOf:
          - $ref: '#/components/schemas/Rounds'
        encoding:
          type: string
          maxLength: 200
          description: The file's encoding, such as `cp1254`, in place of the guess.
      additionalProperties: false
  responses:
    Unreadable:
      description: The body cannot be parsed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: The server asks for an API key, and none of its keys was sent.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: There is no such system.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Timeout:
      description: The request arrived too slowly.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is over the limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedCoding:
      description: The body has a `Content-Encoding` other than gzip.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Invalid:
      description: The request is understood and wrong, or over a count limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Busy:
      description: The server holds as many large requests as it may. See `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: Needed only where the operator has set API keys.
    bearer:
      type: http
      scheme: bearer
      description: Needed only where the operator has set API keys.
