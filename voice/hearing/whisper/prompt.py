"""Example sentences that show Whisper what to expect. Every token costs time in every utterance."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping

from voice.hearing.whisper.spelling import Tokens
from voice.wordgraph import WordGraph, Words

MOST_TOKENS = 90
_COST_OF_A_WORD = 1.5


def examples(graph: WordGraph, tokens: Tokens) -> list[list[int]]:
    """Words come first that are rare in everyday speech and common in the phrases."""
    uses = Counter(word for arcs in graph.arcs.values() for word in dict(arcs))
    worth = {word: _rarity(tokens.encode(f" {word}")) * math.log2(1 + count) for word, count in uses.items()}
    written: list[list[int]] = []
    for words in _covering(graph, worth):
        sentence = tokens.encode(f" {' '.join(words).capitalize()}.")
        if sum(map(len, written)) + len(sentence) > MOST_TOKENS:
            break
        written.append(sentence)
    return written


def _rarity(word: list[int]) -> float:
    """Tokens are numbered from the commonest up."""
    return min(6, sum(math.log(max(token, 400) / 300) for token in word))


def _covering(graph: WordGraph, worth: Mapping[str, float]) -> Iterator[Words]:
    """Each sentence is the one whose words, not counting those already shown, are worth most."""
    unshown = dict(worth)
    ends = {step for step in graph.arcs if graph.ends(frozenset([step]))}
    cost = _COST_OF_A_WORD
    while unshown:
        best: dict[int, tuple[float, Words]] = {}
        for step, arcs in reversed(list(graph.arcs.items())):
            options: list[tuple[float, Words]] = [(0.0, ())] if step in ends else []
            for word, then in arcs:
                gain, rest = best[then]
                options.append((gain - cost + (0 if word in rest else unshown.get(word, 0)), (word, *rest)))
            best[step] = max(options)
        _, sentence = max(best[step] for step in graph.start)
        if any([unshown.pop(word, 0) for word in sentence]):  # noqa: C419 - every word is to be popped
            yield sentence
        elif cost:
            cost = 0
        else:
            return
