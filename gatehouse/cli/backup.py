"""`gatehouse backup [FILE]`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

from gatehouse import folders
from gatehouse.cli.options import add_language
from gatehouse.failure import BadInput
from gatehouse.files import write_whole
from gatehouse.language.pack import load
from gatehouse.store.backups import snapshot
from gatehouse.store.database import FILE_NAME, Database
from gatehouse.store.pupils import Pupils


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, default=Path(), metavar="FILE", help="or a folder (default: this one)"
    )
    add_language(parser)


def run(args: Namespace) -> int:
    pack, path, home = load(args.lang), args.file, folders.home()
    if path.is_dir():
        path /= f"gatehouse-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if path.resolve().parent == home.resolve() and path.resolve().name.startswith(FILE_NAME):
        raise BadInput(pack.text("pupils-backup-elsewhere"))
    with closing(Database(home)) as database:
        write_whole(path, snapshot(database))
        print(pack.text("pupils-backed-up", file=str(path), count=len(Pupils(database).all())))
    return 0
