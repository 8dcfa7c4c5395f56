"""Python's values as a request carries them."""

import datetime as dt
import numbers
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any


def plain(value: Any) -> Any:
    """As JSON would carry it. Anything else is left for the schema to refuse."""
    if value is None or type(value) in (int, float, bool):
        return value
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return {plain(str(key)): plain(item) for key, item in value.items()}
    if isinstance(value, dt.date):
        return value.isoformat()
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real | Decimal):
        return float(value)
    if getattr(value, "shape", None) == ():
        # One of numpy's other scalars. Its finest times would come out as numbers.
        return str(value) if value.dtype.kind == "M" else plain(value.item())
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [plain(item) for item in value]
    return value
