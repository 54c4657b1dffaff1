"""A beam search through the phrases, with a free transcription beside it for comparison."""

from dataclasses import dataclass, replace

import numpy as np

from voice.hearing import Floats
from voice.hearing.reading import Guess, Reading
from voice.hearing.whisper.decoder import Tree
from voice.hearing.whisper.spelling import Speller, Spot, Tokens
from voice.phrases import normalise
from voice.wordgraph import Words

BEAM = 5
BEHIND_BEST = 7.0  # a path this far behind the best phrase is dropped
BEHIND_FREE = 14.0  # and so is one this far behind the free transcription


@dataclass(frozen=True)
class _Path:
    tokens: tuple[int, ...]
    score: float
    words: Words
    spot: Spot


class Search:
    def __init__(self, tree: Tree, tokens: Tokens, speller: Speller, opening: list[int]) -> None:
        self._tree, self._tokens, self._speller = tree, tokens, speller
        self._finished: dict[Words, float] = {}
        node, row = tree.extend(opening)
        self._nodes: dict[tuple[int, ...], int] = {(): node}
        self._next: dict[tuple[int, ...], Floats] = {(): self._chances(row)[0]}
        self._free: tuple[int, ...] = ()
        self._free_score = 0.0
        self._free_done = False
        self._begun = -np.inf

    def run(self, most_tokens: int) -> Reading:
        paths = [_Path((), 0.0, (), Spot(self._speller.graph.start))]
        for _ in range(most_tokens):
            self._step_freely()
            paths = self._prune([longer for path in paths for longer in self._continue(path)])
            if not paths and (self._free_done or self._hopeless()):
                break
            self._compute({path.tokens for path in paths} | (set() if self._free_done else {self._free}))
        guesses = sorted((Guess(*found) for found in self._finished.items()), key=lambda guess: -guess.score)
        free = normalise(self._tokens.decode(self._free), self._speller.language)
        return Reading(tuple(guesses), Guess(tuple(free.split()), self._free_score), self._begun)

    def _hopeless(self) -> bool:
        return not self._finished and len(self._free) >= 8

    def _chances(self, rows: Floats) -> Floats:
        logits = self._tree.foresee(rows)[:, : self._tokens.end + 1]
        logits[:, self._tokens.signs] = -np.inf
        logits -= logits.max(axis=1, keepdims=True)
        return np.asarray(logits - np.log(np.exp(np.maximum(logits, -50)).sum(axis=1, keepdims=True)))

    def _compute(self, wanted: set[tuple[int, ...]]) -> None:
        texts = sorted(wanted)
        nodes, rows = self._tree.grow(
            [text[-1] for text in texts], [self._nodes[text[:-1]] for text in texts]
        )
        self._nodes = dict(zip(texts, nodes, strict=True))
        self._next = dict(zip(texts, self._chances(rows), strict=True))

    def _step_freely(self) -> None:
        if not self._free_done:
            chances = self._next[self._free]
            token = int(chances.argmax())
            self._free_score += float(chances[token])
            self._free_done = token == self._tokens.end
            self._free += () if self._free_done else (token,)

    def _continue(self, path: _Path) -> list[_Path]:
        chances = self._next[path.tokens]
        last = path.tokens[-1] if path.tokens else None
        longer = []
        if path.words and not path.spot.begun:
            score = path.score + float(chances[self._tokens.end])
            if not self._speller.graph.ends(path.spot.place):
                self._begun = max(self._begun, score)
            else:
                self._finished[path.words] = float(
                    np.logaddexp(self._finished.get(path.words, -np.inf), score)
                )
            if last not in self._tokens.marks:
                longer += [
                    replace(path, tokens=(*path.tokens, mark), score=path.score + float(chances[mark]))
                    for mark in self._tokens.marks
                ]
        moves = self._speller.moves(path.spot)
        scores = path.score + chances[moves.tokens]
        if last is not None and last not in self._tokens.marks:
            scores[moves.joined] = -np.inf
        for index in np.argsort(-scores)[: 2 * BEAM]:
            words, spot = moves.results[index]
            tokens = (*path.tokens, int(moves.tokens[index]))
            longer.append(_Path(tokens, float(scores[index]), path.words + words, spot))
        return longer

    def _prune(self, paths: list[_Path]) -> list[_Path]:
        """Paths that differ only in spelling go on as one, with their chances added."""
        merged: dict[tuple[Words, Spot, bool], _Path] = {}
        for path in sorted(paths, key=lambda path: -path.score):
            key = (path.words, path.spot, path.tokens[-1] in self._tokens.marks)
            if known := merged.get(key):
                path = replace(known, score=float(np.logaddexp(known.score, path.score)))
            merged[key] = path
        ranked = sorted(merged.values(), key=lambda path: -path.score)
        best = max([*self._finished.values(), *(path.score for path in ranked[:1])], default=0.0)
        floor = max(best - BEHIND_BEST, self._free_score - BEHIND_FREE)
        texts = list(dict.fromkeys(path.tokens for path in ranked))[:BEAM]
        return [path for path in ranked if path.score > floor and path.tokens in texts]
