"""What an answer about norms may have to say."""

from chessrate.core.words import phrase
from chessrate.core.working import Notice

SCOPE = Notice(
    "norm_scope",
    "info",
    "For norms only the games were checked. The conditions on the event itself, such as its time "
    "control and its arbiters, are for you to check.",
    standing="specified",
)
OLD_EVENT = Notice(
    "norm_edition",
    "warning",
    "The title rules of 2024 were applied to an earlier event.",
    standing="estimate",
)

# How a norm came about.
SHORT = Notice(
    "norm_eight_games",
    "info",
    "8 games do in an event of 9 rounds, as the ninth was a forfeit win or a pairing bye. Only "
    "one norm of an application may be so short.",
)
WINS_DISCARDED = Notice(
    "norm_wins_discarded",
    "info",
    "The norm holds without some won games, which a player may discard.",
)
ROUNDS_DISCARDED = Notice(
    "norm_rounds_discarded",
    "info",
    "The norm holds without the rounds after it was reached, which a player may discard.",
)
AS_A_LOSS = Notice(
    "norm_forfeit_as_loss",
    "info",
    "The forfeit win of the last round was counted as a loss, to reach the number of games.",
)
LEFT_OUT = Notice(
    "norm_games_left_out",
    "info",
    "A norm does not count games against players of no federation, nor in a round robin those "
    "against unrated players who scored nothing against rated ones.",
)
NOT_STANDARD = Notice(
    "norm_standard_games_only",
    "info",
    "Only standard games count for a norm. Faster games and variants were left out of the norms.",
)
EVENTS_APART = Notice(
    "norm_events_apart",
    "info",
    "A norm is made in one event, so each event or section was judged by itself.",
)
EXEMPT = Notice(
    "norm_event_exempt",
    "info",
    "Every round so far had {foreigners} rated foreigners from {federations} federations, "
    "{masters} of them GM, IM, WGM or WIM. If that holds to the end, norms need no mix of "
    "federations.",
)

# Why there is none.
NO_SUBSET = Notice(
    "norm_subset_possible",
    "info",
    "The sets that are left after discarding wins or late rounds were tried too, and none was "
    "found that makes the norm.",
)
WHOLE_EVENT = Notice(
    "norm_whole_event",
    "info",
    "Where the pairings are fixed in advance, a norm needs the event played to its end, and the "
    "mix of opponents must hold among all of them.",
)
OUT_OF_REACH = Notice(
    "norm_out_of_reach",
    "info",
    "Even with every game won, this condition fails: {name}. The norm asks for {required}, and "
    "the games give {actual}.",
    repeats=True,
)
NEEDS_STRONGER = Notice(
    "norm_needs_stronger_opponents",
    "info",
    "The norm can still be made if the unknown opponents average {rating} or more.",
)
NEEDS_UNPLAYED = Notice(
    "norm_needs_unplayed_round",
    "info",
    "Only a forfeit win or a pairing bye can still bring the norm, as 8 games would then do.",
)

# Facts that nobody sent.
NOT_FIXED = Notice(
    "norm_pairings_assumed",
    "assumption",
    "The pairings were taken as made round by round. If they were fixed in advance, as in a round "
    "robin, all rounds count: then set `norm_fixed_pairings`.",
    standing="estimate",
)
ROUNDS_ASSUMED = Notice(
    "norm_rounds_assumed",
    "assumption",
    "For norms the number of rounds was taken to be {rounds}. If the event has more, send "
    "`total_rounds` to see what they can still bring.",
)
HELPFUL = Notice(
    "norm_opponents_assumed",
    "assumption",
    "Opponents who are not yet known were taken to have whatever title and federation a norm "
    "needs, and an assumed rating. The points needed are then an estimate.",
)
UNRATED_COUNTED = Notice(
    "norm_unrated_opponent_counted",
    "assumption",
    "A win against an unrated player was counted. In a round robin it does not count if that "
    "player scored nothing against the rated ones: then send `opponent_scoreless`.",
    standing="estimate",
)
BYE_UNKNOWN = Notice(
    "norm_bye_unknown",
    "warning",
    "The 8 games would do for a norm if the bye was given by the pairing. It was taken as "
    "requested; if it was not, send `bye` as `pairing`, or U in a TRF.",
    standing="estimate",
)
FEDERATIONS_MISSING = Notice(
    "norm_federations_missing",
    "warning",
    "A norm fails on the mix of federations, but the federation of the player or of an opponent "
    "is unknown. Add it.",
    standing="estimate",
)
HOST_UNKNOWN = Notice(
    "norm_host_unknown",
    "warning",
    "Whether the event is exempt from the mix of federations depends on its host. Set "
    "`host_federation`; it was taken as not exempt.",
    standing="estimate",
)
HOME_ONLY = Notice(
    "norm_exempt_at_home",
    "assumption",
    "Most players are of {federation}, so the event was taken for a national championship, which "
    "exempts only them from the mix of federations. For a zonal, turn `norm_home_only` off.",
)
SEX_UNKNOWN = Notice(
    "norm_sex_unknown",
    "warning",
    "The games of these players would do for a women's norm, but their sex is unknown.",
)
NO_TITLES = Notice(
    "norm_titles_missing",
    "warning",
    "No player has a title, so there can be no norm. Add the titles, or a rating list.",
)
ROUND_MISSING = Notice(
    "norm_round_missing",
    "warning",
    "Norms were not looked for, as round {round} is missing. Send all rounds from the first on.",
)
ROUND_TWICE = Notice(
    "norm_round_twice",
    "warning",
    "A norm was withheld, as the player has several games in round {round}. Correct the rounds, "
    "or name each game's `event`.",
)
TOO_FAST = Notice(
    "norm_clock_too_fast",
    "warning",
    "A norm was withheld, as a game with a player rated {rating} or more needs {minutes} minutes "
    "for 60 moves, and the stated time control gives less. If FIDE approved the event at 45+30, "
    "set `norm_clock_approved`.",
    phrase(
        "A norm was withheld, as the stated time control is too fast for the players' ratings. If "
        "FIDE approved the event at 45+30, set `norm_clock_approved`."
    ),
)
SPLIT = Notice(
    "norm_event_split",
    "warning",
    "A norm was withheld, as the player's rounds look like one event, but stand under several "
    "names. Give them one `event`, or send each event by itself.",
)

# What could not be settled.
DOUBLE_UNCONFIRMED = Notice(
    "norm_double_round_robin_unconfirmed",
    "warning",
    "In a double round robin, 3 different opponents of the title's grade were required. By "
    "another reading of the rules 2 do, which would give a norm here. Ask the arbiter.",
    standing="estimate",
)
CUT_SHORT = Notice(
    "norm_search_bounded",
    "warning",
    "There were too many sets of games to try them all, so a norm that discards games may have "
    "been missed.",
    standing="estimate",
)
NONE_OF_THE_REST = Notice(
    "norm_remaining_all_counted",
    "info",
    "With more than {games} games to go, no win among them was discarded unless all must be won. "
    "Discarding some later may make less enough.",
)
