"""A linear layer in 8 bits. numpy has no fast whole-number product, and the voice detector's runtime has."""

from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voice.hearing import Floats
from voice.models.weights import Weights

_ONNX_TYPES = {"float32": 1, "uint8": 2}


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _message(*fields: tuple[int, int | bytes]) -> bytes:
    """Protocol buffers. The `onnx` package would add tens of megabytes to write this one node."""
    parts = []
    for number, value in fields:
        if isinstance(value, int):
            parts += [_varint(number << 3), _varint(value)]
        else:
            parts += [_varint(number << 3 | 2), _varint(len(value)), value]
    return b"".join(parts)


def _model(**constants: NDArray[Any]) -> bytes:
    """The numbers are those of the fields in onnx.proto."""
    inputs = [(1, name.encode()) for name in ("x", *constants)]
    node = _message(*inputs, (2, b"y"), (4, b"DynamicQuantizeMatMul"), (7, b"com.microsoft"))
    tensors = [
        _message(
            *((1, size) for size in array.shape),
            (2, _ONNX_TYPES[array.dtype.name]),
            (8, name.encode()),
            (9, array.tobytes()),
        )
        for name, array in constants.items()
    ]
    floats = _message((1, _message((1, _ONNX_TYPES["float32"]))))
    x, y = (_message((1, name), (2, floats)) for name in (b"x", b"y"))
    graph = _message((1, node), (2, b"dense"), *((5, tensor) for tensor in tensors), (11, x), (12, y))
    return _message((1, 8), (8, _message((2, 17))), (8, _message((1, b"com.microsoft"), (2, 1))), (7, graph))


class Dense:
    def __init__(self, weights: Weights, scope: str) -> None:
        matrix, scale = weights.matrix(scope)
        self._bias = weights[bias] if (bias := f"{scope}/bias") in weights else None
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        # Unsigned, because the signed product overflows on processors with AVX2 and no VNNI.
        model = _model(w=(matrix.view(np.uint8) ^ 128).T, scale=1 / scale, zero=np.array(128, np.uint8))
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._session._model_bytes = None  # a second copy of the weights, kept only for changing provider

    def __call__(self, rows: Floats) -> Floats:
        # The runtime rounds all rows to one scale, so each is first brought to the same size.
        size = np.abs(rows).max(axis=1, keepdims=True) + 1e-9
        product: Floats = self._session.run(None, {"x": rows / size})[0]
        product *= size
        if self._bias is not None:
            product += self._bias
        return product
