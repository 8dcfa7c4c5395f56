import shutil

import pytest

from support.contract import ROOT
from support.programs import run


@pytest.fixture
def checkout(tmp_path):
    """The project's files, without anything that git ignores."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listed.split("\0")):
        target = tmp_path / "checkout" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).exists():
            shutil.copy(ROOT / name, target)
    return tmp_path / "checkout"


@pytest.fixture
def folder(tmp_path, server):
    """A reader's working directory, with the two samples."""
    (tmp_path / "open.trf").write_bytes(server.get("/assets/sample.trf").content)
    (tmp_path / "club.csv").write_bytes(server.get("/assets/club.csv").content)
    return tmp_path
