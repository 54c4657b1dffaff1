"""What the headings of a class list mean, in English, German and Dutch."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Final

from engine.protocol import Malformed, excerpt
from gatehouse.classroom.lists.rows import Reason

# Within a role the better heading comes first: a Dutch child goes by the roepnaam, not the voornamen.
_HEADINGS: Final = {
    "given": "roepnaam, rufname, first name, first names, given name, given names, forename, forenames, "
    "vorname, voornaam, preferred first name, preferred forename, vornamen, voornamen, "
    "christian name, first, given, fname, legal first name, legal forename",
    "middle": "middle name, middle names, middle",
    "infix": "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels, tussenv, tv, vv, namenszusatz, infix",
    "family": "last name, surname, family name, nachname, familienname, zuname, achternaam, familienaam, "
    "preferred last name, preferred surname, last, family, lname, second name, legal last name, "
    "legal surname",
    "name": "full name, vollstandiger name, volledige naam, name, naam, names, namen, display name, "
    "pupil, pupils, student, students, child, children, learner, schuler, schulerin, "
    "schulerinnen, schueler, schuler schulerin, schulerin schuler, schulerinnen und schuler, "
    "leerling, leerlingen, kind, kinder, kinderen, vor und nachname, voor en achternaam, "
    "first and last name",
    "class": "class, class name, klasse, klas, groep, stamgroep, group, gruppe, form, reg, reg group, "
    "tutor group, homeroom",
    "number": "upn, leerlingnummer, leerlingnr, schulernummer, schulernr, student number, pupil number, "
    "stamnummer, admission number, id",
}
ROLES: Final = tuple(_HEADINGS)
NAME_ROLES: Final = frozenset({"given", "family", "name"})
_MEANINGS: Final = {
    heading.replace(" ", ""): (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
_WHOSE: Final = "(?:pupil|student|child|learner|schuler|schueler|schulerin|leerling|kind)s?"
_AROUND: Final = re.compile(f"^{_WHOSE}|(?:ofthe|of|des|der|vande|van)?{_WHOSE}$")
_LONGEST: Final = 60


def _meaning(heading: str) -> tuple[str, int] | None:
    if len(heading) > _LONGEST:
        return None
    bare = re.sub(r"\((?:s|n|en|in)\)|[\W_]", "", unicodedata.normalize("NFKD", heading).casefold())
    if found := _MEANINGS.get(bare) or _MEANINGS.get(_AROUND.sub("", bare)):
        return found
    # One column headed "Surname, first name" or "Vorname Nachname".
    for cut in range(4, len(bare) - 3):
        first, second = (_MEANINGS.get(part, ("", 0))[0] for part in (bare[:cut], bare[cut:]))
        if first == "given" and second in ("family", "name"):
            return "name", 0
        if first in ("family", "name") and second == "given":
            return "family-first", 0
    return None


def columns(headings: Sequence[str]) -> dict[str, int]:
    """Each role's column, or nothing if these are not the headings of a class list."""
    found: dict[str, list[tuple[int, int]]] = {}
    for place, heading in enumerate(headings):
        if meaning := _meaning(heading):
            found.setdefault(meaning[0], []).append((meaning[1], place))
    if not found.keys() & {*NAME_ROLES, "family-first"}:
        return {}
    for role in found.keys() & NAME_ROLES:
        best, *others = sorted(found[role])
        if others and others[0][0] == best[0]:
            raise Malformed(Reason.TWO_HEADINGS, heading=excerpt(headings[best[1]]))
    return {role: min(places)[1] for role, places in found.items()}


def chosen(roles: str) -> dict[str, int]:
    """From the teacher's own word, such as "family,given,-,class"."""
    words = [word.strip().lower() for word in roles.split(",")]
    named = [word for word in words if word not in ("", "-", "skip")]
    if not set(named) <= set(ROLES) or len(set(named)) < len(named) or not NAME_ROLES & set(named):
        raise Malformed(Reason.BAD_COLUMNS, roles=", ".join(ROLES))
    return {word: words.index(word) for word in named}
