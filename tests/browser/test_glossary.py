import json
import re

import pytest
from browser.driving import FAKE_DEVICES, audit, held_back, press
from playwright.sync_api import expect
from recordings import encode, images_of, waving, wlasl_video

from signloom.core.unpack import unpack

TAKE = waving([1] * 30).pack()
REST_S = 5
BEST_GUESS = re.compile("(?<!or )GRIMOIRE")
# With no countdown, even a loaded machine begins the take while the film's hands are down.
RECORD_AT_ONCE = """() => {
    const wait = setTimeout;
    setTimeout = (run, milliseconds) => wait(run, milliseconds === 1000 ? 0 : milliseconds);
    const button = document.querySelector("#record");
    const watcher = new MutationObserver(() => button.hidden || (watcher.disconnect(), button.click()));
    watcher.observe(button, { attributes: true });
}"""


@pytest.fixture(scope="module")
def site(serving, tmp_path_factory):
    """A server of these tests' own, since they change its glossary."""
    with serving(tmp_path_factory.mktemp("glossary")) as url:
        yield url


@pytest.fixture
def link(admin):
    return "#key=" + admin["Authorization"].split()[1]


def gloss(page, site, text):
    return page.request.post(f"{site}/api/gloss", data={"text": text}).json()["gloss"]


def test_a_new_sign_is_recorded_translated_recognised_and_withdrawn(open_page, site, link, corpus, tmp_path):
    backwards = images_of(wlasl_video(corpus, "BROTHER"))[::-2]  # which makes a sign that ASL does not have
    film = tmp_path / "camera.y4m"
    film.write_bytes(encode(backwards[:1] * 15 * REST_S + backwards, "yuv4mpegpipe", "rawvideo", fps=15))
    page = open_page(*FAKE_DEVICES, f"--use-file-for-fake-video-capture={film}")
    page.goto(f"{site}/record{link}")
    expect(page.locator("#account")).to_contain_text("Signed in as admin")
    assert "key" not in page.url
    page.get_by_label("Name of the sign").fill("grimoire")
    page.evaluate(RECORD_AT_ONCE)
    press(page, "Start camera")
    expect(page.locator("#cue")).to_contain_text("Recording")
    expect(page.get_by_role("img", name="The figure signing the take")).to_be_visible()
    press(page, "Stop camera")
    start, end = page.get_by_role("slider", name="Start"), page.get_by_role("slider", name="End")
    assert int(start.input_value()) > 0
    start.press("ArrowLeft")
    frames = int(end.input_value()) - int(start.input_value())
    press(page, "Save sign")
    assert gloss(page, site, "grimoire") == ["fs-GRIMOIRE"], "it was saved without consent"
    page.locator("#save").get_by_label("agrees").check()
    press(page, "Save sign")
    expect(page.locator("#saved")).to_contain_text("GRIMOIRE is published")
    assert unpack(page.request.get(f"{site}/api/word/grimoire").body()).frames == frames
    press(page, "Record another take")
    expect(page.locator("#cue")).to_contain_text("Recording")

    page.goto(f"{site}/#text=I want a grimoire.")
    expect(
        page.locator("#terms").get_by_role("button", name=re.compile("^GRIMOIRE.*recorded"))
    ).to_be_visible()

    page.goto(f"{site}/read")
    press(page, "Start camera")
    # Whether it is sure depends on the pictures that the camera drops, so that is asked of the take itself.
    expect(page.locator("#sentences .chip").filter(has_text=BEST_GUESS).first).to_be_visible()
    take = page.request.get(f"{site}/api/word/grimoire").body()
    assert page.request.post(f"{site}/api/a2e?mode=word", data=take).json()["text"] == "grimoire"

    page.goto(f"{site}/glossary")
    press(page, "Search by signing")
    page.locator("#results a").first.filter(has_text=re.compile("GRIMOIRE.*likely")).click()
    expect(page.locator("#history")).to_be_visible()
    press(page, "Search by signing")
    press(page, "Withdraw")
    expect(page.locator("#sign-status")).to_contain_text("withdrawn")
    assert (
        "GRIMOIRE"
        not in page.request.post(f"{site}/api/a2e?mode=word", data=encode(backwards, fps=15)).text()
    )


def test_a_list_is_recorded_hands_free_resumed_and_saved_together(open_page, site, link):
    """The test stands in for the tracker, so that each take ends when it says and shows a hand."""
    page, sockets = open_page(*FAKE_DEVICES), []
    page.route_web_socket(re.compile("/api/live"), lambda socket: sockets.append(socket))
    busy = [{"status": 503, "headers": {"Retry-After": "1"}, "json": {"message": "The server is busy."}}]
    page.route("**/api/mark", lambda route: route.fulfill(**(busy.pop() if busy else {"body": TAKE})))
    page.goto(f"{site}/record{link}")
    page.get_by_label("Words, one to a line").fill("1. Snark\n2. book\n3. boojum\n4. jubjub")
    page.get_by_label("Leave out the words that have a sign").check()
    press(page, "Make the list")
    press(page, "Start recording")
    for word in ("SNARK", "BOOJUM"):
        expect(page.locator("#cue")).to_have_text(f"{word} Recording", use_inner_text=True)
        for phase in ("signing", "done"):
            sockets[-1].send(json.dumps({"type": "reading", "phase": phase, "status": "unsure", "signs": []}))
    expect(page.locator("#cue-word")).to_have_text("JUBJUB")
    press(page, "Pause list")
    expect(page.locator("#list-takes > li")).to_have_count(2)

    page.reload()
    expect(page.locator("#list-progress")).to_have_text("1 to record, 2 to review, 0 saved.")
    press(page, "Edit: BOOJUM")
    page.get_by_label("English words").fill("bandersnatch")
    page.locator("#save-all").get_by_label("agrees").check()
    audit(page)
    press(page, "Save 2 takes")
    expect(page.locator("#list-status")).to_have_text("Saved 2 of 2 takes.")
    assert [gloss(page, site, word) for word in ("snark", "bandersnatch")] == [["SNARK"], ["BOOJUM"]]
    press(page, "Resume recording")
    expect(page.locator("#cue-word")).to_have_text("JUBJUB")


def test_an_admin_reviews_chooses_a_default_restores_and_makes_a_key(page, site, link):
    page.request.put(f"{site}/api/word/book?variant=<i>Ohio</i>", data=TAKE)
    page.goto(f"{site}/glossary")
    expect(page.locator("#account")).to_contain_text("visitor")
    page.get_by_label("Key or sign-in link").fill(f"{site}/record{link}")
    press(page, "Sign in")
    page.get_by_label("Search in English").fill("Book")
    page.keyboard.press("Enter")
    expect(page.locator("#sign-name")).to_have_text("BOOK")
    expect(page.get_by_role("button", name="Hide: Starter 1")).to_be_visible()
    press(page, "Publish: BOOK")
    expect(page.locator("#queue")).to_contain_text("BOOK is published")
    default = page.locator("#variants > li").first
    expect(default).to_contain_text("<i>Ohio</i>")
    press(page, "Make default: Starter 1")
    expect(page.locator("#sign-status")).to_have_text("Starter 1 is the default.")
    expect(default).to_contain_text("Starter 1")
    page.get_by_text("History", exact=True).click()
    page.get_by_role("button", name="Restore").click()
    expect(page.locator("#sign-status")).to_contain_text("is restored")
    expect(default).to_contain_text("Ohio")

    page.get_by_label("New key for").fill("Room 4")
    press(page, "Make key")
    new_link = page.get_by_label("The new sign-in link")
    expect(page.locator("#keys")).to_contain_text("shown only once")
    expect(new_link).to_have_value(re.compile("#key="))
    audit(page)
    page.goto(new_link.input_value())
    expect(page.locator("#account")).to_contain_text("Signed in as signer (Room 4)")


def test_enter_opens_the_first_result_though_signing_in_ends_meanwhile(page, site, link):
    with held_back(page, "**/api/key") as sign_in:
        page.goto(f"{site}/glossary{link}")
    with held_back(page, "**/api/words*q=Book*") as answer:
        page.get_by_label("Search in English").press_sequentially("Book\n")
    sign_in()
    expect(page.locator("#account")).to_contain_text("Signed in as admin")
    answer()
    expect(page.locator("#sign-name")).to_have_text("BOOK")


def test_a_late_answer_leaves_the_sign_the_typing_and_the_account_as_the_user_has_them(page, site, link):
    page.goto(f"{site}/glossary{link}")
    page.goto(f"{site}/glossary#sign=APPLE")
    page.get_by_text("English words", exact=True).click()
    words = page.get_by_label("More words for this sign")
    words.fill("pippin")
    with held_back(page, "**/api/sign/APPLE", "PATCH") as save:
        words.press("Enter")
    expect(page.get_by_role("button", name="Save words")).to_be_disabled()
    page.goto(f"{site}/glossary#sign=CAT")
    expect(page.locator("#sign-name")).to_have_text("CAT")
    words.fill("mogg")
    save()
    expect(page.locator("#sign-status")).to_contain_text("saved")
    expect(page.locator("#sign-name")).to_have_text("CAT")
    expect(words).to_have_value("mogg")
    expect(words).to_be_focused()

    with held_back(page, "**/api/key") as sign_in:
        page.goto(f"{site}/glossary{link}")
    page.get_by_role("button", name="Sign out").press("Enter")
    sign_in()
    page.goto(f"{site}/glossary#sign=APPLE")
    expect(page.locator("#sign-english")).to_contain_text("pippin")
    expect(page.locator("#account")).to_contain_text("visitor")
    expect(page.locator("#keys")).to_be_hidden()

    page.get_by_label("Key or sign-in link").press_sequentially("wrong\n")
    expect(page.locator("#account")).to_contain_text("That key is not valid")
    expect(page.get_by_label("Key or sign-in link")).to_be_visible()


def test_a_word_is_changed_from_a_translation(page, site, link):
    page.goto(f"{site}/record{link}")
    page.goto(f"{site}/#text=giraffe")
    page.locator("#terms button").first.click()
    press(page, "Change this sign")
    with held_back(page, "**/api/words?*"):
        page.get_by_label("Find another sign").fill("e")
    page.get_by_label("Find another sign").fill("elephant")
    press(page, "Use this sign: ELEPHANT")
    expect(page.get_by_role("dialog")).to_contain_text("“giraffe” is ELEPHANT")
    audit(page)
    press(page, "Done")
    expect(page.locator("#terms")).to_contain_text("ELEPHANT")
    press(page, "Change this sign")
    with held_back(page, "**/api/choice/giraffe") as answer:
        press(page, "Always fingerspell it")
    press(page, "Done")
    answer()
    expect(page.locator("#terms")).to_contain_text("fs-GIRAFFE")
    expect(page.locator("#change-sign")).to_contain_text("is fingerspelled")


def test_a_visitor_offers_a_correction_and_later_erases_it(page, site, admin, clear_video):
    def queue():
        takes = page.request.get(f"{site}/api/queue", headers=admin).json()["takes"]
        return [(take["consent"], take["default"]) for take in takes if take["name"] == "BANANA"]

    page.goto(f"{site}/read")
    page.set_input_files("#upload", clear_video)
    page.locator("#sentences .chip").first.click()
    page.get_by_label("Another word").fill("banana")
    page.get_by_role("button", name="BANANA sign").click()
    expect(page.locator("#sentences .english")).to_have_text(re.compile("banana", re.I))
    press(page, "Offer my BANANA as a take")
    expect(page.get_by_role("img", name="The figure signing the take")).to_be_visible()
    page.get_by_label("agrees").check()
    audit(page)
    press(page, "Offer this take")
    expect(page.get_by_role("dialog")).to_contain_text("BANANA waits for review")
    assert queue() == [(True, False)]

    page.goto(f"{site}/glossary")
    expect(page.locator("#results a").first).to_be_visible()
    page.once("dialog", lambda question: question.accept())
    press(page, "Erase them all")
    expect(page.locator("#recordings")).to_contain_text("Your recordings are erased")
    assert queue() == []
