"""A short game against the server, in the two engines that the other tests do not use."""

import pytest

from rummikub.server.cookies import COOKIE
from tests.browser.photos import TABLE, rows_read_in, scanned
from tests.support.webdriver import BROWSERS, button, my_turn, on_rack, on_table, window_of

PAGES = ["/", "/rules", "/lesson", "/puzzles/1", "/position", "/review", "/sheet"]


@pytest.mark.timeout(600)
@pytest.mark.parametrize("name", BROWSERS)
def test_a_game_is_played_to_its_results_every_page_opens_and_a_photo_is_read(server, name):
    table = server.table(
        ["k10 b10 r10 r4", "k1 b5 o8 r12"], "r1 r2 r3", ["easy"], pool="b2 o10 k7", pool_size=20
    )
    with window_of(name) as window:
        window.post("url", url=server.url)
        window.find(button("Play the computer"))
        window.post("cookie", cookie={"name": COOKIE, "value": table.devices[0]})
        window.post("url", url=table.url)
        window.find(my_turn(pool=20))
        window.note_errors()
        window.lay_new_set("k10 b10 r10")
        window.click(button("Done"))
        window.find(my_turn(pool=19))
        window.click(button("Draw"))
        window.find(my_turn(pool=17))
        window.drag(on_rack("r4"), on_table("r3"))
        window.find(f"{on_table('r4')}[ancestor::*[@data-set]//*[@data-tile='r1']]")
        assert window.errors == []

        window.post("refresh")
        window.find(my_turn(pool=17))
        assert window.errors is None
        window.note_errors()
        window.find(on_table("r4"))
        window.drag(on_rack("o10"), on_table("b10"))
        window.find(on_table("o10"))
        window.click(button("Done"))
        window.find("//*[@data-state='over']//*[contains(text(), 'You win')]")
        window.place_of(button("Rematch"))
        assert window.errors == []

        for address in PAGES:
            window.post("url", url=server.url + address)
            window.find("//main//*[self::button or self::input or self::h2]")

        window.post("url", url=f"{server.url}/position")
        assert rows_read_in(window, TABLE) == scanned(TABLE)
