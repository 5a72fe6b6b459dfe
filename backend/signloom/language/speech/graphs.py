"""Whisper's encoder and decoder as OpenVINO graphs, built from the weights as OpenAI publishes them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.runtime import openvino

op = openvino.opset13
Node = Any  # an OpenVINO node
HEAD_WIDTH = 64  # in every size of Whisper
MOST_TOKENS = 224


@dataclass(frozen=True)
class Whisper:
    weights: Callable[[str], NDArray[Any]]  # by their name in model.safetensors
    width: int
    bands: int
    encoder_layers: int
    decoder_layers: int

    def encoder(self) -> openvino.Model:
        """A spectrogram (1 × bands × 3,000) to what was heard (1,500 × width)."""
        mel = x = op.parameter([1, self.bands, 3000], np.float32)
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = op.convolution(x, self._constant(f"{name}.weight"), [stride], [1], [1], [1])
            x = op.gelu(x + self._constant(f"{name}.bias", -1, 1), "erf")
        x = op.transpose(op.squeeze(x, 0), [1, 0]) + self._constant("encoder.embed_positions.weight")
        for layer in range(self.encoder_layers):
            name = f"encoder.layers.{layer}"
            x += self._attend_all(f"{name}.self_attn", self._norm(f"{name}.self_attn_layer_norm", x))
            x += self._feed_forward(name, x)
        return openvino.Model([self._norm("encoder.layer_norm", x)], [mel])

    def decoder(self) -> openvino.Model:
        """One step: a token, its place, the past and what was heard, to logits and the past's next row.

        The past has a fixed length and is masked: with a growing one, OpenVINO's bf16 attention gives NaN.
        """
        token, place = op.parameter([1], np.int64), op.parameter([1], np.int64)
        past = op.parameter([self.decoder_layers, MOST_TOKENS, self.width], np.float32)
        heard = op.parameter([1500, self.width], np.float32)
        table = self._matrix("decoder.embed_tokens.weight")
        x = op.gather(table, token, 0) + op.gather(self._constant("decoder.embed_positions.weight"), place, 0)
        is_known = op.less(op.constant(np.arange(-1, MOST_TOKENS)), place)
        mask = op.select(is_known, op.constant(0, np.float32), op.constant(-1e9, np.float32))
        present = []
        for layer in range(self.decoder_layers):
            name = f"decoder.layers.{layer}"
            now = self._norm(f"{name}.self_attn_layer_norm", x)
            present.append(now)
            so_far = op.concat([now, op.gather(past, layer, 0)], 0)
            x += self._attend_one(f"{name}.self_attn", now, so_far, mask)
            x += self._attend_one(
                f"{name}.encoder_attn", self._norm(f"{name}.encoder_attn_layer_norm", x), heard
            )
            x += self._feed_forward(name, x)
        logits = op.matmul(self._norm("decoder.layer_norm", x), table, False, True)
        return openvino.Model([logits, op.concat(present, 0)], [token, place, past, heard])

    def _attend_all(self, name: str, x: Node) -> Node:
        keys = op.matmul(x, self._matrix(f"{name}.k_proj.weight"), False, True)
        heads = [
            op.transpose(op.reshape(each, [1, 1500, -1, HEAD_WIDTH], False), [0, 2, 1, 3])
            for each in (self._linear(f"{name}.q_proj", x), keys, self._linear(f"{name}.v_proj", x))
        ]
        mixed = op.transpose(op.scaled_dot_product_attention(*heads), [0, 2, 1, 3])
        return self._linear(f"{name}.out_proj", op.reshape(mixed, [1500, self.width], False))

    def _attend_one(self, name: str, x: Node, over: Node, mask: Node = None) -> Node:
        """For one query, projecting it and the mixture is cheaper than keeping keys and values."""
        by_head = (-1, HEAD_WIDTH, self.width)
        query = op.reshape(self._linear(f"{name}.q_proj", x), [-1, 1, HEAD_WIDTH], False)
        query = op.matmul(query, self._constant(f"{name}.k_proj.weight", *by_head), False, False)
        scores = op.matmul(
            op.squeeze(query, 1) * op.constant(HEAD_WIDTH**-0.5, np.float32), over, False, True
        )
        mixture = op.unsqueeze(
            op.matmul(op.softmax(scores if mask is None else scores + mask, 1), over, False, False), 1
        )
        values = op.matmul(mixture, self._constant(f"{name}.v_proj.weight", *by_head), False, True)
        values = op.reshape(values, [1, self.width], False) + self._constant(f"{name}.v_proj.bias")
        return self._linear(f"{name}.out_proj", values)

    def _feed_forward(self, layer: str, x: Node) -> Node:
        x = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", x))
        return self._linear(f"{layer}.fc2", op.gelu(x, "erf"))

    def _linear(self, name: str, x: Node) -> Node:
        return op.matmul(x, self._matrix(f"{name}.weight"), False, True) + self._constant(f"{name}.bias")

    def _norm(self, name: str, x: Node) -> Node:
        x = op.mvn(x, op.constant([-1]), True, 1e-5, "inside_sqrt")
        return x * self._constant(f"{name}.weight") + self._constant(f"{name}.bias")

    def _constant(self, name: str, *shape: int) -> Node:
        weights = self.weights(f"model.{name}").astype(np.float32, copy=False)
        return op.constant(weights.reshape(shape or weights.shape))

    def _matrix(self, name: str) -> Node:
        """Kept in 8 bits, with a scale for each row."""
        weights = self.weights(f"model.{name}").astype(np.float32, copy=False)
        scale = np.maximum(weights.max(1, initial=1e-8), -weights.min(1))[:, None] / 127
        steps = np.rint(np.divide(weights, scale, out=weights), out=weights).astype(np.int8)
        return op.convert(op.constant(steps), np.float32) * op.constant(scale)
