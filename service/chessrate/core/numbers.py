"""Rounding and printing. Python's own `round` sends halves to even, which no federation does."""

from math import floor

# A sum that should end in exactly .5 can come out a few float steps short of it.
_HALF = 0.5 + 1e-9
ROUNDER = 1.5 * 2.0**52
"""A float of this size has no decimals, so adding it and taking it off again rounds, quickly."""


def half_up(value: float) -> int:
    return floor(value + _HALF)


def half_away(value: float) -> int:
    return half_up(value) if value >= 0 else -half_up(-value)


def divide_half_up(numerator: float, denominator: float) -> int:
    """The rounded quotient; exact for whole numbers."""
    return int((2 * numerator + denominator) // (2 * denominator))


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


def tidy(value: float) -> float:
    """A figure as answers carry it: six decimals, no float noise, never -0.0."""
    if type(value) is int:
        return value
    # `round` is slow, and needed only next to a half.
    scaled = value * 1e6
    whole = scaled + ROUNDER - ROUNDER
    if -0.499 < scaled - whole < 0.499 and -1e12 < whole < 1e12:
        return whole / 1e6
    return round(value, 6) + 0


def precise(value: float) -> float:
    """Nine significant digits, for deviations and volatilities that must stay above 0."""
    # Formatting is slow, and a history comes here after every game.
    if 1.0 <= value < 1000.0:
        unit = 1e8 if value < 10.0 else 1e7 if value < 100.0 else 1e6
    elif 0.01 <= value < 1.0:
        unit = 1e10 if value < 0.1 else 1e9
    else:
        return float(f"{value:.9g}")
    return (value * unit + ROUNDER - ROUNDER) / unit


def millionths(value: float) -> float:
    """Six decimals, as a record holds a rating."""
    return (value * 1e6 + ROUNDER - ROUNDER) / 1e6


def show(value: float, places: int = 6) -> str:
    if type(value) is int:
        return str(value)
    text = f"{value:z.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def signed(value: float, places: int = 6) -> str:
    text = show(value, places)
    return text if text.startswith("-") else f"+{text}"
