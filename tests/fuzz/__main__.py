"""Fuzz one target with Atheris: `python -m tests.fuzz TARGET [LIBFUZZER OPTIONS]`.

Its corpus, and each input that fails, are kept in build/fuzz/TARGET.
"""

import sys
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["rummikub"]):
    import rummikub.device.events  # noqa: F401 (the engine imports it too late to be instrumented)
    from tests.fuzz.mutation import mutate_json, mutate_text
    from tests.fuzz.targets import TARGETS

if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
    sys.exit(f"Name one of the targets: {', '.join(TARGETS)}.")
program, name, *options = sys.argv
target = TARGETS[name]
corpus = Path(__file__).parents[2] / "build" / "fuzz" / name / "corpus"
corpus.mkdir(parents=True, exist_ok=True)
for number, seed in enumerate(target.seeds):
    (corpus / f"seed-{number}").write_bytes(seed)


def mutate(data, max_size, seed):
    rng = Random(seed)
    if target.is_json:
        mutant = mutate_json(data, target.seeds, rng)
    else:
        mutant = mutate_text(data, rng) if rng.random() < 0.5 else atheris.Mutate(data, max_size)
    return mutant if len(mutant) <= max_size else data


usual = ["-max_total_time=600", "-timeout=20", "-max_len=100000", "-entropic_scale_per_exec_time=1"]
arguments = [program, *usual, f"-artifact_prefix={corpus.parent}/", *options, str(corpus)]
atheris.Setup(arguments, target.check, custom_mutator=mutate)
atheris.Fuzz()
