"""A recording, through the path that the microphone feeds."""

from collections.abc import Iterable

from voice.hearing import RATE, Floats
from voice.hearing.listener import Listener
from voice.hearing.reading import Recogniser
from voice.news import News, Understood
from voice.phrases import Phrases


class Playback:
    """Each recording is heard afresh, so none changes the result of another."""

    def __init__(self, recogniser: Recogniser, phrases: Phrases) -> None:
        self._news: list[News] = []
        self._listener = Listener(self._news.append)
        self._listener.listen_for(phrases)
        self._listener.use(recogniser)

    def hear(self, blocks: Iterable[Floats]) -> list[News]:
        """Times in the news count from the recording's start."""
        self._listener.forget()
        self._news.clear()
        fed = 0
        for block in blocks:
            fed += len(block)
            self._listener.feed(block, fed / RATE)
        self._listener.flush()
        return list(self._news)


def foremost(news: Iterable[News]) -> Understood | None:
    """Of several phrases, the first that the game would act on without asking; failing that, the first."""
    understood = [item for item in news if isinstance(item, Understood)]
    return min(understood, key=lambda item: item.doubtful, default=None)
