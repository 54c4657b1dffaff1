"""The example records, through the command that users run."""

import json
from pathlib import Path

import pytest

from gatehouse.cli.main import main

EXAMPLES = Path(__file__).parent / "examples"
EXPECTED = [json.loads(line) for line in (EXAMPLES / "expected.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("expected", EXPECTED, ids=[each["file"] for each in EXPECTED])
def test_replay_finds_what_is_expected(expected, capsys, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    status = main(["replay", expected["file"], "--json"])
    found = json.loads(capsys.readouterr().out)
    if "error" in expected:
        assert (status, found["move"], found["file"]) == (2, expected["move"], expected["file"])
        assert found["error"]
    else:
        assert status == 0
        assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize(
    "expected", [each for each in EXPECTED if each.get("winners")], ids=lambda e: e["file"]
)
def test_replay_in_words_names_the_winners(expected, capsys):
    assert main(["replay", str(EXAMPLES / expected["file"])]) == 0
    verdict = " ".join(line for line in capsys.readouterr().out.splitlines() if " win" in line)
    assert all(name in verdict for name in expected["winners"])
