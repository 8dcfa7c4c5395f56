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


    The operator sets limits on a request''s bytes, players and games. An error names the one it met.'
  title: chessrate
  version: 2.0.0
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
  /outlook:
    post:
      operationId: getOutlook
      tags:
      - ratings
      summary: What a player needs in the remaining games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OutlookRequest'
            examples:
              to_2000:
                value:
                  system: fide
                  date: '2026-11-01'
                  player:
                    rating: 1975
                    k: 20
                  games:
                  - opponent_rating: 2040
                    result: win
                  remaining:
                  - opponent_rating: 2010
                  - opponent_rating: 1950
                  - opponent_rating: 2100
                  target:
                    rating: 2000
      responses:
        '200':
          description: What each score in the remaining games would bring.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OutlookAnswer'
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
              description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
                  description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `FileRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: Every player's new rating.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day whose rules apply. Default: today in UTC, with a note.'
        schema:
          type: string
          format: date
      - name: start_date
        in: query
        description: The event's first day, in place of `date`. FIDE goes by it.
        schema:
          type: string
          format: date
      - name: end_date
        in: query
        description: The event's last day, in place of `date`. All but FIDE go by it.
        schema:
          type: string
          format: date
      - name: options
        in: query
        description: Settings of the chosen system. A JSON object, or one parameter for each member, named
          `options.` and its key.
        schema:
          type: string
      - name: explain
        in: query
        description: True adds `steps`, the working.
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: period
        in: query
        description: Rates all the games in one go, however long they took.
        schema:
          type: string
          enum:
          - event
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
        schema:
          type: string
      - name: rounds
        in: query
        description: Rate only these rounds, as in `1-5`.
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
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
  /tournament/upload:
    post:
      operationId: uploadTournament
      tags:
      - ratings
      summary: /tournament for a form with files
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
                  description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `FileRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: Every player's new rating.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentAnswer'
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day whose rules apply. Default: today in UTC, with a note.'
        schema:
          type: string
          format: date
      - name: start_date
        in: query
        description: The event's first day, in place of `date`. FIDE goes by it.
        schema:
          type: string
          format: date
      - name: end_date
        in: query
        description: The event's last day, in place of `date`. All but FIDE go by it.
        schema:
          type: string
          format: date
      - name: options
        in: query
        description: Settings of the chosen system. A JSON object, or one parameter for each member, named
          `options.` and its key.
        schema:
          type: string
      - name: explain
        in: query
        description: True adds `steps`, the working.
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: period
        in: query
        description: Rates all the games in one go, however long they took.
        schema:
          type: string
          enum:
          - event
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
        schema:
          type: string
      - name: rounds
        in: query
        description: Rate only these rounds, as in `1-5`.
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
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
  /tournament/report:
    post:
      operationId: reportTournament
      tags:
      - ratings
      summary: /tournament for a form with files, answered with a report
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: string
                  format: binary
                  description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `FileRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: HTML, unless CSV is asked for.
          content:
            '*/*':
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day whose rules apply. Default: today in UTC, with a note.'
        schema:
          type: string
          format: date
      - name: start_date
        in: query
        description: The event's first day, in place of `date`. FIDE goes by it.
        schema:
          type: string
          format: date
      - name: end_date
        in: query
        description: The event's last day, in place of `date`. All but FIDE go by it.
        schema:
          type: string
          format: date
      - name: options
        in: query
        description: Settings of the chosen system. A JSON object, or one parameter for each member, named
          `options.` and its key.
        schema:
          type: string
      - name: explain
        in: query
        description: True adds `steps`, the working.
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: period
        in: query
        description: Rates all the games in one go, however long they took.
        schema:
          type: string
          enum:
          - event
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
        schema:
          type: string
      - name: rounds
        in: query
        description: Rate only these rounds, as in `1-5`.
        schema:
          type: string
      - name: format
        in: query
        description: The form of the answer; overrides `Accept`.
        schema:
          type: string
          enum:
          - html
          - csv
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
  /history:
    post:
      operationId: rateHistory
      tags:
      - ratings
      summary: A rating list from all the games so far, from JSON or files
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HistoryRequest'
            examples:
              club:
                value:
                  system: elo
                  players:
                  - id: heron
                    rating: 1650
                  games:
                  - white: heron
                    black: lynx
                    result: 1-0
                    date: '2024-03-07'
                    event: Club championship
                  - white: lynx
                    black: otter
                    result: 1/2-1/2
                    date: '2024-04-11'
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                    description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `HistoryFilesRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: A rating list from all the games so far.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryAnswer'
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day of the list. Later games are left out. Default: the last game''s.'
        schema:
          type: string
          format: date
      - name: period
        in: query
        description: 'What is rated in one go. Default: the system''s own.'
        schema:
          type: string
          enum:
          - game
          - day
          - week
          - month
          - event
      - name: options
        in: query
        description: Settings of the system. Every system takes `initial_rating` here. A JSON object,
          or one parameter for each member, named `options.` and its key.
        schema:
          type: string
      - name: with_history
        in: query
        description: False leaves each player's `history` out.
        schema:
          type: boolean
      - name: with_games
        in: query
        description: 'True adds `games`: each game rated, with its figures.'
        schema:
          type: boolean
      - name: since
        in: query
        description: '`change` and `rank_before` count from the start of this day. Default: the first
          day of the last period, and under `game` the last day with games.'
        schema:
          type: string
          format: date
      - name: active_only
        in: query
        description: True gives idle players no rank. They follow the ranked.
        schema:
          type: boolean
      - name: min_games
        in: query
        description: Players with fewer games get no rank. They follow the ranked.
        schema:
          type: integer
          format: int32
      - name: title
        in: query
        description: The heading of the reports.
        schema:
          type: string
      - name: compare
        in: query
        description: Systems to score on the same games. Adds `comparison`.
        schema:
          type: array
          items:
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
            - icu
            - cfc
            - glicko
            - glicko2
            - lichess
            - chesscom
            - trueskill
            - whr
            - chessmetrics
            - ingo
            - harkness
        style: form
        explode: false
      - name: explain
        in: query
        description: Accepted so that one envelope fits all. A history has no steps.
        schema:
          type: boolean
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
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
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
  /history/upload:
    post:
      operationId: uploadHistory
      tags:
      - ratings
      summary: /history for a form with files
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                    description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `HistoryFilesRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: A rating list from all the games so far.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HistoryAnswer'
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day of the list. Later games are left out. Default: the last game''s.'
        schema:
          type: string
          format: date
      - name: period
        in: query
        description: 'What is rated in one go. Default: the system''s own.'
        schema:
          type: string
          enum:
          - game
          - day
          - week
          - month
          - event
      - name: options
        in: query
        description: Settings of the system. Every system takes `initial_rating` here. A JSON object,
          or one parameter for each member, named `options.` and its key.
        schema:
          type: string
      - name: with_history
        in: query
        description: False leaves each player's `history` out.
        schema:
          type: boolean
      - name: with_games
        in: query
        description: 'True adds `games`: each game rated, with its figures.'
        schema:
          type: boolean
      - name: since
        in: query
        description: '`change` and `rank_before` count from the start of this day. Default: the first
          day of the last period, and under `game` the last day with games.'
        schema:
          type: string
          format: date
      - name: active_only
        in: query
        description: True gives idle players no rank. They follow the ranked.
        schema:
          type: boolean
      - name: min_games
        in: query
        description: Players with fewer games get no rank. They follow the ranked.
        schema:
          type: integer
          format: int32
      - name: title
        in: query
        description: The heading of the reports.
        schema:
          type: string
      - name: compare
        in: query
        description: Systems to score on the same games. Adds `comparison`.
        schema:
          type: array
          items:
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
            - icu
            - cfc
            - glicko
            - glicko2
            - lichess
            - chesscom
            - trueskill
            - whr
            - chessmetrics
            - ingo
            - harkness
        style: form
        explode: false
      - name: explain
        in: query
        description: Accepted so that one envelope fits all. A history has no steps.
        schema:
          type: boolean
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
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
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
  /history/report:
    post:
      operationId: reportHistory
      tags:
      - ratings
      summary: /history for a form with files, answered with a report
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required:
              - file
              properties:
                file:
                  type: array
                  items:
                    type: string
                    format: binary
                    description: A TRF or PGN file, a results page, a spreadsheet or a table as text.
                list:
                  type: string
                  format: binary
                  description: A rating list or members list.
                request:
                  type: string
                  description: 'A `HistoryFilesRequest` as JSON: options, and fields for players.'
                  example: '{}'
      responses:
        '200':
          description: HTML, unless CSV is asked for.
          content:
            '*/*':
              schema:
                type: string
                format: binary
            text/html:
              schema:
                type: string
            text/csv:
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
      - name: initial_rating
        in: query
        description: Short for the option of that name.
        schema:
          type: number
          format: double
      - name: aliases
        in: query
        description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
          mapped to itself stays apart. A JSON object, or one parameter for each member, named `aliases.`
          and its key.'
        schema:
          type: string
      - name: time_control
        in: query
        description: 'Rate only the games of this class, or all. Default: those of the system''s own list.'
        schema:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
      - name: event
        in: query
        description: Rate only the games of this event.
        schema:
          type: string
      - name: system
        in: query
        description: The rating system, unless a parameter names it.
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
          - icu
          - cfc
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
        description: 'The day of the list. Later games are left out. Default: the last game''s.'
        schema:
          type: string
          format: date
      - name: period
        in: query
        description: 'What is rated in one go. Default: the system''s own.'
        schema:
          type: string
          enum:
          - game
          - day
          - week
          - month
          - event
      - name: options
        in: query
        description: Settings of the system. Every system takes `initial_rating` here. A JSON object,
          or one parameter for each member, named `options.` and its key.
        schema:
          type: string
      - name: with_history
        in: query
        description: False leaves each player's `history` out.
        schema:
          type: boolean
      - name: with_games
        in: query
        description: 'True adds `games`: each game rated, with its figures.'
        schema:
          type: boolean
      - name: since
        in: query
        description: '`change` and `rank_before` count from the start of this day. Default: the first
          day of the last period, and under `game` the last day with games.'
        schema:
          type: string
          format: date
      - name: active_only
        in: query
        description: True gives idle players no rank. They follow the ranked.
        schema:
          type: boolean
      - name: min_games
        in: query
        description: Players with fewer games get no rank. They follow the ranked.
        schema:
          type: integer
          format: int32
      - name: title
        in: query
        description: The heading of the reports.
        schema:
          type: string
      - name: compare
        in: query
        description: Systems to score on the same games. Adds `comparison`.
        schema:
          type: array
          items:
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
            - icu
            - cfc
            - glicko
            - glicko2
            - lichess
            - chesscom
            - trueskill
            - whr
            - chessmetrics
            - ingo
            - harkness
        style: form
        explode: false
      - name: explain
        in: query
        description: Accepted so that one envelope fits all. A history has no steps.
        schema:
          type: boolean
      - name: encoding
        in: query
        description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        schema:
          type: string
      - name: columns
        in: query
        description: What a table's columns hold, in order, as in `date,white,black,result`. A blank skips
          one.
        schema:
          type: string
      - name: table
        in: query
        description: The sheet or table to read, by number from 1 or by name, or `all`, which is the default
          on `/history`.
        schema:
          type: string
      - name: format
        in: query
        description: The form of the answer; overrides `Accept`.
        schema:
          type: string
          enum:
          - html
          - csv
      - name: order
        in: query
        description: 'For an event''s report: the column to sort by. Default: HTML by points, CSV as the
          file.'
        schema:
          type: string
          enum:
          - name
          - name_falling
          - rating_before
          - rating_before_falling
          - points_played
          - points_played_falling
          - games_counted
          - games_counted_falling
          - performance
          - performance_falling
          - k
          - k_falling
          - index_after
          - index_after_falling
          - change
          - change_falling
          - rating_after
          - rating_after_falling
          - aro
          - aro_falling
          - aro_cut1
          - aro_cut1_falling
          - tpr
          - tpr_falling
          - ptp
          - ptp_falling
          - apro
          - apro_falling
          - appo
          - appo_falling
      - name: separator
        in: query
        description: For CSV. `semicolon` comes with decimal commas, for German or Turkish Excel.
        schema:
          type: string
          enum:
          - comma
          - semicolon
      - name: options.k
        in: query
        description: '[elo] One K for everybody, in place of a table.'
        schema:
          type: number
          format: double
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
        '422':
          $ref: '#/components/responses/Invalid'
      parameters:
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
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
        '422':
          $ref: '#/components/responses/Invalid'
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
          - icu
          - cfc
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
      - name: lang
        in: query
        description: 'The language of notes, steps, errors and reports. Default: `en`.'
        schema:
          type: string
          enum:
          - en
          - de
          - tr
      - name: labels
        in: query
        description: 'True words notes, steps and errors for people who send no request themselves: labels
          stand in place of the names of fields, choices, routes and systems.'
        schema:
          type: boolean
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
    KRule:
      description: One item of `k_rules`.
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
          description: Stands in for unrated opponents on `/performance` and in tie-breaks, which else
            leave them out. Only on /performance and /tournament.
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
        draw_rate:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: The share of draws between equals, in place of the fitted one. Only on /expected
            and /outlook.
        assumed_opponent_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: 'The rating of opponents who are not yet known. Without it: the mean of the known
            ones, or else the player''s own. Only on /tournament and /outlook.'
        k:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          exclusiveMinimum: true
          description: '[elo] One K for everybody, in place of a table.'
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
          description: '[elo, glicko, glicko2, lichess, chesscom, trueskill] Stands in for a missing rating,
            a player''s or an opponent''s. [dwz] In the simplified variant, or in a history: stands in
            for a missing rating.'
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
        norms:
          type: boolean
          description: '[fide] List each player''s title norms, made and still open. Default: false. Only
            on /tournament.'
        total_rounds:
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          description: '[fide] For norms: the rounds that the event has when it is over. A TRF may state
            it. Only on /tournament and /performance and /outlook.'
        host_federation:
          type: string
          maxLength: 200
          description: '[fide] For norms: the federation that hosts the event, such as GER. A TRF states
            it. Only on /tournament.'
        norm_exempt:
          type: boolean
          description: '[fide] The mix of federations is not needed: in a zonal, in a large international
            Swiss, and for home players in a national championship. Only on /tournament and /performance
            and /outlook.'
        norm_home_only:
          type: boolean
          description: '[fide] `norm_exempt` holds for the host''s players only, as in a national championship.
            Without it, that is so if most players are the host''s. Only on /tournament.'
        norm_clock_approved:
          type: boolean
          description: '[fide] FIDE approved this event for norms at 45 minutes and 30 seconds a move,
            from 2026 on. Only on /tournament.'
        norm_games:
          type: integer
          format: int32
          minimum: 7
          maximum: 9
          description: '[fide] The games that a norm needs: 7 in World and Continental team events, 8
            in the World Cups. Default: 9. Only on /tournament and /performance and /outlook.'
        norm_double_round_robin:
          type: boolean
          description: '[fide] Every opponent was met twice. Without it, this is told from `opponent_id`.
            Only on /performance and /outlook.'
        norm_fixed_pairings:
          type: boolean
          description: '[fide] The pairings were fixed in advance, as in a round robin, so later rounds
            cannot be discarded. Only on /tournament and /performance and /outlook.'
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
          description: '[ukd] Whether a player who falls under the floor stays there or loses the UKD.
            Default: clamp.'
        event_average:
          type: number
          format: double
          minimum: 0
          maximum: 4000
          description: '[ukd] For newcomers: the mean UKD of the section''s rated players. [cfc] The start
            value of the unrated players, where they are the majority. Only on /tournament and /history.'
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
          description: '[uscf, cfc] The rating pool. Default: regular. [ecf] The list. It affects only
            new and partially rated players. Default: standard.'
        dual_rated:
          type: boolean
          description: '[uscf] The event is rated in both Regular and Quick. Default: false.'
        match:
          type: boolean
          description: '[uscf, cfc] A match between two players. Default: false.'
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
          description: '[uscf] A FIDE-rated event abroad, on `/update`: each `opponent_rating` is a FIDE
            rating. Only on /update and /outlook.'
        half_k:
          type: boolean
          description: '[cfc] A Quick event of under 15 minutes, which has half the K. Default: false.'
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
        assumed_rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2, chesscom] The deviation of anyone who has a rating and no deviation.
            Default: 100. [lichess] The deviation of anyone who has a rating and no deviation. Default:
            60. [trueskill] The deviation of anyone who has a rating and none; sigma / 4 if absent.'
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
          description: '[chessmetrics] False solves the pool without padding. Default: true. Only on /tournament
            and /history.'
        mean_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[chessmetrics] The mean that the players who played are shifted to. Only on /tournament
            and /history.'
      additionalProperties: false
    EarlierGame:
      description: One item of `earlier_games`.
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
          description: The day on which the game was played. The last day of the game's event.
      required:
      - result
    EarlierEvent:
      description: One item of `earlier_events`.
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
      description: One item of `other_ratings`.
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
        fide_id:
          type: string
          maxLength: 200
          description: The player's FIDE id. In an event it may stand in place of `id`.
        title:
          type: string
          maxLength: 200
          description: The player's title, such as GM or WFM.
        federation:
          type: string
          maxLength: 200
          description: The player's federation, such as GER.
        club:
          type: string
          maxLength: 200
          description: The player's club.
        sex:
          type: string
          description: 'For the women''s title norms. One of: male, female.'
        team:
          type: string
          maxLength: 200
          description: The player's team in this event.
        section:
          type: string
          maxLength: 200
          description: The section of the event.
        k:
          type: number
          format: double
          minimum: 0
          maximum: 1000
          description: '[elo, ukd] This player''s K, in place of the one the rules would give. [fide,
            fide-rapid, fide-blitz] K as printed on the list, in place of the derived one. [icu] K as
            the ICU shows it. It makes the rating a full one.'
        games_played:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: '[elo, fide, fide-rapid, fide-blitz, uscf, ecf, icu, cfc] Rated games before these.'
        birth_year:
          type: integer
          format: int32
          minimum: 1000
          maximum: 2999
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, icu, ingo] Year of birth.'
        birth_date:
          type: string
          format: date
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, uscf, ecf, icu, ingo] Date of birth,
            in place of `birth_year`.'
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
          description: '[fide, fide-rapid, fide-blitz, dwz, ecf, icu] The day of `rating`, as `player_after`
            gives it. It shows a change of scale since then.'
        peak_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[fide, fide-rapid, fide-blitz] The highest rating ever published. [uscf, cfc]
            The highest established rating.'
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
        womens_title:
          type: string
          maxLength: 200
          description: '[fide] For norms: a women''s title that the player holds beside `title`.'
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
            FIDE rating to start from. [icu] For a foreign guest without an ICU number, who counts at
            it and gets no rating.'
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
        joined_date:
          type: string
          format: date
          description: '[icu] The day on which the player joined the ICU, for K.'
        rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2, lichess, chesscom] The rating deviation. [trueskill] The deviation,
            sigma.'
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
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
    Game:
      description: One game from the player's side. Brackets name the systems that read a field.
      type: object
      properties:
        counted:
          type: boolean
          description: From an answer's row, and not read.
        reason:
          type: string
          maxLength: 200
          description: 'From an answer''s row. `not_rated` stands for `rated`: false.'
        reason_text:
          type: string
          description: From an answer's row, and not read.
        opponent_rating_used:
          type: number
          format: double
          description: From an answer's row, and not read.
        expected_score:
          type: number
          format: double
          description: From an answer's row, and not read.
        change:
          type: number
          format: double
          description: From an answer's row, and not read.
        k:
          type: number
          format: double
          description: From an answer's row, and not read.
        team:
          type: string
          description: From an answer's row, and not read.
        weight:
          type: number
          format: double
          description: From an answer's row, and not read.
        stakes:
          type: object
          description: From an answer's row, and not read.
          additionalProperties: {}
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
        id:
          type: string
          maxLength: 200
          description: Your identifier for the game. It is only echoed.
        board:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The board number.
        section:
          type: string
          maxLength: 200
          description: The section of the event.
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
        player_k:
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          description: '[fide, fide-rapid, fide-blitz] The own K at the start of the game''s event, if
            it differs.'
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
          description: '[fide] The opponent''s title, for a norm. Of FM and WGM or WIM, send the women''s
            title. Only on /performance and /outlook.'
        opponent_federation:
          type: string
          maxLength: 200
          description: '[fide] The opponent''s federation, for a norm. Only on /performance and /outlook.'
        opponent_scoreless:
          type: boolean
          description: '[fide] For a norm in a round robin: this unrated opponent scored nothing against
            the rated players. Only on /performance and /outlook.'
        bye:
          type: string
          enum:
          - pairing
          - requested
          description: '[fide] For a norm: the kind of a bye. Only a pairing bye excuses the ninth game.
            Only on /performance and /outlook.'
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
            rating. Only on /update and /outlook.'
        opponent_fide_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[icu] The FIDE rating of an opponent who is a foreign guest.'
        opponent_rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2, lichess, chesscom] The opponent''s rating deviation. [trueskill]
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
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
        period:
          type: string
          enum:
          - event
          description: Rates all the games in one go, however long they took.
      required:
      - games
      - player
      - system
      additionalProperties: false
    RemainingGame:
      description: 'A game that is still to be played: a `Game` without a result.'
      type: object
      properties:
        counted:
          type: boolean
          description: From an answer's row, and not read.
        reason:
          type: string
          maxLength: 200
          description: 'From an answer''s row. `not_rated` stands for `rated`: false.'
        reason_text:
          type: string
          description: From an answer's row, and not read.
        opponent_rating_used:
          type: number
          format: double
          description: From an answer's row, and not read.
        expected_score:
          type: number
          format: double
          description: From an answer's row, and not read.
        change:
          type: number
          format: double
          description: From an answer's row, and not read.
        k:
          type: number
          format: double
          description: From an answer's row, and not read.
        team:
          type: string
          description: From an answer's row, and not read.
        weight:
          type: number
          format: double
          description: From an answer's row, and not read.
        stakes:
          type: object
          description: From an answer's row, and not read.
          additionalProperties: {}
        result:
          type: string
          enum:
          - unfinished
          description: Only a row of an earlier answer has it.
        opponent_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: The opponent's rating. Null or absent means unrated.
          nullable: true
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
        id:
          type: string
          maxLength: 200
          description: Your identifier for the game. It is only echoed.
        board:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The board number.
        section:
          type: string
          maxLength: 200
          description: The section of the event.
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
        player_k:
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          description: '[fide, fide-rapid, fide-blitz] The own K at the start of the game''s event, if
            it differs.'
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
          description: '[fide] The opponent''s title, for a norm. Of FM and WGM or WIM, send the women''s
            title. Only on /performance and /outlook.'
        opponent_federation:
          type: string
          maxLength: 200
          description: '[fide] The opponent''s federation, for a norm. Only on /performance and /outlook.'
        opponent_scoreless:
          type: boolean
          description: '[fide] For a norm in a round robin: this unrated opponent scored nothing against
            the rated players. Only on /performance and /outlook.'
        bye:
          type: string
          enum:
          - pairing
          - requested
          description: '[fide] For a norm: the kind of a bye. Only a pairing bye excuses the ninth game.
            Only on /performance and /outlook.'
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
            rating. Only on /update and /outlook.'
        opponent_fide_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: '[icu] The FIDE rating of an opponent who is a foreign guest.'
        opponent_rd:
          type: number
          format: double
          minimum: 0
          maximum: 1000000
          exclusiveMinimum: true
          description: '[glicko, glicko2, lichess, chesscom] The opponent''s rating deviation. [trueskill]
            The opponent''s sigma.'
        opponent_bot:
          type: boolean
          description: '[lichess] The opponent is a bot. Default: false.'
      additionalProperties: false
    OutlookTarget:
      description: What the player wants to reach. Send one field.
      type: object
      properties:
        rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: A new rating of this or better.
        performance:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: A performance of this or better.
        norm:
          type: string
          enum:
          - GM
          - IM
          - WGM
          - WIM
          description: A FIDE title norm.
      additionalProperties: false
    OutlookRequest:
      description: One player, their games so far, and those still to come.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
          description: The games played so far, in their order.
          type: array
          items:
            $ref: '#/components/schemas/Game'
        remaining:
          description: The games still to come against known opponents.
          type: array
          items:
            $ref: '#/components/schemas/RemainingGame'
          maxItems: 30
        unpaired_rounds:
          type: integer
          format: int32
          minimum: 0
          maximum: 30
          description: The rounds after those, whose opponents are not yet known.
        target:
          description: 'Default: the present rating, or for a newcomer any.'
          allOf:
          - $ref: '#/components/schemas/OutlookTarget'
        period:
          type: string
          enum:
          - event
          description: Rates all the games in one go, however long they took.
      required:
      - player
      - system
      additionalProperties: false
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
            with a penalty; `*` is unfinished, as is a pairing without a result. `0-0` needs `rated`.'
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
          description: The day on which the game was played. A time after it orders the day's games.
        rated:
          type: boolean
          description: False keeps the game out of the rating.
        event:
          type: string
          maxLength: 200
          description: The event's name. Games with one name are one event.
        time_control:
          type: string
          maxLength: 200
          description: As in `5400+30`, or one of `standard`, `rapid`, `blitz` and `bullet`.
        bye:
          type: string
          enum:
          - pairing
          - requested
          description: 'For a bye: its kind. Norms depend on it.'
        id:
          type: string
          maxLength: 200
          description: Your identifier for the game, which its rows return.
        board:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The board number.
        section:
          type: string
          maxLength: 200
          description: The section of the event.
      required:
      - white
      additionalProperties: false
    TournamentRequest:
      description: A whole event.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: Short for the option of that name.
        aliases:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
          description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.'
        time_control:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
          description: 'Rate only the games of this class, or all. Default: those of the system''s own
            list.'
        event:
          type: string
          maxLength: 200
          description: Rate only the games of this event.
        period:
          type: string
          enum:
          - event
          description: Rates all the games in one go, however long they took.
        players:
          description: Every player, each with a unique `id` or `fide_id`. Without any, the games name
            them.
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
      - system
      additionalProperties: false
    HistoryGame:
      description: One game of a history.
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
            with a penalty; `*` is unfinished, as is a pairing without a result. `0-0` needs `rated`.'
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
          description: The day on which the game was played. A time after it orders the day's games.
        rated:
          type: boolean
          description: False keeps the game out of the rating.
        event:
          type: string
          maxLength: 200
          description: The event's name. Games with one name are one event.
        time_control:
          type: string
          maxLength: 200
          description: As in `5400+30`, or one of `standard`, `rapid`, `blitz` and `bullet`.
        bye:
          type: string
          enum:
          - pairing
          - requested
          description: 'For a bye: its kind. Norms depend on it.'
        id:
          type: string
          maxLength: 200
          description: Your identifier for the game, which its rows return.
        board:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The board number.
        section:
          type: string
          maxLength: 200
          description: The section of the event.
      required:
      - white
      additionalProperties: false
    HistoryRequest:
      description: All the games so far, or those since an earlier list.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: Short for the option of that name.
        aliases:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
          description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.'
        time_control:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
          description: 'Rate only the games of this class, or all. Default: those of the system''s own
            list.'
        event:
          type: string
          maxLength: 200
          description: Rate only the games of this event.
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
          - icu
          - cfc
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
          description: 'The day of the list. Later games are left out. Default: the last game''s.'
        period:
          type: string
          enum:
          - game
          - day
          - week
          - month
          - event
          description: 'What is rated in one go. Default: the system''s own.'
        options:
          description: Settings of the system. Every system takes `initial_rating` here.
          allOf:
          - $ref: '#/components/schemas/Options'
        with_history:
          type: boolean
          description: False leaves each player's `history` out.
        with_games:
          type: boolean
          description: 'True adds `games`: each game rated, with its figures.'
        since:
          type: string
          format: date
          description: '`change` and `rank_before` count from the start of this day. Default: the first
            day of the last period, and under `game` the last day with games.'
        active_only:
          type: boolean
          description: True gives idle players no rank. They follow the ranked.
        min_games:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: Players with fewer games get no rank. They follow the ranked.
        title:
          type: string
          maxLength: 200
          description: The heading of the reports.
        compare:
          type: array
          description: Systems to score on the same games. Adds `comparison`.
          items:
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
            - icu
            - cfc
            - glicko
            - glicko2
            - lichess
            - chesscom
            - trueskill
            - whr
            - chessmetrics
            - ingo
            - harkness
        explain:
          type: boolean
          description: Accepted so that one envelope fits all. A history has no steps.
        players:
          description: Starting records. Anyone else whom a game names is a newcomer.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        games:
          description: Every game, once.
          type: array
          items:
            $ref: '#/components/schemas/HistoryGame'
      required:
      - games
      - system
      additionalProperties: false
    PerformanceRequest:
      description: Games whose performance rating is wanted.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
          - icu
          - cfc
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
    ConvertRequest:
      description: A rating, and the two scales.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
          - icu
          - cfc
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
          - icu
          - cfc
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
    BatchRequest:
      description: Many requests in one.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
        outlook:
          description: Requests to /outlook.
          type: array
          items:
            $ref: '#/components/schemas/OutlookRequest'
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
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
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
          - icu
          - cfc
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
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: Short for the option of that name.
        aliases:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
          description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.'
        time_control:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
          description: 'Rate only the games of this class, or all. Default: those of the system''s own
            list.'
        event:
          type: string
          maxLength: 200
          description: Rate only the games of this event.
        period:
          type: string
          enum:
          - event
          description: Rates all the games in one go, however long they took.
        players:
          description: Fields for the file's players, matched by `id` or `fide_id`. A null `rating` means
            unrated.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        encoding:
          type: string
          maxLength: 200
          description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        columns:
          type: string
          description: What a table's columns hold, in order, as in `date,white,black,result`. A blank
            skips one.
        table:
          type: string
          maxLength: 200
          description: The sheet or table to read, by number from 1 or by name, or `all`, which is the
            default on `/history`.
        rounds:
          description: Rate only these rounds, as in `1-5`.
          allOf:
          - $ref: '#/components/schemas/Rounds'
      additionalProperties: false
    HistoryFilesRequest:
      description: What goes beside a history's files. A `list` of ours gives the default `system`.
      type: object
      properties:
        lang:
          type: string
          enum:
          - en
          - de
          - tr
          description: 'The language of notes, steps, errors and reports. Default: `en`.'
        labels:
          type: boolean
          description: 'True words notes, steps and errors for people who send no request themselves:
            labels stand in place of the names of fields, choices, routes and systems.'
        initial_rating:
          type: number
          format: double
          minimum: -1000000
          maximum: 1000000
          description: Short for the option of that name.
        aliases:
          type: object
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 200
          description: 'Maps spellings to a person, as in `{"Jon Smith": "Smith, Jonathan"}`. A spelling
            mapped to itself stays apart.'
        time_control:
          type: string
          enum:
          - standard
          - rapid
          - blitz
          - bullet
          - any
          description: 'Rate only the games of this class, or all. Default: those of the system''s own
            list.'
        event:
          type: string
          maxLength: 200
          description: Rate only the games of this event.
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
          - icu
          - cfc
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
          description: 'The day of the list. Later games are left out. Default: the last game''s.'
        period:
          type: string
          enum:
          - game
          - day
          - week
          - month
          - event
          description: 'What is rated in one go. Default: the system''s own.'
        options:
          description: Settings of the system. Every system takes `initial_rating` here.
          allOf:
          - $ref: '#/components/schemas/Options'
        with_history:
          type: boolean
          description: False leaves each player's `history` out.
        with_games:
          type: boolean
          description: 'True adds `games`: each game rated, with its figures.'
        since:
          type: string
          format: date
          description: '`change` and `rank_before` count from the start of this day. Default: the first
            day of the last period, and under `game` the last day with games.'
        active_only:
          type: boolean
          description: True gives idle players no rank. They follow the ranked.
        min_games:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: Players with fewer games get no rank. They follow the ranked.
        title:
          type: string
          maxLength: 200
          description: The heading of the reports.
        compare:
          type: array
          description: Systems to score on the same games. Adds `comparison`.
          items:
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
            - icu
            - cfc
            - glicko
            - glicko2
            - lichess
            - chesscom
            - trueskill
            - whr
            - chessmetrics
            - ingo
            - harkness
        explain:
          type: boolean
          description: Accepted so that one envelope fits all. A history has no steps.
        players:
          description: Fields for the file's players, matched by `id` or `fide_id`. A null `rating` means
            unrated.
          type: array
          items:
            $ref: '#/components/schemas/Player'
        encoding:
          type: string
          maxLength: 200
          description: The encoding of the file and the list, such as `cp1254`, in place of the guess.
        columns:
          type: string
          description: What a table's columns hold, in order, as in `date,white,black,result`. A blank
            skips one.
        table:
          type: string
          maxLength: 200
          description: The sheet or table to read, by number from 1 or by name, or `all`, which is the
            default on `/history`.
      additionalProperties: false
    Problem:
      description: An error, as RFC 9457 lays it out.
      type: object
      properties:
        type:
          description: A URI that names the kind of problem.
          type: string
        title:
          description: The status as words.
          type: string
        status:
          description: The HTTP status.
          type: integer
          format: int32
        detail:
          description: The first fault, with its place.
          type: string
        code:
          description: A stable code for the kind of problem.
          type: string
        errors:
          description: The faults, 50 at most.
          type: array
          items:
            $ref: '#/components/schemas/Fault'
      required:
      - code
      - detail
      - errors
      - status
      - title
      - type
    Fault:
      description: One thing to mend.
      type: object
      properties:
        pointer:
          description: A JSON pointer into the request; `/file` for a file, empty for the whole.
          type: string
        code:
          description: A stable code.
          type: string
        message:
          description: What is wrong, and what is allowed.
          type: string
        line:
          description: 'For a file: the line, or a table''s row.'
          type: integer
          format: int32
        params:
          description: What a program needs to offer the remedy, and the `file` of several.
          type: object
          additionalProperties: {}
        rows:
          description: 'For a table that needs `columns`: its first rows.'
          type: array
          items:
            type: array
            items:
              type: string
      required:
      - code
      - message
      - pointer
    ExpectedAnswer:
      description: The odds of one pairing.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        system:
          description: The system's id.
          type: string
        expected_score:
          description: From 0 to 1; null, with a note, if a side is unrated.
          type: number
          format: double
          nullable: true
        win_probability:
          description: '[trueskill] The chance of a win.'
          type: number
          format: double
          nullable: true
        draw_probability:
          description: '[trueskill] The chance of a draw.'
          type: number
          format: double
          nullable: true
        loss_probability:
          description: '[trueskill] The chance of a loss.'
          type: number
          format: double
          nullable: true
        quality:
          description: '[trueskill] How even the match is, from 0 to 1.'
          type: number
          format: double
          nullable: true
        odds:
          description: Null where the expected score is.
          type: object
          properties:
            win:
              description: Of a win.
              type: number
              format: double
            draw:
              description: Of a draw.
              type: number
              format: double
            loss:
              description: Of a loss.
              type: number
              format: double
          required:
          - draw
          - loss
          - win
          nullable: true
        stakes:
          description: For a rated player, in systems that rate a single game.
          allOf:
          - $ref: '#/components/schemas/Stakes'
      required:
      - date
      - expected_score
      - ignored_fields
      - notes
      - odds
      - rules
      - system
    Rules:
      description: The rules that an answer follows.
      type: object
      properties:
        edition:
          description: The edition, mostly named by its first day.
          type: string
        standing:
          description: '`verified` (reproduces numbers that the owner published), `specified` (follows
            a stated definition) or `estimate` (unconfirmed, or not applicable in full here).'
          type: string
      required:
      - edition
      - standing
    Step:
      description: One line of the working.
      type: object
      properties:
        code:
          description: A stable code.
          type: string
        value:
          description: The step's result.
          type: number
          format: double
          nullable: true
        text:
          description: The sum, in the language of `lang`.
          type: string
        params:
          description: The other values in the text.
          type: object
          additionalProperties: {}
        game:
          description: 'For a step about one game: its index among the rows.'
          type: integer
          format: int32
      required:
      - code
      - params
      - text
      - value
    Note:
      description: An assumption, warning or piece of information.
      type: object
      properties:
        code:
          description: A stable code.
          type: string
        level:
          description: '`assumption`, `warning` or `info`.'
          type: string
        message:
          description: The note, in the language of `lang`.
          type: string
        params:
          description: The values in the message.
          type: object
          additionalProperties: {}
        players:
          description: The ids that the note touches, unless it is general.
          type: array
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
          description: For a win.
          type: number
          format: double
        draw:
          description: For a draw. Absent only if trueskill's draw_probability is 0.
          type: number
          format: double
        loss:
          description: For a loss.
          type: number
          format: double
      required:
      - loss
      - win
    UpdateAnswer:
      description: One player's new rating.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        system:
          description: The system's id.
          type: string
        score:
          description: The points from the counted games.
          type: number
          format: double
        games_counted:
          description: The games that counted; for a first rating, stored ones too.
          type: integer
          format: int32
        k:
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, ukd, uscf, ecf, icu, cfc] The K used.'
          type: number
          format: double
          nullable: true
        rating_after_exact:
          description: '[uscf, icu, lichess, chesscom] The new rating with its decimals.'
          type: number
          format: double
          nullable: true
        development_coefficient:
          description: '[dwz] In the classic edition: the coefficient E.'
          type: number
          format: double
          nullable: true
        index_after:
          description: '[dwz] The new index.'
          type: integer
          format: int32
          nullable: true
        unrated_change:
          description: '[ukd] The part of the change from unrated opponents.'
          type: number
          format: double
          nullable: true
        first_rating_estimate:
          description: '[ukd] For a newcomer: a rough guess at the first rating.'
          type: number
          format: double
          nullable: true
        formula:
          description: '[uscf] `standard` or `special`.'
          type: string
        effective_games:
          description: '[uscf] The weight of the old rating, in games.'
          type: number
          format: double
          nullable: true
        bonus:
          description: '[uscf, icu, cfc] The bonus points.'
          type: number
          format: double
          nullable: true
        games_played_after:
          description: '[uscf, icu, cfc] The rated games, these included.'
          type: integer
          format: int32
          nullable: true
        initial_games:
          description: '[uscf] For an unrated player: the games credited at the start.'
          type: integer
          format: int32
        rd_after:
          description: '[glicko, glicko2, lichess, chesscom, trueskill, whr] The new deviation.'
          type: number
          format: double
          nullable: true
        volatility_after:
          description: '[glicko2, lichess] The new volatility.'
          type: number
          format: double
          nullable: true
        provisional:
          description: '[lichess] Whether the rating is shown with a question mark.'
          type: boolean
        conservative_rating:
          description: '[trueskill] The mean minus three deviations.'
          type: number
          format: double
          nullable: true
        rating_first:
          description: '[whr] The fitted rating on the first day of play.'
          type: number
          format: double
          nullable: true
        history:
          description: '[whr] The player''s curve.'
          type: array
          items:
            $ref: '#/components/schemas/HistoryPoint'
        weighted_games:
          description: '[chessmetrics] The sum of the games'' weights.'
          type: number
          format: double
          nullable: true
        rating_before:
          description: The rating that the player came with; null for unrated.
          type: number
          format: double
          nullable: true
        rating_after:
          description: The new rating as it would be published; null if there is none.
          type: number
          format: double
          nullable: true
        change:
          description: The published change.
          type: number
          format: double
          nullable: true
        change_exact:
          description: The change before rounding, floors and limits.
          type: number
          format: double
          nullable: true
        expected_score:
          description: The sum of the counted games' expected scores.
          type: number
          format: double
          nullable: true
        initial_rating:
          description: 'For an unrated player: the value that they started from.'
          type: number
          format: double
          nullable: true
        performance:
          description: The performance rating; null, with a note, where undefined.
          type: number
          format: double
          nullable: true
        performance_method:
          description: The method behind it. Null for trueskill.
          type: string
          nullable: true
        raw_performance:
          description: '[chessmetrics] The performance before padding.'
          type: number
          format: double
          nullable: true
        eligible:
          description: '[chessmetrics] Whether the games suffice for a listing.'
          type: boolean
        games:
          description: One row for each game, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/GameRow'
        player_after:
          description: The record to send as `player` next time.
          allOf:
          - $ref: '#/components/schemas/Player'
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
    HistoryPoint:
      description: A player's fitted rating on one day.
      type: object
      properties:
        date:
          description: The day.
          type: string
          format: date
        rating:
          description: The rating.
          type: number
          format: double
        rd:
          description: Its deviation.
          type: number
          format: double
      required:
      - date
      - rating
      - rd
    GameRow:
      description: One game that was sent.
      type: object
      properties:
        opponent_id:
          description: On /tournament, or if sent. Null for a bye.
          type: string
          nullable: true
        round:
          description: On /tournament, or if sent.
          type: integer
          format: int32
          nullable: true
        color:
          description: '`white` or `black`. On /tournament, or if sent.'
          type: string
          nullable: true
        date:
          description: The game's day, if known.
          type: string
          format: date
        id:
          description: The game's id, if sent.
          type: string
        board:
          description: The board, if known.
          type: integer
          format: int32
        section:
          description: The section, if known.
          type: string
        team:
          description: The team played for, if it is not the player's own.
          type: string
        bye:
          description: 'For a bye: `pairing` or `requested`, if known.'
          type: string
        opponent_rating:
          description: As sent; null for unrated. Absent for a bye.
          type: number
          format: double
          nullable: true
        opponent_rating_used:
          description: The rating that the opponent counted at, where it differs.
          type: number
          format: double
          nullable: true
        result:
          description: '`win`, `draw`, `loss`, `forfeit_win`, `forfeit_loss`, `bye` or `unfinished`.'
          type: string
        counted:
          description: Whether the game entered the calculation.
          type: boolean
        reason:
          description: 'Why it did not count: `bye`, `forfeit`, `unfinished`, `not_rated`, `other_time_control`,
            `variant`, `anonymous_opponent`, `unrated_opponent`, `unrated_player`, `rating_gap`, `failed_first_event`,
            `first_rating_pending`, `too_old`, `no_federation` or `discarded`.'
          type: string
        reason_text:
          description: The reason in a few words, in the language of `lang`.
          type: string
        expected_score:
          description: The game's expected score, where the system has one.
          type: number
          format: double
          nullable: true
        change:
          description: The game's share of the change, where the system is a sum over games.
          type: number
          format: double
          nullable: true
        k:
          description: The K of this game, where it can differ from the player's.
          type: number
          format: double
          nullable: true
        stakes:
          description: 'For an unfinished game of an event: what each result adds to the player''s change,
            with the opponents at their ratings before the event.'
          allOf:
          - $ref: '#/components/schemas/Stakes'
        player_rating:
          description: 'In an event rated month by month: the own rating for this game.'
          type: number
          format: double
        opponent_title:
          description: 'In an event: the opponent''s `title`, if it is read.'
          type: string
        weight:
          description: 'Under chessmetrics: the game''s weight for its age.'
          type: number
          format: double
          nullable: true
        opponent_federation:
          description: 'In an event: the opponent''s `federation`, if it is read.'
          type: string
        opponent_standard_rating:
          description: 'In an event: the opponent''s `standard_rating`, if it is read.'
          type: number
          format: double
        opponent_fide_rating:
          description: 'In an event: the opponent''s `fide_rating`, if it is read.'
          type: number
          format: double
        opponent_rd:
          description: 'In an event: the opponent''s `rd`, if it is read.'
          type: number
          format: double
        opponent_bot:
          description: 'In an event: the opponent''s `bot`, if it is read.'
          type: boolean
      required:
      - counted
      - result
    OutlookAnswer:
      description: What each score in the remaining games would bring.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        system:
          description: The system's id.
          type: string
        target:
          description: The target that was sent, or else the present rating.
          allOf:
          - $ref: '#/components/schemas/Target'
        points_needed:
          description: The lowest score that is sure to reach it.
          type: number
          format: double
          nullable: true
        target_probability:
          description: The estimated chance of reaching it.
          type: number
          format: double
          nullable: true
        lacking:
          description: 'For a norm: the conditions that the known opponents do not meet. If it is out
            of reach: those that fail even with every game won.'
          type: array
          items:
            $ref: '#/components/schemas/NormCheck'
        scores:
          description: A row for each score, from 0 upwards.
          type: array
          items:
            $ref: '#/components/schemas/ScoreRow'
        remaining:
          description: A row for each remaining game, then each unpaired one.
          type: array
          items:
            $ref: '#/components/schemas/RemainingRow'
      required:
      - date
      - ignored_fields
      - notes
      - points_needed
      - remaining
      - rules
      - scores
      - system
      - target
      - target_probability
    Target:
      description: What the player wants to reach.
      type: object
      properties:
        rating:
          description: A rating; null for a first rating of any size.
          type: number
          format: double
          nullable: true
        performance:
          description: A performance.
          type: number
          format: double
        norm:
          description: A title norm.
          type: string
    NormCheck:
      description: One condition of a title norm.
      type: object
      properties:
        code:
          description: The condition. One that ends in `_at_most` is an upper limit.
          type: string
        required:
          description: The limit.
          type: number
          format: double
        actual:
          description: The player's figure.
          type: number
          format: double
          nullable: true
        met:
          description: Whether the condition holds.
          type: boolean
      required:
      - actual
      - code
      - met
      - required
    ScoreRow:
      description: One score from the remaining games.
      type: object
      properties:
        points:
          description: The score.
          type: number
          format: double
        rating_after:
          description: The new rating, in the weakest way to make that score.
          type: number
          format: double
          nullable: true
        rating_after_best:
          description: The same, in the strongest way.
          type: number
          format: double
          nullable: true
        performance:
          description: Over the played and the remaining games.
          type: number
          format: double
          nullable: true
        probability:
          description: The estimated chance of exactly this score.
          type: number
          format: double
          nullable: true
        reaches_target:
          description: Whether every way to make it reaches the target.
          type: boolean
      required:
      - performance
      - points
      - probability
      - rating_after
      - rating_after_best
      - reaches_target
    RemainingRow:
      description: One remaining game.
      type: object
      properties:
        opponent_id:
          description: If sent.
          type: string
        round:
          description: If sent.
          type: integer
          format: int32
        unpaired:
          description: True for one of the `unpaired_rounds`.
          type: boolean
        opponent_rating:
          description: As sent or assumed; null for unrated.
          type: number
          format: double
          nullable: true
        expected_score:
          description: As /expected gives it.
          type: number
          format: double
          nullable: true
        odds:
          description: Null where the expected score is.
          type: object
          properties:
            win:
              description: Of a win.
              type: number
              format: double
            draw:
              description: Of a draw.
              type: number
              format: double
            loss:
              description: Of a loss.
              type: number
              format: double
          required:
          - draw
          - loss
          - win
          nullable: true
        stakes:
          description: What each result adds to the total of the games played.
          type: object
          properties:
            win:
              description: For a win.
              type: number
              format: double
            draw:
              description: For a draw. Absent only if trueskill's draw_probability is 0.
              type: number
              format: double
            loss:
              description: For a loss.
              type: number
              format: double
          required:
          - loss
          - win
          nullable: true
      required:
      - expected_score
      - odds
      - opponent_rating
      - stakes
    TournamentAnswer:
      description: Every player's new rating.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        system:
          description: The system's id.
          type: string
        file:
          description: 'For an uploaded file: what it says of itself.'
          allOf:
          - $ref: '#/components/schemas/FileFacts'
        summary:
          description: The event's totals.
          allOf:
          - $ref: '#/components/schemas/Summary'
        players:
          description: The players, in the order of the request or file.
          type: array
          items:
            $ref: '#/components/schemas/PlayerResult'
        teams:
          description: The teams, if any player has one.
          type: array
          items:
            $ref: '#/components/schemas/TeamResult'
      required:
      - date
      - ignored_fields
      - notes
      - players
      - rules
      - summary
      - system
    FileFacts:
      description: What an uploaded file says of itself.
      type: object
      properties:
        format:
          description: '`trf`, `pgn`, `csv`, `text`, `html`, `xlsx`, `xls` or `ods`; or a program''s own:
            `swt`, `dbf`, `ecf`, `coronate` or `sjson`.'
          type: string
        name:
          description: The event's name.
          type: string
          nullable: true
        start_date:
          description: The event's first day.
          type: string
          format: date
          nullable: true
        end_date:
          description: The event's last day.
          type: string
          format: date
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
          description: The number of players.
          type: integer
          format: int32
        games_played:
          description: The played games, each once, counted or not.
          type: integer
          format: int32
        games_counted:
          description: The games that counted for at least one side.
          type: integer
          format: int32
        net_change:
          description: The sum of the players' changes. In ingo, below 0 is a gain.
          type: number
          format: double
        event:
          description: The event's name, if the file gives it.
          type: string
        rounds:
          description: The rounds with a result, where games have one.
          type: array
          items:
            type: integer
            format: int32
        open_rounds:
          description: The rounds with an unfinished game.
          type: array
          items:
            type: integer
            format: int32
        corrected:
          description: The ids of the players whose facts the caller changed beside a file.
          type: array
          items:
            type: string
        pool:
          description: 'Of a federation with several: standard, rapid or blitz, perhaps online.'
          type: string
        listed:
          description: The ids of the players who were found on the rating list.
          type: array
          items:
            type: string
      required:
      - games_counted
      - games_played
      - net_change
      - players
    PlayerResult:
      description: One player of an event.
      type: object
      properties:
        id:
          description: The player's id.
          type: string
        name:
          description: The player's name, if known.
          type: string
          nullable: true
        fide_id:
          description: The player's FIDE id, if known.
          type: string
        title:
          description: The player's title, if known.
          type: string
        federation:
          description: The player's federation, if known.
          type: string
        club:
          description: The player's club, if known.
          type: string
        team:
          description: The player's team, if known.
          type: string
        section:
          description: The player's section, if known.
          type: string
        score:
          description: The points from the counted games.
          type: number
          format: double
        games_counted:
          description: The games that counted; for a first rating, stored ones too.
          type: integer
          format: int32
        k:
          description: '[elo, fide, fide-rapid, fide-blitz, dwz, ukd, uscf, ecf, icu, cfc] The K used.'
          type: number
          format: double
          nullable: true
        rating_after_exact:
          description: '[uscf, icu, lichess, chesscom] The new rating with its decimals.'
          type: number
          format: double
          nullable: true
        development_coefficient:
          description: '[dwz] In the classic edition: the coefficient E.'
          type: number
          format: double
          nullable: true
        index_after:
          description: '[dwz] The new index.'
          type: integer
          format: int32
          nullable: true
        unrated_change:
          description: '[ukd] The part of the change from unrated opponents.'
          type: number
          format: double
          nullable: true
        first_rating_estimate:
          description: '[ukd] For a newcomer: a rough guess at the first rating.'
          type: number
          format: double
          nullable: true
        formula:
          description: '[uscf] `standard` or `special`.'
          type: string
        effective_games:
          description: '[uscf] The weight of the old rating, in games.'
          type: number
          format: double
          nullable: true
        bonus:
          description: '[uscf, icu, cfc] The bonus points.'
          type: number
          format: double
          nullable: true
        games_played_after:
          description: '[uscf, icu, cfc] The rated games, these included.'
          type: integer
          format: int32
          nullable: true
        initial_games:
          description: '[uscf] For an unrated player: the games credited at the start.'
          type: integer
          format: int32
        rd_after:
          description: '[glicko, glicko2, lichess, chesscom, trueskill, whr] The new deviation.'
          type: number
          format: double
          nullable: true
        volatility_after:
          description: '[glicko2, lichess] The new volatility.'
          type: number
          format: double
          nullable: true
        provisional:
          description: '[lichess] Whether the rating is shown with a question mark.'
          type: boolean
        conservative_rating:
          description: '[trueskill] The mean minus three deviations.'
          type: number
          format: double
          nullable: true
        rating_first:
          description: '[whr] The fitted rating on the first day of play.'
          type: number
          format: double
          nullable: true
        history:
          description: '[whr] The player''s curve.'
          type: array
          items:
            $ref: '#/components/schemas/HistoryPoint'
        weighted_games:
          description: '[chessmetrics] The sum of the games'' weights.'
          type: number
          format: double
          nullable: true
        rating_before:
          description: The rating that the player came with; null for unrated.
          type: number
          format: double
          nullable: true
        rating_after:
          description: The new rating as it would be published; null if there is none.
          type: number
          format: double
          nullable: true
        change:
          description: The published change.
          type: number
          format: double
          nullable: true
        change_exact:
          description: The change before rounding, floors and limits.
          type: number
          format: double
          nullable: true
        expected_score:
          description: The sum of the counted games' expected scores.
          type: number
          format: double
          nullable: true
        initial_rating:
          description: 'For an unrated player: the value that they started from.'
          type: number
          format: double
          nullable: true
        performance:
          description: The performance rating; null, with a note, where undefined.
          type: number
          format: double
          nullable: true
        performance_method:
          description: The method behind it. Null for trueskill.
          type: string
          nullable: true
        raw_performance:
          description: '[chessmetrics] The performance before padding.'
          type: number
          format: double
          nullable: true
        eligible:
          description: '[chessmetrics] Whether the games suffice for a listing.'
          type: boolean
        games:
          description: One row for each game, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/GameRow'
        player_after:
          description: The record to send as `player` next time.
          allOf:
          - $ref: '#/components/schemas/Player'
        aro:
          description: 'Tie-break, if asked for: the opponents'' average rating.'
          type: number
          format: double
          nullable: true
        aro_cut1:
          description: 'Tie-break, if asked for: the same without the lowest opponent.'
          type: number
          format: double
          nullable: true
        tpr:
          description: 'Tie-break, if asked for: the tournament performance rating.'
          type: number
          format: double
          nullable: true
        ptp:
          description: 'Tie-break, if asked for: the perfect tournament performance.'
          type: number
          format: double
          nullable: true
        apro:
          description: 'Tie-break, if asked for: the opponents'' average `tpr`.'
          type: number
          format: double
          nullable: true
        appo:
          description: 'Tie-break, if asked for: the opponents'' average `ptp`.'
          type: number
          format: double
          nullable: true
        points_played:
          description: The points from all played games, counted or not.
          type: number
          format: double
        surprise:
          description: Score minus expectation, in standard deviations. A hint of misrating; proof of
            nothing.
          type: number
          format: double
          nullable: true
        norms:
          description: 'With `options.norms`: the norms made or open.'
          type: array
          items:
            $ref: '#/components/schemas/Norm'
        steps:
          description: 'With `explain`: this player''s working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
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
    Norm:
      description: A title norm that was made, or that can still be made.
      type: object
      properties:
        title:
          description: '`GM`, `IM`, `WGM` or `WIM`.'
          type: string
        achieved:
          description: Whether the played games make it.
          type: boolean
        points_needed:
          description: 'If not: the score from the games left that is sure to; an estimate while rounds
            are unpaired. Null if only a forfeit win or a pairing bye can still bring it.'
          type: number
          format: double
          nullable: true
        games_left:
          description: 'If not: the unfinished games and unpaired rounds.'
          type: integer
          format: int32
        lacking:
          description: 'If not: the conditions that the known opponents do not meet.'
          type: array
          items:
            $ref: '#/components/schemas/NormCheck'
        assumed_opponent_rating:
          description: 'With unpaired rounds: the opponents'' rating behind `points_needed`.'
          type: number
          format: double
        needs_stronger_opponents:
          description: True if opponents like those so far will not do. `assumed_opponent_rating` is then
            what the unknown ones must average.
          type: boolean
        performance:
          description: 'If so: the performance in the games used.'
          type: number
          format: double
          nullable: true
        games_counted:
          description: 'If so: the number of games used.'
          type: integer
          format: int32
        discarded_rounds:
          description: 'If so: the rounds of the games left out for it.'
          type: array
          items:
            type: integer
            format: int32
      required:
      - achieved
      - title
    TeamResult:
      description: One team of an event.
      type: object
      properties:
        name:
          description: The team's name.
          type: string
        players:
          description: Its players' ids.
          type: array
          items:
            type: string
        games_counted:
          description: The sum of its players'.
          type: integer
          format: int32
        score:
          description: The sum of its players'.
          type: number
          format: double
        expected_score:
          description: The sum of its players'; null if none has one.
          type: number
          format: double
          nullable: true
        average_rating:
          description: The mean rating of its rated players who were paired.
          type: number
          format: double
          nullable: true
        performance:
          description: 'Over all their counted games: by FIDE''s table under FIDE, else `exact`.'
          type: number
          format: double
          nullable: true
      required:
      - average_rating
      - expected_score
      - games_counted
      - name
      - performance
      - players
      - score
    HistoryAnswer:
      description: A rating list from all the games so far.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        system:
          description: The system's id.
          type: string
        period:
          description: '`game`, `day`, `week`, `month` or `event`.'
          type: string
        settings:
          description: 'What the CSV keeps for carrying on: `period`, and any `options`, `time_control`
            and recent `events`.'
          type: object
          additionalProperties: {}
        summary:
          description: The totals.
          allOf:
          - $ref: '#/components/schemas/HistorySummary'
        prediction:
          description: Null for a system that fits with hindsight.
          type: object
          properties:
            games:
              description: The games for which it had an expected score.
              type: integer
              format: int32
            log_loss:
              description: The mean of -(s ln E + (1 - s) ln(1 - E)), with E held within 0.01 and 0.99.
              type: number
              format: double
              nullable: true
            brier:
              description: The mean of (s - E)^2.
              type: number
              format: double
              nullable: true
          required:
          - brier
          - games
          - log_loss
          nullable: true
        players:
          description: In rank order, the unranked last.
          type: array
          items:
            $ref: '#/components/schemas/ListedPlayer'
        title:
          description: The heading of the reports, if one was sent.
          type: string
        rule:
          description: The rule in a few words, such as Elo, K 32.
          type: string
        since:
          description: The day from which changes count; null if undated.
          type: string
          format: date
          nullable: true
        games:
          description: 'With `with_games`: the games rated, in order.'
          type: array
          items:
            $ref: '#/components/schemas/RatedGame'
        comparison:
          description: 'With `compare`: the best first.'
          type: array
          items:
            $ref: '#/components/schemas/Comparison'
      required:
      - date
      - ignored_fields
      - notes
      - period
      - players
      - prediction
      - rule
      - rules
      - settings
      - since
      - summary
      - system
    HistorySummary:
      description: A history's totals.
      type: object
      properties:
        players:
          description: The number of players.
          type: integer
          format: int32
        games_played:
          description: The played games up to `date`, counted or not.
          type: integer
          format: int32
        periods:
          description: The periods that had rated games.
          type: integer
          format: int32
        net_change:
          description: The sum of all changes by games.
          type: number
          format: double
      required:
      - games_played
      - net_change
      - periods
      - players
    ListedPlayer:
      description: One player of a rating list.
      type: object
      properties:
        id:
          description: The player's id.
          type: string
        name:
          description: The player's name, if known.
          type: string
          nullable: true
        fide_id:
          description: The player's FIDE id, if known.
          type: string
        title:
          description: The player's title, if known.
          type: string
        federation:
          description: The player's federation, if known.
          type: string
        club:
          description: The player's club, if known.
          type: string
        team:
          description: The player's team, if known.
          type: string
        section:
          description: The player's section, if known.
          type: string
        rank:
          description: The place by rating; equal ratings share one. Null if unranked.
          type: integer
          format: int32
          nullable: true
        rank_before:
          description: The place at the start of `since`; null if there was none.
          type: integer
          format: int32
          nullable: true
        rating:
          description: The rating on `date`.
          type: number
          format: double
          nullable: true
        change:
          description: What games have changed since the start of `since`.
          type: number
          format: double
          nullable: true
        peak:
          description: The strongest rating so far, a given start included.
          type: number
          format: double
          nullable: true
        rd:
          description: The deviation on `date`, where the system has one.
          type: number
          format: double
          nullable: true
        volatility:
          description: Under glicko2 and lichess.
          type: number
          format: double
          nullable: true
        index:
          description: Under dwz.
          type: integer
          format: int32
          nullable: true
        played:
          description: The played games, with those of a list that is carried on.
          type: integer
          format: int32
        wins:
          description: The wins among them.
          type: integer
          format: int32
        draws:
          description: The draws.
          type: integer
          format: int32
        losses:
          description: The losses.
          type: integer
          format: int32
        last_played:
          description: The day of the last game, if known.
          type: string
          format: date
          nullable: true
        provisional:
          description: The rating rests on few games, or has a wide deviation.
          type: boolean
        idle:
          description: No game in the year before `date`.
          type: boolean
        history:
          description: A point for each period with games.
          type: array
          items:
            $ref: '#/components/schemas/PeriodPoint'
        player_after:
          description: The record to send in `players` with later games.
          allOf:
          - $ref: '#/components/schemas/Player'
      required:
      - change
      - draws
      - id
      - idle
      - last_played
      - losses
      - name
      - peak
      - played
      - player_after
      - provisional
      - rank
      - rank_before
      - rating
      - wins
    PeriodPoint:
      description: A player's rating after one period.
      type: object
      properties:
        date:
          description: The day of the period's last game; null if undated.
          type: string
          format: date
          nullable: true
        rating:
          description: The rating after it; null while unrated.
          type: number
          format: double
          nullable: true
        change:
          description: What the period's games changed.
          type: number
          format: double
          nullable: true
        games:
          description: The player's games in it.
          type: integer
          format: int32
        event:
          description: The event, if all its games were of one.
          type: string
          nullable: true
      required:
      - change
      - date
      - event
      - games
      - rating
    RatedGame:
      description: One game of a history.
      type: object
      properties:
        date:
          description: Its day; null if undated.
          type: string
          format: date
          nullable: true
        white:
          description: White's id.
          type: string
        black:
          description: Black's id.
          type: string
        result:
          description: From White's side, as in `1-0`.
          type: string
        white_rating:
          description: White's rating before it; null for unrated.
          type: number
          format: double
          nullable: true
        black_rating:
          description: The same for Black.
          type: number
          format: double
          nullable: true
        expected_score:
          description: White's.
          type: number
          format: double
          nullable: true
        white_change:
          description: Where a game has a change of its own.
          type: number
          format: double
        black_change:
          description: The same for Black.
          type: number
          format: double
      required:
      - black
      - black_rating
      - date
      - expected_score
      - result
      - white
      - white_rating
    Comparison:
      description: How well one system foretold the games that all of them predicted.
      type: object
      properties:
        games:
          description: The games for which it had an expected score.
          type: integer
          format: int32
        log_loss:
          description: The mean of -(s ln E + (1 - s) ln(1 - E)), with E held within 0.01 and 0.99.
          type: number
          format: double
          nullable: true
        brier:
          description: The mean of (s - E)^2.
          type: number
          format: double
          nullable: true
        system:
          description: The system's id.
          type: string
        best_k:
          description: 'Under elo: the best K; null on too few games.'
          type: number
          format: double
          nullable: true
      required:
      - brier
      - games
      - log_loss
      - system
    PerformanceAnswer:
      description: A performance rating.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        performance:
          description: The performance rating; null, with a note, where undefined.
          type: number
          format: double
          nullable: true
        performance_method:
          description: The method behind it. Null for trueskill.
          type: string
          nullable: true
        raw_performance:
          description: '[chessmetrics] The performance before padding.'
          type: number
          format: double
          nullable: true
        eligible:
          description: '[chessmetrics] Whether the games suffice for a listing.'
          type: boolean
        score:
          description: The points from the counted games.
          type: number
          format: double
        games_counted:
          description: The games that counted; for a first rating, stored ones too.
          type: integer
          format: int32
        average_opponent:
          description: The opponents' rounded average.
          type: number
          format: double
          nullable: true
        norm_achieved:
          description: '[fide, fide-rapid, fide-blitz] With `options.norm`: whether every condition holds.'
          type: boolean
        norm_checks:
          description: '[fide, fide-rapid, fide-blitz] With `options.norm`: the conditions.'
          type: array
          items:
            $ref: '#/components/schemas/NormCheck'
        system:
          description: The system's id; null if only a general method was named.
          type: string
          nullable: true
        games:
          description: One row for each game, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/GameRow'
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
    ConvertAnswer:
      description: A rating on another scale.
      type: object
      properties:
        date:
          description: The day whose rules were used.
          type: string
          format: date
        rules:
          description: The edition used and how well it is confirmed.
          allOf:
          - $ref: '#/components/schemas/Rules'
        steps:
          description: 'With `explain`: the working.'
          type: array
          items:
            $ref: '#/components/schemas/Step'
        notes:
          description: Every assumption that could have changed a number, and every warning.
          type: array
          items:
            $ref: '#/components/schemas/Note'
        ignored_fields:
          description: The fields that were sent and that this system does not read here.
          type: array
          items:
            type: string
        source:
          description: The scale that the rating was on.
          type: string
        target:
          description: The scale that it is on now.
          type: string
        source_date:
          description: The day that the rating is from.
          type: string
          format: date
        rating:
          description: The converted rating, rounded.
          type: number
          format: double
        rating_exact:
          description: The same before rounding.
          type: number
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
    BatchAnswer:
      description: The outcomes of a batch.
      type: object
      properties:
        expected:
          description: 'If `expected` was sent: its outcomes, in order.'
          type: array
          items:
            $ref: '#/components/schemas/ExpectedOutcome'
        update:
          description: 'If `update` was sent: its outcomes, in order.'
          type: array
          items:
            $ref: '#/components/schemas/UpdateOutcome'
        outlook:
          description: 'If `outlook` was sent: its outcomes, in order.'
          type: array
          items:
            $ref: '#/components/schemas/OutlookOutcome'
        tournament:
          description: 'If `tournament` was sent: its outcomes, in order.'
          type: array
          items:
            $ref: '#/components/schemas/TournamentOutcome'
        performance:
          description: 'If `performance` was sent: its outcomes, in order.'
          type: array
          items:
            $ref: '#/components/schemas/PerformanceOutcome'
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
    OutlookOutcome:
      description: 'The outcome of one request to /outlook: a result or an error.'
      type: object
      properties:
        result:
          description: The answer, unless the item failed.
          allOf:
          - $ref: '#/components/schemas/OutlookAnswer'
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
    SystemList:
      description: The systems that this server offers.
      type: object
      properties:
        systems:
          description: The systems.
          type: array
          items:
            $ref: '#/components/schemas/RatingSystem'
        labels:
          description: The words that all systems share.
          allOf:
          - $ref: '#/components/schemas/Labels'
      required:
      - labels
      - systems
    RatingSystem:
      description: A rating system, what it reads and what it returns.
      type: object
      properties:
        id:
          description: The value of `system`.
          type: string
        name:
          description: Its name for people.
          type: string
        summary:
          description: What it is, in a sentence.
          type: string
        standing:
          description: The best `rules.standing` that its answers have.
          type: string
        editions:
          description: Its editions, oldest first.
          type: array
          items:
            $ref: '#/components/schemas/Edition'
        sources:
          description: What the rules are compiled from.
          type: array
          items:
            type: string
        dated_by:
          description: '`start_date` or `end_date`: the day of an event that picks the edition.'
          type: string
        period:
          description: '`game`, `month` or `event`: what it rates in one go.'
          type: string
        performance_method:
          description: Its own performance method, or null.
          type: string
          nullable: true
        compared:
          description: 'Whether it suits `compare` on any club''s games: it predicts, and rates newcomers.'
          type: boolean
        scale:
          description: The ratings that it accepts.
          allOf:
          - $ref: '#/components/schemas/Scale'
        player_fields:
          description: The fields that it reads from a player.
          type: array
          items:
            $ref: '#/components/schemas/InputField'
        game_fields:
          description: The fields that it reads from a game.
          type: array
          items:
            $ref: '#/components/schemas/InputField'
        options:
          description: Its options.
          type: array
          items:
            $ref: '#/components/schemas/InputField'
        figures:
          description: The figures that it returns besides those of every system.
          type: array
          items:
            type: string
      required:
      - compared
      - dated_by
      - editions
      - figures
      - game_fields
      - id
      - name
      - options
      - performance_method
      - period
      - player_fields
      - scale
      - sources
      - standing
      - summary
    Edition:
      description: One edition of a system's rules.
      type: object
      properties:
        start:
          description: Its first day; null if it has none.
          type: string
          format: date
          nullable: true
        summary:
          description: What it brought.
          type: string
        numbers:
          description: The single numbers and switches of the rules from then on.
          type: object
          additionalProperties: {}
        id:
          description: The name that `rules.edition` gives it.
          type: string
        source:
          description: The text that states it.
          type: string
          nullable: true
        articles:
          description: 'For some of `numbers`: the place in the source.'
          type: object
          additionalProperties: {}
        amendments:
          description: Later changes that have no name of their own.
          type: array
          items:
            $ref: '#/components/schemas/Amendment'
      required:
      - amendments
      - articles
      - id
      - numbers
      - source
      - start
      - summary
    Amendment:
      description: A change within an edition.
      type: object
      properties:
        start:
          description: Its first day; null if it has none.
          type: string
          format: date
          nullable: true
        summary:
          description: What it brought.
          type: string
        numbers:
          description: The single numbers and switches of the rules from then on.
          type: object
          additionalProperties: {}
      required:
      - numbers
      - start
      - summary
    Scale:
      description: The ratings that the latest edition accepts.
      type: object
      properties:
        minimum:
          description: The lowest accepted rating.
          type: number
          format: double
        maximum:
          description: The highest accepted rating.
          type: number
          format: double
        floor:
          description: The lowest rating on the list. A lower one means unrated, or is refused.
          type: number
          format: double
          nullable: true
        whole:
          description: Whether ratings are whole numbers.
          type: boolean
        zero_is_unrated:
          description: Whether 0 means unrated.
          type: boolean
        lower_is_stronger:
          description: Whether a lower number is the better one.
          type: boolean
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
          description: Its name in a request.
          type: string
        label:
          description: What a form calls it.
          type: string
        type:
          description: '`rating`, `number`, `integer`, `boolean`, `text`, `id`, `date`, `choice`, `choices`
            (a list of choices) or `records` (a list of objects).'
          type: string
        description:
          description: What it means.
          type: string
        default:
          description: Its value if absent, or null.
          nullable: true
        required:
          description: Whether the system refuses a request without it.
          type: boolean
        common:
          description: Whether most callers need it, so that a form should show it.
          type: boolean
        routes:
          description: The routes on which it can be sent and is read.
          type: array
          items:
            type: string
        needs:
          description: 'For an option: what must be sent with it.'
          allOf:
          - $ref: '#/components/schemas/OptionNeeded'
        whole:
          description: 'For a number: whether it has no decimals.'
          type: boolean
        minimum:
          description: 'For a number: the lowest value, but for a 0 that means none.'
          type: number
          format: double
        maximum:
          description: 'For a number: the highest value.'
          type: number
          format: double
        exclusive_minimum:
          description: 'For a number: whether it must lie above `minimum`.'
          type: boolean
        choices:
          description: 'For a choice: the values.'
          type: array
          items:
            type: string
        choice_labels:
          description: 'For a choice: each value''s label.'
          type: object
          additionalProperties: {}
        members:
          description: 'For records: the fields of each.'
          type: array
          items:
            $ref: '#/components/schemas/InputField'
      required:
      - common
      - description
      - label
      - name
      - required
      - routes
      - type
    OptionNeeded:
      description: The choice of another option that an option depends on.
      type: object
      properties:
        option:
          description: The other option's name.
          type: string
        choice:
          description: The value that it must have.
          type: string
        routes:
          description: The routes that refuse the option otherwise.
          type: array
          items:
            type: string
      required:
      - choice
      - option
      - routes
    Labels:
      description: Short words for the API's names and codes, in the language of `lang`.
      type: object
      properties:
        fields:
          description: For every field and parameter of a request.
          type: object
          additionalProperties: {}
        choices:
          description: 'By field: for each of its values.'
          type: object
          additionalProperties: {}
        figures:
          description: For the figures of players, games, teams and lists.
          type: object
          additionalProperties: {}
        results:
          description: For a game's `result`.
          type: object
          additionalProperties: {}
        reasons:
          description: For a game's `reason`.
          type: object
          additionalProperties: {}
        norm_checks:
          description: For the `code` of a norm's condition.
          type: object
          additionalProperties: {}
        levels:
          description: For a note's `level`.
          type: object
          additionalProperties: {}
        standings:
          description: For `rules.standing`.
          type: object
          additionalProperties: {}
      required:
      - choices
      - fields
      - figures
      - levels
      - norm_checks
      - reasons
      - results
      - standings
    Health:
      description: The sign that a worker answers.
      type: object
      properties:
        status:
          description: Always `ok`.
          type: string
        version:
          description: The version of chessrate.
          type: string
      required:
      - status
      - version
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
      description: The request is understood and wrong, or over a limit.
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
