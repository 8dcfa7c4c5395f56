"""Runs the commands that the README and docs print."""

import json
import sys

import pytest

from support.contract import ROOT
from support.manual import block, blocks
from support.programs import run, shell
from support.writers import trf, trf_line


def assert_within(printed, answer):
    if isinstance(printed, dict):
        for name, value in printed.items():
            assert_within(value, answer[name])
    elif isinstance(printed, list):
        for value, actual in zip(printed, answer, strict=True):
            assert_within(value, actual)
    else:
        assert printed == answer


@pytest.mark.parametrize(
    "page", ["README.md", "docs/api.md", "docs/files.md", "docs/history.md", "docs/outlook.md"]
)
def test_the_curl_calls_succeed_with_the_printed_answers(page, server, folder):
    found = blocks(page, server.url)
    calls = [at for at, (_, code) in enumerate(found) if code.startswith("curl")]
    assert calls
    for at in calls:
        output = shell(found[at][1].replace("curl ", "curl --fail-with-body "), folder)
        assert output or " -o " in found[at][1]
        for language, printed in found[at + 1 : at + 2]:
            if language == "json":
                assert_within(json.loads(printed), json.loads(output))


def test_the_pairing_recipe_prints_stakes_and_writes_the_report(server, folder):
    (folder / "open.trf").write_text(
        trf(trf_line(1, "Heron", 1800, "2 w  "), trf_line(2, "Lynx", 1900, "1 b  "))
    )
    output = run(
        sys.executable, "-c", block("docs/integrating.md", "python", server.url), cwd=folder
    )
    assert output == block("docs/integrating.md", "text")
    assert "Test Open" in (folder / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("at", [1, 2], ids=["teams", "labels"])
def test_the_other_python_recipes_print_what_is_shown(server, at):
    found = blocks("docs/integrating.md", server.url)
    script, shown = (
        [code for kind, code in found if kind == one][at] for one in ("python", "text")
    )
    assert run(sys.executable, "-c", script) == shown


def test_the_librarys_examples_run_and_a_misspelt_key_fails_mypy(folder):
    script = block("docs/library.md", "python")
    assert run(sys.executable, "-c", script, cwd=folder) == block("docs/library.md", "text")
    assert int(run(sys.executable, "-c", block("README.md", "python"), cwd=folder)) > 1400
    (folder / "mine.py").write_text(script.replace("rating_after", "ratng_after"))
    with pytest.raises(AssertionError, match=r'(?s)no key "ratng_after".*Found 1 error'):
        run("mypy", "--strict", "mine.py", cwd=folder, MYPYPATH=str(ROOT / "service"))


def test_the_csv_example_is_read(server):
    answer = server.post(
        "/tournament?system=fide", data=block("docs/tables.md", "csv").encode()
    ).json()
    assert [player["rating_after"] for player in answer["players"]] == [1887, 1813, None]
