"""Data frames of pandas, polars and Arrow. None of the three is imported."""

import csv
import datetime as dt
import io
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from chessrate.core.spelling import GROUPED_THOUSANDS
from chessrate.library.values import plain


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
        writer.writerows(zip(*map(_texts, self.columns), strict=True))
        return text.getvalue().encode("utf-8-sig", "replace")

    def as_records(self, fields: Sequence[str | None]) -> list[dict[str, Any]]:
        """`fields` names each column, or skips it. An empty cell says nothing."""
        used = {
            name: map(_value, own) for name, own in zip(fields, self.columns, strict=True) if name
        }
        return [
            {name: cell for name, cell in zip(used, row, strict=True) if cell is not None}
            for row in zip(*used.values(), strict=True)
        ]

    def row_of(self, line: int) -> int:
        """The position of the row that stands in this line of the CSV."""
        return line - 1 - bool(self.headings)


def table_of(value: Any) -> Table | None:
    """None for anything that is no frame."""
    kinds = _kinds(value)
    if "pandas.DataFrame" in kinds:
        named = [name for name in value.index.names if name and name not in value.columns]
        value = value.reset_index(named) if named else value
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


def _of_pandas(series: Any) -> list[Any]:
    """NaT and NA as None, as the other two have them."""
    values: list[Any] = series.astype(object).where(series.notna(), None).tolist()
    return values


def _heading(label: Any) -> str:
    return " ".join(map(_text, label)).strip() if isinstance(label, tuple) else _text(label)


def _value(cell: Any) -> Any:
    # A column of days is kept as midnights, and one of whole numbers with a gap as floats.
    if isinstance(cell, dt.datetime):
        clock = cell.time().replace(microsecond=0)
        return f"{cell.date()} {clock}" if clock != dt.time.min else str(cell.date())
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
    return " ".join(str(value).splitlines())
