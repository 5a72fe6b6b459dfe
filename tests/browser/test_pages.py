import re

import pytest
from recordings import encode, images_of, wlasl_video

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=40_000)


@pytest.fixture
def camera_page(open_page, corpus, tmp_path):
    """A page whose camera shows a test clip of BOOK again and again, with a rest between."""
    images = images_of(wlasl_video(corpus, "BOOK"))
    (film := tmp_path / "camera.y4m").write_bytes(
        encode(images[:1] * 45 + images, "yuv4mpegpipe", "rawvideo")
    )
    fake = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    return open_page(*fake, f"--use-file-for-fake-video-capture={film}")


def test_a_sign_made_to_the_camera_comes_back_as_english(camera_page, server):
    camera_page.goto(f"{server}/read")
    camera_page.get_by_role("button", name="Start camera").click()
    expect(camera_page.locator("#sentences .english").first).to_have_text(re.compile("book", re.I))
    camera_page.get_by_role("button", name="Stop camera").click()
    expect(camera_page.get_by_role("button", name="Start camera")).to_be_enabled()
    expect(camera_page.locator("#status")).to_be_empty()


def test_an_uploaded_clip_is_read_and_a_bad_one_is_explained(page, server, corpus):
    page.goto(f"{server}/read")
    page.set_input_files("#upload", {"name": "a.mp4", "mimeType": "video/mp4", "buffer": b"text"})
    expect(page.locator("#status")).to_contain_text("not a video")
    page.set_input_files("#upload", wlasl_video(corpus, "BOOK"))
    expect(page.locator("#sentences .english")).to_have_text(re.compile("book", re.I))


def test_without_a_camera_the_page_says_so(page, server):
    page.goto(f"{server}/read")
    page.get_by_role("button", name="Start camera").click()
    expect(page.locator("#status")).to_contain_text("camera")


def test_record_replay_and_publish_a_sign(camera_page, server, admin):
    page = camera_page
    page.goto(f"{server}/record#key={admin['Authorization'].split()[1]}")
    expect(page.locator("#account")).to_contain_text("Signed in as admin")
    assert "key" not in page.url
    page.get_by_role("button", name="Start camera").click()
    page.get_by_role("button", name="Record", exact=True).click()
    expect(page.locator("#notice")).to_have_text("● Recording")
    page.wait_for_timeout(4000)
    page.get_by_role("button", name="Stop", exact=True).click()
    expect(page.locator("sign-player canvas")).to_be_visible()
    page.get_by_label("Name of the sign").fill("grimoire")
    page.get_by_role("button", name="Save sign").click()
    expect(page.locator("#saved")).to_have_text("Saved. GRIMOIRE is published.")
    assert page.request.post(f"{server}/api/gloss", data={"text": "grimoire"}).json()["gloss"] == ["GRIMOIRE"]
