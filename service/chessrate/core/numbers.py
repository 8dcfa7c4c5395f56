"""Rounding and printing. Python's own `round` sends halves to even, which no federation does."""

from math import floor

# A sum that should end in exactly .5 can come out a few float steps short of it.
_HALF = 0.5 + 1e-9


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
    return value if type(value) is int else round(value, 6) + 0


def precise(value: float) -> float:
    """Nine significant digits, for deviations and volatilities that must stay above 0."""
    return float(f"{value:.9g}")


def show(value: float, places: int = 6) -> str:
    if type(value) is int:
        return str(value)
    text = f"{value:z.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def signed(value: float, places: int = 6) -> str:
    text = show(value, places)
    return text if text.startswith("-") else f"+{text}"
