"""The GPU, through Handrail's own executor.

    python benchmarks/gpu.py check    offload, the same values as on the CPU, no driver, a failed allocation
    python benchmarks/gpu.py speed    tokens per second on the GPU and the CPU, at Qwen3-4B's shape

`check` needs smollm2-135m; its last three checks need the Vulkan backend. `speed` writes 2.5 GB of random
weights into a temporary folder; `--tiny` tries it at a toy shape. LLAMA_CPP_LIB_PATH selects another build,
and GGML_VK_VISIBLE_DEVICES=0 admits a software driver.
"""

import argparse
import functools
import os
import sys
import tempfile
import threading
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from unittest import mock

import gguf
import numpy as np

from handrail.executor.interface import Blank, Filled, Prompt
from handrail.executor.local import LocalExecutor
from handrail.executor.usage import usage_of
from handrail.models.library import choose_models

PROMPT = Prompt("Read the expense claim.", (), "A taxi on Friday cost 42 euros.")
BLANKS = [
    Blank("kind", ("taxi", "hotel", "meal"), nullable=False),
    Blank("amount", ("42", "7"), nullable=False),
]
Q4, Q6 = gguf.GGMLQuantizationType.Q4_K, gguf.GGMLQuantizationType.Q6_K


@dataclass(frozen=True)
class Shape:
    blocks: int
    width: int
    inner: int
    heads: int
    shared_heads: int
    vocabulary: int
    head_size: int = 128


QWEN3_4B, TINY = Shape(36, 2560, 9728, 32, 8, 151936), Shape(2, 256, 512, 2, 1, 512)


def open_executor(cache: Path, *, gpu: bool, file: Path | None = None) -> closing[LocalExecutor]:
    models = choose_models(str(file or "smollm2-135m"))
    notify = functools.partial(print, "       notice:")
    return closing(
        LocalExecutor(
            models.language,
            models.embedder,
            cache / "states",
            threading.Event(),
            notify,
            gpu=gpu,
            cache=cache,
        )
    )


def extract(cache: Path, *, gpu: bool = True, **environment: str) -> tuple[LocalExecutor, dict[str, Filled]]:
    with mock.patch.dict(os.environ, environment), open_executor(cache, gpu=gpu) as executor:
        filled: dict[str, Filled] = {}
        for blank in BLANKS:
            written = [(name, each.value) for name, each in filled.items()]
            filled[blank.name] = executor.add_entry(PROMPT, written, [blank], may_end=False).filled
    for failure in executor.loader.failures:
        print("       failed:", failure)
    return executor, filled


def check(folder: Path) -> bool:
    _, expected = extract(folder / "cpu", gpu=False)
    verdicts = []

    def judge(title: str, executor: LocalExecutor, filled: dict[str, Filled], holds: object) -> None:
        verdicts.append(bool(holds) and all(filled[name].value == expected[name].value for name in expected))
        values = ", ".join(
            f"{name} = {each.value} ({each.probability:.3f}; CPU {expected[name].probability:.3f})"
            for name, each in filled.items()
        )
        print(
            f"{'ok' if verdicts[-1] else 'FAILED':<6} {title}: {executor.loader.device}; {values}", flush=True
        )

    executor, filled = extract(folder / "gpu")
    whole = executor.loader.placement
    judge("every layer", executor, filled, whole and whole.layers == whole.of)
    if whole and whole.device.backend == "Vulkan":
        nothing = str(folder / "no-driver.json")
        executor, filled = extract(folder / "bare", VK_ICD_FILENAMES=nothing, VK_DRIVER_FILES=nothing)
        judge("no driver", executor, filled, not (executor.loader.placement or executor.loader.failures))

        too_few = str(choose_models("smollm2-135m").language.path.stat().st_size * 4 // 5)
        executor, filled = extract(folder / "gpu", GGML_VK_FORCE_MAX_BUFFER_SIZE=too_few)
        fewer = executor.loader.placement
        reused = executor.usage.tokens_reused  # from the state that was saved with every layer offloaded
        judge("failed allocation", executor, filled, fewer and fewer.layers < whole.layers and reused)

        executor, filled = extract(folder / "gpu", GGML_VK_FORCE_MAX_BUFFER_SIZE=too_few)
        same = str(executor.loader.placement) == str(fewer)
        judge("second start", executor, filled, same and not executor.loader.failures)
    return all(verdicts)


def speed(folder: Path, shape: Shape, prompt_tokens: int, written_tokens: int) -> bool:
    file = write_random_qwen3(folder / "random.gguf", shape)
    print(f"{file.stat().st_size:,} bytes of random weights")
    offloaded = False
    for gpu in (False, True):
        with open_executor(folder, gpu=gpu, file=file) as executor:
            long = replace(PROMPT, message="x" * prompt_tokens)  # a token for each letter
            executor.write(long, 2)  # compiles the shaders, and saves the prefix
            before = usage_of(executor)
            executor.write(long, 1)
            read, before = executor.usage.since(before), usage_of(executor)
            executor.write(replace(PROMPT, message=""), written_tokens)
            written = executor.usage.since(before)
            print(
                f"{executor.device}: reads {read.tokens_read / read.decode_seconds:.1f} tokens/s, "
                f"writes {written.tokens_written / written.decode_seconds:.1f}",
                flush=True,
            )
            offloaded = executor.loader.placement is not None
    if not offloaded:
        print("The GPU was not used. `handrail doctor` says why.")
    return offloaded


def write_random_qwen3(path: Path, shape: Shape) -> Path:
    """With about the mixture of types that Q4_K_M has."""
    tokens = [*gguf.vocab.bytes_to_unicode().values(), "<|im_start|>", "<|im_end|>"]
    types = [gguf.TokenType.NORMAL] * 256 + [gguf.TokenType.CONTROL] * 2
    tokens += [f"w{number}" for number in range(shape.vocabulary - len(tokens))]
    writer = gguf.GGUFWriter(path, "qwen3")
    writer.add_context_length(40960)
    writer.add_block_count(shape.blocks)
    writer.add_embedding_length(shape.width)
    writer.add_feed_forward_length(shape.inner)
    writer.add_head_count(shape.heads)
    writer.add_head_count_kv(shape.shared_heads)
    writer.add_key_length(shape.head_size)
    writer.add_value_length(shape.head_size)
    writer.add_layer_norm_rms_eps(1e-6)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("qwen2")
    writer.add_token_list(tokens)
    writer.add_token_types(types + [gguf.TokenType.NORMAL] * (len(tokens) - len(types)))
    writer.add_token_merges(["w 0"])
    writer.add_bos_token_id(256)
    writer.add_eos_token_id(257)
    writer.add_chat_template(
        "{% for turn in messages %}<|im_start|>{{ turn.role }} {{ turn.content }}<|im_end|>{% endfor %}"
    )
    queries, keys = shape.heads * shape.head_size, shape.shared_heads * shape.head_size
    matrices = {"token_embd": (shape.vocabulary, shape.width, Q6)}
    norms = {"output_norm": shape.width}
    for index in range(shape.blocks):
        block, finer = f"blk.{index}", Q6 if index % 2 else Q4
        norms |= {f"{block}.{name}_norm": shape.width for name in ("attn", "ffn")}
        norms |= {f"{block}.attn_{name}_norm": shape.head_size for name in "qk"}
        matrices |= {
            f"{block}.attn_q": (queries, shape.width, Q4),
            f"{block}.attn_k": (keys, shape.width, Q4),
            f"{block}.attn_v": (keys, shape.width, finer),
            f"{block}.attn_output": (shape.width, queries, Q4),
            f"{block}.ffn_gate": (shape.inner, shape.width, Q4),
            f"{block}.ffn_up": (shape.inner, shape.width, Q4),
            f"{block}.ffn_down": (shape.width, shape.inner, finer),
        }
    for name, size in norms.items():
        writer.add_tensor(f"{name}.weight", np.ones(size, np.float32))
    for name, (rows, columns, kind) in matrices.items():
        writer.add_tensor(f"{name}.weight", _random_blocks(rows, columns, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


@functools.cache
def _random_blocks(rows: int, columns: int, kind: gguf.GGMLQuantizationType) -> np.ndarray:
    """Random bytes, but for each block's scales, which keep the weights small and centred."""
    elements, size = gguf.GGML_QUANT_SIZES[kind]
    blocks = np.random.default_rng(0).integers(0, 256, (rows * columns // elements, size), np.uint8)
    if kind == Q4:
        blocks[:, :4] = np.array([1e-4, 7.5e-4], np.float16).view(np.uint8)
    else:
        blocks[:, -2:] = np.array([2e-5], np.float16).view(np.uint8)
    return blocks.reshape(rows, -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=("check", "speed"))
    parser.add_argument("--tiny", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.task == "check":
            passed = check(Path(scratch))
        else:
            passed = speed(Path(scratch), *((TINY, 24, 8) if options.tiny else (QWEN3_4B, 480, 64)))
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
