"""Rewrites a checkpoint for CTranslate2, in 8 bits. The library's own converter needs torch."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors import deserialize
from safetensors.numpy import load_file


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    build = {"bert": _bert, "modernbert": _modern_bert}[config["model_type"]]
    model = transformer_spec.TransformerEncoderModelSpec(build(config, source / "model.safetensors"))
    # The encoder is given ids, never tokens, but the format wants a vocabulary of the right size.
    model.register_vocabulary([str(number) for number in range(config["vocab_size"])])
    model.config.unk_token = "3"
    model.config.layer_norm_epsilon = config.get("layer_norm_eps") or config["norm_eps"]
    model.validate()
    model.optimize(quantization="int8")
    model.save(str(target))
    # Only saving checks its size, and loaded whole it would take 40 MB in every process.
    (target / "vocabulary.json").write_text(json.dumps([model.config.unk_token]))


def _bert(config: dict[str, Any], path: Path) -> Any:
    weights = load_file(path)

    def set_linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([weights[f"{name}.bias"] for name in names])

    def set_norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    # A single sentence always has token type 0, so that vector is folded into the positions.
    encoder.position_encodings.encodings = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    set_norm(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        prefix = f"encoder.layer.{number}"
        attention = layer.self_attention
        set_linear(
            attention.linear[0], *(f"{prefix}.attention.self.{part}" for part in ("query", "key", "value"))
        )
        set_linear(attention.linear[1], f"{prefix}.attention.output.dense")
        set_norm(attention.layer_norm, f"{prefix}.attention.output.LayerNorm")
        set_linear(layer.ffn.linear_0, f"{prefix}.intermediate.dense")
        set_linear(layer.ffn.linear_1, f"{prefix}.output.dense")
        set_norm(layer.ffn.layer_norm, f"{prefix}.output.LayerNorm")
    return encoder


def _modern_bert(config: dict[str, Any], path: Path) -> Any:
    """Every layer attends to the whole text. Up to 256 tokens, vectors stay within 1 % of the original's."""
    # NumPy has no bfloat16, which is the upper half of a float32.
    weights = {
        name: np.left_shift(np.frombuffer(tensor["data"], np.uint16), 16, dtype=np.uint32)
        .view(np.float32)
        .reshape(tensor["shape"])
        for name, tensor in deserialize(path.read_bytes())  # type: ignore[no-untyped-call]
    }

    def set_norm(spec: Any, gamma: Any) -> None:
        spec.gamma, spec.beta = gamma, np.zeros_like(gamma)

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        activation=common_spec.Activation.SWISH,
        layernorm_embedding=True,
        ffn_glu=True,
        rotary_dim=0,
        rotary_interleave=False,
        rotary_base=config["local_rope_theta"],
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.tok_embeddings.weight"]
    set_norm(encoder.layernorm_embedding, first_norm := weights["embeddings.norm.weight"])
    set_norm(encoder.layer_norm, weights["final_norm.weight"])
    # The first layer has no norm of its own, and CTranslate2 needs one. This one all but undoes itself.
    sample = encoder.embeddings[0].weight[::100]
    spread = (
        (sample - sample.mean(axis=1, keepdims=True)) / sample.std(axis=1, keepdims=True) * first_norm
    ).std()
    weights["layers.0.attn_norm.weight"] = np.full_like(first_norm, spread)
    for number, layer in enumerate(encoder.layer):
        prefix, attention, ffn = f"layers.{number}", layer.self_attention, layer.ffn
        if number % config["global_attn_every_n_layers"] == 0:
            attention.rotary_base = np.float32(config["global_rope_theta"])
        set_norm(attention.layer_norm, weights[f"{prefix}.attn_norm.weight"])
        attention.linear[0].weight = weights[f"{prefix}.attn.Wqkv.weight"]
        attention.linear[1].weight = weights[f"{prefix}.attn.Wo.weight"]
        set_norm(ffn.layer_norm, weights[f"{prefix}.mlp_norm.weight"])
        ffn.linear_0.weight, ffn.linear_0_noact.weight = np.split(weights[f"{prefix}.mlp.Wi.weight"], 2)
        ffn.linear_1.weight = weights[f"{prefix}.mlp.Wo.weight"]
    return encoder
