"""Where the network runs, and at which precision."""

import torch


def best_device() -> torch.device:
    return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def quick_arithmetic() -> torch.autocast:
    """bfloat16 is far quicker on processors that have it, and far slower on the others."""
    native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast("cpu", torch.bfloat16, enabled=native)
