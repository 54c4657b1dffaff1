"""Every phrase that the game or the docs tell a player to say is understood."""

import re
from pathlib import Path

from gatehouse.language import pack as packs
from gatehouse.language.pack import load

ROOT = Path(__file__).parents[3]
ENGLISH = Path(packs.__file__).parent / "en"
# Ends an offered phrase and begins its explanation, as in "say scan to hear where gems lie".
EXPLANATION = re.compile(r" (to|for|if|when|whenever|and|in|at|then|now)\b.*")
# Describes what to say or do, and is not itself a phrase.
DESCRIPTION = re.compile(r"(a|the|its|your|then|I will|type|try|like|knock|take your|what to)\b|--")


def understood(phrase):
    pack = load("en")
    return pack.match(phrase, pack.intents(*(path.stem for path in ENGLISH.glob("*.yaml")))) is not None


def offered_by_messages():
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(ENGLISH.glob("*.ftl")))
    for offer in re.findall(r"(?:\{ [Ss]ay \}|\bSay\b(?! [=}])):? ([^.?{}\n]+)[.?]", text):
        yield from filter(None, (phrase.strip() for phrase in re.split(r",(?: or| and)?| or |:", offer)))


def offered_by(page):
    """Quoted in a table's first column, or after "say"."""
    text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    first_cells = re.findall(r"^\| (\"[^|]*) \|", text, flags=re.MULTILINE)
    after_say = re.findall(r"\b[Ss]ay\s(\"[^\"]*\")", text)
    return [
        " ".join(phrase.split())
        for each in first_cells + after_say
        for phrase in re.findall(r'"([^"]*)"', each)
    ]


def test_every_phrase_in_a_prompt_or_help_is_understood():
    phrases = {phrase for phrase in offered_by_messages() if not DESCRIPTION.match(phrase)}
    assert len(phrases) > 50
    assert [
        each for each in phrases if not understood(each) and not understood(EXPLANATION.sub("", each))
    ] == []


def test_every_phrase_in_the_docs_is_understood():
    phrases = {
        (page.name, each)
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for each in offered_by(page)
    }
    assert len(phrases) > 60
    assert [(page, phrase) for page, phrase in phrases if not understood(phrase)] == []
