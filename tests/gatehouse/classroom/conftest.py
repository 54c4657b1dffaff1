import json

import pytest

from gatehouse.cli.main import main


@pytest.fixture
def gatehouse(capsys, monkeypatch, tmp_path):
    """Gives standard output, or standard error when `fails`."""
    monkeypatch.setenv("GATEHOUSE_DEBUG", "1")
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(*words, typed="", fails=False):
        (tmp_path / "typed").write_text(typed, encoding="utf-8")
        with (tmp_path / "typed").open() as lines:
            monkeypatch.setattr("sys.stdin", lines)
            status = main([str(word) for word in words])
        out, run.errors = capsys.readouterr()
        assert status == (2 if fails else 0), run.errors
        return run.errors if fails else out

    run.names = lambda: [pupil["name"] for pupil in json.loads(run("pupils", "list", "--json"))]
    return run
