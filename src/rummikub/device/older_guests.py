"""What is sent to a guest whose app is older than the rule `redeal`.

That app refuses a move to check, or a record, with a rule that it does not know. This rule decides
only the deal, which the host makes, so the guest can play and keep the game without it.
"""

import re
from collections.abc import Mapping
from typing import Any

_IN_RECORD = re.compile(r"(?m)^(rules:.*) redeal=\w+")


def without_redeal(message: Mapping[str, Any]) -> Mapping[str, object]:
    if message["type"] == "ended_game":
        return {**message, "record": _IN_RECORD.sub(r"\1", message["record"], count=1)}
    if message["type"] != "state":
        return message
    parts = {name: _without_rule(message[name]) for name in ("settings", "game") if message[name]}
    return {**message, **parts}


def _without_rule(part: Mapping[str, Any]) -> Mapping[str, object]:
    rules = {name: value for name, value in part["rules"].items() if name != "redeal"}
    return {**part, "rules": rules}
