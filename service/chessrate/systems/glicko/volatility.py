"""Step 5 of Glicko-2 (text of 22 March 2022): the new volatility, by the Illinois method.

After extreme results the equation has three roots, and another solver may pick another.
"""

from math import exp, log

from chessrate.core.errors import refuse
from chessrate.core.fields import Field
from chessrate.core.model import Player
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working
from chessrate.systems.glicko.arithmetic import Belief

SCALE = 173.7178
TOLERANCE = 0.000001
MOST_ROUNDS = 1000

VOLATILITY = Field[float](
    "volatility",
    "number",
    phrase("How erratic the player's results are."),
    label=phrase("Volatility"),
    default=0.06,
    positive=True,
    maximum=1000,
)
ASSUMED_VOLATILITY = Notice(
    "assumed_volatility", "assumption", "The volatility is unknown, so {volatility} was used."
)


def volatility_of(player: Player, default: float, working: Working) -> float:
    stated = VOLATILITY.get(player.facts)
    if stated is None and player.rating is not None:
        working.note(ASSUMED_VOLATILITY, volatility=default)
    return stated or default


def new_volatility(own: Belief, tau: float) -> float:
    try:
        found = _illinois(own, tau)
    except (OverflowError, ZeroDivisionError, ValueError):
        found = 0.0
    if not found:
        message = phrase(
            "No volatility fits these results, because they lie too far from the ratings. Check "
            "the ratings and deviations."
        )
        raise refuse(own.working.pointer, "not_converged", message)
    return found


def _illinois(own: Belief, tau: float) -> float:
    """0 if the cap is reached."""
    information, squared, drift = own.information, own.surplus * own.surplus, tau * tau
    phi = own.rd / SCALE
    base, start = information * phi * phi + 1.0, 2.0 * log(own.volatility)
    excess = squared - information * base
    a, f_a, b, f_b = start, 0.0, start, 0.0
    # One loop seeks the bracket and narrows it, so that f stands once and costs no call.
    x, is_bracketed = start, False
    for turn in range(MOST_ROUNDS):
        # The paper's f with top and bottom multiplied by 1/v^2, so that a huge v cannot overflow.
        variance = exp(x)
        spread = information * variance + base
        f = variance * (squared - information * spread) / (2.0 * spread * spread)
        f -= (x - start) / drift
        if is_bracketed:
            if f * f_b <= 0.0:
                a, f_a = b, f_b
            else:
                f_a *= 0.5
        elif not turn:
            f_a = f
            x = log(excess) - 2.0 * log(information) if excess > 0.0 else start - tau
            continue
        elif excess > 0.0 or f >= 0.0:
            is_bracketed = True
        else:
            x = start - (turn + 1) * tau
            continue
        b, f_b = x, f
        if -TOLERANCE <= b - a <= TOLERANCE:
            return exp(0.5 * a)
        x = a + (a - b) * f_a / (f_b - f_a)
    return 0.0
