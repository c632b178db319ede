import json

import llama_cpp
import numpy as np
import pytest

from handrail.errors import HandrailError
from handrail.models.add import add
from handrail.models.catalogue import load_catalogue
from handrail.models.convert import convert
from handrail.models.library import choose_models, installed_models
from handrail.models.pull import pull, recommended
from support.tiny_models import write_safetensors

FILE = "Small-Q8_0.gguf"


def quiet(*_):
    pass


def test_it_comes_with_the_embedder_and_is_never_a_language_model(hub, with_english, published):
    assert recommended().size == 3 * (published / "small" / FILE).stat().st_size
    assert pull(None, quiet) == []
    assert choose_models(None).helpers.english_embedder.id == "small"
    assert installed_models(load_catalogue()).keys() == {"large", "embedder"}
    with pytest.raises(HandrailError, match="not a language model"):
        choose_models("small")


def test_the_other_models_work_when_it_is_refused(hub, with_english):
    hub.statuses["small"] = 403
    [notice] = pull(None, quiet)
    assert "403" in notice and "models pull small" in notice
    assert choose_models(None).helpers.english_embedder is None
    with pytest.raises(HandrailError, match="403"):
        pull("small", quiet)


def test_a_copy_from_another_machine_is_recognised(with_english, published, models_folder):
    assert add(published / "small" / FILE, quiet).path == models_folder / FILE


def test_word_pieces_are_split_as_bert_splits_them(tmp_path):
    special = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"]
    pieces = [*special, "pay", "##day", "day", "?", "cafe"]
    sizes = dict.fromkeys(["hidden_size", "intermediate_size", "max_position_embeddings"], 32)
    counts = dict.fromkeys(["num_hidden_layers", "num_attention_heads", "type_vocab_size"], 1)
    documents = {
        "config": {"model_type": "bert", "vocab_size": len(pieces), "layer_norm_eps": 1e-9} | sizes | counts,
        "tokenizer": {
            "added_tokens": [{"id": n, "content": text, "special": True} for n, text in enumerate(special)],
            "normalizer": {"lowercase": True},
            "model": {
                "type": "WordPiece",
                "continuing_subword_prefix": "##",
                "vocab": {text: n for n, text in enumerate(pieces)},
            },
        },
        "tokenizer_config": {f"{text[1:-1].lower()}_token": text for text in special},
    }
    for name, document in documents.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(document), encoding="utf-8")
    tables = {"word": len(pieces), "position": 32, "token_type": 1}
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, 32) for name, rows in tables.items()}
    parts = ["attention.self.query", "attention.self.key", "attention.self.value", "intermediate.dense"]
    parts += [f"{block}output.{part}" for block in ("attention.", "") for part in ("dense", "LayerNorm")]
    for name in ["embeddings.LayerNorm", *(f"encoder.layer.0.{part}" for part in parts)]:
        shapes |= {f"{name}.weight": (32,) if "Norm" in name else (32, 32), f"{name}.bias": (32,)}
    weights = {name: np.ones(shape, np.float32) for name, shape in shapes.items()}
    write_safetensors(tmp_path / "model.safetensors", weights)

    convert(tmp_path, tmp_path / "bert.gguf", "Tiny", "Q8_0", quiet)

    model = llama_cpp.Llama(str(tmp_path / "bert.gguf"), vocab_only=True, verbose=False)
    split = [pieces[token] for token in model.tokenize("Payday day? Café zoo".encode())]
    assert split == ["[CLS]", "pay", "##day", "day", "?", "cafe", "[UNK]", "[SEP]"]
