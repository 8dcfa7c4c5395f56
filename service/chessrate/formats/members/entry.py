"""One entry of a list, with the rating that serves the chosen system."""

import re
from collections.abc import Collection, Mapping

from chessrate.core.source import Member, ReadOptions
from chessrate.formats.cells import FACT_COLUMNS, no_rating, read_facts, read_id
from chessrate.formats.findings import LONGEST_NAME, wrong
from chessrate.formats.members.own_fields import does_not_fit
from chessrate.formats.ratings import cell_rating, choose_rating, other_list
from chessrate.formats.roles import heading_key
from chessrate.systems.registry import SYSTEMS

_BETWEEN_ALIASES = re.compile(r"[;|\n]| / ")


class Entries:
    """Reads rows whose cells are named by their roles."""

    def __init__(
        self, headings: Mapping[str, str], options: ReadOptions, *, is_fides: bool = False
    ) -> None:
        self._options, choice = options, choose_rating(headings, options)
        self._ratings = {"rating": choice.own}
        if options.foreign_rating:
            self._ratings[options.foreign_rating] = choice.foreign
        if options.fide_list and choice.is_fast:
            standard = (
                one for one in ("rating:standard", "rating:FIDE", "rating:elo") if one in headings
            )
            self._ratings["standard_rating"] = next(standard, None)
        if choice.other and not choice.foreign:
            raise wrong(None, "other_list", other_list(headings[choice.other], options))
        # K belongs to the list that prints it.
        self._facts = [
            what
            for what in FACT_COLUMNS
            if what in headings and (what != "k" or options.fide_list or not is_fides)
        ]
        system = SYSTEMS[options.system]
        self._counts = [
            field.name
            for field in system.player_fields
            if field.name in self._facts and field.kind in ("integer", "number", "rating")
        ]
        traits, id_key = system.files, heading_key(headings.get("id", ""))
        self._tells_guests = traits.is_foreign_for_guests and id_key.startswith(traits.headings)
        self.roles: Collection[str | None] = {
            "name",
            "first_name",
            "id",
            "aliases",
            *self._facts,
            *self._ratings.values(),
        }

    def member(self, texts: Mapping[str, str], line: int | None) -> Member:
        name = " ".join(texts["name"].split())[:LONGEST_NAME]
        facts = read_facts({what: texts.get(what, "") for what in self._facts})
        for what in self._counts:
            text = texts.get(what, "")
            if what not in facts and any(map(str.isdigit, text)):
                if (found := cell_rating(text.rstrip("+ "), self._options)) is None:
                    raise does_not_fit(text, what, name, line)
                facts |= {what: found[0]} if found[0] else {}
        for field, role in self._ratings.items():
            if role is None:
                continue
            if (found := cell_rating(texts[role], self._options)) is None:
                raise wrong(line, "invalid_rating", no_rating(texts[role], name))
            # A blank on a federation's list means unrated, while a club's sheet may just lack it.
            if found[0] is not None or role != "rating":
                facts |= {field: found[0], **found[1]}
        aliases = (
            one.strip()[:LONGEST_NAME] for one in _BETWEEN_ALIASES.split(texts.get("aliases", ""))
        )
        own_id = read_id(texts.get("id", "")[:LONGEST_NAME]) or None
        if own_id and self._tells_guests:
            facts[str(self._options.foreign_rating)] = None
        return Member(name, facts, own_id, aliases=list(filter(None, aliases)))
