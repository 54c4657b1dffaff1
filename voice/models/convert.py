"""Whisper's published weights to CTranslate2's format, in 8 bits, with numpy alone."""

import json
import math
import os
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from voice.models.weights import quantise

_TYPES = {"F32": "<f4", "F16": "<f2"}
_ROWS_AT_ONCE = 4096  # keeps the peak of memory low


class _Safetensors:
    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        length = int.from_bytes(file.read(8), "little")
        if length > os.fstat(file.fileno()).st_size:
            raise ValueError("not a safetensors file")
        self._index = json.loads(file.read(length))
        self._start = 8 + length

    def shape(self, name: str) -> list[int]:
        return list(self._index[f"model.{name}"]["shape"])

    def read(self, name: str, first: int = 0, most: int | None = None) -> NDArray[np.float32]:
        entry = self._index[f"model.{name}"]
        kind = np.dtype(_TYPES[entry["dtype"]])
        rows, *rest = entry["shape"]
        rows = min(rows - first, most or rows)
        row_bytes = math.prod(rest) * kind.itemsize
        self._file.seek(self._start + entry["data_offsets"][0] + first * row_bytes)
        return np.frombuffer(self._file.read(rows * row_bytes), kind).astype(np.float32).reshape(rows, *rest)

    def matrix(self, spec: Any, *names: str) -> None:
        parts = [
            quantise(self.read(f"{name}.weight", first, _ROWS_AT_ONCE))
            for name in names
            for first in range(0, self.shape(f"{name}.weight")[0], _ROWS_AT_ONCE)
        ]
        spec.weight, spec.weight_scale = (np.concatenate(column) for column in zip(*parts, strict=True))

    def linear(self, spec: Any, *names: str) -> None:
        self.matrix(spec, *names)
        spec.bias = np.concatenate(
            [
                np.zeros(self.shape(f"{name}.weight")[0], np.float32)
                if name.endswith("k_proj")  # Whisper's keys have no bias
                else self.read(f"{name}.bias")
                for name in names
            ]
        )

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.read(f"{name}.weight"), self.read(f"{name}.bias")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.read(f"{side}.embed_positions.weight")
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(spec.layer):
            at = f"{side}.layers.{number}"
            self.norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
            self.linear(layer.self_attention.linear[0], *(f"{at}.self_attn.{part}_proj" for part in "qkv"))
            self.linear(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
            self.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{at}.fc1")
            self.linear(layer.ffn.linear_1, f"{at}.fc2")
            if side == "decoder":
                self.norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
                for linear, parts in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                    self.linear(linear, *(f"{at}.encoder_attn.{part}_proj" for part in parts))


def convert(config_file: IO[bytes], tokenizer_file: IO[bytes], weights_file: IO[bytes], into: Path) -> None:
    from ctranslate2.specs import WhisperSpec

    config, tokenizer, weights = json.load(config_file), tokenizer_file.read(), _Safetensors(weights_file)
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for name in ("conv1", "conv2"):
        conv = getattr(spec.encoder, name)
        conv.weight, conv.bias = weights.read(f"encoder.{name}.weight"), weights.read(f"encoder.{name}.bias")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    embeddings, projection = spec.decoder.embeddings, spec.decoder.projection
    weights.matrix(embeddings, "decoder.embed_tokens")
    projection.weight, projection.weight_scale = embeddings.weight, embeddings.weight_scale
    spec.register_vocabulary(_vocabulary(tokenizer, len(embeddings.weight)))
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.validate()
    spec.optimize()
    into.mkdir()
    spec.save(str(into))
    (into / "tokenizer.json").write_bytes(tokenizer)


def _vocabulary(tokenizer: bytes, size: int) -> list[str]:
    parsed = json.loads(tokenizer)
    names = {number: token for token, number in parsed["model"]["vocab"].items()}
    names |= {token["id"]: token["content"] for token in parsed["added_tokens"]}
    # Older tokenizer files leave out the time stamps, which come last.
    return [names.get(number, f"<|{(number - len(names)) * 0.02:.2f}|>") for number in range(size)]
