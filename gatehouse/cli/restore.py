"""`gatehouse restore FILE`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gatehouse import folders
from gatehouse.cli.classroom import agreed, refusing
from gatehouse.cli.options import add_language
from gatehouse.language.pack import load
from gatehouse.store.backups import BEFORE_RESTORE, checked, restore
from gatehouse.store.database import FILE_NAME
from gatehouse.store.pupils import Pupils


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `gatehouse backup`")
    parser.add_argument("--yes", action="store_true", help="do not ask first")
    add_language(parser)


def run(args: Namespace) -> int:
    pack, home = load(args.lang), folders.home()
    with refusing(pack, "pupils-restore-refused", file=str(args.file)), checked(args.file, home) as backup:
        count = len(Pupils(backup).all())
        if agreed(pack, args, pack.text("pupils-restore-confirm", count=count)):
            restore(backup, home)
            print(pack.text("pupils-restored", count=count, file=str(home / BEFORE_RESTORE / FILE_NAME)))
    return 0
