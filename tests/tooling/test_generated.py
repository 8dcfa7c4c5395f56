"""Programs that read openapi.yaml: client generators and schemathesis."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from support.contract import ROOT, document
from support.manual import block
from support.programs import run, shell

# A win for 1800 against 1900: FIDE's table expects 0.36, and K is 20 for both.
# The two further games expect 1.05, so 1.5 points add 9.
FIGURES = [0.36, 1813, 2700, 1887, 1.5]
CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)


def last_figures(output):
    return [float(word) for word in output.split()[-len(FIGURES) :]]


def test_the_typescript_recipe_compiles_and_calls_the_routes(tmp_path, server):
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "app.mts").write_text(block("docs/integrating.md", "ts", server.url))
    output = shell(block("docs/integrating.md", "sh", server.url), tmp_path)
    assert "1813 true" in output
    assert last_figures(output) == FIGURES


def test_a_generated_python_client_type_checks_and_calls_the_routes(tmp_path, server):
    generate = ("generate", "--path", ROOT / "openapi.yaml", "--fail-on-warning")
    run("openapi-python-client", *generate, cwd=tmp_path)
    project = tmp_path / "chessrate-client"
    shutil.copy(Path(__file__).with_name("python_app.py"), project)
    run("mypy", "--strict", "python_app.py", cwd=project)
    assert last_figures(run(sys.executable, "python_app.py", server.url, cwd=project)) == FIGURES


# In parts of like cost, so that processes can share them.
PARTS = ("/batch", "/tournament", "/history", ("/update", "/outlook"))


@pytest.mark.parametrize("part", [*PARTS, None], ids=str)
def test_schemathesis_finds_no_answer_outside_the_contract(tmp_path, server, part):
    paths = [
        path
        for path in document()["paths"]
        if part == next((one for one in PARTS if path.startswith(one)), None)
    ]
    report = run(
        *("schemathesis", "run", ROOT / "openapi.yaml", "--url", server.url, "--checks", CHECKS),
        *("--max-examples", os.environ.get("EXAMPLES", "25"), "--seed", "1"),
        *("--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"),
        *(f"--include-path={path}" for path in paths),
        cwd=tmp_path,
    )
    assert f"Tested: {len(paths)}" in report, report
