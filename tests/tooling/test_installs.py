"""The package serves when it is installed away from its checkout."""

import json
import re
import shlex
import shutil
import sys

import pytest

from support import events
from support.manual import block
from support.programs import program_environment, run, shell
from support.server import free_port, running, started

ASSETS = ("/", "/docs", "/assets/words-tr.json", "/assets/swagger-ui.css", "/openapi.yaml")


def assert_serves(server):
    assert [server.get(path).status_code for path in ASSETS] == [200] * len(ASSETS)
    assert server.post("/update", json=events.nine_games()).json()["games_counted"] == 9
    german = server.post("/update", json={**events.nine_games(), "lang": "de", "explain": True})
    assert "Differenz" in german.text
    sample = server.get("/assets/sample.trf").content
    assert "Heron" in server.post("/tournament?system=fide&format=html", data=sample).text
    assert "Heron" in server.post("/history?system=fide&format=html", data=sample).text


def as_wheel(checkout, python):
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", "../dist", cwd=checkout)
    run("uv", "pip", "install", "--python", python, *(checkout.parent / "dist").glob("*.whl"))


def as_git_url(checkout, python):
    who = "-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false"
    shell(f"git init -q && git add -A && git {who} commit -qm test", checkout)
    run(sys.executable, "-m", "pip", "--python", python, "install", f"git+{checkout.as_uri()}")


@pytest.mark.parametrize("install", [as_wheel, as_git_url])
def test_an_installed_package_serves(checkout, tmp_path, install):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    install(checkout, tmp_path / "venv/bin/python")
    shutil.rmtree(checkout)
    with running((tmp_path / "venv/bin/chessrate", "serve"), cwd=tmp_path) as server:
        assert_serves(server)


def test_make_run_sets_itself_up(checkout):
    port = free_port()
    run("make", ".venv/.run", cwd=checkout, MAKEFLAGS="")
    env = program_environment(CHESSRATE_PORT=str(port), MAKEFLAGS="", ARGS="")
    with started(("make", "run"), port, env, checkout) as server:
        assert_serves(server)


def test_the_deploy_pages_commands_install_and_serve(checkout, tmp_path):
    script = block("docs/deploy.md", "sh").replace("/opt/", f"{tmp_path}/")
    *install, serve = script.splitlines()
    shell("\n".join(install), checkout)
    port = free_port()
    command = shlex.split(serve.replace("0.0.0.0", "127.0.0.1").replace("8000", str(port)))
    with started(command, port, program_environment(), tmp_path) as server:
        assert_serves(server)


def test_the_dockerfiles_commands_build_serve_and_probe(checkout, tmp_path):
    text = (checkout / "deploy/Dockerfile").read_text().replace("\\\n", "")
    admitted = re.findall(r"^!(.*)", (checkout / ".dockerignore").read_text(), re.MULTILINE)
    work = tmp_path / "source"
    work.mkdir()
    steps = {}
    for word, rest in re.findall(
        r"^([A-Z]+) (.*)", text.replace("/opt/", f"{tmp_path}/"), re.MULTILINE
    ):
        steps[word] = rest
        if word == "RUN":
            shell(rest, work)
        elif word == "COPY" and not rest.startswith("--from"):
            *sources, target = rest.split()
            (work / target).mkdir(exist_ok=True)
            for source in sources:
                assert source in admitted
                copy = shutil.copytree if (checkout / source).is_dir() else shutil.copy
                more = {"dirs_exist_ok": True} if copy is shutil.copytree else {}
                copy(checkout / source, work / target, **more)
    shutil.rmtree(work)

    port = free_port()
    variables = dict(
        one.replace("$PATH", "/usr/bin:/bin").split("=") for one in shlex.split(steps["ENV"])
    )
    variables |= {"CHESSRATE_HOST": "127.0.0.1", "CHESSRATE_PORT": str(port)}
    probe = json.loads(steps["HEALTHCHECK"].partition("CMD")[2])
    with started(json.loads(steps["CMD"]), port, variables, "/") as server:
        assert_serves(server)
        run(*probe, **variables)
    with pytest.raises(AssertionError, match="ConnectionRefusedError"):
        run(*probe, **variables)
