from playwright.sync_api import expect

from tests.browser.hands import Finger, Mouse, expect_said, on_rack, on_table, press
from tests.browser.screens import PHONE


def expect_step(page, title):
    expect(page.get_by_role("heading", name=title, exact=True)).to_be_visible()


def finish_step(page, next_title):
    press(page, "Done")
    expect_step(page, next_title)


def test_a_newcomer_finishes_the_lesson_and_is_not_offered_it_again(new_page):
    page = new_page(PHONE, has_touch=True)
    finger = Finger(page)
    offer = page.locator("p > a[href='/lesson']")
    page.goto("/")
    offer.click()
    expect_step(page, "Lay a group")
    finger.lay("k8 b8 r8")
    finish_step(page, "Lay a run")
    finger.lay("b1 b2 b3")
    finish_step(page, "Open with 30")

    finger.lay("r3 r4 r5")
    press(page, "Done")
    expect_said(page, "worth 12; it needs 30")
    finger.lay("k6 b6 o6")
    finish_step(page, "Add to a set")

    finger.drag(on_rack(page, "o8"), on_table(page, "r8"))
    press(page, "Done")
    expect_said(page, "Keep going")
    expect(page.locator(".status [role=status]")).to_have_attribute("data-tone", "hint")
    finger.drag(on_rack(page, "r2"), on_table(page, "r3"))
    finish_step(page, "Split a run")

    finger.drag(on_rack(page, "r4"), on_table(page, "r4"))
    finish_step(page, "Win the joker")
    finger.drag(on_rack(page, "o11"), on_table(page, "j"))
    expect_said(page, "The joker is free")
    expect(page.locator("[data-faulty]")).to_have_text("Use it")
    for face, target in (("k12", "j"), ("k13", "k12")):
        finger.drag(on_rack(page, face), on_table(page, target))
    finish_step(page, "Rummikub!")

    page.get_by_role("link", name="Play a real game").click()
    expect(page.get_by_role("button", name="Play the computer")).to_be_visible()
    expect(offer).to_have_count(0)


def test_a_hint_leads_to_a_legal_turn_and_a_reload_keeps_the_step(new_page):
    page = new_page()
    page.goto("/lesson")
    expect_step(page, "Lay a group")
    Mouse(page).lay("k8 b8 r8")
    finish_step(page, "Lay a run")
    page.reload()
    for said in ("There is a play", "Press again to see how"):
        press(page, "Hint")
        expect_said(page, said)
    press(page, "Hint")
    expect(on_table(page, "b1")).to_be_visible()
    finish_step(page, "Open with 30")
