"""A report as one HTML page that needs no other file and runs no script."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from html import escape
from importlib.resources import files
from typing import Final

from gatehouse.classroom.reports import sentences
from gatehouse.classroom.reports.chart import chart
from gatehouse.classroom.reports.progress import (
    GAME,
    Activity,
    Progress,
    Series,
    Subject,
    by_activity,
    weekly,
)
from gatehouse.language.pack import Pack

_MOST_OPEN_ROWS: Final = 10  # a longer table starts folded
_A_CLASS: Final = 40
_POLICY: Final = "default-src 'none'; style-src 'unsafe-inline'"


def page(pack: Pack, progress: Sequence[Progress], today: date) -> str:
    heading = escape(sentences.heading(pack, progress))
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    body = _pupil(pack, progress[0], 2) if len(progress) == 1 else _class(pack, progress)
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{pack.language}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{heading}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>\n<h1>{heading}</h1>",
            _tag("p", pack.text("report-made", day=sentences.spoken_date(pack, today))),
            *body,
            _tag("h2", pack.text("report-about")),
            _tag("p", pack.text("report-caution")),
            "</main>\n</body>\n</html>\n",
        ]
    )


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _class(pack: Pack, progress: Sequence[Progress]) -> Iterator[str]:
    yield _tag("p", sentences.about_class(pack, progress))
    for activity, results in by_activity(progress).items():
        yield _tag("h2", sentences.title(pack, activity))
        yield _tag("p", sentences.about_activity(pack, activity, results))
        yield f'<div class="series"><div>{_class_table(pack, activity, results)}</div><div>'
        yield from _class_chart(pack, activity, [series for _, series in results])
        yield "</div></div>"
    if tested := [one for one in progress if one.series]:
        yield f'<nav aria-labelledby="pupils"><h2 id="pupils">{escape(pack.text("report-pupils"))}</h2><ul>'
        yield from (
            f'<li><a href="#p{n}">{escape(one.subject.label)}</a></li>' for n, one in enumerate(tested)
        )
        yield "</ul></nav>"
    for number, one in enumerate(tested):
        yield f'<div class="pupil"><h2 id="p{number}">{escape(one.subject.label)}</h2>'
        yield from _pupil(pack, one, 3)
        yield "</div>"


def _class_chart(pack: Pack, activity: Activity, all_series: Sequence[Series]) -> Iterator[str]:
    weeks, title = weekly(all_series), sentences.title(pack, activity)
    if len(weeks) > 1:
        yield _tag("p", pack.text("report-weeks", first=weeks[0].middle, latest=weeks[-1].middle))
        yield chart(
            [week[:2] for week in weeks], activity.ceiling, pack.text("report-weeks-chart", title=title)
        )
        yield _table(pack, pack.text("report-weeks-table", title=title), ("week", "middle", "pupils"), weeks)


def _class_table(pack: Pack, activity: Activity, results: Sequence[tuple[Subject, Series]]) -> str:
    directions = {series.trend.direction for _, series in results}
    going = {direction: pack.text("report-going", direction=direction) for direction in directions}
    rows = [
        (
            subject.label,
            len(series.values),
            *([*series.values[:1], *series.values[-1:]] or ("", "")),
            going[series.trend.direction],
        )
        for subject, series in results
    ]
    unit = "game" if activity.name == GAME else "drill"
    caption = pack.text("report-class-table", title=sentences.title(pack, activity), unit=unit)
    return _table(pack, caption, ("pupil", "count", "first", "latest", "going"), rows, _A_CLASS)


def _pupil(pack: Pack, progress: Progress, depth: int) -> Iterator[str]:
    if not progress.series:
        yield _tag("p", pack.text("report-nothing"))
    yield '<div class="series">'
    cut_short = pack.text("report-cut-short")
    for series in progress.series:
        title, game = sentences.title(pack, series.activity), series.activity.name == GAME
        facts = {"name": progress.subject.label, "title": title}
        yield f"<div>{_tag(f'h{depth}', title)}{_tag('p', sentences.about_series(pack, series))}"
        if len(series.values) > 1:
            results = [(point.day, point.value) for point in series.points if point.value is not None]
            label = pack.text("report-chart", unit="game" if game else "drill", **facts)
            yield chart(results, series.activity.ceiling, label)
        columns = (
            ("date", "percent", "finds", "takes") if game else ("date", "longest", "right", "scored", "void")
        )
        rows = [
            (day, cut_short if value is None else value, right, scored, void)[: len(columns)]
            for day, value, right, scored, void in series.points
        ]
        yield _table(pack, pack.text("report-table", **facts), columns, rows) + "</div>"
    yield "</div>"


def _table(
    pack: Pack,
    caption: str,
    columns: Iterable[str],
    rows: Sequence[Sequence[object]],
    most_open: int = _MOST_OPEN_ROWS,
) -> str:
    head = "".join(f'<th scope="col">{escape(pack.text(f"report-column-{name}"))}</th>' for name in columns)
    body = "\n".join(
        f'<tr><th scope="row">{escape(str(first))}</th>{"".join(_tag("td", str(cell)) for cell in rest)}</tr>'
        for first, *rest in rows
    )
    table = f"<table>{_tag('caption', caption)}<thead><tr>{head}</tr></thead><tbody>\n{body}</tbody></table>"
    if len(rows) <= most_open:
        return table
    return f"<details>{_tag('summary', pack.text('report-unfold', rows=len(rows)))}{table}</details>"
