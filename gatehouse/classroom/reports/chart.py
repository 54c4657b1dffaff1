"""Results as an SVG line chart over time."""

from collections.abc import Sequence
from datetime import date
from html import escape
from typing import Final

_WIDTH, _HEIGHT = 480, 200
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 464, 12, 168
_MOST_DOTS: Final = 60  # more would hide the line


def chart(results: Sequence[tuple[date, int]], ceiling: int, label: str) -> str:
    """Results are evenly spaced, since several may share a day. The scale is the same for every pupil."""
    days, values = zip(*results, strict=True)

    def y(value: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / ceiling, 1)

    last = len(values) - 1
    spots = [
        (round(_LEFT + 12 + (_RIGHT - _LEFT - 24) * place / last, 1), y(value))
        for place, value in enumerate(values)
    ]
    parts = [f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{escape(label)}">']
    for mark in range(0, ceiling + 1, 25 if ceiling == 100 else 1):
        parts.append(f'<path class="rule" d="M{_LEFT} {y(mark)}H{_RIGHT}"/>')
        parts.append(f'<text x="{_LEFT - 8}" y="{y(mark) + 4}" text-anchor="end">{mark}</text>')
    parts.append(f'<text x="{_LEFT}" y="{_HEIGHT - 8}">{days[0]}</text>')
    parts.append(f'<text x="{_RIGHT}" y="{_HEIGHT - 8}" text-anchor="end">{days[-1]}</text>')
    parts.append(f'<polyline points="{" ".join(f"{x},{height}" for x, height in spots)}"/>')
    if len(spots) <= _MOST_DOTS:
        parts += (f'<circle cx="{x}" cy="{height}" r="4"/>' for x, height in spots)
    return "".join([*parts, "</svg>"])
