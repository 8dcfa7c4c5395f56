"""Runs other programs, those of the tests' virtual environment first."""

import os
import subprocess
import sys
from pathlib import Path

from support.server import environment

PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"])


def program_environment(**more):
    direct = ",".join(filter(None, ["127.0.0.1", os.environ.get("no_proxy")]))
    # A throwaway install imports few of the modules that pip would compile.
    own = {"PATH": PATH, "no_proxy": direct, "NO_PROXY": direct, "PIP_COMPILE": "0"}
    return environment() | own | more


def run(*command, cwd=None, **variables):
    """The standard output of a command that must succeed."""
    env = program_environment(**variables)
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=3000
    )
    assert done.returncode == 0, done.stdout[-6000:] + done.stderr[-6000:]
    return done.stdout


def shell(script, cwd, **variables):
    return run("bash", "-ec", script, cwd=cwd, **variables)
