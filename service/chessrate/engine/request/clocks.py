"""The options that follow from an event's time control."""

from collections.abc import Iterable
from dataclasses import replace

from chessrate.core.edition import Setup
from chessrate.core.time_control import Pool, TimeControl
from chessrate.core.working import Notice, Working

BY_CLOCK = Notice(
    "option_from_time_control",
    "info",
    "`{name}` was turned on where an event's time control calls for it.",
    repeats=True,
)
MIXED = Notice(
    "time_controls_mixed",
    "assumption",
    "Only some games of an event have a time control that calls for `{name}`, so it stayed off. "
    "If they are an event of their own, rate them as one.",
    standing="estimate",
    repeats=True,
)


def by_clock(
    setup: Setup, pool: Pool | None, controls: Iterable[TimeControl | None], working: Working
) -> Setup:
    """`controls` are those of the event's rated games."""
    if pool is None or not pool.switches:
        return setup
    stated = set(filter(None, controls))
    for name, narrower in pool.switches:
        verdicts = set() if name in setup.options else set(map(narrower.admits, stated))
        if verdicts == {True}:
            working.note(BY_CLOCK, name=name)
            setup = replace(setup, options={**setup.options, name: True})
        elif True in verdicts:
            working.note(MIXED, name=name)
    return setup
