import pickle

import pytest

from rummikub import NotationError, RecordError
from rummikub.coach.sheet import SheetError
from rummikub.tables.errors import ConflictError, RefusedError


@pytest.mark.parametrize(
    "error",
    [
        RefusedError("too_fast", details={"seconds": 3}),
        ConflictError(),
        SheetError("two_out", "Two racks are empty.", [0, 2]),
        NotationError("That is no tile.", "x9", cause="colour"),
        RecordError(4, "It is cut off."),
    ],
    ids=lambda error: type(error).__name__,
)
def test_an_error_comes_back_whole_from_another_process(error):
    again = pickle.loads(pickle.dumps(error))
    assert (type(again), str(again), vars(again)) == (type(error), str(error), vars(error))
