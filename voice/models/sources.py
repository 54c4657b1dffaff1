"""The models that are fetched, with what each file must be."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Download:
    url: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Source:
    recogniser: str
    name: str  # of its folder in the cache
    files: tuple[Download, ...]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


VOSK = {
    "en": (
        "vosk-model-small-en-us-0.15",
        41205931,
        "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498",
    ),
    "de": (
        "vosk-model-small-de-0.15",
        46499967,
        "b7e53c90b1f0a38456f4cd62b366ecd58803cd97cd42b06438e2c131713d5e43",
    ),
    "nl": (
        "vosk-model-small-nl-0.22",
        40441176,
        "039811c3b829de64e4f123a9f684a53784005b212a346ac0b899dc7efce2ed0a",
    ),
}
_REVISION = "e37978b90ca9030d5170a5c07aadb050351a65bb"
WHISPER = (
    ("config.json", 1983, "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1"),
    ("tokenizer.json", 2480466, "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"),
    ("model.safetensors", 290403936, "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b"),
)


def _server(variable: str, usual: str) -> str:
    return (os.environ.get(variable) or usual).rstrip("/")


def vosk(language: str) -> Source | None:
    if language not in VOSK:
        return None
    name, size, sha256 = VOSK[language]
    server = _server("GATEHOUSE_VOSK_URL", "https://alphacephei.com/vosk/models")
    return Source("vosk", name, (Download(f"{server}/{name}.zip", size, sha256),))


def whisper() -> Source:
    folder = _server("HF_ENDPOINT", "https://huggingface.co") + f"/openai/whisper-base/resolve/{_REVISION}"
    files = tuple(Download(f"{folder}/{name}", size, sha256) for name, size, sha256 in WHISPER)
    return Source("whisper", "whisper-base-int8-v1", files)
