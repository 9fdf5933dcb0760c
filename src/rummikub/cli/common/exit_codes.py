"""How a command ends, if not with success."""

UNUSABLE_INPUT = 2
INTERRUPTED = 130
