"""Safetensors to GGUF, a few rows at a time and without PyTorch."""

import math
import struct
import subprocess
from collections import deque
from contextlib import closing
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType as TensorType
from numpy.typing import NDArray

from handrail.children import NO_CONSOLE, module_command
from handrail.errors import HandrailError
from handrail.models.adapter import verified
from handrail.models.architectures import Checkpoint, Tensor, describe_bert, describe_decoder
from handrail.models.catalogue import Entry
from handrail.models.checkpoint import read_json, stored_tensors
from handrail.models.gguf_header import CATALOGUE_ID_KEY, Metadata
from handrail.models.progress import Progress
from handrail.models.storage import hash_file, replacing, sha256_of
from handrail.text_files import write_whole

_ARCHITECTURES = {"llama": describe_decoder, "qwen3": describe_decoder, "bert": describe_bert}
# The gguf library writes these itself. The K-quants exist only in llama.cpp, which reads an F16 file.
_WRITTEN_DIRECTLY = ("F16", "Q8_0")
_VALUES_AT_A_TIME = 1 << 22
# Smaller models lose too much at four bits, and are fast enough at eight.
FOUR_BITS_FROM_PARAMETERS = 1_000_000_000


def working_space(weights_size: int, quantization: str) -> int:
    """An upper bound on the bytes that converting 16-bit weights of this size writes."""
    return int(weights_size * (0.6 if quantization == "Q8_0" else 1.4))


def convert(
    folder: Path,
    target: Path,
    name: str,
    quantization: str,
    progress: Progress,
    metadata: Metadata | None = None,
    adapter: Path | None = None,
) -> None:
    """Writes `target` whole or not at all, with the `adapter` merged in. The folders are only read."""
    with replacing(target) as draft:
        if quantization in _WRITTEN_DIRECTLY:
            _write(folder, draft, name, quantization, progress, metadata or {}, adapter)
            return
        unquantized = target.with_name(target.name + ".f16.part")
        try:
            _write(folder, unquantized, name, "F16", progress, metadata or {}, adapter)
            _quantize(unquantized, draft, name, quantization, progress)
        finally:
            unquantized.unlink(missing_ok=True)


def convert_entry(folder: Path, models_folder: Path, entry: Entry, progress: Progress) -> None:
    target = models_folder / entry.file_name
    adapter = verified(entry.adapter) if entry.adapter else None
    convert(folder, target, entry.name, entry.quantization, progress, {CATALOGUE_ID_KEY: entry.id}, adapter)
    # Without reports, or a cancel here would leave the model with an earlier one's hash.
    write_whole(hash_file(target), sha256_of(target, "", lambda *_: None).encode())


def parameters_in(folder: Path) -> int:
    return sum(tensor.size for tensor in stored_tensors(folder).values())


def quantization_for(parameters: int) -> str:
    return "Q4_K_M" if parameters >= FOUR_BITS_FROM_PARAMETERS else "Q8_0"


def architecture_of(folder: Path) -> str:
    path = folder / "config.json"
    architecture = str(read_json(path).get("model_type", "not given"))
    if architecture not in _ARCHITECTURES:
        raise HandrailError(
            f"{path}: the model_type is {architecture}, and Handrail converts only Llama models, dense "
            "Qwen3 models and its own embedders. Add a GGUF of the model: any architecture that llama.cpp "
            "runs will do."
        )
    return architecture


def _write(
    folder: Path,
    path: Path,
    name: str,
    quantization: str,
    progress: Progress,
    metadata: Metadata,
    adapter: Path | None,
) -> None:
    task = f"Converting {name}"
    progress(task, 0, 0)
    architecture = architecture_of(folder)
    with closing(gguf.GGUFWriter(path, architecture)) as writer:
        writer.add_name(name)
        for key, value in metadata.items():
            kind_of_value = (
                gguf.GGUFValueType.STRING if isinstance(value, str) else gguf.GGUFValueType.FLOAT64
            )
            writer.add_key_value(key, value, kind_of_value)
        writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantization}"])
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        try:
            config = read_json(folder / "config.json")
            tensors = _ARCHITECTURES[architecture](writer, Checkpoint(folder, adapter), config)
            planned = [(tensor, _type_for(tensor, TensorType[quantization])) for tensor in tensors]
            for tensor, kind in planned:
                size = math.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind))
                writer.add_tensor_info(tensor.name, tensor.shape, np.dtype(np.float32), size, kind)
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
        except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, struct.error) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else error
            raise HandrailError(
                f"{folder}: config.json and the tokenizer's files don't describe a whole model ({cause}). "
                "Use the files that were published with these weights."
            ) from None
        writer.write_ti_data_to_file()
        done, total = 0, sum(math.prod(tensor.shape) for tensor in tensors)
        for tensor, kind in planned:
            writer.write_tensor_data(_encoded(tensor, kind))
            done += math.prod(tensor.shape)
            progress(task, done, total)


def _type_for(tensor: Tensor, wanted: TensorType) -> TensorType:
    if tensor.keep_precision or len(tensor.shape) == 1:
        return TensorType.F32
    block_size, _ = gguf.GGML_QUANT_SIZES[wanted]
    return TensorType.F16 if tensor.shape[-1] % block_size else wanted


def _encoded(tensor: Tensor, kind: TensorType) -> NDArray[np.uint8]:
    row_count = tensor.shape[0]
    encoded = np.empty(gguf.quant_shape_to_byte_shape(tensor.shape, kind), np.uint8).reshape(row_count, -1)
    step = max(1, _VALUES_AT_A_TIME // math.prod(tensor.shape[1:]))
    for start in range(0, row_count, step):
        stop = min(start + step, row_count)
        encoded[start:stop] = (
            gguf.quantize(tensor.rows(start, stop), kind).view(np.uint8).reshape(stop - start, -1)
        )
    return encoded


def _quantize(source: Path, target: Path, name: str, quantization: str, progress: Progress) -> None:
    """In a child process, which can be stopped midway and whose crash is only an error here."""
    command = module_command("handrail.executor.quantize", str(source), str(target), quantization)
    last_words: deque[str] = deque(maxlen=3)
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        creationflags=NO_CONSOLE,
    ) as child:
        try:
            for line in child.stdout or ():
                match line.split():
                    case ["progress", done, total]:
                        progress(f"Quantizing {name}", int(done), int(total))
                    case _:
                        last_words.append(line.strip())
        except BaseException:
            child.kill()
            raise
    if child.returncode:
        raise HandrailError(
            f"llama.cpp could not quantize {name} ({' '.join(last_words) or f'status {child.returncode}'}). "
            "Check the free memory and disk space, then try again."
        )
