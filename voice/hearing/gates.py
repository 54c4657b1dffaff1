"""Decides what a reading is worth: act on it, ask again, or ignore it. The same for every recogniser."""

import math
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import islice

import numpy as np

from voice.hearing.reading import Guess, Reading
from voice.news import Ignored, Unclear, Understood
from voice.phrases import Phrase, Phrases
from voice.wordgraph import Words

# Seconds of silence that end an utterance.
AFTER_WHOLE = 0.35
AFTER_OTHER = 0.55
AFTER_PART = 1.0

_MOST_GUESSES = 3
_MOST_ENDINGS = 8
_LONG_PHRASE = 5


@dataclass(frozen=True)
class Verdict:
    news: Understood | Unclear | Ignored
    patience: float  # how long a silence must last before this stands
    hopeless: bool = False  # no further words could make it a phrase


def judge(reading: Reading, phrases: Phrases, seconds: float) -> Verdict:
    """`seconds` is how long the speech lasted."""
    meanings = _meanings(reading, phrases)
    unfinished = reading.begun > -4
    if not meanings:
        return Verdict(Ignored(), AFTER_PART if unfinished else AFTER_OTHER, not unfinished)
    (phrase, best), *others = meanings
    lead = best.score - (others[0][1].score if others else -math.inf)
    if best.score > -1 and lead > 0.5 and not stray_words(reading.free.words, best.words):
        return Verdict(Understood(phrase, best.score < 0 or lead < 2), _patience(phrase, best.words, phrases))
    guesses = tuple(phrase for phrase, guess in meanings[:_MOST_GUESSES] if guess.score > best.score - 3)
    news = Unclear(guesses) if best.score > -3 else Ignored()
    return Verdict(news, AFTER_PART if unfinished else AFTER_OTHER)


def stray_words(heard: Words, phrase: Words) -> bool:
    """Whether words were heard that the phrase has no room for, as "don't" in "don't take alpha one"."""
    for _, start, stop, other_start, other_stop in SequenceMatcher(
        None, heard, phrase, autojunk=False
    ).get_opcodes():
        extra, instead = heard[start:stop], phrase[other_start:other_stop]
        if len(extra) > len(instead) and len("".join(extra)) - len("".join(instead)) >= (3 if instead else 1):
            return True
    return False


def _meanings(reading: Reading, phrases: Phrases) -> list[tuple[Phrase, Guess]]:
    """The guesses, likeliest first. Those that mean the same count as one."""
    found: dict[object, tuple[Phrase, Guess]] = {}
    for guess in reading.guesses[:5]:
        if phrase := phrases.match(" ".join(guess.words)):
            first, known = found.get(_meaning(phrase), (phrase, Guess(guess.words, -math.inf)))
            found[_meaning(phrase)] = first, Guess(known.words, float(np.logaddexp(known.score, guess.score)))
    return sorted(found.values(), key=lambda pair: -pair[1].score)


def _meaning(phrase: Phrase | None) -> object:
    return phrase and (phrase.intent, frozenset(phrase.slots.items()))


def _patience(phrase: Phrase, words: Words, phrases: Phrases) -> float:
    """Short, unless more words could give the phrase another meaning."""
    endings = list(islice(phrases.graph.endings(phrases.graph.walk(words)), _MOST_ENDINGS))
    if len(endings) < _MOST_ENDINGS and all(
        _meaning(phrases.match(" ".join(words + ending))) == _meaning(phrase) for ending in endings if ending
    ):
        return AFTER_WHOLE
    return AFTER_PART if len(words) >= _LONG_PHRASE else AFTER_OTHER
