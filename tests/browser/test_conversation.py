import re

from browser.driving import held_back
from playwright.sync_api import expect
from recordings import CLEAR_SIGN


def lines(page):
    return page.locator("#lines .line span")


def test_one_speaks_and_the_other_signs_and_confirms(slow_live_page, server, voices):
    page = slow_live_page
    page.add_init_script(voices)
    page.goto(f"{server}/conversation")
    expect(page.get_by_text("This is not an interpreter.")).to_be_visible()
    page.get_by_role("button", name="Speak", exact=True).click()
    expect(lines(page)).to_have_text([re.compile("He was not")])
    expect(page.locator("#stage .glosses")).to_contain_text("NOT")

    page.get_by_role("button", name="Start camera").click()
    draft = page.get_by_role("dialog", name="Is this what you meant?")
    # A loaded machine drops pictures, and the signer then signs again.
    for _ in range(10):
        expect(draft).to_be_visible()
        if CLEAR_SIGN in (english := draft.locator(".english").text_content()).upper():
            break
        draft.get_by_role("button", name="Sign again").click()
    expect(draft.locator(".glosses")).to_contain_text(CLEAR_SIGN)
    assert (lines(page).count(), page.evaluate("said")) == (1, [])
    draft.get_by_role("button", name="Yes, send").click()
    expect(lines(page).last).to_have_text(english)
    expect(page.locator("#stage-status")).to_contain_text("Said aloud")
    assert page.evaluate("said") == [["on-device", english]]


def test_the_signer_fills_a_gap_sets_not_and_question_and_can_start_again(page, server, doubtful):
    page.goto(f"{server}/conversation")
    doubtful()
    draft = page.locator("#draft")
    draft.get_by_role("button", name="Sign again").click()
    expect(draft).to_be_hidden()

    doubtful()
    expect(draft.get_by_role("button", name="Yes, send")).to_be_disabled()
    draft.get_by_role("button", name="Gap").click()
    page.get_by_role("button", name="MILK 30%").click()
    expect(draft.locator(".glosses")).to_contain_text("MILK")
    draft.get_by_role("button", name="not", exact=True).click()
    expect(draft.locator(".english")).to_have_text(re.compile(r"(not|n't) want.* milk\."))
    expect(draft.locator(".glosses")).to_contain_text(re.compile("NOT|DON'T"))
    draft.get_by_role("button", name="question").click()
    expect(draft.locator(".english")).to_have_text(re.compile(r"(not|n't).*\?"))
    expect(draft.locator(".glosses")).not_to_be_empty()
    draft.get_by_role("button", name="Yes, send").click()
    expect(lines(page)).to_have_text([re.compile(r"milk\?")])
    expect(page.locator("#stage-status")).to_contain_text("nothing was said aloud")


def test_the_speaker_goes_on_while_their_last_words_are_written_down(page, server):
    sound = {"name": "a.wav", "mimeType": "audio/wav", "buffer": b"a"}
    page.route("**/api/speech", lambda route: route.fulfill(json={"state": "ready"}))
    page.route("**/api/transcribe", lambda route: route.fulfill(json={"text": "Second."}))
    page.goto(f"{server}/conversation")
    with held_back(page, "**/api/transcribe", json={"text": "First."}) as first:
        page.set_input_files("#sound", sound)
    with page.expect_response("**/api/transcribe"):
        page.set_input_files("#sound", sound)
    first()
    expect(lines(page)).to_have_text(["First.", "Second."])


def test_on_a_phone_turns_phrases_and_large_text_fill_a_transcript_that_stays_here(page, server):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"{server}/conversation")
    page.get_by_role("button", name="I need an interpreter").click()
    page.get_by_role("button", name="I speak").click()
    page.get_by_label("The speaker types").fill("Ask Zoe in room 42 <img src=x>")
    page.keyboard.press("Enter")
    expect(page.locator("#stage .exact strong")).to_contain_text(["ZOE", "42"])
    page.get_by_role("button", name="Slower").click()
    said = ["I need an interpreter.", "Ask Zoe in room 42 <img src=x>", "Slow down, please."]

    page.reload()
    expect(lines(page)).to_have_text(said)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save").click()
    written = saved.value.path().read_text()
    assert re.findall(r"^(\w+), .*?: (.*)$", written, re.M) == [
        *zip(["Signer", "Speaker", "Speaker"], said, strict=True)
    ]
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.locator("#transcript")).to_contain_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == written

    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Clear").click()
    page.reload()
    expect(page.get_by_role("button", name="Save")).to_be_disabled()
