"""The training loop. It saves a checkpoint as it goes, and resumes from it."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from torch import nn

from scripts.camera.arrays import Rng
from scripts.camera.tasks import Losses, Pictures

_Network = TypeVar("_Network", bound=nn.Module)
_LEARNING_RATE = 4e-3
_STEPS_PER_CHECKPOINT = 250


def train(
    network: _Network,
    losses: Callable[[Rng, Pictures, _Network], Iterator[Losses]],
    pictures: Pictures,
    steps: int,
    checkpoint: Path,
    *,
    bfloat16: bool,
) -> None:
    optimisers = _optimisers(network)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        for part, state in zip((network, *optimisers), saved["states"], strict=True):
            part.load_state_dict(state)
        done = saved["step"]
    stream = losses(np.random.default_rng(done), pictures, network.train())
    totals, started = Counter(), time.monotonic()
    for step in range(done + 1, steps + 1):
        with torch.autocast("cpu", enabled=bfloat16):
            parts = next(stream)
        sum(parts.values()).backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = _LEARNING_RATE * min(
                step / 100, 1, 1.5 * (1 - step / steps)
            )
            optimiser.step()
            optimiser.zero_grad()
        totals.update({name: loss.item() / _STEPS_PER_CHECKPOINT for name, loss in parts.items()})
        if step % _STEPS_PER_CHECKPOINT == 0 or step == steps:
            states = [part.state_dict() for part in (network, *optimisers)]
            torch.save({"step": step, "states": states}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            report = " ".join(f"{name} {total:.4f}" for name, total in totals.items())
            print(
                f"{checkpoint.stem} {step}/{steps} {time.monotonic() - started:.0f} s: {report}",
                flush=True,
            )
            totals.clear()


def trained(network: _Network, checkpoint: Path) -> _Network:
    network.load_state_dict(torch.load(checkpoint)["states"][0])
    return network.eval()


def _optimisers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' weights, and Adam for the rest."""
    hidden, others = [], []
    for name, values in network.named_parameters():
        is_hidden = values.dim() == 2 and values.shape[1] > 27 and "head" not in name
        (hidden if is_hidden else others).append(values)
    muon = torch.optim.Muon(hidden, weight_decay=0.05, adjust_lr_fn="match_rms_adamw")
    return [muon, torch.optim.Adam(others)]
