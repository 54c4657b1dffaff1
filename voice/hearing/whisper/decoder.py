"""Whisper's text decoder, over a tree of tokens.

CTranslate2 has no way to choose among tokens at each step, which is what holding a search to phrases needs.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from voice.hearing import Floats
from voice.hearing.whisper.dense import Dense
from voice.models.weights import Weights

Memory: TypeAlias = list[Floats]  # for each layer: keys and values, by head, place and feature
HEARING, DEAF = -1, -2  # the two roots of a tree
_HEAD_WIDTH = 64  # in every size of Whisper
_UNSEEN = -1e9


class _Norm:
    def __init__(self, weights: Weights, scope: str) -> None:
        self._gain, self._shift = weights[f"{scope}/layer_norm/gamma"], weights[f"{scope}/layer_norm/beta"]

    def __call__(self, rows: Floats) -> Floats:
        width = rows.shape[1]
        centred = rows - rows.sum(axis=1, keepdims=True) / width
        spread = np.sqrt((centred * centred).sum(axis=1, keepdims=True) / width + 1e-5)
        return np.asarray(centred / spread * self._gain + self._shift)


def _by_head(rows: Floats, parts: int) -> Floats:
    return rows.reshape(len(rows), parts, -1, _HEAD_WIDTH).transpose(1, 2, 0, 3)


def _attend(queries: Floats, memory: Floats, bias: Floats) -> Floats:
    scores = (queries * _HEAD_WIDTH**-0.5) @ memory[0].transpose(0, 2, 1) + bias
    # The floor keeps clear of denormal numbers, which are very slow.
    shares = np.exp(np.maximum(scores - scores.max(axis=2, keepdims=True), -50))
    mixed = shares @ memory[1] / shares.sum(axis=2, keepdims=True)
    return np.asarray(mixed.transpose(1, 0, 2).reshape(queries.shape[1], -1))


def _gelu(x: Floats) -> Floats:
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.03567741 * x * x))))


class _Layer:
    def __init__(self, weights: Weights, scope: str) -> None:
        parts = ("self_attention", "attention", "ffn")
        self._norms = [_Norm(weights, f"{scope}/{part}") for part in parts]
        self._own, self._own_out = (Dense(weights, f"{scope}/self_attention/linear_{n}") for n in range(2))
        self._ask, self.sound, self._sound_out = (
            Dense(weights, f"{scope}/attention/linear_{n}") for n in range(3)
        )
        self._widen, self._narrow = (Dense(weights, f"{scope}/ffn/linear_{n}") for n in range(2))

    def __call__(self, rows: Floats, text: Floats, seen: Floats, sound: Floats, bias: Floats) -> Floats:
        """The last places of `text` are filled in for these rows."""
        own = _by_head(self._own(self._norms[0](rows)), 3)
        text[:, :, -len(rows) :] = own[1:]
        rows = rows + self._own_out(_attend(own[0], text, seen))
        queries = _by_head(self._ask(self._norms[1](rows)), 1)[0]
        rows = rows + self._sound_out(_attend(queries, sound, bias))
        return rows + self._narrow(_gelu(self._widen(self._norms[2](rows))))


class Decoder:
    def __init__(self, weights: Weights) -> None:
        self.projection = Dense(weights, "decoder/projection")
        self.layers: list[_Layer] = []
        while f"decoder/layer_{len(self.layers)}/ffn/linear_0/weight" in weights:
            self.layers.append(_Layer(weights, f"decoder/layer_{len(self.layers)}"))
        self.norm = _Norm(weights, "decoder")
        self._embeddings, self._scale = weights.matrix("decoder/embeddings")
        self._positions = weights["decoder/position_encodings/encodings"]

    def embed(self, tokens: Sequence[int], positions: Sequence[int]) -> Floats:
        chosen = list(tokens)
        return np.asarray(
            self._embeddings[chosen] / self._scale[chosen, None] + self._positions[list(positions)]
        )

    def remember(self, encoded: Floats) -> Memory:
        """What the layers need of the encoder's output."""
        return [_by_head(layer.sound(encoded), 2) for layer in self.layers]


class Tree:
    """Texts that share beginnings. Each node is a token, computed once.

    Those under HEARING attend to the sound. Those under DEAF attend to silence, and so show what Whisper
    expects before it has listened. One tree holds both because a step costs little more for more rows.
    """

    def __init__(
        self, decoder: Decoder, sound: Memory, silence: Memory, deaf_text: Memory | None = None
    ) -> None:
        self._decoder = decoder
        self._sound = [
            np.ascontiguousarray(np.concatenate(both, axis=2)) for both in zip(sound, silence, strict=True)
        ]
        heard = np.arange(self._sound[0].shape[2]) < sound[0].shape[2]
        self._attention = {HEARING: np.where(heard, 0, _UNSEEN), DEAF: np.where(heard, _UNSEEN, 0)}
        self._text = deaf_text or [layer[:, :, :0] for layer in sound]
        self._size = self._text[0].shape[2]
        self._paths: dict[int, list[int]] = {HEARING: [HEARING], DEAF: [DEAF, *range(self._size)]}

    @property
    def text(self) -> Memory:
        return [layer[:, :, : self._size] for layer in self._text]

    def extend(self, tokens: Sequence[int], parent: int) -> tuple[int, Floats]:
        """Lay tokens end to end: the last one's node, and all their rows for `foresee`."""
        nodes, rows = self.grow(tokens, [parent, *range(self._size, self._size + len(tokens) - 1)])
        return nodes[-1], rows

    def grow(self, tokens: Sequence[int], parents: Sequence[int]) -> tuple[range, Floats]:
        nodes = range(self._size, self._size + len(tokens))
        self._size = nodes.stop
        if (short := self._size - self._text[0].shape[2]) > 0:
            self._text = [np.pad(layer, ((0, 0), (0, 0), (0, short + 64), (0, 0))) for layer in self._text]
        seen = np.full((len(tokens), self._size), _UNSEEN, np.float32)
        for row, node, parent in zip(seen, nodes, parents, strict=True):
            self._paths[node] = [*self._paths[parent], node]
            row[self._paths[node][1:]] = 0
        bias = np.array([self._attention[self._paths[node][0]] for node in nodes], np.float32)
        rows = self._decoder.embed(tokens, [len(self._paths[node]) - 2 for node in nodes])
        for layer, text, sound in zip(self._decoder.layers, self.text, self._sound, strict=True):
            rows = layer(rows, text, seen, sound, bias)
        return nodes, rows

    def foresee(self, rows: Floats) -> Floats:
        """Logits of the token after each row."""
        return self._decoder.projection(self._decoder.norm(rows))
