"""Finds the API's words in texts that people read. To list them: python -m support.api_words."""

import ast
import re

from chessrate.engine.labels import glossary
from support import catalogues

KNOWN = glossary()
WORDS = {*KNOWN.fields, *KNOWN.systems, *KNOWN.others}
_ROUTES = "|".join(word for word in WORDS if word.startswith("/"))
_SYSTEMS = "|".join(KNOWN.systems)
# What no language writes. A plain word such as date shows only in German and Turkish.
_TELLING = re.compile(
    rf"""\b[A-Za-z]+(?:_[A-Za-z0-9]+)+\b | \b[a-z]{{2,}}=\S* | (?<!\w)--[a-z]\S* | \boptions\.\w+
    | (?<![\w/.])(?:{_ROUTES})\b | \bchessrate\ (?:rate|history)\b
    | (?<![\w/.-])(?:{_SYSTEMS})(?![\w/-]|\.\w) | \b[a-z]{{3,}}[A-Z][a-z]\w*""",
    re.X,
)
# These are words or symbols of German or Turkish too.
_NATIVE = {
    "c", "k", "de", "en", "tr", "mu", "tau", "beta", "sigma", "bonus", "linear", "norm", "lang",
    "bot",
}  # fmt: skip


def telling(text):
    """What the caller sent is quoted back as it came."""
    return _TELLING.findall(re.sub(r'"[^"]*"', "", text))


def ticked(template):
    return sorted(set(template.split("`")[1::2]))


def bare(template, code):
    """The API words of a declared text that stand outside backticks."""
    rest = re.sub(r"`[^`]*`|\{[^}]*\}", " ", template)
    english = WORDS.intersection(re.findall(r"(?<![\w.'-])[a-z][a-z0-9]*(?![\w-])", rest)) - _NATIVE
    return sorted({*_TELLING.findall(rest), *(english if code != "en" else ())})


def unlabelled(template):
    """What stands in backticks and has no label."""
    names = (one.partition("=")[0] for one in ticked(template))
    names = (name[2:].replace("-", "_") if name[:2] == "--" else name for name in names)
    return [name for name in names if "{" not in name and name.rpartition(".")[2] not in WORDS]


def _exempt():
    """The texts that `either` keeps from people, and the titles that a system cites."""
    for path in catalogues.SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "either":
                inner = node.args[0]
            elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "sources":
                inner = node.value
            else:
                continue
            yield from (one.value for one in ast.walk(inner) if isinstance(one, ast.Constant))


def faults():
    """A line for each declared text that would show people an API word, in any language."""
    hidden = set(_exempt())
    languages = {code: catalogues.translations(code) for code in ("de", "tr")}
    for file, line, text in catalogues.declared():
        forms = [text] if isinstance(text, str) else list(text)
        if forms[0] in hidden:
            continue
        found = {word for one in forms for word in (*bare(one, "en"), *unlabelled(one))}
        for code, known in languages.items():
            said = known.get(text) or ()
            for one in filter(None, [said] if isinstance(said, str) else said):
                found |= {f"{word} ({code})" for word in bare(one, code) if word not in found}
                if ticked(one) != ticked(forms[-1]):
                    found.add(f"other backticks ({code})")
        if found:
            yield f"{file}:{line}: {', '.join(sorted(found))}: {forms[0]}"


if __name__ == "__main__":
    print(*faults(), sep="\n")
