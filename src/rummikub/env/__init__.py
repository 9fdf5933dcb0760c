"""Rummikub as a PettingZoo environment. It needs the `rl` extra."""

try:
    from rummikub.env.actions import COMMIT, DRAW, actions_for
    from rummikub.env.environment import env
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f'rummikub.env needs {error.name}. Install the "rl" extra: pip install ".[rl]"',
        name=error.name,
    ) from None

__all__ = ["COMMIT", "DRAW", "actions_for", "env"]
