"""Model-written lists of words whose full stop need not end a sentence, in lower case."""

from typing import NamedTuple


class Abbreviations(NamedTuple):
    leading: frozenset[str]
    """Something always follows these, as after "Dr." or "z.B."."""
    trailing: frozenset[str]
    """These end a sentence if a new one is seen to begin, as "etc." may."""
    numbering: frozenset[str]
    """Ordinary words too, and abbreviations only before a number, as in "No. 5"."""


def _listed(leading: str, trailing: str, numbering: str) -> Abbreviations:
    """Reviews in any language borrow a few."""
    return Abbreviations(
        frozenset(f"{leading} dr prof mr mrs vs e.g i.e p.s st".split()),
        frozenset(f"{trailing} etc inc ltd co jr min max cm mm kg km".split()),
        frozenset(f"{numbering} no nr art vol fig ver tel".split()),
    )


ABBREVIATIONS = {
    "en": _listed(
        "ms messrs mt ft rev gen gov sen rep sgt capt col lt maj pres hon cf viz approx esp incl",
        """corp bros sr dept est ave blvd rd lb lbs oz hr hrs yr yrs mo mos sec secs mins pt pts
        jan feb apr jun jul aug sep sept oct nov dec al misc avg qty pkg sq ph.d""",
        "nos p pp ch ca c mar ext op",
    ),
    "de": _listed(
        """z.b zb bzw ca bspw vgl evtl ggf ggfs inkl exkl zzgl abzgl bzgl sog d.h u.a v.a z.t u.u
        i.d.r m.e hr hrn fr dipl ing eigtl lt gem mind insb insbes ehem allg geb hl wg ggü einschl
        z.bsp bsp tlw vllt vlt""",
        """usw usf std sek mio mrd tsd jh jhd chr str stk tab abb kap bd aufl jan feb apr aug sep
        sept okt nov dez mwst gr kl engl dt franz techn orig zus max tägl monatl pers""",
        "s abs rd",
    ),
    "es": _listed(
        "sr sra srta sres dra dña lic ing av avda sta sto p.ej ej p.d ee gral excmo atte",
        "ud uds vd vds uu aprox pág págs núm cía dpto máx mín hrs seg ptas a.c d.c feb oct nov dic",
        "cap p pp n",
    ),
}
OTHER_LANGUAGES = _listed("", "", "")
