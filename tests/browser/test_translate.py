import re

import pytest
from browser.driving import held_back
from playwright.sync_api import expect
from sounds import RATE, decode, encode, seconds, young_man

from signloom.core.limits import MAX_TEXT_LENGTH
from signloom.core.unpack import unpack

SILENCE = {"name": "a.wav", "mimeType": "audio/wav", "buffer": encode(0 * seconds(1))}
FINGERTIP = """({ animation: { signs, fps, parts } }, sign) =>
    parts.right_hand.xyz[(Math.round(signs[sign].start * fps) * 21 + 8) * 3] / 4096"""


def glosses(page):
    return page.locator("sign-player .glosses")


def sign(page, text):
    page.locator("#text").fill(text)
    page.keyboard.press("Enter")


def test_an_example_is_signed_and_each_sign_says_where_it_comes_from(page, server):
    page.goto(server)
    expect(page.get_by_role("heading", name="New here?")).to_be_visible()
    page.get_by_role("button", name="My name is Zoe.").click()
    expect(glosses(page)).to_contain_text("NAME fs-ZOE")
    expect(page.locator("#terms button", has_text="NAME")).to_contain_text(re.compile("fitted|constructed"))
    expect(page.locator("#terms button", has_text="ZOE")).to_contain_text("spelled")
    sign(page, "I sold my automobile.")
    expect(page.locator("#terms button", has_text="CAR")).to_contain_text("synonym for “automobile”")


def test_an_edited_gloss_is_signed_and_travels_in_a_link(page, server):
    page.goto(server)
    sign(page, "I want <b>coffee</b> & tea #1")
    page.locator("#gloss").fill("you want tea?")
    page.keyboard.press("Enter")
    expect(glosses(page)).to_have_text("YOU WANT TEA")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#shared")).to_contain_text("Link copied")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{server}/#")

    page.goto("about:blank")
    page.goto(link)
    expect(page.locator("#gloss")).to_have_value("YOU WANT TEA?")
    expect(page.locator("#text")).to_have_value("I want <b>coffee</b> & tea #1")


def test_on_a_slow_network_nothing_that_is_typed_or_chosen_is_lost(page, server):
    with held_back(page, "**/assets/index.*.js") as script:
        page.goto(server, wait_until="commit")
    expect(page.locator("main")).to_have_attribute("inert", "")
    script()
    page.wait_for_load_state()
    sign(page, "Thank you")
    expect(glosses(page)).to_have_text("THANK-YOU")

    with held_back(page, "**/api/gloss"):
        sign(page, "Cat")
    page.get_by_text("Options").click()
    page.get_by_label("Spell everything").check()
    expect(glosses(page)).to_have_text("fs-CAT")

    with held_back(page, "**/api/e2a") as signing:
        page.locator("#gloss").fill("DOG")
        page.keyboard.press("Enter")
    page.keyboard.type(" EAT")
    signing()
    expect(glosses(page)).to_contain_text("DOG")
    expect(page.locator("#gloss")).to_have_value("DOG EAT")


def test_the_keyboard_alone_skips_to_the_text_and_signs_it(page, server):
    page.goto(server)
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("Hello, how are you?\n")
    expect(glosses(page)).to_have_text("HELLO HOW YOU")


def test_speech_ends_at_a_pause_and_is_signed(live_page, server):
    live_page.goto(server)
    live_page.get_by_role("button", name="Speak").click()
    expect(live_page.locator("#text")).to_have_value(re.compile("He was not"))
    expect(glosses(live_page)).to_contain_text("NOT")
    expect(live_page.get_by_role("button", name="Speak")).to_be_visible()


def test_a_sound_file_is_spelled_out_and_its_mp4_keeps_the_sound(page, server, corpus):
    page.goto(server)
    page.get_by_text("Options").click()
    page.get_by_label("Spell everything").check()
    page.get_by_label("Spelling speed").fill("8")
    page.set_input_files("#sound", young_man(corpus))
    expect(glosses(page)).to_contain_text("fs-YOUNG fs-MAN")
    with page.expect_download(timeout=120_000) as saved:
        page.get_by_role("button", name="MP4").click()
    assert len(decode(saved.value.path().read_bytes())) / RATE == pytest.approx(3, abs=0.2)


def test_the_first_download_shows_its_progress_and_silence_gives_no_words(page, server):
    progress = {"state": "downloading", "done": 73e6, "total": 290e6}
    page.route("**/api/speech", lambda route: route.fulfill(json=progress))
    page.goto(server)
    with held_back(page, "**/api/speech", "POST", json={"state": "ready"}) as finish:
        page.set_input_files("#sound", SILENCE)
    expect(page.locator("#download")).to_contain_text("73 of 290 MB")
    finish()
    expect(page.locator("#download")).to_be_hidden()
    expect(page.locator("#hearing")).to_contain_text("No speech was heard")
    expect(page.locator("#text")).to_be_empty()


def test_what_is_typed_while_speech_is_written_down_is_kept(page, server):
    page.route("**/api/speech", lambda route: route.fulfill(json={"state": "ready"}))
    page.goto(server)
    with held_back(page, "**/api/transcribe", json={"text": "Thank you."}) as finish:
        page.set_input_files("#sound", SILENCE)
    page.locator("#text").fill("Hello.")
    finish()
    expect(page.locator("#text")).to_have_value("Hello. Thank you.")
    expect(glosses(page)).to_contain_text("HELLO THANK-YOU")


def test_the_browsers_own_recognition_is_off_until_chosen_and_says_where_audio_goes(page, server):
    page.add_init_script("""window.SpeechRecognition = class extends EventTarget {
      start() {
        this.dispatchEvent(Object.assign(new Event("result"), { results: [[{ transcript: "thank you" }]] }));
        this.dispatchEvent(new Event("end"));
      }
    }""")
    page.goto(server)
    page.get_by_text("Options").click()
    choice = page.get_by_label("sends your audio to the browser's maker")
    expect(choice).not_to_be_checked()
    choice.check()
    page.get_by_role("button", name="Speak").click()
    expect(glosses(page)).to_have_text("THANK-YOU")


def test_a_server_that_is_busy_or_gone_is_waited_for_and_no_text_is_lost(page, server):
    page.goto(server)
    busy = {"status": 429, "headers": {"Retry-After": "120"}, "json": {"message": "Too many requests."}}
    page.route("**/api/gloss", lambda route: route.fulfill(**busy))
    sign(page, "Thank you")
    expect(page.locator("#connection")).to_contain_text("Too many requests. This page tries again")
    page.get_by_role("button", name="Stop trying").click()
    expect(page.locator("#status")).to_have_text("Too many requests.")
    page.route("**/api/**", lambda route: route.abort())
    page.locator("#text").press("Enter")
    expect(page.locator("#connection")).to_contain_text("not answering")
    page.unroute_all()
    expect(glosses(page)).to_have_text("THANK-YOU")
    expect(page.locator("#connection")).to_be_empty()


def test_a_text_past_the_limit_is_refused_and_not_cut_short(page, server):
    page.goto(server)
    sign(page, text := "Thank you. " * 2000)
    expect(page.locator("#status")).to_contain_text(f"the limit is {MAX_TEXT_LENGTH:,}")
    expect(page.locator("#text")).to_have_value(text)


def test_a_long_passage_plays_before_its_end_arrives_and_is_signed_as_if_whole(page, server):
    opening = "He asked Prof. Lee for coffee. " + "I want water. " * 24
    text = opening + "She likes it. " * 24 + "Where is the bathroom?"
    whole = page.request.post(f"{server}/api/gloss", data={"text": text}).json()["gloss"]
    animation = unpack(page.request.post(f"{server}/api/e2a", data={"text": text}).body())
    held = []
    page.route(
        "**/api/e2a",
        lambda route: held.append(route) if "bathroom" in route.request.post_data else route.continue_(),
    )
    page.goto(server)
    with page.expect_request(lambda request: "/api/e2a" in request.url and "bathroom" in request.post_data):
        sign(page, text)
    player, position = page.locator("sign-player"), page.get_by_label("Position")
    expect(page.locator("#gloss")).not_to_be_editable()
    position.fill(str(int(position.get_attribute("max")) - 1))
    page.get_by_role("button", name="Play", exact=True).click()
    expect(position).to_have_value(position.get_attribute("max"))
    held[0].continue_()
    expect(player).to_have_attribute("playing", "")
    expect(glosses(page)).to_have_text(" ".join(whole))

    # "She" first appears in the later part, and must not be given the place of "he".
    she = whole.index("LIKE") - 1
    drawn = player.evaluate(FINGERTIP, she)
    wanted = animation.points("right_hand", [8])[round(animation.signs[she].start * animation.fps), 0, 0]
    assert drawn == pytest.approx(wanted, abs=1e-3)

    glosses(page).get_by_role("button").first.press("End")
    page.keyboard.press("Enter")
    expect(glosses(page).locator("[aria-current]")).to_have_text(whole[-1])

    page.unroute_all()
    page.locator("#gloss").fill(page.locator("#gloss").input_value().replace("BATHROOM", "LIBRARY"))
    page.get_by_role("button", name="Update").click()
    expect(glosses(page)).to_have_text(" ".join(whole).replace("BATHROOM", "LIBRARY"))
