"""Federations by FIDE's codes, which are not ISO's."""

from collections.abc import Iterable

from chessrate.core.errors import Fault, InputError, quote
from chessrate.core.words import phrase
from chessrate.core.working import Notice, Working

NO_FEDERATION = "FID"
OUTSIDE_FIDE = "NON"
UNKNOWN = ""

# In use in 2026.
_CODES = """
    AFG AHO ALB ALG AND ANG ANT ARG ARM ARU AUS AUT AZE BAH BAN BAR BDI BEL BER BHU BIH BIZ BLR BOL
    BOT BRA BRN BRU BUL BUR CAF CAM CAN CAY CHA CHI CHN CIV CMR COD COL COM CPV CRC CRO CUB CYP CZE
    DEN DJI DMA DOM ECU EGY ENG ERI ESA ESP EST ETH FAI FIJ FIN FRA GAB GAM GCI GEO GEQ GER GHA GRE
    GRL GRN GUA GUI GUM GUY HAI HKG HON HUN INA IND IOM IRI IRL IRQ ISL ISR ISV ITA IVB JAM JCI JOR
    JPN KAZ KEN KGZ KIR KOR KOS KSA KUW LAO LAT LBA LBN LBR LCA LES LIE LTU LUX MAC MAD MAR MAS MAW
    MDA MDV MEX MGL MHL MKD MLI MLT MNC MNE MOZ MRI MTN MYA NAM NCA NCL NED NEP NGR NIG NOR NRU NZL
    OMA PAK PAN PAR PER PHI PLE PLW PNG POL POR PUR QAT ROU RSA RUS RWA SCO SEN SEY SGP SKN SLE SLO
    SMR SOL SOM SRB SRI SSD STP SUD SUI SUR SVK SWE SWZ SYR TAN TGA THA TJK TKM TLS TOG TPE TTO TUN
    TUR UAE UGA UKR URU USA UZB VAN VEN VIE VIN WLS YEM ZAM ZIM
"""
# ISO 3166's codes for the same countries, where they differ.
_FROM_ISO = """
    ABW:ARU AGO:ANG ARE:UAE ATG:ANT BFA:BUR BGD:BAN BGR:BUL BHR:BRN BHS:BAH BLZ:BIZ BMU:BER BRB:BAR
    BTN:BHU BWA:BOT CHE:SUI CHL:CHI CRI:CRC CUW:AHO CYM:CAY DEU:GER DNK:DEN DZA:ALG FJI:FIJ FRO:FAI
    GBR:ENG/SCO/WLS GGY:GCI GIN:GUI GMB:GAM GNQ:GEQ GRC:GRE GRD:GRN GTM:GUA HND:HON HRV:CRO HTI:HAI
    IDN:INA IMN:IOM IRN:IRI JEY:JCI KHM:CAM KNA:SKN KWT:KUW LBY:LBA LKA:SRI LSO:LES LVA:LAT MCO:MNC
    MDG:MAD MMR:MYA MNG:MGL MRT:MTN MUS:MRI MWI:MAW MYS:MAS NER:NIG NGA:NGR NIC:NCA NLD:NED NPL:NEP
    OMN:OMA PHL:PHI PRI:PUR PRT:POR PRY:PAR PSE:PLE SAU:KSA SDN:SUD SLB:SOL SLV:ESA SVN:SLO SYC:SEY
    TCD:CHA TGO:TOG TON:TGA TWN:TPE TZA:TAN URY:URU VCT:VIN VGB:IVB VIR:ISV VNM:VIE VUT:VAN ZAF:RSA
    ZMB:ZAM ZWE:ZIM
"""
_KNOWN = frozenset((*_CODES.split(), NO_FEDERATION, OUTSIDE_FIDE))
_MEANT = dict(pair.split(":") for pair in _FROM_ISO.split())
_MOST_NAMED = 10

NOT_FIDES = Notice(
    "norm_federation_unknown",
    "warning",
    "These are no federation codes that FIDE used in 2026, so they were taken as missing: {codes}.",
)


def federation_of(text: str | None) -> str:
    """FIDE's code, or `UNKNOWN`."""
    if text in _KNOWN:
        return text
    code = (text or "").strip().upper()
    return code if code in _KNOWN else UNKNOWN


def check_codes(sent: Iterable[tuple[str, str | None]], working: Working) -> None:
    """Takes pairs of a pointer and a code. Refuses a code for which FIDE has another."""
    strange: dict[str, str] = {}
    for pointer, text in sent:
        if text and text.strip() and not federation_of(text):
            strange.setdefault(text.strip().upper(), pointer)
    faults = [
        Fault(
            pointer,
            "invalid_choice",
            phrase(
                "{code} is not FIDE's code for that federation. Write {meant}.",
                code=quote(code),
                meant=_MEANT[code],
            ),
        )
        for code, pointer in strange.items()
        if code in _MEANT
    ]
    if faults:
        raise InputError(faults)
    if strange:
        working.note(NOT_FIDES, codes=[quote(code) for code in list(strange)[:_MOST_NAMED]])
