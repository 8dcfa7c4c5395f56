"""Data frames of pandas, polars and Arrow. None of the three is imported."""

import csv
import datetime as dt
import io
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from chessrate.core.spelling import GROUPED_THOUSANDS
from chessrate.library.values import plain

_CONTROLS = re.compile(r"[\x00-\x1f\x85\u2028\u2029]+")
_PGN_TAG = re.compile(r'\[ ?[A-Za-z]{1,20} {0,9}"')


class Frame(Protocol):
    """A pandas or polars DataFrame, a polars LazyFrame, or an Arrow Table or RecordBatch."""

    @property
    def columns(self) -> Any: ...


class Table(NamedTuple):
    headings: list[str]
    """Empty for a frame whose columns are only numbered."""
    columns: list[list[Any]]

    def as_csv(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerows([self.headings] if self.headings else [])
        writer.writerows(zip(*(_texts(_timed(own)) for own in self.columns), strict=True))
        return text.getvalue().encode("utf-8-sig", "replace")

    def as_records(self, fields: Sequence[str | None]) -> list[dict[str, Any]]:
        """`fields` names each column, or skips it. An empty cell says nothing."""
        used = {
            name: map(_value, _timed(own))
            for name, own in zip(fields, self.columns, strict=True)
            if name
        }
        return [
            {name: cell for name, cell in zip(used, row, strict=True) if cell is not None}
            for row in zip(*used.values(), strict=True)
        ]

    def row_of(self, line: int) -> int:
        """The position of the row that stands in this line of the CSV."""
        return line - 1 - bool(self.headings)


def table_of(value: Any, index: str = "") -> Table | None:
    """None for anything that is no frame. `index` heads a pandas index of unnamed texts."""
    kinds = _kinds(value)
    if "pandas.DataFrame" in kinds:
        value = _with_index(value, index)
        headings = list(value.columns)
        columns = [_of_pandas(value.iloc[:, at]) for at in range(len(headings))]
    elif kinds & {"polars.DataFrame", "polars.LazyFrame"}:
        value = value.lazy().collect()
        headings, columns = value.columns, [column.to_list() for column in value.get_columns()]
    elif kinds & {"pyarrow.Table", "pyarrow.RecordBatch"}:
        headings, columns = value.column_names, [column.to_pylist() for column in value.columns]
    else:
        return None
    is_numbered = headings == list(range(len(headings)))
    return Table([] if is_numbered else list(map(_heading, headings)), columns)


def record_of(value: Any) -> dict[str, Any] | None:
    """A row of a pandas frame; None for anything else."""
    if "pandas.Series" not in _kinds(value):
        return None
    return dict(zip(map(str, value.index), map(_value, _of_pandas(value)), strict=True))


def _kinds(value: Any) -> set[str]:
    return {f"{one.__module__.partition('.')[0]}.{one.__name__}" for one in type(value).__mro__}


def _with_index(frame: Any, heading: str) -> Any:
    """An index is a column, unless it only numbers the rows or repeats one."""
    taken = {str(label).lower() for label in frame.columns}
    if frame.index.names == [None]:
        kind = frame.index.inferred_type
        if kind in ("datetime64", "datetime", "date"):
            frame = frame.rename_axis("date")
        elif kind == "string" and "id" not in taken:
            frame = frame.rename_axis(heading)
    named = [one for one in frame.index.names if one is not None and str(one).lower() not in taken]
    return frame.reset_index(named) if named else frame


def _of_pandas(series: Any) -> list[Any]:
    """NaT and NA as None, as the other two have them."""
    values: list[Any] = series.astype(object).where(series.notna(), None).tolist()
    return values


def _heading(label: Any) -> str:
    return " ".join(map(_text, label)).strip() if isinstance(label, tuple) else _text(label)


def _timed(column: list[Any]) -> list[Any]:
    """A column of days is kept as midnights. Beside other times, midnight is a time too."""
    if not any(issubclass(kind, dt.datetime) for kind in set(map(type, column))):
        return column
    has_times = any(isinstance(cell, dt.datetime) and cell.time() != dt.time.min for cell in column)
    return [
        f"{cell.date()} {cell.time().replace(microsecond=0)}"
        if has_times and isinstance(cell, dt.datetime)
        else cell
        for cell in column
    ]


def _value(cell: Any) -> Any:
    if isinstance(cell, dt.datetime):
        return str(cell.date())
    # A column of whole numbers with a gap is kept as floats.
    cell = plain(cell)
    if type(cell) is float:
        return None if cell != cell else int(cell) if cell.is_integer() else cell
    return cell


def _texts(column: list[Any]) -> list[str]:
    try:
        texts = {cell: _text(cell) for cell in set(column)}
    except TypeError:
        # Such as a column with the moves as lists.
        return list(map(_text, column))
    return list(map(texts.__getitem__, column))


def _text(cell: Any) -> str:
    value = _value(cell)
    if value is None or type(value) is bool:
        return "" if value is None else str(value).lower()
    if type(value) is float:
        # A table's 1.125 may be read as thousands.
        return f"{value}0" if GROUPED_THOUSANDS.fullmatch(str(value)) else str(value)
    text = _CONTROLS.sub(" ", str(value))
    # A column with each game's PGN must not make the whole table pass for one.
    return "PGN" if _PGN_TAG.search(text) else text
