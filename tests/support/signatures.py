"""Writes the library's functions and records from the request schemas: `make library`."""

import inspect
import json
import textwrap

from chessrate.application.parameters import REPORT
from chessrate.application.routes import ROUTES
from chessrate.schemas.model import Part, Parts
from chessrate.schemas.values import Choices, Day
from support.contract import ROOT

FOLDER = ROOT / "service/chessrate/library"
WIDTH = 100
WRITTEN = "Written by `make library` from the request schemas; change those, and not this file."
OFF = "# fmt: off\n# ruff: noqa: E501\n# isort: skip_file\n\n"

PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
PLAIN["object"] = "Mapping[str, Any]"
ALIASES = {"system": "SystemId", "lang": "Lang"}
# The other spellings that these fields take.
ALSO = {
    "result": "float",
    "rounds": "str | int | tuple[int, int]",
    "columns": "Iterable[str | None]",
}
ALSO |= dict.fromkeys(("id", "fide_id", "opponent_id", "white", "black", "table"), "int")

# From sources: FIDE's table 8.1.2 gives 0.36 at a difference of 100, and its table 8.1.1 a dp of
# 193 at 75%. Elo with K 20 gives 10 points for a win between equals. The ECF's formula is
# 7.5 x grade + 700.
EXAMPLES = {
    "expected": """
        >>> answer = chessrate.expected(
        ...     system="fide", player={"rating": 1800, "k": 20}, opponent={"rating": 1900}
        ... )
        >>> answer["expected_score"]
        0.36""",
    "update": """
        >>> answer = chessrate.update(
        ...     system="fide",
        ...     player={"rating": 1800, "k": 20},
        ...     games=[{"opponent_rating": 1900, "result": "win"}],
        ... )
        >>> answer["rating_after"]
        1813""",
    "outlook": """
        >>> answer = chessrate.outlook(
        ...     system="fide",
        ...     player={"rating": 1990, "k": 20},
        ...     remaining=[{"opponent_rating": 1990}, {"opponent_rating": 1990}],
        ...     target={"rating": 2000},
        ... )
        >>> answer["points_needed"]
        1.5""",
    "tournament": """
        >>> answer = chessrate.tournament(
        ...     system="fide",
        ...     players=[{"id": "Ann", "rating": 1800}, {"id": "Bo", "rating": 1900}],
        ...     games=[{"white": "Ann", "black": "Bo", "result": "1-0"}],
        ... )
        >>> [player["rating_after"] for player in answer["players"]]
        [1813, 1887]
        >>> page = chessrate.tournament(system="dwz", file="open.trf", format="html")""",
    "history": """
        >>> answer = chessrate.history(
        ...     system="fide",
        ...     players=[{"id": "Ann", "rating": 1800}, {"id": "Bo", "rating": 1800}],
        ...     games=[{"white": "Ann", "black": "Bo", "result": "1-0", "date": "2026-03-07"}],
        ... )
        >>> [(player["id"], player["rating"]) for player in answer["players"]]
        [('Ann', 1810), ('Bo', 1790)]
        >>> text = chessrate.history(system="glicko2", file="club.csv", format="csv")""",
    "performance": """
        >>> games = [
        ...     {"opponent_rating": 1900, "result": "win"},
        ...     {"opponent_rating": 1700, "result": "draw"},
        ... ]
        >>> chessrate.performance(method="fide", games=games)["performance"]
        1993""",
    "convert": """
        >>> chessrate.convert(source="ecf-grade", target="ecf", rating=160)["rating"]
        1900""",
}
SUMMARIES = {
    "tournament": "Every player's new rating, from records, a data frame or a file",
    "history": "A rating list from all the games so far, from records, a data frame or files",
}
DESCRIPTIONS = {
    "file": "The games in a file, in place of `games`: a path, bytes or an open file.",
    "list": "A rating list or members list: a path, bytes, an open file or a data frame.",
    "format": "`csv` or `html` returns the report as text.",
}


class Types:
    """Annotations for fields, and the definitions that those need."""

    def __init__(self):
        self.definitions = {}

    def of(self, name, field):
        if isinstance(field, Part):
            # A dict in a variable is no TypedDict to a type checker.
            own = f"{self._record(field.model)} | Mapping[str, Any]"
            own = f"Iterable[{own}]" if isinstance(field, Parts) else own
        elif isinstance(field, Day):
            own = "dt.date | str"
        elif choices := getattr(field, "choices", None):
            own = f"{self._choice(ALIASES.get(name), choices)} | str"
            own = f"Iterable[{own}]" if isinstance(field, Choices) else own
        else:
            own = "Iterable[str] | str" if field.metadata["type"] == "array" else None
            own = own or PLAIN[field.metadata["type"]]
        return f"{own} | {ALSO[name]}" if name in ALSO and own != "int" else own

    def _choice(self, alias, choices):
        literal = f"Literal[{', '.join(map(json.dumps, choices))}]"
        line = f"{alias} = {literal}\n"
        return alias if alias and self.definitions.setdefault(alias, line) == line else literal

    def _record(self, model):
        name = type(model).__name__
        if name not in self.definitions:
            lines = [f"class {name}(TypedDict, total=False):", *docstring(model.__doc__), ""]
            for key, field in model.fields.items():
                own = self.of(key, field)
                lines.append(
                    f"    {key}: {f'Required[{own}]' if field.required else f'{own} | None'}"
                )
                lines += docstring(field.metadata["description"])
            self.definitions[name] = "\n".join(lines) + "\n"
        return name


def wrapped(text, first, rest):
    whole = {"break_long_words": False, "break_on_hyphens": False}
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=rest, **whole)


def docstring(text):
    text = " ".join(text.replace("\\", "\\\\").replace('"', "'").split())
    return wrapped(f'"""{text}"""', "    ", "    ")


def keywords_of(route):
    """Each keyword's field, and whether every call needs it."""
    found = {name: (field, field.required) for name, field in route.schema.fields.items()}
    if route.files:
        beside = {"file": None, "list": None, **route.files.schema.fields, **REPORT.fields}
        found = {
            name: (field, needed and name in beside and name not in route.lists)
            for name, (field, needed) in found.items()
        }
        found |= {name: (field, False) for name, field in beside.items() if name not in found}
    first = ("system", "file", "player", "opponent", "games", "remaining", "players", "list")
    order = [name for name in first if name in found and (name != "system" or found[name][1])]
    order += [name for name in found if found[name][1]]
    return {name: found[name] for name in (*order, *found)}


def signature(route, types, returns, format=None):
    lines = [f"def {route.name}(", "    *,"]
    for name, (field, needed) in keywords_of(route).items():
        if name == "format" and format:
            lines.append(f"    format: {format},")
            continue
        if field is None:
            own = (
                "File | Iterable[File]" if name == "file" and route.files.takes_several else "File"
            )
        else:
            own = types.of(name, field) + (" | Frame" if isinstance(field, Parts) else "")
        lines.append(f"    {name}: {own}{'' if needed else ' | None = None'},")
    if format:
        # An overload only repeats the signature, so it may be dense.
        words = " ".join(line.strip().replace(" ", "\0") for line in lines[1:])
        lines[1:] = [line.replace("\0", " ") for line in wrapped(words, "    ", "    ")]
    return "\n".join([*lines, f") -> {returns}:"])


def function(route, types):
    answer, parts = route.answer.__name__, []
    if route.files:
        texts = [one for one in REPORT.fields["format"].choices if one != "json"]
        for returns, format in (
            (answer, 'Literal["json"] | None = None'),
            ("str", f"Literal[{', '.join(map(json.dumps, texts))}]"),
            (f"{answer} | str", "str"),
        ):
            parts.append(f"@overload\n{signature(route, types, returns, format)} ...")
        answer += " | str"
    lines = [f'    """{SUMMARIES.get(route.name, route.summary)}.', "", "    Args:"]
    for name, (field, _) in keywords_of(route).items():
        text = DESCRIPTIONS.get(name) or field.metadata["description"]
        lines += wrapped(f"{name}: {text}", " " * 8, " " * 12)
    example = textwrap.indent(inspect.cleandoc(EXAMPLES[route.name]), " " * 8)
    lines += ["", "    Raises:", "        InputError: Its `errors` name each fault and its place."]
    lines += ["", "    Example:", "        >>> import chessrate", example, '    """']
    lines.append(f'    return cast("{answer}", call("{route.name}", locals()))')
    return "\n".join([*parts, "@route", signature(route, types, answer), *lines]) + "\n"


def imports(module, names):
    return f"from {module} import (\n" + "".join(f"    {one},\n" for one in sorted(names)) + ")\n"


def sources():
    """By file name."""
    types = Types()
    functions = "\n\n".join(function(route, types) for route in ROUTES.values())
    used = [name for name in types.definitions if f"{name} |" in functions]
    start = "import datetime as dt\nfrom collections.abc import Iterable, Mapping\n"
    return {
        "functions.py": f'"""A function for each route.\n\n{WRITTEN}\n"""\n{OFF}'
        # This way help() shows the names of the types, and not all their members.
        f"from __future__ import annotations\n\n{start}"
        "from typing import Any, Literal, cast, overload\n\n"
        + imports("chessrate.engine.answers", (one.answer.__name__ for one in ROUTES.values()))
        + "from chessrate.library.call import call, route\n"
        "from chessrate.library.files import File\n"
        "from chessrate.library.frames import Frame\n"
        + imports("chessrate.library.records", used)
        + f"\n\n{functions}",
        "records.py": f'"""The objects of a request, for editors and type checkers.\n\n{WRITTEN}\n'
        f'"""\n{OFF}{start}from typing import Any, Literal, Required, TypedDict\n\n'
        + "\n\n".join(types.definitions.values()),
    }


if __name__ == "__main__":
    for name, text in sources().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
