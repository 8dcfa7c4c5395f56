"""Reads the code blocks of the README and docs, so that tests run what the reader sees."""

import re

from support.contract import ROOT

DOCUMENTED_HOSTS = r"(?:https?://)?(?:localhost:8000|ratings\.example\.org)"


def blocks(page, url=None):
    """Every fenced block as (language, code), aimed at `url` if one is given."""
    text = (ROOT / page).read_text(encoding="utf-8")
    text = re.sub(DOCUMENTED_HOSTS, url, text) if url else text
    return re.findall(r"^```(\w*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def block(page, language, url=None):
    return next(code for kind, code in blocks(page, url) if kind == language)
