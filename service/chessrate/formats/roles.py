"""What a column's heading says that it holds. Tables of games and members lists share it."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from chessrate.core.names import plain_letters
from chessrate.formats import dates
from chessrate.systems.registry import SYSTEMS

# A rating's role is `rating`, or `rating:` and its list, as in `rating:FIDE rapid`.
_OF_A_PLAYER = {
    "name": (
        "name player playername players teilnehmer spieler spielername isim ad adi adsoyad "
        "adisoyadi oyuncu sporcu nom nombre nome jugador jogador joueur giocatore naam speler "
        "namevorname nachnamevorname soyadiadi nomprenom nazwiskoimie zawodnik jmeno meno hrac "
        "navn namn spiller spelare nimi nev ime fullname member mitglied участник имя фио игрок"
    ),
    "handle": "username handle",
    "first_name": "firstname givenname forename vorname prenom voornaam imie fornamn fornavn",
    "last_name": (
        "lastname surname familyname nachname familienname soyad soyadi achternaam nazwisko "
        "apellido apellidos cognome sobrenome prijmeni priezvisko efternamn efternavn etternavn "
        "prezime фамилия"
    ),
    "rating": (
        "rating rtg rtng rat rate grade wertung wertungszahl twz reyting wz classement рейт "
        "рейтинг clubrating ladderrating clubelo vereinselo"
    ),
    "rating:elo": "elo elozahl elorating эло",
    "rating:FIDE": (
        "fide fiderating fideelo fideelozahl rtgi eloi irtg elofide fidertg rtgint frtg ratingfide "
        "eloint рейтмежд"
    ),
    "rating:standard": "classical srtng",
    "rating:rapid": "rapide hizli activerating activertg qrating rrtng",
    "rating:blitz": "yildirim brtng",
    "rating:national": (
        "rtgn elon nrtg loc local localrating nat national nationalrating rtgnat elonat рейтнац"
    ),
    "rating:NED": "knsb knsbrating ratingknsb",
    "rating:ESP": "feda elofeda",
    "id": "id idno lisans lisansno kimlik locid localid natid memberid ident pkz tcno relatienr",
    "fide_id": "fideid idfide fidenr fideno fidenumber fidecode intlid idnumber",
    "number": "no nr num number sno snr tnr startno startnr startnumber pair pairnum bno sn ном",
    "title": "title tit titel unvan titre titulo fidetitel",
    "womens_title": "wtit fidefrauentitel",
    "federation": "fed fede federation land ulke country nation fideland pais",
    "club": "club clubname verein vereinort clubcity kulup kulupsehir",
    "team": "team takim mannschaft equipe equipo",
    "sex": "sex gender geschlecht cinsiyet",
    "birth": (
        "birth born birthyear birthdate birthday bday yob dob yearofbirth dateofbirth geburt "
        "geburtsjahr geburtsdatum jahrgang jg geb gebjahr dogum dogumyili dogumtarihi geboortejaar"
    ),
    "k": "k kfactor kfaktor",
    "index": "index",
    "games_played": "games gamesplayed ratedgames totalgames noofgames partien maclar",
    "peak_rating": "peak peakrating highestrating",
    "rd": "deviation ratingdeviation",
    "volatility": "volatility",
    "aliases": "aliases alias",
    "points": "pts pt points point total tot totaal punkte pkt puan ptos puntos punti punten очки",
    "color": "color colour farbe renk kleur couleur hpcolour hpcolor",
    "rank": "rk rank ranking pos place pl platz rang rg sira srl",
}
_OF_A_GAME = {
    "result": (
        "result res results outcome ergebnis resultat erg sonuc netice resultado risultato uitslag "
        "wynik vysledek tulos eredmeny rezultat результат рез"
    ),
    "score": "score skor",
    "winner": "winner won whowon sieger gewinner kazanan winnaar gagnant ganador vencedor",
    "loser": "loser verlierer kaybeden verliezer perdant perdedor",
    "draw": "draw drawn isdraw wasdraw remis remise unentschieden tie tied istie berabere",
    "forfeit": "forfeit forfeited forfait ff default defaulted walkover kampflos hukmen",
    "remark": (
        "remark remarks note notes comment comments bemerkung bemerkungen anmerkung kommentar "
        "opmerking opmerkingen remarque notas observaciones uwagi aciklama примечание"
    ),
    "round": "round rd rnd runde tur turno roundno ronde ronda rodada runda kolo тур",
    "date": (
        "date gamedate datum tarih fecha data dato played playedon playedat dateplayed day tag "
        "datetime timestamp дата"
    ),
    "time": "time uhrzeit saat",
    "time_control": "timecontrol tc bedenkzeit tempo cadence",
    "event": "event tournament turnier turnuva competition veranstaltung",
    "section": "section division gruppe group",
    "game_id": "gameid",
    "rated": "rated israted counts gewertet",
    "board": "bo board boardno boardnumber bd table tisch brett br masa ms ech mesa bord стол",
    "other": "rp perf performance tpr buchh buchholz bh soberg sb typ type attr tb year last sigma",
}
OF_A_GAME = frozenset(_OF_A_GAME)
PACES = {
    "standard": "standard standardplay std regular reg",
    "rapid": "rapid rapidplay rpd schnellschach quick",
    "blitz": "blitz blz",
    "online standard": "onlinestandard onlineregular",
    "online rapid": "onlinerapid onlinequick",
    "online blitz": "onlineblitz",
}
_COLORS = (
    "white weiss weis beyaz blancs blanc blancas bianco wit brancas biale bily hvit hvid vit белые",
    "black schwarz siyah noirs noir negras nero zwart pretas czarne cerny svart sort черные",
)
# Two players of whom the table does not say who had White.
_COLORLESS = (
    "p1 playera home heim thuis challenger herausforderer",
    "p2 playerb away gast uit defender challenged verteidiger",
)
_OPPONENT = "opponent opponents opp gegner rakip adversaire tegenstander"
_STAGES = {
    "old": "old alt alte pre before start starting initial original previous vorher eski",
    "new": "new neu neue post after revised nachher yeni",
    "": "current live aktuell aktuelle guncel player spieler your my",
}
_ROUND_HEADING = re.compile(r"[^\W\d]{0,8}[\W_]{0,2}([0-9]{1,3})[\W_]{0,2}[^\W\d]{0,8}\.?")
_FIGURES = re.compile(r"[0-9]{1,9}\D?[0-9½]{0,9}")
_TOTAL = re.compile(
    r"\W*(?:totals?|totaal|totale|summe|gesamt|toplam|итого|average|avg|(?:durch)?schnitt|"
    r"gemiddelde?|moyenne|promedio|ortalama|ø)(?:\W{1,3}[^\W\d]{1,15}){0,3}\W*",
    re.I,
)
_LONGEST = 60


class Role(NamedTuple):
    what: str
    side: int | None = None
    """0 for White, or the first player, and 1 for the other."""
    by: str = ""
    """What tells the side: `color`, `opponent` or `order`."""
    stage: str = ""
    """`old` or `new`, for a figure before or after the games."""


def heading_key(cell: str) -> str:
    if cell.strip() in ("#", "№", "N°", "Nº"):
        return "no"
    return "".join(filter(str.isalnum, plain_letters(cell[:_LONGEST])))


def _vocabulary() -> Iterator[tuple[str, str]]:
    for what, words in (_OF_A_PLAYER | _OF_A_GAME).items():
        yield from ((heading_key(word), what) for word in words.split())
    for system in SYSTEMS.values():
        for word in system.files.headings:
            for more in "", "rating", "rtg", "grade", "zahl":
                yield word + more, f"rating:{system.files.federation}"
            yield from ((word + more, "id") for more in ("id", "code", "no", "nr", "number"))
            yield f"{word}index", "index"
    owners = dict.fromkeys(("", "rtg", "rating", "elo", "grade", "otb"), "")
    owners |= {"fide": "FIDE", "fideelozahl": "FIDE"}
    owners |= {
        word: one.files.federation or "" for one in SYSTEMS.values() for word in one.files.headings
    }
    for (word, owner), (pace, kinds) in product(owners.items(), PACES.items()):
        what = owner if owner and pace == "standard" else f"{owner} {pace}".strip()
        for kind, more in product(kinds.split(), ("", "rating")):
            yield from ((key + more, f"rating:{what}") for key in (word + kind, kind + word))


_WORDS = dict(_vocabulary())
_SIDES = {
    heading_key(word): (side, by)
    for by, pair in (("color", _COLORS), ("order", _COLORLESS), ("opponent", ("", _OPPONENT)))
    for side, words in enumerate(pair)
    for word in words.split()
}
# These make a heading only beside a plain word, as in W Elo and Spieler 1.
_SHORT_SIDES = {"w": (0, "color"), "b": (1, "color"), "s": (1, "color")}
_SHORT_SIDES |= {"1": (0, "order"), "2": (1, "order")}
_STAGE_WORDS = {word: stage for stage, words in _STAGES.items() for word in words.split()}
_AFFIXES = {*_SIDES, *_SHORT_SIDES, *_STAGE_WORDS}
_SIDED = {**{what: what for what in _OF_A_PLAYER}, "score": "points", "result": "points"}


def _role(key: str, affixes: int = 3) -> Role | None:
    if key in _WORDS:
        return Role(_WORDS[key])
    if key in _SIDES:
        return Role("name", *_SIDES[key])
    for at in range(1, len(key) if affixes else 0):
        for affix, rest in (key[:at], key[at:]), (key[at:], key[:at]):
            role = affix in _AFFIXES and _role(rest, affixes - 1)
            if role and (joined := _joined(role, affix, rest)):
                return joined
    return None


def _joined(role: Role, affix: str, rest: str) -> Role | None:
    if affix in _STAGE_WORDS:
        stage = _STAGE_WORDS[affix]
        return None if stage and role.what == "name" else role._replace(stage=stage or role.stage)
    what = role.what if role.what.startswith("rating") else _SIDED.get(role.what)
    if rest == "tb":
        return role
    if not what or role.side is not None or (affix in _SHORT_SIDES and len(rest) < 2):
        return None
    return Role(what, *(_SIDES.get(affix) or _SHORT_SIDES[affix]), role.stage)


@lru_cache(maxsize=4096)
def _role_of(cell: str) -> Role | None:
    key = heading_key(cell)
    role = (_role(f"{key}no") if cell.rstrip().endswith(("#", "№")) else None) or _role(key)
    # A rating's heading may go on with its date or a remark, as in DWZ 09/2026.
    if not role and (start := re.match(r"([^\W\d][^\d(]*)(?:\(|[0-9].{3})", cell)):
        role = _role(heading_key(start[1]))
        first, _, last = start[1].strip().rpartition(" ")
        if not role and first and dates.month_in(f"{last} {cell[start.end(1) :]}")[1]:
            role = _role(heading_key(first))
        return role if role and role.what.startswith(("rating", "result", "date", "name")) else None
    return role


def role_of(cell: str) -> Role | None:
    return None if _FIGURES.fullmatch(cell) else _role_of(cell[:_LONGEST])


def what_of(cell: str) -> str:
    """The role of a heading that names no side. Empty for any other."""
    role = role_of(cell)
    return role.what if role and role.side is None else ""


def is_total(cell: str) -> bool:
    """The label of a row that sums up the others."""
    return bool(_TOTAL.fullmatch(cell[:_LONGEST]))


def round_of(heading: str) -> int | None:
    """The number in a heading such as 3, 3.Rd or Round 3, which a tie-break's is not."""
    found = _ROUND_HEADING.fullmatch(heading)
    is_tie_break = re.match(r"tb|wtg|des|bh|sb|buch|sp[.]|доп", heading, re.I)
    return int(found[1]) if found and not is_tie_break else None


def settle_names(columns: dict[str, int]) -> None:
    """Leaves `name`, and `first_name` too where a name stands in two columns."""
    if "handle" in columns:
        columns["name"] = columns["handle"]
        columns.pop("first_name", None)
    elif "last_name" in columns:
        if "name" in columns:
            columns.setdefault("first_name", columns["name"])
        columns["name"] = columns["last_name"]
    elif "first_name" in columns and "name" not in columns:
        columns["name"] = columns.pop("first_name")
    columns.pop("last_name", None)
