"""A beam search through the phrases, with a free transcription beside it for comparison.

Whisper expects everyday English, and would rather hear "take box truck" than "take foxtrot". So part of what
it expects without listening is taken out of each word's score, and what the phrases expect is put in.
"""

import math
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from voice.hearing import Floats
from voice.hearing.reading import Guess, Reading
from voice.hearing.whisper.decoder import DEAF, HEARING, Tree
from voice.hearing.whisper.spelling import Speller, Spot, Tokens
from voice.phrases import normalise
from voice.wordgraph import Words

Text: TypeAlias = tuple[int, ...]
BEAM = 4
EXCHANGED = 0.5  # the share of Whisper's expectation that gives way to the phrases'
_MOST_SURPRISE = 12.0
BEHIND_BEST = 5.0  # a path this far behind the best phrase is dropped
BEHIND_FREE = 10.0  # and so is one this far behind the free transcription


@dataclass(frozen=True)
class _Path:
    text: Text
    score: float
    words: Words
    spot: Spot
    detail: tuple = ()


@dataclass(frozen=True)
class _Node:
    """A text in the tree, and the logarithms of the chances of each token after it."""

    places: tuple[int, int]
    heard: Floats
    expected: Floats


class Search:
    def __init__(self, tree: Tree, tokens: Tokens, speller: Speller) -> None:
        self._tree, self._tokens, self._speller = tree, tokens, speller
        self._nodes: dict[Text, _Node] = {}
        self._finished: dict[Words, Guess] = {}
        self._begun = -math.inf
        self._free: Text = ()
        self._free_score = 0.0
        self._free_done = False

    def run(self, prompt: list[int], most_tokens: int) -> Reading:
        """The tree's deaf side already holds the prompt, but for its last token."""
        (place, row), (deaf_place, deaf_row) = (
            self._tree.extend(prompt, HEARING),
            self._tree.extend(prompt[-1:], DEAF),
        )
        self._nodes = {(): _Node((place, deaf_place), *self._chances(np.concatenate([row, deaf_row])))}
        paths = [_Path((), 0.0, (), Spot(self._speller.graph.start))]
        for _ in range(most_tokens):
            self._step_freely()
            paths = self._prune([longer for path in paths for longer in self._continue(path)])
            if not paths and (self._free_done or not self._finished):
                break
            self._compute({path.text for path in paths} | (set() if self._free_done else {self._free}))
        guesses = sorted(self._finished.values(), key=lambda guess: -guess.score)
        free = normalise(self._tokens.decode(self._free), self._speller.language)
        return Reading(tuple(guesses), Guess(tuple(free.split()), self._free_score), self._begun)

    def _chances(self, rows: Floats) -> Floats:
        logits = self._tree.foresee(rows)[:, : self._tokens.end + 1]
        logits[:, self._tokens.signs] = -np.inf
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return logits

    def _compute(self, wanted: set[Text]) -> None:
        texts = sorted(wanted)
        parents = [place for text in texts for place in self._nodes[text[:-1]].places]
        places, rows = self._tree.grow([text[-1] for text in texts for _ in range(2)], parents)
        chances = self._chances(rows)
        self._nodes = {
            text: _Node((places[2 * at], places[2 * at + 1]), chances[2 * at], chances[2 * at + 1])
            for at, text in enumerate(texts)
        }

    def _step_freely(self) -> None:
        if self._free_done:
            return
        heard = self._nodes[self._free].heard
        token = int(heard.argmax())
        self._free_score += float(heard[token])
        self._free_done = token == self._tokens.end
        self._free += () if self._free_done else (token,)
        # With a window shorter than it was trained on, Whisper may say it all again instead of ending.
        half = len(self._free) // 2
        if half > 1 and self._free[:half] * 2 == self._free:
            self._free, self._free_done = self._free[:half], True

    def _continue(self, path: _Path) -> list[_Path]:
        node = self._nodes[path.text]
        after_mark = not path.text or path.text[-1] in self._tokens.marks
        longer = []
        choices = 0.0
        if not path.spot.begun:
            graph = self._speller.graph
            choices = math.log(max(1, len(graph.onward(path.spot.place)) + graph.ends(path.spot.place)))
            if path.words:
                self._end(path, node, after_mark)
            if not after_mark:
                longer += [
                    replace(
                        path,
                        text=(*path.text, mark),
                        score=path.score + float(node.heard[mark]),
                        detail=(*path.detail, ("m", float(node.heard[mark]), 0, 0, float(node.heard.max()))),
                    )
                    for mark in self._tokens.marks
                ]
        moves = self._speller.moves(path.spot)
        surprise = np.minimum(-node.expected[moves.tokens], _MOST_SURPRISE)
        scores = path.score + node.heard[moves.tokens] + EXCHANGED * (surprise - choices)
        if not after_mark:
            scores[moves.joined] = -np.inf
        top = float(node.heard.max())
        for index in np.argsort(-scores)[: 2 * BEAM]:
            words, spot = moves.results[index]
            text = (*path.text, int(moves.tokens[index]))
            longer.append(
                _Path(
                    text,
                    float(scores[index]),
                    path.words + words,
                    spot,
                    (
                        *path.detail,
                        (
                            "w" if words else "p",
                            float(node.heard[text[-1]]),
                            float(surprise[index]),
                            choices,
                            top,
                        ),
                    ),
                )
            )
        return longer

    def _end(self, path: _Path, node: _Node, after_mark: bool) -> None:
        ending = node.heard[self._tokens.end]
        if after_mark:
            ending = np.logaddexp(ending, node.heard[path.text[0]])
        score = path.score + float(ending)
        if not self._speller.graph.ends(path.spot.place):
            self._begun = max(self._begun, score)
            return
        guess = Guess(path.words, score, (*path.detail, ("e", float(ending), 0, 0, float(node.heard.max()))))
        if known := self._finished.get(path.words):
            guess = replace(
                max(guess, known, key=lambda each: each.score), score=float(np.logaddexp(known.score, score))
            )
        self._finished[path.words] = guess

    def _prune(self, paths: list[_Path]) -> list[_Path]:
        """Paths that differ only in spelling go on as one, with their chances added."""
        merged: dict[tuple[Words, Spot, bool], _Path] = {}
        for path in sorted(paths, key=lambda path: -path.score):
            key = (path.words, path.spot, path.text[-1] in self._tokens.marks)
            if known := merged.get(key):
                path = replace(known, score=float(np.logaddexp(known.score, path.score)))
            merged[key] = path
        ranked = sorted(merged.values(), key=lambda path: -path.score)
        best = max((each.score for each in (*self._finished.values(), *ranked[:1])), default=0.0)
        floor = max(best - BEHIND_BEST, self._free_score - BEHIND_FREE)
        texts = list(dict.fromkeys(path.text for path in ranked))[:BEAM]
        return [path for path in ranked if path.score > floor and path.text in texts]
