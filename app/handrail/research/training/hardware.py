"""What PyTorch finds to train on."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Hardware:
    gpus: int
    bfloat16: bool
    """It computes in bfloat16 itself. Emulating that is slower than float32."""


def find_hardware(use_gpu: bool) -> Hardware:
    import torch

    if use_gpu and torch.cuda.is_available():
        return Hardware(torch.cuda.device_count(), torch.cuda.is_bf16_supported(including_emulation=False))
    if use_gpu and torch.backends.mps.is_available():
        return Hardware(1, False)
    features = torch.cpu.get_capabilities()
    return Hardware(0, any(features.get(name) for name in ("avx512_bf16", "amx_bf16")))
