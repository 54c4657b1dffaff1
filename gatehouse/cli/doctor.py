"""`gatehouse doctor`: checks each part, and says how to mend it."""

import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing

from gatehouse import folders
from gatehouse.cli.options import add_language, add_recogniser
from gatehouse.dialogue.cues import Say
from gatehouse.language.pack import Pack, load
from gatehouse.table.hearing_check import check_microphone, check_model
from gatehouse.table.speech import Speech
from gatehouse.table.speech_check import Announcer, check_loudspeaker, check_voice
from voice.speaking.synthesiser import Synthesiser


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--fetch", action="store_true", help="download the speech model if it is missing")
    parser.add_argument("--text", action="store_true", help="print the findings without speaking them")
    add_language(parser)
    add_recogniser(parser)


def _check_home(pack: Pack) -> tuple[bool, str]:
    try:
        folders.home().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folders.home(), buffering=0) as file:
            file.write(bytes(65536))
    except OSError as fault:
        return False, pack.text("doctor-home-failed", folder=str(folders.home()), cause=fault.strerror or "")
    return True, pack.text("doctor-home-well")


def run(args: Namespace) -> int:
    pack = load(args.lang)
    aloud = not args.text
    with closing(Speech(pack)) as speech:
        announcer = Announcer(speech)

        def tell(line: str) -> None:
            print(line)
            announcer.perform(Say(line, aloud=aloud))

        checks: list[Callable[[], tuple[bool, str]]] = [
            lambda: check_loudspeaker(pack, announcer),
            lambda: check_voice(pack, Synthesiser(pack.language)),
            lambda: check_microphone(pack, speech.card, tell),
            lambda: check_model(pack, args.recogniser, args.model, args.fetch, tell),
            lambda: _check_home(pack),
        ]
        tell(pack.text("doctor-start"))
        faults = 0
        for check in checks:
            well, finding = check()
            faults += not well
            tell(finding)
        tell(pack.text("doctor-verdict", faults=faults))
    return 1 if faults else 0
