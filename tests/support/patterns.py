"""Finds regular expressions that backtrack. `make lint` runs it.

Each pattern of the source is tried, by the methods that the source calls on it, on long texts made
from its own repeats. A linear pattern needs a millisecond for one, and any other about a second.
regexploit reads no possessive repeat, and passes over what is only quadratic.

Mend a find with a possessive repeat (`*+`), a bound (`{0,40}`) or a lookbehind that keeps a search
from starting inside a run. If the text is cut short before, or the pattern is handed to a function
that only matches it, say so in a comment that starts with "Linear here" on the line above.
"""

import ast
import importlib
import re
import signal
import sys
from re import _compiler, _parser

from support.contract import ROOT

LENGTH = 40_000
CPU_SECONDS = 0.15
LETTERS = " 1a-\n[x.A,\t(|/<\"'\\0½"
METHODS = ("match", "fullmatch", "search", "finditer", "findall", "sub", "subn", "split")
MOST_SAMPLES = 8


def samples(items, state):
    """A few texts that a piece of a pattern matches, the first of them the shortest."""
    found = [""]
    for item in items:
        own = _samples_of(item, state)
        found = [text + own[0] for text in found] + [found[0] + text for text in own[1:]]
        found = found[:MOST_SAMPLES]
    return found


def _samples_of(item, state):
    name, value = item[0].name, item[1]
    if name in ("LITERAL", "NOT_LITERAL", "IN", "ANY"):
        one = _compiler.compile(_parser.SubPattern(state, [item]))
        members = value if name == "IN" else [item]
        own = [chr(code) for kind, code in members if kind.name == "LITERAL"]
        own += [chr(span[0]) for kind, span in members if kind.name == "RANGE"]
        return [letter for letter in dict.fromkeys([*own, *LETTERS]) if one.match(letter)] or [""]
    if name.endswith("_REPEAT"):
        inner = samples(value[2], state)
        return [inner[0] * value[0], *(text * max(value[0], 1) for text in inner)]
    inner = [] if name.startswith("ASSERT") else _parts(item)
    return [text for part in inner for text in samples(part, state)] or [""]


def _parts(item):
    name, value = item[0].name, item[1]
    if name == "BRANCH":
        return value[1]
    if name == "ATOMIC_GROUP":
        return [value]
    return [value[-1]] if name.endswith("_REPEAT") or name.startswith(("SUB", "ASSERT")) else []


def attacks(items, state, before=""):
    """A start, and a piece to repeat after it: a repeat's own text, or all that leads to it."""
    for item in items:
        if item[0].name.endswith("_REPEAT") and item[1][1] > 1:
            for piece in samples(item[1][2], state):
                yield from ((before, piece), ("", before + piece))
            yield "", before
        for part in _parts(item):
            yield from attacks(part, state, before)
        before += _samples_of(item, state)[0]


def slow_text(pattern, methods):
    """The start and the repeated piece of a text on which the pattern backtracks, if any."""

    def give_up(*_):
        raise TimeoutError

    signal.signal(signal.SIGVTALRM, give_up)
    tree = _parser.parse(pattern.pattern, pattern.flags)
    calls = {name if name.endswith("match") else "findall" for name in methods}
    for start, piece in dict.fromkeys(attacks(tree, tree.state)):
        for end in ("\0", "\n!") if piece else ():
            text = start + piece * (LENGTH // len(piece)) + end
            text = text if isinstance(pattern.pattern, str) else text.encode("latin-1", "replace")
            signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
            try:
                for name in calls:
                    getattr(pattern, name)(text)
            except TimeoutError:
                return start, piece
            finally:
                signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return None


def _compiled(call, module):
    """None for a pattern that is put together from local values."""
    flags = [one.value for one in call.keywords if one.arg == "flags"]
    flags += call.args[1:2] if call.func.attr == "compile" else call.args[2:3]
    flags = [one for one in flags if ast.unparse(one).startswith("re.")]
    try:
        return re.compile(*(eval(ast.unparse(one), vars(module)) for one in (call.args[0], *flags)))
    except NameError:
        return None


def patterns():
    """Each pattern of the source with its place and the methods called on it."""
    source = ROOT / "service"
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(source.rglob("*.py"))}
    for path, text in texts.items():
        if not re.search(r"^import re$", text, re.MULTILINE):
            continue
        dotted = ".".join(path.relative_to(source).with_suffix("").parts)
        module, lines = importlib.import_module(dotted.removesuffix(".__init__")), text.split("\n")
        for call in ast.walk(ast.parse(text)):
            if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)):
                continue
            if ast.unparse(call.func.value) != "re" or call.func.attr not in (*METHODS, "compile"):
                continue
            methods = {call.func.attr}
            if named := re.match(r"(\w+) = re\.compile", lines[call.lineno - 1]):
                users = text if named[1].startswith("_") else "".join(texts.values())
                methods = set(re.findall(rf"\b{named[1]}\.(\w+)", users)) & set(METHODS) or methods
            is_excused = lines[call.lineno - 2].lstrip().startswith("# Linear here")
            if not is_excused and (pattern := _compiled(call, module)):
                yield f"{path.relative_to(ROOT)}:{call.lineno}", pattern, methods


def main():
    tried = slow = 0
    for place, pattern, methods in patterns():
        tried += 1
        if found := slow_text(pattern, methods):
            slow += 1
            print(f"{place}: backtracks on {found[0]!r} and many times {found[1]!r}")
    print(f"{tried} patterns, of which {slow} backtrack")
    return bool(slow)


if __name__ == "__main__":
    sys.exit(main())
