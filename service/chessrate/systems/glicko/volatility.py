"""Step 5 of Glicko-2 (text of 22 March 2022): the new volatility, by the Illinois method.

After extreme results the equation has three roots, and another solver may pick another.
"""

from math import exp, log

SCALE = 173.7178
TOLERANCE = 0.000001
MOST_ROUNDS = 1000


def new_volatility(
    volatility: float, rd: float, information: float, surplus: float, tau: float
) -> float | None:
    """None if the cap is reached, or if the games are so lopsided that floats cannot hold them."""
    try:
        return _illinois(2 * log(volatility), (rd / SCALE) ** 2, information, surplus, tau) or None
    except (OverflowError, ZeroDivisionError, ValueError):
        return None


def _illinois(
    start: float, phi2: float, information: float, surplus: float, tau: float
) -> float | None:

    squared, drift = surplus * surplus, tau * tau

    # The paper's f with top and bottom multiplied by 1/v^2, so that a huge v cannot overflow.
    def f(x: float) -> float:
        variance = exp(x)
        spread = information * (phi2 + variance) + 1
        return variance * (squared - information * spread) / (2 * spread**2) - (x - start) / drift

    excess = surplus**2 - information * (information * phi2 + 1)
    if excess > 0:
        b = log(excess) - 2 * log(information)
        f_b = f(b)
    else:
        for k in range(1, MOST_ROUNDS):
            if (f_b := f(b := start - k * tau)) >= 0:
                break
        else:
            return None
    a, f_a = start, f(start)
    for _ in range(MOST_ROUNDS):
        if abs(b - a) <= TOLERANCE:
            return exp(a / 2)
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        if f_c * f_b <= 0:
            a, f_a = b, f_b
        else:
            f_a /= 2
        b, f_b = c, f_c
    return None
