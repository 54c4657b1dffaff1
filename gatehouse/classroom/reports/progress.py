"""Each pupil's results in series that can be compared over time, and which way each is going."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean, median_low
from typing import Final, Literal, NamedTuple

from engine.castellina.material import LEVELS
from engine.drills import DRILLS
from gatehouse.store.database import Database
from gatehouse.store.sittings import Sittings
from gatehouse.store.tallies import Tallies

GAME: Final = "castellina"
FEWEST_FOR_A_TREND: Final = 4
_MOST_COMPARED: Final = 5  # results at each end
# Less than this between the first few results and the last few is within a steady pupil's ups and downs.
_CLEAR_ITEMS: Final = 1.0
_CLEAR_PERCENT: Final = 15.0
_ORDER: Final = [*DRILLS, GAME]

Direction = Literal["none", "early", "up", "level", "down"]


class Activity(NamedTuple):
    """`variant` is empty for an adaptive drill, the number of a fixed form, or Castellina's level."""

    name: str
    variant: str

    @property
    def order(self) -> tuple[int, int, str]:
        size = list(LEVELS).index(self.variant) if self.variant in LEVELS else len(self.variant)
        return _ORDER.index(self.name), size, self.variant

    @property
    def ceiling(self) -> int:
        return 100 if self.name == GAME else DRILLS[self.name].kind.lengths[-1]


class Point(NamedTuple):
    """`value` is the longest length passed, or a percentage of takes; None for a sitting cut short."""

    day: date
    value: int | None
    right: int
    scored: int
    void: int


class Trend(NamedTuple):
    direction: Direction
    compared: int = 0
    before: float = 0.0
    now: float = 0.0


@dataclass(frozen=True)
class Series:
    activity: Activity
    points: Sequence[Point]
    values: Sequence[int]
    trend: Trend


class Week(NamedTuple):
    monday: date
    middle: int
    pupils: int


class Subject(NamedTuple):
    profile: str
    label: str
    group: str


class Progress(NamedTuple):
    subject: Subject
    series: Sequence[Series]


def trend(values: Sequence[int], clear: float = _CLEAR_ITEMS) -> Trend:
    if len(values) < FEWEST_FOR_A_TREND:
        return Trend("early", 1, values[0], values[-1]) if values else Trend("none")
    compared = min(_MOST_COMPARED, len(values) // 2)
    before, now = fmean(values[:compared]), fmean(values[-compared:])
    # A mean of two swings more, so it has to move further.
    change = round(now - before, 6) / (clear * (1.5 if compared == 2 else 1))
    return Trend("up" if change >= 1 else "down" if change <= -1 else "level", compared, before, now)


def gather(database: Database, subjects: Sequence[Subject], since: float = 0.0) -> list[Progress]:
    sittings, tallies = Sittings(database), Tallies(database)
    tallies.catch_up()
    found = []
    for subject in subjects:
        points: dict[Activity, list[Point]] = {}
        for result in sittings.results(subject.profile, since):
            value = result.span if result.complete else None
            points.setdefault(
                Activity(result.drill, "" if result.form is None else str(result.form)), []
            ).append(Point(date.fromtimestamp(result.at), value, result.right, result.scored, result.void))
        for tally in tallies.of(subject.profile, since):
            share = round(100 * tally.finds / tally.takes)
            points.setdefault(Activity(GAME, tally.level), []).append(
                Point(date.fromtimestamp(tally.at), share, tally.finds, tally.takes, 0)
            )
        activities = sorted(points, key=lambda activity: activity.order)
        found.append(Progress(subject, [_series(activity, points[activity]) for activity in activities]))
    return found


def _series(activity: Activity, points: Sequence[Point]) -> Series:
    values = [point.value for point in points if point.value is not None]
    return Series(
        activity, points, values, trend(values, _CLEAR_PERCENT if activity.name == GAME else _CLEAR_ITEMS)
    )


def weekly(all_series: Sequence[Series]) -> list[Week]:
    """A station sees only a few pupils a week, so everyone's latest result stands until their next."""
    news: dict[date, dict[int, int]] = {}
    for pupil, series in enumerate(all_series):
        for day, value, *_ in series.points:
            if value is not None:
                news.setdefault(day - timedelta(day.weekday()), {})[pupil] = value
    latest: dict[int, int] = {}
    weeks = []
    for monday in sorted(news):
        latest |= news[monday]
        weeks.append(Week(monday, median_low(latest.values()), len(latest)))
    return weeks


def by_activity(progress: Sequence[Progress]) -> dict[Activity, list[tuple[Subject, Series]]]:
    """Pupils stay in the register's order: nobody is ranked."""
    found: dict[Activity, list[tuple[Subject, Series]]] = {}
    for subject, all_series in progress:
        for series in all_series:
            found.setdefault(series.activity, []).append((subject, series))
    return dict(sorted(found.items(), key=lambda item: item[0].order))
