"""How far a measured share can be trusted."""

from math import sqrt


def wilson(share: float, trials: int, z: float = 1.96) -> tuple[float, float]:
    middle = share + z * z / (2 * trials)
    spread = z * sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials))
    scale = 1 + z * z / trials
    return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)
