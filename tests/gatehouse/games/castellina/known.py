from tests.engine.castellina.courtyards import KNOWN
from tests.gatehouse.tabletop import seated


def known_table(*players, **options):
    """Column A is red, B blue, C green and D yellow; row 4 has the fakes, and D4 is empty."""
    return seated("castellina", *(players or ["Ann"]), dealt=KNOWN, level="small", **options)
