"""Paths, bytes, open files and frames, as the files of a request."""

import io
import os
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, BinaryIO

from chessrate.application.files import NamedFile
from chessrate.core.errors import refuse
from chessrate.core.words import phrase
from chessrate.library.frames import Frame, table_of

File = str | os.PathLike[str] | bytes | IO[bytes] | IO[str] | Frame
"""A path, a file's bytes, an open file, or a data frame."""

_BYTES = (bytes, bytearray, memoryview)


def named_files(value: Any) -> list[NamedFile]:
    is_one = isinstance(value, (str, *_BYTES)) or hasattr(value, "read") or not _is_list(value)
    files = []
    for one in [value] if is_one else value:
        with ExitStack() as stack:
            stream = opened(one, "file", stack)
            files.append(NamedFile(_name(one), stream.read()))
    return files


def opened(value: Any, keyword: str, stack: ExitStack) -> BinaryIO:
    """A stream that can go back to its start. A path is not read into memory."""
    if _is_path(value):
        return stack.enter_context(Path(value).expanduser().open("rb"))
    index = "name" if keyword == "list" else ""
    content = table.as_csv() if (table := table_of(value, index)) else value
    content = _read(content, keyword) if hasattr(content, "read") else content
    if isinstance(content, str):
        # The mark settles the encoding of what is already decoded.
        text = content.removeprefix("\ufeff")
        content = text.encode("utf-8-sig", "replace") if text else b""
    if not isinstance(content, _BYTES):
        message = phrase(
            "`{name}` must be a path, bytes, an open file or a data frame, not {type}.",
            name=keyword,
            type=type(value).__name__,
        )
        raise refuse(f"/{keyword}", "invalid_type", message)
    if not content:
        message = phrase(
            "`{name}` is empty. If it is an open file that was read before, call seek(0) on it.",
            name=keyword,
        )
        raise refuse(f"/{keyword}", "required", message)
    return io.BytesIO(content)


def _read(file: Any, keyword: str) -> Any:
    try:
        return file.read()
    except UnicodeError:
        message = phrase(
            "`{name}` was opened as text in an encoding that is not the file's. Pass its path, or "
            "open it in binary mode, so that the encoding is detected.",
            name=keyword,
        )
        raise refuse(f"/{keyword}", "unsupported_file", message) from None
    except ValueError:
        message = phrase(
            "`{name}` is closed, or not open for reading. Pass its path, or open it again.",
            name=keyword,
        )
        raise refuse(f"/{keyword}", "invalid_type", message) from None


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not hasattr(type(value), "columns")


def _is_path(value: Any) -> bool:
    """Text of several lines is a file's content."""
    return isinstance(value, os.PathLike) or (isinstance(value, str) and "\n" not in value)


def _name(value: Any) -> str:
    name = getattr(value, "name", "") if hasattr(value, "read") else _is_path(value) and value
    return Path(name).name if isinstance(name, str | os.PathLike) else ""
