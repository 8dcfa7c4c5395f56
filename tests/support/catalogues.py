"""Brings the catalogues in line with the source: python -m support.catalogues."""

import ast

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from support.contract import ROOT

SOURCE = ROOT / "service/chessrate"
TEXTS_AT = {"phrase": (0,), "plural": (0, 1), "Notice": (2,), "StepTemplate": (1,)}
HEADER = "# Model-written, and not reviewed by native speakers."


def declared():
    """Each text with its file and line. Babel's own search misreads calls within calls."""
    for path in sorted(SOURCE.rglob("*.py")):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            found = [call.args[at] for at in TEXTS_AT.get(getattr(call.func, "id", ""), ())]
            if found and all(isinstance(one, ast.Constant) for one in found):
                text = tuple(one.value for one in found)
                yield path.relative_to(SOURCE), call.lineno, text if text[1:] else text[0]


def texts():
    """Every English text; a pair for one with a plural."""
    return list(dict.fromkeys(text for _, _, text in declared()))


def translations(code):
    with (SOURCE / f"locale/{code}.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def write(code, known):
    catalogue = Catalog(code, header_comment=HEADER, project="chessrate", fuzzy=False)
    for text in texts():
        catalogue.add(text, known.get(text)).flags.clear()
    facts = (
        f"Language: {code}",
        "Content-Type: text/plain; charset=utf-8",
        f"Plural-Forms: {catalogue.plural_forms}",
    )
    head = f'{HEADER}\nmsgid ""\nmsgstr ""\n' + "".join(f'"{one}\\n"\n' for one in facts) + "\n"
    with (SOURCE / f"locale/{code}.po").open("wb") as file:
        file.write(head.encode())
        write_po(file, catalogue, width=100, omit_header=True)


if __name__ == "__main__":
    for code in "de", "tr":
        write(code, translations(code))
