"""One entry of a list, with the rating that serves the chosen system."""

from collections.abc import Mapping
from typing import Any

from chessrate.core.event_file import Member, ReadOptions
from chessrate.formats.cells import read_facts, read_id, read_rating
from chessrate.formats.findings import LONGEST_NAME
from chessrate.formats.tables.headings import choose_ratings


class Entries:
    """Reads rows whose cells are named by their meaning, as `headings` gives it."""

    def __init__(self, headings: Mapping[str, str], options: ReadOptions) -> None:
        self._options = options
        chosen, self.notes = choose_ratings(headings, options)
        general = chosen.get("rating")
        self._own, self._foreign = chosen.get("national", general), None
        if options.foreign_rating and general == "rating:FIDE":
            self._own, self._foreign, self.notes = chosen.get("national"), general, []
        # K belongs to the list that prints it.
        self._has_k = (
            bool(options.fide_list) or "rating:FIDE" not in headings or "fide_list" not in headings
        )

    def member(self, texts: Mapping[str, str], line: int) -> Member:
        name, options = " ".join(texts["name"].split())[:LONGEST_NAME], self._options
        facts: dict[str, Any] = read_facts(texts)
        if not self._has_k:
            facts.pop("k", None)
        if self._own:
            rating, beside = read_rating(texts[self._own].strip(), name, line, options.federation)
            # A blank on a federation's list means unrated, while a club's sheet may just lack it.
            if rating is not None or self._own != "rating":
                facts |= {"rating": rating, **beside}
        for field, column in (
            (options.foreign_rating, self._foreign),
            ("standard_rating", "standard"),
        ):
            if field and column and column in texts:
                facts[field] = read_rating(texts[column].strip(), name, line)[0]
        return Member(name, facts, read_id(texts.get("id", "")) or None)
