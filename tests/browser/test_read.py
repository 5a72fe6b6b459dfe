import re

from browser.driving import FAKE_DEVICES, upload_read_as
from playwright.sync_api import expect
from recordings import CLEAR_SIGN

CLEAR_ENGLISH = re.compile(CLEAR_SIGN, re.I)
LATE_CAMERA = """() => {
    window.stream = document.createElement("canvas").captureStream();
    navigator.mediaDevices.getUserMedia = () => new Promise((give) => (window.allow = () => give(stream)));
}"""
HAS_MOVED = "canvas => (canvas.seen ??= new Set()).add(canvas.toDataURL()).size > 5"


def test_a_sign_made_to_the_camera_comes_back_as_english(slow_live_page, server):
    page = slow_live_page
    page.goto(f"{server}/read")
    page.get_by_role("button", name="Start camera").click()
    expect(page.locator("#sentences .english", has_text=CLEAR_ENGLISH).first).to_be_visible()
    page.get_by_role("button", name="Stop camera").click()
    expect(page.locator("#sentences .chip", has_text=re.compile(rf"{CLEAR_SIGN} \d+%")).first).to_be_visible()
    expect(page.get_by_text("The camera is off")).to_be_visible()


def test_an_upload_plays_with_captions_that_follow_a_correction(page, server, clear_video):
    page.goto(f"{server}/read")
    page.set_input_files("#upload", {"name": "a.mp4", "mimeType": "video/mp4", "buffer": b"text"})
    expect(page.locator("#status")).to_contain_text("not a video")
    page.set_input_files("#upload", clear_video)
    english, video = page.locator("#sentences .english"), page.locator("#playback")
    caption = "video => video.textTracks[0].cues[0].text"
    expect(english).to_have_text(CLEAR_ENGLISH)
    expect(video).to_be_visible()
    assert video.evaluate(caption) == english.inner_text()

    page.locator("#sentences .chip").click()
    page.get_by_label("Another word").fill("banana")
    page.get_by_role("button", name="BANANA sign").click()
    expect(english).to_have_text(re.compile("banana", re.I))
    assert video.evaluate(caption) == english.inner_text()


def test_a_gap_gives_no_english_until_a_moving_candidate_is_chosen(page, server, doubtful):
    page.goto(f"{server}/read")
    doubtful()
    english = page.locator("#sentences .english")
    expect(page.locator("#sentences")).to_contain_text("Not sure of every sign")
    expect(english).to_be_empty()
    page.get_by_role("button", name="Gap ? COFFEE or TEA").press("Enter")
    tea = page.get_by_role("dialog").get_by_role("button", name="TEA 30%")
    page.wait_for_function(HAS_MOVED, arg=tea.locator("canvas").element_handle())
    tea.press("Enter")
    expect(english).to_have_text(re.compile("want.* tea", re.I))
    expect(page.get_by_role("button", name="TEA chosen")).to_be_focused()
    page.get_by_role("button", name="TEA chosen").click()
    page.get_by_role("button", name="Remove").click()
    expect(english).to_have_text(re.compile(r"want(?!.*tea)", re.I))


def test_with_reduced_motion_candidates_wait_to_be_played(page, server, doubtful):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{server}/read")
    doubtful()
    page.get_by_role("button", name="Gap").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Play")).to_be_visible()


def test_a_visitor_with_no_camera_can_try_a_labelled_example(page, server):
    page.goto(f"{server}/read")
    page.get_by_role("button", name="Try an example").click()
    expect(page.locator("#sentences")).to_contain_text("Generated example")
    expect(page.locator("#sentences .chip").first).to_be_visible()
    expect(page.locator("#demonstration")).to_be_visible()


def test_english_that_comes_with_no_signs_is_shown_and_captioned(page, server):
    page.goto(f"{server}/read")
    sure = {"status": "ok", "text": "It may rain.", "start": 1, "end": 3}
    upload_read_as(page, sure, {"status": "unsure", "start": 3.5, "end": 6})
    first, second = (page.locator("#sentences .sentence").nth(place) for place in range(2))
    expect(first.locator(".english")).to_have_text("It may rain.")
    expect(first.get_by_role("button")).to_have_count(2)  # Say aloud and Copy
    expect(second).to_contain_text("Please sign it again")
    cues = "video => [...video.textTracks[0].cues].map(cue => [cue.startTime, cue.endTime, cue.text])"
    assert page.locator("#playback").evaluate(cues) == [
        [1, 3.5, "It may rain."],
        [3.5, 7, "[unclear signing]"],
    ]


def test_a_camera_that_cannot_be_had_is_explained(page, server):
    page.goto(f"{server}/read")
    refuse = "name => { navigator.mediaDevices.getUserMedia = async () => { throw { name } } }"
    for error, title in (
        ("NotAllowedError", "The camera was refused"),
        ("NotFoundError", "No camera was found"),
        ("AbortError", "The camera is in use"),
    ):
        page.evaluate(refuse, error)
        page.get_by_role("button", name="Start camera").click()
        expect(page.get_by_text(title)).to_be_visible()


def test_a_camera_that_is_allowed_only_after_an_upload_stays_off(page, server, doubtful):
    page.goto(f"{server}/read")
    page.evaluate(LATE_CAMERA)
    page.get_by_role("button", name="Start camera").click()
    doubtful()
    expect(page.get_by_role("button", name="Gap")).to_be_visible()
    page.evaluate("allow()")
    page.wait_for_function("() => !stream.active")
    expect(page.get_by_role("button", name="Start camera")).to_be_visible()


def test_a_full_server_turns_the_camera_off_and_says_why(open_page, server):
    page = open_page(*FAKE_DEVICES)

    def refuse(socket):
        socket.send('{"type": "error", "message": "Try again in a moment."}')
        socket.close()

    page.route_web_socket(re.compile("/api/live"), refuse)
    page.goto(f"{server}/read")
    page.get_by_role("button", name="Start camera").click()
    expect(page.locator("#camera-help")).to_have_text("Try again in a moment.")
    assert page.locator("#preview").evaluate("video => video.srcObject") is None


def test_on_plain_http_the_devices_own_recorder_is_offered(open_page, server):
    page = open_page("--host-resolver-rules=MAP laptop.local 127.0.0.1")
    page.goto(f"{server.replace('127.0.0.1', 'laptop.local')}/read")
    expect(page.get_by_text("The camera needs HTTPS")).to_be_visible()
    expect(page.get_by_role("button", name="Start camera")).to_be_hidden()
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Record with this device").click()
    assert chooser.value.element.get_attribute("capture") == "user"
    chooser.value.set_files({"name": "a.mov", "mimeType": "video/quicktime", "buffer": b"text"})
    expect(page.locator("#status")).to_contain_text("not a video")
