"""A photo in the browser: reading it, checking it, and what is said when it cannot be read."""

import io
import socket

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.hands import Finger, named, press
from tests.browser.photos import FULL_TABLE, HEIC, RACK, TABLE, give, rows_read, rows_shown, scanned
from tests.browser.reader import LANGUAGES, Reader
from tests.browser.screens import SMALL_TOUCH_PHONE
from tests.support.chromium import launch
from tests.support.thorough import thorough

ON_SCREEN = """([x, y]) => {
    const layer = document.querySelector('.zoom .drawing > g');
    layer.scrollIntoView({block: 'center'});
    const point = new DOMPoint(x, y).matrixTransform(layer.getScreenCTM());
    return [point.x, point.y];
}"""
SAVED_TILES = """() => new Promise((resolve) => {
    indexedDB.open('rummikub-photos').onsuccess = ({target: {result: database}}) => {
        const store = database.transaction('readings').objectStore('readings');
        store.get('position-table').onsuccess = ({target: {result}}) =>
            resolve(result?.reading.tiles.map(one => one.tile).join(' '));
    };
})"""


def board(new_page, **options):
    page = new_page(**SMALL_TOUCH_PHONE | options)
    page.goto("/position")
    return page


def saved(image, kind, orientation=1, **options):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    image.save(file, kind, exif=exif, **options)
    return file.getvalue()


def test_over_plain_http_it_reads_what_the_command_does_and_sends_no_pixel(playwright, server):
    name = f"{socket.gethostname().lower()}.local"
    origin, requests = server.url.replace("127.0.0.1", name), []
    with launch(playwright, f"--host-resolver-rules=MAP {name} 127.0.0.1") as browser:
        page = browser.new_page()
        page.context.on("request", lambda request: requests.append(request))
        page.goto(f"{origin}/position")
        named(page, "Try it").wait_for()
        assert not page.evaluate("isSecureContext")
        assert [one.url for one in requests if "/camera-" in one.url] == []
        requests.clear()
        assert rows_read(page, FULL_TABLE) == scanned(FULL_TABLE)
        assert rows_read(page, RACK, "rack") == scanned(RACK)

        assert {one.url.removeprefix("blob:")[: len(origin)] for one in requests} == {origin}
        sent = [one for one in requests if one.method != "GET" and "/api/me" not in one.url]
        assert [one.url for one in sent] == [f"{origin}/api/scan"] * 2
        assert set(sent[0].post_data_json) == {"width", "height", "found", "rules"}
        assert len(sent[1].post_data) < RACK.stat().st_size / 4


def test_a_secure_page_is_isolated_so_that_the_runtime_may_use_threads(new_page, server):
    page = new_page()
    assert page.goto(f"{server.url}/position").headers["referrer-policy"] == "same-origin"
    assert page.evaluate("crossOriginIsolated")


def test_each_format_gives_the_same_rows_however_it_is_turned(new_page):
    page, photo = board(new_page), Image.open(RACK)
    left, right = (photo.rotate(angle, expand=True) for angle in (90, -90))
    for file in (
        saved(left, "JPEG", 6, quality=95),
        saved(right, "PNG", 8, compress_level=1),
        saved(photo.transpose(Image.Transpose.TRANSPOSE), "WEBP", 5, quality=95),
        saved(photo.resize((photo.width * 4, photo.height * 4)), "JPEG", quality=95),
    ):
        assert rows_read(page, file, "rack") == scanned(RACK)
        _, _, width, height = page.locator(".drawing").get_attribute("viewBox").split()
        assert float(width) / float(height) == pytest.approx(photo.width / photo.height, 0.01)


def test_a_photo_that_cannot_be_read_gets_its_cause_or_advice_and_nothing_is_lost(new_page):
    page = board(new_page)
    rows, whole = rows_read(page, TABLE), TABLE.read_bytes()
    for file, said in (
        (b"", "is empty"),
        (b"%PDF-1.7 and so on", "is not a photo"),
        (whole[: len(whole) // 2], "damaged or cut short"),
        (HEIC, "cannot open that HEIC photo. Save it as a JPEG"),
        (saved(Image.new("1", (9000, 6000)), "PNG")[:100], "more than 50 megapixels"),
        (saved(Image.new("RGB", (640, 480), "tan"), "JPEG"), "No tiles were found"),
    ):
        give(page, file)
        expect(page.get_by_role("alert")).to_contain_text(said)
        assert rows_shown(page) == rows


@pytest.mark.thorough
def test_what_is_transparent_counts_as_white(new_page):
    page, photo = board(new_page), Image.open(RACK)
    framed = Image.new("RGBA", (photo.width + 80, photo.height))
    framed.paste(photo, (80, 0))
    rows_read(page, saved(framed, "PNG", compress_level=1))
    corner = page.locator(".drawing image").evaluate("""async (image) => {
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        await image.decode();
        context.drawImage(image, 0, 0);
        return [...context.getImageData(0, 0, 1, 1).data];
    }""")
    assert min(corner) > 250


@pytest.mark.parametrize("lost", ["**/*.wasm", *thorough("**/camera-worker.js", "**/api/scan")])
def test_after_the_network_fails_the_same_photo_is_tried_again(new_page, lost):
    page = board(new_page, allow=["net::ERR_"])
    page.context.route(lost, lambda route: route.abort())
    give(page, RACK)
    expect(page.get_by_role("alert")).to_contain_text("connection")
    page.context.unroute(lost)
    press(page, "Try again")
    assert rows_shown(page) == scanned(RACK)


def misread(page):
    """Has the table read as three rows, with two doubtful tiles and with the r3 missed."""

    def tile(face, x, y):
        corners = [[x, y], [x + 40, y], [x + 40, y + 56], [x, y + 56]]
        is_sure = face not in ("b6", "o9")
        return {"tile": face, "corners": corners, "sure": is_sure, "alternatives": ["b9", "j"]}

    lines = ["r1 r2 . r4 r5", "k9 b6 o9 k1"]
    tiles = [
        tile(face, 100 + 40 * place, 100 + 200 * line)
        for line, faces in enumerate(lines)
        for place, face in enumerate(faces.split())
        if face != "."
    ]
    reply = {"tiles": tiles, "rows": [[0, 1], [2, 3], [4, 5, 6, 7]], "advice": None}
    page.route("**/api/scan", lambda route: route.fulfill(json=reply))
    give(page, TABLE)
    page.locator(".drawing").wait_for()


def tap_photo(page, x, y):
    page.touchscreen.tap(*page.evaluate(ON_SCREEN, [x, y]))


def answer(page, name):
    named(page.get_by_role("dialog"), name).click()


def test_two_taps_put_anything_right_and_a_reload_keeps_it(new_page):
    page = board(new_page)
    misread(page)
    expect(page.get_by_text("8 tiles in 3 rows. 2 are doubtful.")).to_have_role("status")
    assert_accessible(page)
    tap_photo(page, 200, 128), answer(page, "red 3")
    tap_photo(page, 240, 365), answer(page, "Remove")
    assert rows_shown(page) == ["r1 r2 r3 r4 r5", "k9 b6 o9"]
    expect(page.locator(".reading").get_by_role("status")).to_have_text("Removed: black 1.")

    press(page, "Check 2 doubtful tiles")
    assert_accessible(page)
    answer(page, "No, joker"), answer(page, "Undo"), answer(page, "No, blue 9")
    answer(page, "Yes: orange 9")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "red 4"), answer(page, "Split red 3 and red 4")
    assert rows_shown(page) == ["r1 r2 r3", "r4 r5", "k9 b9 o9"]
    press(page, "red 3"), answer(page, "Join to red 4 and red 5")
    press(page, "black 9"), answer(page, "red 9")
    assert rows_shown(page) == ["r1 r2 r3 r4 r5", "r9 b9 o9"]
    press(page, "Undo")

    while page.evaluate(SAVED_TILES) != "r1 r2 r4 r5 k9 b9 o9 r3":
        pass  # it is written in the background
    page.reload()
    assert rows_shown(page) == ["r1 r2 r3 r4 r5", "k9 b9 o9"]
    expect(page.get_by_text("doubtful")).to_have_count(0)
    page.clock.set_system_time(page.evaluate("Date.now() / 1000") + 25 * 3600)
    page.reload()
    expect(named(page, "Remove black 9")).to_be_visible()
    while page.evaluate(SAVED_TILES):
        pass  # a day later the photo is dropped, and its tiles stay


def test_a_pinch_enlarges_the_photo_around_the_fingers_and_a_double_tap_is_one_tap(new_page):
    finger = Finger(page := board(new_page, short_guards=False))
    misread(page)
    x, y = page.evaluate(ON_SCREEN, [160, 328])
    width = page.locator(".drawing").bounding_box()["width"]
    finger.pinch((x - 20, y), (x + 20, y), 3)
    expect(named(page, "Show the whole photo")).to_be_visible()
    assert page.locator(".drawing").bounding_box()["width"] == pytest.approx(3 * width, 0.05)
    finger.double_tap((x, y))
    expect(page.get_by_role("dialog", name="Is this blue 6?")).to_be_visible()


def test_a_doubtful_tile_scrolls_under_the_keypad(new_page):
    page = board(new_page, viewport=(360, 520))
    misread(page)
    is_on_top = page.locator(".read-rows .doubtful").first.evaluate("""(tile) => {
        const bar = document.querySelector('.keypad .bar').getBoundingClientRect();
        scrollBy(0, tile.getBoundingClientRect().top - bar.top);
        const {x, y} = tile.getBoundingClientRect();
        return tile.contains(document.elementFromPoint(x + 15, y + 15));
    }""")
    assert not is_on_top


def test_a_keyboard_can_check_it_and_keeps_its_place(new_page):
    page = board(new_page, viewport=(1366, 768), has_touch=False, is_mobile=False)
    misread(page)
    named(page, "Check 2 doubtful tiles").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(named(page, "Yes: blue 6")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(named(page, "blue 9")).to_be_focused()
    expect(page.locator(".reading").get_by_role("status")).to_have_text(
        "Changed from blue 6 to blue 9."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_checking_fits_a_small_phone_in_each_language(new_page, language):
    reader = Reader(page := board(new_page, locale=language), language)
    misread(page)
    reader.look("camera.how")
    page.locator(".doubts").click()
    reader.look("camera.join")
    assert reader.misfits == {}
    assert page.get_by_role("dialog").evaluate("one => one.scrollHeight <= one.clientHeight")
