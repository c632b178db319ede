import json

import gguf
import numpy as np
import pytest
from click.testing import CliRunner

from handrail.cli.main import handrail
from handrail.errors import HandrailError
from handrail.models.add import add
from handrail.models.belief import Thresholds
from handrail.models.convert import convert
from handrail.models.gguf_header import CATALOGUE_ID_KEY
from handrail.models.library import choose_models
from handrail.models.tuning import Tuning
from support.tiny_models import write_safetensors

TUNING = Tuning("spare", "0" * 64)


def quiet(*_):
    pass


@pytest.fixture
def add_tuned(models_folder, published, tmp_path):
    add(published / "embedder" / "Embedder-Q8_0.gguf", quiet)

    def add_with(changes):
        convert(
            published / "spare", tmp_path / "spare.gguf", "Spare", "Q8_0", quiet, TUNING.metadata() | changes
        )
        return choose_models(add(tmp_path / "spare.gguf", quiet).id).language

    return add_with


def write_adapter(folder, module, up, down):
    folder.mkdir()
    (folder / "adapter_config.json").write_text(json.dumps({"r": len(down), "lora_alpha": 2 * len(down)}))
    tensors = {f"base_model.model.{module}.lora_{side}.weight": x for side, x in (("A", down), ("B", up))}
    write_safetensors(folder / "adapter_model.safetensors", {k: np.float32(x) for k, x in tensors.items()})
    return folder


def test_a_tuned_model_is_listed_with_its_base_and_never_replaces_it(add_tuned, published):
    base = add(published / "spare", quiet)
    before = base.path.read_bytes()
    tuned = add_tuned({CATALOGUE_ID_KEY: "spare"})
    assert (tuned.id, base.path.read_bytes()) == ("spare-2", before)
    assert choose_models(str(tuned.path)).language.id == "spare-2"
    (line,) = [
        x for x in CliRunner().invoke(handrail, ["models", "list"]).output.splitlines() if "spare-2" in x
    ]
    assert line.endswith("tuned from spare")


@pytest.mark.parametrize(
    "stated", [{}, {"handrail.tuning.confidence": 0.9, "handrail.tuning.forms": "0f 1e"}]
)
def test_it_counts_as_unmeasured_whatever_its_file_states(add_tuned, stated):
    assert add_tuned(stated).thresholds == Thresholds()


def test_a_change_below_the_quantization_step_survives_the_merge(published, tmp_path):
    random = np.random.default_rng(0)
    up, down = random.normal(0, 0.001, (256, 8)), random.normal(0, 0.02, (8, 256))
    adapter = write_adapter(tmp_path / "adapter", "model.layers.0.mlp.up_proj", up, down)

    def converted(name, adapter):
        convert(published / "spare", tmp_path / name, name, "Q8_0", quiet, adapter=adapter)
        (tensor,) = [x for x in gguf.GGUFReader(tmp_path / name).tensors if x.name == "blk.0.ffn_up.weight"]
        return gguf.dequantize(tensor.data, tensor.tensor_type)

    change, kept = 2 * up @ down, converted("tuned", adapter) - converted("base", None)
    assert change.std() < 0.1 * 0.2 / 127  # a tenth of the step
    assert (kept * change).sum() / (change * change).sum() == pytest.approx(1, abs=0.05)


def test_an_adapter_of_another_model_is_refused(published, tmp_path):
    adapter = write_adapter(
        tmp_path / "adapter", "model.layers.0.mlp.up_proj", np.ones((9, 2)), np.ones((2, 9))
    )
    with pytest.raises(HandrailError, match="trained on another model"):
        convert(published / "spare", tmp_path / "tuned.gguf", "Tuned", "Q8_0", quiet, adapter=adapter)
