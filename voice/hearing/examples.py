"""Sentences that stand for all the phrases, to show a recogniser what to expect."""

from collections.abc import Callable, Hashable, Iterator

from voice.wordgraph import WordGraph, Words

_LENGTH_COST = 0.05


def covering(
    graph: WordGraph, worth: Callable[[str], float], allowed: Callable[[str], bool] = bool
) -> Iterator[Words]:
    """Sentences that between them hold every word, those with the most worth not yet shown first."""
    unshown = {word: worth(word) for word in graph.vocabulary}
    ends = {step for step in graph.arcs if graph.ends(frozenset([step]))}
    while True:
        best: dict[int, tuple[float, Words]] = {}
        for step, arcs in reversed(list(graph.arcs.items())):
            options = [(0.0, ())] if step in ends else []
            for word, then in arcs:
                gain, rest = best[then]
                options.append(
                    (gain - _LENGTH_COST + (0 if word in rest else unshown.get(word, 0)), (word, *rest))
                )
            best[step] = max(options)
        _, sentence = max((best[step] for step in graph.start), default=(0.0, ()))
        if not any(word in unshown for word in sentence):
            return
        for word in sentence:
            unshown.pop(word, None)
        yield sentence
