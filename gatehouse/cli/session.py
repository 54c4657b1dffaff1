"""Lays the table for the commands that talk: store, words, devices and the loop."""

import _thread
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from random import Random

from engine.grid import Cell
from engine.protocol import Refusal
from gatehouse import folders
from gatehouse.cli.options import add_language, add_recogniser
from gatehouse.dialogue.conversation import Script
from gatehouse.dialogue.dialogue import Dialogue
from gatehouse.dialogue.inputs import Notice
from gatehouse.dialogue.plan import Plan
from gatehouse.dialogue.talk import Talk
from gatehouse.dialogue.welcome import Saved
from gatehouse.failure import BadInput, Failure
from gatehouse.language.pack import Pack, load
from gatehouse.store.database import Database, StoreError
from gatehouse.store.games import SavedGame
from gatehouse.table.keeper import Keeper
from gatehouse.table.loop import Table
from gatehouse.table.piped import PipedLines
from gatehouse.table.printer import Printer
from gatehouse.table.sense import Sense
from gatehouse.table.thinker import Thinker


def add_devices(parser: ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="type and read: no audio device, no model")
    parser.add_argument("--board", metavar="PORT", help="a touch board's port (default: the paired board)")
    add_language(parser)
    add_recogniser(parser)


def reopen(pack: Pack, game: SavedGame) -> Saved:
    try:
        plan = Plan.from_header(game.header)
        plan.match(game.journal)
    except (Refusal, KeyError, TypeError) as cause:
        raise Failure(pack.text("record-damaged", cause=repr(cause))) from cause
    return Saved(plan, game.journal)


def _nothing(*_: object) -> None:
    """Stands in for a device that is not in use."""


class Session:
    def __init__(self, args: Namespace) -> None:
        if args.model and not args.text and not args.model.is_dir():
            raise BadInput(f"--model needs the folder of a speech model, and {args.model} is no folder")
        self._args = args
        self._interactive = sys.stdin is not None and sys.stdin.isatty()
        self.pack = load(args.lang)
        self.store_failure: StoreError | None = None
        try:
            self._open(Database(folders.home()))
        except StoreError as failure:
            self.store_failure = failure
            self._open(Database(None))

    def _open(self, database: Database) -> None:
        self.keeper = Keeper(database)
        profiles, stays = self.keeper.profiles, self._interactive or not self._args.text
        self.talk = Talk(self.pack, profiles.settings(), profiles.all(), Random(), stays)

    def run(self, script: Callable[[Talk], Script[None]]) -> int:
        # A polite kill ends like Ctrl+C, which gives the terminal its usual mode back.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        stranded = None if self._args.text else "no-way-to-answer"
        table = Table(Dialogue(self.talk, script), self.keeper, self._senses(), stranded)
        if self.store_failure:
            table.inbox.post(Notice("store-unusable", {"cause": self.store_failure.cause}))
        try:
            table.run()
        finally:
            self.keeper.close()
        return 0

    def _senses(self) -> list[Sense]:
        """Each device's code is imported only when it is used, for a quick start."""
        args, printer = self._args, Printer()
        senses: list[Sense] = [printer, Thinker(apart=not args.text)]
        push_to_talk: Callable[[], None] = _nothing
        touched: Callable[[Cell], None] = _nothing
        if not args.text:
            from gatehouse.table.hearing import Hearing
            from gatehouse.table.speech import Speech

            speech = Speech(self.pack)
            hearing = Hearing(self.pack, speech, args.recogniser, args.model)
            senses += [speech, hearing]
            push_to_talk, touched = hearing.push_to_talk, speech.touched
        if args.board or not args.text:
            from gatehouse.table.board import Board

            senses.append(Board(self.pack, args.board, touched))
        if self._interactive:
            from gatehouse.table.keyboard import Keyboard

            return [*senses, Keyboard(printer, push_to_talk, _thread.interrupt_main)]
        return [*senses, PipedLines()]
