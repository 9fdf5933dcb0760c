import pytest

from tests.browser.monkey.places import staged
from tests.support.chromium import launch


@pytest.fixture(scope="module")
def browsers(playwright):
    """With the back/forward cache on, for even seeds, and off."""
    with launch(playwright, back_forward_cache=True) as cached, launch(playwright) as uncached:
        yield [cached, uncached]


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    with staged(str(tmp_path_factory.mktemp("monkey") / "games.db")) as running:
        yield running
