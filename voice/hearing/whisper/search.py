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
EXCHANGED = 0.5  # the share of Whisper's expectation that gives way to the phrases'
_MOST_SURPRISE = 12.0
_SHORT_COMMANDS = 20
_TOKENS_A_SECOND = 7
# Whisper's own chance that nobody spoke is 0.6 or more for noise, and seldom over 0.4 for a word.
_NO_SPEECH_IN_SPEECH, _NO_SPEECH_COST = 0.4, 15.0
_UNFINISHED_COST = 2.5  # people seldom break off


@dataclass(frozen=True)
class _Path:
    text: Text
    score: float
    words: Words
    spot: Spot


@dataclass(frozen=True)
class _Node:
    """A text in the tree, and the logarithms of the chances of each token after it."""

    places: tuple[int, int]
    heard: Floats
    expected: Floats


def _normalised(logits: Floats) -> Floats:
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return logits


class Search:
    def __init__(self, tree: Tree, tokens: Tokens, speller: Speller, beam: int, margin: float) -> None:
        """At most `beam` texts go on, and none that is `margin` behind the best."""
        self._tree, self._tokens, self._speller, self._beam = tree, tokens, speller, beam
        self._margin = margin
        self._nodes: dict[Text, _Node] = {}
        self._finished: dict[Words, float] = {}
        self._begun: list[Guess] = []
        self._free: Text = ()
        self._free_score = 0.0
        self._free_done = False

    def run(self, prompt: Text, seconds: float) -> Reading:
        """The tree's deaf side already holds the prompt, but for its last token."""
        place, rows = self._tree.extend(prompt, HEARING)
        deaf_place, deaf_rows = self._tree.extend(prompt[-1:], DEAF)
        logits = self._tree.foresee(
            np.concatenate([rows[[prompt.index(self._tokens.start), -1]], deaf_rows[-1:]])
        )
        no_speech = math.exp(_normalised(logits[:1])[0, self._tokens.no_speech])
        self._nodes = {(): _Node((place, deaf_place), *self._chances(logits[1:]))}
        doubt = _NO_SPEECH_COST * max(0, no_speech - _NO_SPEECH_IN_SPEECH)
        paths = [_Path((), -doubt, (), Spot(self._speller.graph.start))]
        for _ in range(round(1 + _TOKENS_A_SECOND * (seconds + 1))):
            self._step_freely()
            paths = self._prune([longer for path in paths for longer in self._continue(path)])
            if not paths and (self._free_done or not self._finished):
                break
            self._compute({path.text for path in paths} | (set() if self._free_done else {self._free}))
        return self._reading(doubt)

    def _reading(self, doubt: float) -> Reading:
        guesses = sorted((Guess(*found) for found in self._finished.items()), key=lambda guess: -guess.score)
        words = tuple(normalise(self._tokens.decode(self._free), self._speller.language).split())
        # The exchange takes from a sentence of the prompt, which is no less a phrase for being expected.
        lift = (
            max(0, self._free_score - doubt - guesses[0].score)
            if guesses and guesses[0].words == words
            else 0
        )
        return Reading(
            tuple(Guess(guess.words, guess.score + lift) for guess in guesses),
            Guess(words, self._free_score),
            self._likeliest_begun(guesses) + lift,
        )

    def _likeliest_begun(self, guesses: list[Guess]) -> float:
        """One that the best phrase merely shortens or completes is a real rival: its end is in doubt."""
        best = guesses[0].words if guesses else ()
        scores = [
            each.score - _UNFINISHED_COST * (each.words[: len(best)] != best[: len(each.words)])
            for each in self._begun
        ]
        return max(scores, default=-math.inf)

    def _chances(self, logits: Floats) -> Floats:
        logits[:, self._tokens.signs] = -np.inf
        return _normalised(logits[:, : self._tokens.end + 1])

    def _compute(self, wanted: set[Text]) -> None:
        texts = sorted(wanted)
        parents = [place for text in texts for place in self._nodes[text[:-1]].places]
        places, rows = self._tree.grow([text[-1] for text in texts for _ in range(2)], parents)
        chances = self._chances(self._tree.foresee(rows))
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

    def _continue(self, path: _Path) -> list[_Path]:
        node = self._nodes[path.text]
        after_mark = not path.text or path.text[-1] in self._tokens.marks
        longer = []
        choices = 0.0
        if not path.spot.begun:
            graph = self._speller.graph
            choices = math.log(max(1, len(graph.onward(path.spot.place)) + graph.ends(path.spot.place)))
            if path.words:
                self._end(path, node)
            if not after_mark:
                longer += [
                    _Path((*path.text, mark), path.score + float(node.heard[mark]), path.words, path.spot)
                    for mark in self._tokens.marks
                ]
        moves = self._speller.moves(path.spot)
        surprise = np.minimum(-node.expected[moves.tokens], _MOST_SURPRISE)
        # When the sound has run out Whisper may say it all again, and such a loop must gain nothing.
        surprise[np.isin(moves.tokens, path.text)] = choices
        scores = path.score + node.heard[moves.tokens] + EXCHANGED * (surprise - choices)
        if not after_mark:
            scores[moves.joined] = -np.inf
        for index in np.argsort(-scores)[: 2 * self._beam]:
            words, spot = moves.results[index]
            text = (*path.text, int(moves.tokens[index]))
            longer.append(_Path(text, float(scores[index]), path.words + words, spot))
        return longer

    def _end(self, path: _Path, node: _Node) -> None:
        score = path.score + float(node.heard[self._tokens.end])
        graph = self._speller.graph
        if graph.ends(path.spot.place):
            if len(path.words) == 1:
                # People say the one-word commands far more often than their share of the first words.
                score += EXCHANGED * math.log(max(1, len(graph.onward(graph.start)) / _SHORT_COMMANDS))
            self._finished[path.words] = float(np.logaddexp(self._finished.get(path.words, -np.inf), score))
        else:
            self._begun.append(Guess(path.words, score))

    def _prune(self, paths: list[_Path]) -> list[_Path]:
        """Paths that differ only in spelling go on as one, with their chances added."""
        merged: dict[tuple[Words, Spot, bool], _Path] = {}
        for path in sorted(paths, key=lambda path: -path.score):
            key = (path.words, path.spot, path.text[-1] in self._tokens.marks)
            if known := merged.get(key):
                path = replace(known, score=float(np.logaddexp(known.score, path.score)))
            merged[key] = path
        ranked = sorted(merged.values(), key=lambda path: -path.score)
        best = max([*self._finished.values(), *(path.score for path in ranked[:1])], default=0.0)
        floor = max(best - self._margin, self._free_score - 2 * self._margin)
        texts = list(dict.fromkeys(path.text for path in ranked))[: self._beam]
        return [path for path in ranked if path.score > floor and path.text in texts]
