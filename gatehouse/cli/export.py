"""`gatehouse export [FILE]`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from engine import record
from gatehouse import folders
from gatehouse.cli.options import add_language
from gatehouse.cli.session import reopen
from gatehouse.failure import BadInput
from gatehouse.files import write_whole
from gatehouse.language.pack import load
from gatehouse.store.database import Database
from gatehouse.store.games import Games


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="default: standard output")
    add_language(parser)


def run(args: Namespace) -> int:
    pack = load(args.lang)
    with closing(Database(folders.home())) as database:
        game = Games(database).latest()
    if game is None:
        raise BadInput(pack.text("record-none"))
    saved = reopen(pack, game)
    match = saved.plan.match(saved.journal)
    if not match.over:
        print(pack.text("record-secret-warning"), file=sys.stderr)
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in record.write(match).items())
    text = "{" + ",\n ".join(lines) + "}\n"
    if args.file is None:
        sys.stdout.write(text)
    else:
        write_whole(args.file, text.encode())
    return 0
