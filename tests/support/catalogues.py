"""Brings the catalogues in line with the source: python -m support.catalogues."""

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from support.contract import ROOT

SOURCE = ROOT / "service/chessrate"
KEYWORDS = {"phrase": None, "plural": (1, 2), "Notice": (3,), "StepTemplate": (2,)}
HEADER = "# Model-written, and not reviewed by native speakers."


def texts():
    """Every English text; a pair for one with a plural."""
    return list(
        dict.fromkeys(text for _, _, text, *_ in extract_from_dir(SOURCE, keywords=KEYWORDS))
    )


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
