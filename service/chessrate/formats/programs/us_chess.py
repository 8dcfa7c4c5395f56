"""US Chess's rating report in the format 2C: three dBase files, of which one has the games."""

import io
import re
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence

from chessrate.core.errors import InputError, quote, refuse, unreadable
from chessrate.core.results import Result
from chessrate.core.source import ByeKind, Entrant, ReadOptions, Source
from chessrate.core.time_control import read_time_control
from chessrate.core.words import phrase, sentences
from chessrate.formats.cells import read_id, read_rating
from chessrate.formats.dates import read_date
from chessrate.formats.findings import too_large_unpacked
from chessrate.formats.programs import common, dbase
from chessrate.formats.programs.common import Faults, File
from chessrate.formats.programs.sides import Side, add_games

PROGRAM = "US Chess"
MOST_UNPACKED_BYTES = 32 * 1024 * 1024

# The first field's name tells the files apart: H the event, S its sections, D their players.
_FIRST_FIELD = re.compile(rb".{11}\0.{20}([HSD])_[A-Z0-9_]{2,8}\0.{0,6}?[CND]", re.S)
_PACKED = re.compile(r"(?:.*[/\\])?T([HSD])EXPORT\.DBF", re.I)
_ROUND = re.compile(r"D_RND([0-9]{2})")
_CELL = re.compile(r"([A-Z]) *+([0-9]{0,4})-{0,4} *+([WB]?)")
_SWISS, _MATCH, _ROUND_ROBIN = "S", "M", "R"
_RESULTS: Mapping[str, Result] = {
    "W": "win",
    "D": "draw",
    "L": "loss",
    "X": "forfeit_win",
    "F": "forfeit_loss",
    # A draw by forfeit is no more played than a double forfeit.
    "Z": "forfeit_loss",
}
_BYES: Mapping[str, ByeKind] = {"B": "pairing", "H": "requested", "U": "requested"}

Record = Mapping[str, str]


def _part_of(data: bytes) -> str | None:
    """H, S or D for one of the three files."""
    found = _FIRST_FIELD.match(data)
    return found[1].decode() if found else None


def joined(files: Sequence[tuple[str, bytes]]) -> Sequence[tuple[str, bytes]]:
    """Named files, among which the loose parts of one report are packed into one."""
    kinds = [_part_of(data) for _, data in files]
    if kinds.count("D") != 1 or not 0 < max(kinds.count("H"), kinds.count("S")) < 2:
        return files
    packed, others = io.BytesIO(), []
    with zipfile.ZipFile(packed, "w") as archive:
        for kind, file in zip(kinds, files, strict=True):
            if kind:
                archive.writestr(f"T{kind}EXPORT.DBF", file[1])
            else:
                others.append(file)
    return [(files[kinds.index("D")][0], packed.getvalue()), *others]


def recognises(file: File) -> bool:
    is_packed = file.data.startswith(b"PK\3\4") and b"EXPORT.DBF" in file.data[-65536:].upper()
    return is_packed or _part_of(file.data) is not None


def read(file: File, options: ReadOptions) -> list[Source]:
    part = _part_of(file.data)
    return _read_parts({part: file.data} if part else _unpacked(file.data, options), options)


def _read_parts(parts: Mapping[str, bytes], options: ReadOptions) -> list[Source]:
    if "D" not in parts:
        message = phrase(
            "This part of a US Chess rating report holds no games. Send TDEXPORT.DBF, or all "
            "three files in one zip archive."
        )
        raise unreadable("unsupported_file", message)
    tables = {part: list(dbase.records(data, options)) for part, data in parts.items()}
    event = next(iter(tables.get("H", ())), {})
    if (version := event.get("H_FORMAT") or "2C").upper() != "2C":
        raise common.unknown_version(PROGRAM, version, "2C")
    about = {one.get("S_SEC_NUM", "").lstrip("0"): one for one in tables.get("S", ())}
    sections: defaultdict[str, list[Record]] = defaultdict(list)
    for record in tables["D"]:
        sections[record.get("D_SEC_NUM", "").lstrip("0")].append(record)
    sources = []
    for number, records in sections.items():
        section = about.get(number, {})
        name = section.get("S_SEC_NAME") or (number if len(sections) > 1 else None)
        source = Source(
            "dbf",
            name=common.section_title(event.get("H_NAME") or None, name, len(sections)),
            section=name,
            start_date=read_date(event.get("H_BEG_DATE", "")),
            end_date=read_date(event.get("H_END_DATE", "")),
            time_control=read_time_control(section.get("S_TIMECTL", "")),
            has_national_ratings=options.federation == "USA",
        )
        _read_section(source, records, section.get("S_TRN_TYPE", "").upper(), options)
        sources.append(source)
    common.check_size(0, sum(len(source.results) for source in sources), options)
    _check_list(sources, options)
    return common.with_games(sources, PROGRAM)


def _unpacked(data: bytes, options: ReadOptions) -> dict[str, bytes]:
    parts: dict[str, bytes] = {}
    limit = min(options.unpacked_bytes, MOST_UNPACKED_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                if not (found := _PACKED.fullmatch(entry.filename)):
                    continue
                if found[1].upper() in parts:
                    message = phrase("The archive holds several rating reports. Send each alone.")
                    raise unreadable("unsupported_file", message)
                if entry.file_size + sum(map(len, parts.values())) > limit:
                    raise too_large_unpacked(limit)
                # Only with these methods does zipfile stop at the size that is asked for.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError
                with archive.open(entry) as packed:
                    parts[found[1].upper()] = packed.read(entry.file_size)
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        message = phrase(
            "This zip archive is damaged, has a password or is packed in an unusual way. Unpack "
            "it, and send TDEXPORT.DBF."
        )
        raise unreadable("unsupported_file", message) from None
    return parts


def _read_section(
    source: Source, records: Sequence[Record], kind: str, options: ReadOptions
) -> None:
    if kind not in ("", _SWISS, _MATCH, _ROUND_ROBIN):
        found = phrase(
            "The section {section} is of the type {kind}. Only S, M and R can be read.",
            section=quote(source.section or ""),
            kind=quote(kind),
        )
        raise unreadable("unsupported_file", sentences(found, common.EXPORT_INSTEAD))
    columns = _round_columns(records)
    cells = [record[name] for record in records for name in columns.values()]
    names_opponents = any(re.search("[1-9]", cell) for cell in cells)
    faults, rounds = Faults(), []
    for record in records:
        source.enter(entrant := _entrant(record, options))
        own = {}
        for at, name in columns.items():
            if side := _side(record[name], 0 if names_opponents or kind != _ROUND_ROBIN else at):
                own[at] = side
            elif record[name]:
                faults.add("invalid_result", common.unknown_code(entrant.name, at, record[name]))
        rounds.append(own)
    # The file of sections may be missing, so the cells must tell a round robin's grid.
    by_opponent = [one.opponent == at for own in rounds for at, one in own.items() if one.opponent]
    is_grid = bool(by_opponent) and all(by_opponent)
    if is_grid:
        rounds = [
            {at: side for at, side in own.items() if side.opponent and str(at) != entrant.number}
            for entrant, own in zip(source.entrants, rounds, strict=True)
        ]
    source.is_round_robin = is_grid or (kind == _ROUND_ROBIN if kind else None)
    add_games(source, rounds, faults, is_grid=is_grid)


def _round_columns(records: Sequence[Record]) -> dict[int, str]:
    """Without those that only a longer section needs."""
    columns = {int(found[1]): name for name in records[0] if (found := _ROUND.fullmatch(name))}
    used = [at for at, name in columns.items() if any(one[name][:1] not in "Uu" for one in records)]
    last = max(used, default=0)
    return {at: name for at, name in columns.items() if at <= last}


def _entrant(record: Record, options: ReadOptions) -> Entrant:
    number = record.get("D_PAIR_NUM", "")
    if not re.fullmatch("0*[1-9][0-9]{0,5}", number):
        raise common.damaged(PROGRAM, "D_PAIR_NUM")
    own_id = read_id(record.get("D_MEM_ID", "")) if record.get("D_MEM_ID", "").strip("0") else ""
    name = record.get("D_NAME") or own_id
    if not name:
        raise common.damaged(PROGRAM, "D_NAME")
    rating, facts = read_rating(record.get("D_RATING", ""), name, None, options.federation)
    return Entrant(name, str(int(number)), own_id or None, rating, facts)


def _side(cell: str, column: int) -> Side | None:
    """`column` is the opponent, where a round robin's cell names none."""
    if not (found := _CELL.fullmatch(cell.upper())):
        return None
    code, opponent = found[1], int(found[2] or 0)
    if code in _BYES:
        return None if opponent else Side(0, "bye", bye=_BYES[code])
    opponent = opponent or column
    if code not in _RESULTS or (code in "WDL" and not opponent):
        return None
    return Side(opponent, _RESULTS[code], found[3])


def _check_list(sources: Sequence[Source], options: ReadOptions) -> None:
    is_foreign = options.federation != "USA" and (options.federation or options.fide_list)
    if is_foreign and any(one.rating for source in sources for one in source.entrants):
        message = phrase(
            "The ratings in a US Chess rating report are not those that `{system}` rates. Rate it "
            "under `uscf`, or under a system that is no federation's, such as `elo`.",
            system=options.system,
        )
        raise refuse("/file", "conflict", message)
