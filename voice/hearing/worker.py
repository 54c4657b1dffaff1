"""The ear's process: orders come in on standard input, and news goes out. It ends when its input does."""

import os
import pickle
import signal
import sys
import threading
from functools import cache
from typing import IO

from voice.hearing import heap
from voice.hearing.listener import Listener
from voice.hearing.loading import Choice, load
from voice.models.trouble import ModelTrouble
from voice.news import Caught, ModelFailed, ModelProgress, News, SpeechBegan
from voice.phrases import Phrases


def serve(orders: IO[bytes], out: IO[bytes]) -> None:
    sending, listening = threading.Lock(), threading.Lock()

    def report(news: News) -> None:
        with sending:
            pickle.dump(news, out)
            out.flush()
        if not isinstance(news, SpeechBegan | Caught):
            heap.give_back()

    def fetch(choice: Choice) -> None:
        try:
            recogniser = load(choice, report)
            with listening:
                report(ModelProgress("ready", recogniser.name, 100))
                listener.use(recogniser)
        except ModelTrouble as trouble:
            report(ModelFailed(trouble.cause, trouble.detail))
        except Exception as fault:
            report(ModelFailed("crashed", repr(fault)))

    listener = Listener(report)
    threading.Thread(target=fetch, args=pickle.load(orders), daemon=True).start()
    known: dict[int, Phrases] = {}
    expecting = cache(Phrases.expecting)
    while True:
        order = pickle.load(orders)
        with listening:
            match order:
                case "listen", number, source, expected:
                    if source is not None:
                        known[number] = Phrases(source)
                    listener.listen_for(expecting(known[number], expected))
                case "feed", samples, at:
                    listener.feed(samples, at)
                case ("flush",):
                    listener.flush()


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's business
    out = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints must not get among the news
    try:
        serve(sys.stdin.buffer, out)
    except (EOFError, BrokenPipeError, pickle.UnpicklingError):
        os._exit(0)  # without waiting for a download


if __name__ == "__main__":
    main()
