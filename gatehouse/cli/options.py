"""Options that several commands share."""

from argparse import ArgumentParser
from pathlib import Path

from gatehouse.language.pack import languages


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default="en", help="the language (default: en)")


def add_recogniser(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--recogniser",
        choices=("vosk", "whisper"),
        help="the speech recogniser (default: vosk, or whisper when Vosk's model cannot be had)",
    )
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="a speech model to use as it is")
