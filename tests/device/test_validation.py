"""The app reads a message as the server does."""

import json
from dataclasses import fields
from typing import get_args

from hypothesis import example, given, settings
from hypothesis import strategies as st

from rummikub.device.validation import read_message
from rummikub.server.validation import parse_message
from rummikub.tables.messages import Message

FITTING = {
    "turns": [None, 5],
    "since": [None, 0],
    "program": [True, False],
    "version": [0, 7],
    "seat": [0, 9],
    "name": ["Ann", " Bo  b "],
    "level": ["hard"],
    "settings": [{}, {"rounds": 2, "rules": {"jokers": 4}}, {"pace": "warp"}, {"hints": 1}],
    "only": [None, [], ["hints", "jokers"], ["hints", 1]],
    "table": [["r1 r2 r3"], "k1 / b2"],
    "edit": [3, -1],
    "next_in": [3, 10**9],
    "biggest": [True],
    "pace": ["slow"],
    "key": ["k"],
    "code": ["1234"],
    "lingering": [True],
    "is_on": [True],
    "request": [4],
    "grant": [True, False],
    "reaction": ["wow", "rude"],
}
UNFITTING = st.sampled_from([None, True, 1, 1.5, "", "x", [], ["x"], {}, {"x": 1}])


@st.composite
def messages(draw):
    kinds = {field.name: field.type for field in fields(draw(st.sampled_from(get_args(Message))))}
    message = {"type": draw(st.sampled_from(get_args(kinds.pop("type"))))}
    message |= {name: draw(st.sampled_from(FITTING[name])) for name in kinds}
    if draw(st.booleans()):
        del message[draw(st.sampled_from(sorted(message)))]
    return message | draw(st.dictionaries(st.sampled_from([*kinds, "x"]), UNFITTING, max_size=1))


def outcome(read, given):
    try:
        return repr(read(given))
    except ValueError:
        return "refused"


@settings(max_examples=600, derandomize=True, database=None, deadline=None)
@given(messages())
@example({"type": "configure", "settings": {}, "only": ""})
def test_a_message_is_read_or_refused_just_as_the_server_would(message):
    assert outcome(read_message, message) == outcome(parse_message, json.dumps(message))
