"""Reads the variables of a CTranslate2 `model.bin`, one at a time."""

import struct
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

_FORMAT = 6
_TYPES = ("<f4", "i1", "<i2", "<i4", "<f2")


def quantise(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and what each row was multiplied by."""
    largest = np.abs(matrix).max(axis=1)
    scale = (127 / np.where(largest > 0, largest, 127)).astype(np.float32)
    return np.rint(matrix * scale[:, None]).astype(np.int8), scale


def _number(file: IO[bytes], code: str) -> int:
    return int(struct.unpack(f"<{code}", file.read(struct.calcsize(f"<{code}")))[0])


def _name(file: IO[bytes]) -> str:
    return file.read(_number(file, "H"))[:-1].decode()


class Weights:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._index: dict[str, tuple[int, list[int], str]] = {}
        with path.open("rb") as file:
            if _number(file, "I") != _FORMAT or _name(file) != "WhisperSpec":
                raise ValueError("model.bin is not a Whisper model in CTranslate2's format 6")
            _number(file, "I")  # the revision
            for _ in range(_number(file, "I")):
                name = _name(file)
                shape = [_number(file, "I") for _ in range(_number(file, "B"))]
                kind, size = _TYPES[_number(file, "B")], _number(file, "I")
                self._index[name] = (file.tell(), shape, kind)
                file.seek(size, 1)
            for _ in range(_number(file, "I")):
                alias = _name(file)
                self._index[alias] = self._index[_name(file)]

    def __contains__(self, name: str) -> bool:
        return name in self._index

    def __getitem__(self, name: str) -> NDArray[Any]:
        offset, shape, kind = self._index[name]
        if kind == "i1" and len(shape) == 2:
            # Mapped, so that of the table of embeddings only the rows in use take up memory.
            return np.asarray(np.memmap(self._path, kind, "r", offset, tuple(shape)))
        values = np.fromfile(self._path, kind, int(np.prod(shape)), offset=offset).reshape(shape)
        return values.astype(np.float32) if kind == "<f2" else values

    def matrix(self, scope: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """As `quantise` gives it, however it is stored."""
        values = self[f"{scope}/weight"]
        if values.dtype == np.int8:
            return values, self[f"{scope}/weight_scale"]
        if values.dtype == np.int16:
            return quantise(values / self[f"{scope}/weight_scale"])
        return quantise(values)

    def kernel(self, scope: str) -> NDArray[np.float32]:
        """A convolution's weights, in floats however they are stored."""
        values = self[f"{scope}/weight"]
        if values.dtype.kind == "i":
            values = values / self[f"{scope}/weight_scale"].reshape(-1, 1, 1)
        return values.astype(np.float32)
