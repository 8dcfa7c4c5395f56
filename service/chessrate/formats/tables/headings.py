"""What a column's heading says that it holds, in the languages of the usual programs."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from chessrate.core.errors import quote
from chessrate.core.event_file import FileNote, ReadOptions
from chessrate.core.working import Notice

OTHER_LIST = Notice(
    "file_rating_column",
    "warning",
    "The ratings were taken from the column {column}, which names another list than this system's.",
)

# A rating column's meaning is `rating`, or `rating:` and its list.
_PLAYERS = {
    "name": (
        "name player playername players teilnehmer spieler spielername isim ad adi adsoyad "
        "adisoyadi oyuncu sporcu nom nombre nome jugador joueur giocatore naam speler "
        "namevorname nachnamevorname soyadiadi nazwisko jmeno navn namn fullname username "
        "member mitglied участник имя"
    ),
    "first_name": "firstname givenname vorname prenom",
    "last_name": "lastname surname familyname nachname soyad soyadi",
    "rating": (
        "rating rtg rtng rat rate prerating ratingbefore wertung twz reyting wz classement "
        "currentrating startrating startingrating initialrating рейт рейтинг"
    ),
    "rating:FIDE": "elo fide fiderating fideelo rtgi eloi irtg elofide fidertg",
    "rating:rapid": "rapid rapidrating rapidelo elorapid fiderapid schnellschach hizli",
    "rating:blitz": "blitz blitzrating blitzelo eloblitz fideblitz yildirim",
    "rating:national": "rtgn elon nrtg loc local localrating nat national nationalrating elonat",
    "rating:GER": "dwz nwz dwzrating",
    "rating:TUR": "ukd ukdrating",
    "rating:USA": "uscf uscfrating",
    "rating:ENG": "ecf ecfrating",
    "id": (
        "id playerid spielerid lisans lisansno kimlik locid localid natid uscfid ecfcode "
        "memberid ident pkz tcno"
    ),
    "fide_id": "fideid idfide fidenr fideno intlid idnumber",
    "number": "no nr num sno snr tnr startno startnr startnumber pair pairnum bno sn nº n° # ном",
    "title": "title tit titel unvan titre titulo fidetitel",
    "federation": "fed federation land ulke country nation fideland pais",
    "club": "club verein vereinort clubcity kulup kulupsehir team takim",
    "sex": "sex gender geschlecht cinsiyet",
    "birth": (
        "birth born birthyear birthdate birthday bday yob dob yearofbirth dateofbirth "
        "geburtsjahr geburtsdatum jahrgang jg geb gebjahr dogum dogumyili dogumtarihi"
    ),
    "k": "k kfactor kfaktor",
    "index": "index dwzindex",
    "games_played": "games gamesplayed partien maclar",
    "peak_rating": "peak peakrating",
    "rd": "deviation ratingdeviation",
    "volatility": "volatility",
    "points": "pts pt points point total tot punkte pkt puan ptos puntos punti punten очки",
}
_GAMES = {
    "result": (
        "result res outcome ergebnis resultat erg sonuc netice resultado risultato uitslag "
        "wynik результат"
    ),
    "score": "score skor",
    "winner": "winner won sieger gewinner kazanan",
    "loser": "loser verlierer kaybeden",
    "draw": "draw drawn remis tie berabere",
    "round": "round rd rnd runde tur turno roundno ronde ronda",
    "date": "date gamedate datum tarih fecha data played playedon day",
    "event": "event tournament turnier turnuva competition veranstaltung",
    "rated": "rated gewertet",
    "color": "color colour farbe renk",
    "board": "bo board bd table tisch brett br masa ms ech mesa",
    "rank": "rk rank ranking pos place pl platz rang rg sira srl",
    "other": "rp perf performance tpr buchh buchholz soberg sb typ type attr post new",
}
_SIDES = (
    (
        "white",
        "weiss",
        "weis",
        "beyaz",
        "blancs",
        "blanc",
        "blancas",
        "bianco",
        "wit",
        "brancas",
        "biale",
        "białe",
        "белые",
        "w",
    ),
    (
        "black",
        "schwarz",
        "siyah",
        "noirs",
        "noir",
        "negras",
        "nero",
        "zwart",
        "pretas",
        "czarne",
        "черные",
        "b",
        "s",
    ),
)
# Two players of whom the file does not say who had White.
_COLORLESS = (
    ("player1", "p1", "playera", "spieler1", "oyuncu1", "home", "heim", "name1"),
    (
        "player2",
        "p2",
        "playerb",
        "spieler2",
        "oyuncu2",
        "away",
        "gast",
        "name2",
        "opponent",
        "gegner",
        "rakip",
    ),
)
_ROUND_HEADING = re.compile(r"[^\W\d]{0,8}[\W_]{0,2}([0-9]{1,4})[\W_]{0,2}[^\W\d]{0,8}\.?")


class Meaning(NamedTuple):
    what: str
    side: int | None = None
    """0 for White, or the first player, and 1 for the other."""
    is_color: bool = False


def _key(cell: str) -> str:
    if cell.strip() in ("#", "№", "N°", "Nº"):
        return "no"
    folded = unicodedata.normalize("NFKD", cell[:60].casefold().replace("ı", "i"))
    return "".join(letter for letter in folded if letter.isalnum())


def _vocabulary() -> dict[str, Meaning]:
    own = {_key(word): what for what, words in _PLAYERS.items() for word in words.split()}
    sided = {**own, "": "name", "score": "points", "result": "points"}
    meanings = {}
    for pair in _COLORLESS, _SIDES:
        for side, names in enumerate(pair):
            for name in names:
                for word, what in sided.items():
                    meaning = Meaning(what, side, is_color=pair is _SIDES)
                    # One letter makes a heading only with a plain word, as in W Elo.
                    if len(name) > 1 or (
                        len(word) > 1 and what.startswith(("rating", "name", "id", "fide_id"))
                    ):
                        meanings[name + word] = meanings[word + name] = meaning
    for word, what in own.items():
        if what.startswith("rating"):
            meanings |= {f"{word}{side + 1}": Meaning(what, side) for side in (0, 1)}
    meanings |= {word: Meaning(what) for word, what in own.items()}
    return meanings | {
        _key(word): Meaning(what) for what, words in _GAMES.items() for word in words.split()
    }


_MEANINGS = _vocabulary()


@lru_cache(maxsize=4096)
def _meaning(cell: str) -> Meaning | None:
    return _MEANINGS.get(_key(cell))


def meaning_of(cell: str) -> Meaning | None:
    return _meaning(cell[:60])


def names_opponent(cell: str) -> bool:
    return any(word in _key(cell) for word in ("opponent", "gegner", "rakip"))


def settle_names(columns: dict[str, int]) -> None:
    """Leaves `name`, and `first_name` too where a name stands in two columns."""
    if "last_name" in columns:
        if "name" in columns:
            columns.setdefault("first_name", columns["name"])
        columns["name"] = columns.pop("last_name")
    elif "first_name" in columns and "name" not in columns:
        columns["name"] = columns.pop("first_name")


def full_name(last: str, first: str) -> str:
    return ", ".join(filter(None, (last.strip(), first.strip())))


def round_of(heading: str) -> int | None:
    """The number in a heading such as 3, 3.Rd or Round 3."""
    found = _ROUND_HEADING.fullmatch(heading)
    return int(found[1]) if found else None


def choose_ratings(
    headings: Mapping[str, str], options: ReadOptions
) -> tuple[dict[str, str], list[FileNote]]:
    """Which of a table's rating columns are the `rating` and the `national` one, by meaning."""
    own = [f"rating:{options.federation}", "rating:national"] if options.federation else []
    general = (
        ["rating:FIDE", "rating"]
        if options.fide_list or any(one in headings for one in own)
        else ["rating", "rating:FIDE"]
    )
    fast = f"rating:{options.fide_list}"
    chosen = {}
    for name, wanted in ("national", own), ("rating", [fast, *general]):
        if found := next((one for one in wanted if one in headings), None):
            chosen[name] = found
    lists: Sequence[str] = [one for one in headings if one.startswith("rating")]
    if not chosen and lists:
        chosen["rating"] = lists[0]
    used = chosen.get("rating", "rating")
    is_own = (
        "national" in chosen
        or used in ("rating", fast)
        or (used == "rating:FIDE" and options.takes_elo)
    )
    return chosen, [] if is_own else [FileNote(OTHER_LIST, {"column": quote(headings[used])})]
