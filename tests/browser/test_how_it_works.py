import re

from playwright.sync_api import expect
from recordings import CLEAR_SIGN


def test_a_generated_example_fills_five_stages_on_one_timeline(page, server):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{server}/how-it-works")
    expect(page.locator("#status")).to_contain_text("This is a generated example")
    expect(page.locator("#stages li .lane:not(:empty)")).to_have_count(5)
    expect(page.get_by_role("heading", name="What these pictures do not prove")).to_be_visible()
    expect(page.get_by_role("button", name="Play")).to_be_visible()

    page.locator("#signs span").first.click()
    expect(page.locator("#leaders")).to_have_text(re.compile(r"Now: .+ <?\d+%"))
    picture = page.locator("#points").evaluate("canvas => canvas.toDataURL()")
    page.get_by_label("Position").press("Home")
    expect(page.locator("#clock")).to_have_text("0.0 s")
    assert page.locator("#points").evaluate("canvas => canvas.toDataURL()") != picture


def test_a_visitors_own_clip_is_followed_to_speech(live_page, server, clear_video, voices):
    page = live_page
    page.add_init_script(voices)
    page.goto(f"{server}/how-it-works")
    page.get_by_role("button", name="Use my own clip").click()
    page.get_by_role("button", name="Start camera").click()
    page.get_by_role("button", name="Record", exact=True).click()
    page.wait_for_function(
        "video => video.currentTime - (video.since ??= video.currentTime) > 1",
        arg=page.locator("#preview").element_handle(),
    )
    page.get_by_role("button", name="Finish recording").click()
    expect(page.locator("#status")).to_have_text("This is your own clip.")
    expect(page.locator("#film canvas").first).to_be_visible()
    assert page.locator("#preview").evaluate("video => video.srcObject") is None

    page.get_by_role("button", name="Use my own clip").click()
    page.set_input_files("#upload", clear_video)
    expect(page.locator("#status")).to_have_text("This is your own clip.")
    expect(page.locator("#signs")).to_have_text(CLEAR_SIGN)
    expect(page.locator("#chances")).to_contain_text(CLEAR_SIGN)
    page.get_by_role("button", name="Say aloud").click()
    assert CLEAR_SIGN in page.evaluate("said[0][1]").upper()
