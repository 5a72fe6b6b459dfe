import base64

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from signloom.core.unpack import unpack
from signloom.signing.painter import paint

SENTENCE = "Where does your mother work?"


@pytest.fixture
def player(page, server):
    """The first page's player, paused on a sentence. `player.animation` is what the server sent."""
    page.goto(server)
    page.fill("#text", SENTENCE)
    with page.expect_response(lambda reply: "/api/e2a" in reply.url and "mother" in reply.request.post_data):
        page.press("#text", "Enter")
    player = page.locator("sign-player").first
    expect(player.locator(".glosses")).to_contain_text("MOTHER")
    player.evaluate("player => player.seek(0)")
    player.animation = unpack(page.request.post(f"{server}/api/e2a", data={"text": SENTENCE}).body())
    return player


def shown(player):
    address = player.locator("canvas").evaluate("canvas => canvas.toDataURL()")
    png = np.frombuffer(base64.b64decode(address.partition(",")[2]), np.uint8)
    return cv2.imdecode(png, cv2.IMREAD_COLOR_RGB)


def differing(these, those):
    """The share of pixels that differ by more than two ways of smoothing an edge would."""
    these, those = (cv2.blur(picture, (3, 3)).astype(int) for picture in (these, those))
    return (np.abs(these - those).max(-1) > 70).mean()


def test_the_canvas_and_the_video_show_the_same_frames(player):
    animation = player.animation
    player.locator("canvas").evaluate(
        "canvas => Object.assign(canvas.style, {width: '800px', height: '720px'})"
    )
    expect(player.locator("canvas")).to_have_attribute("height", "720")
    middles = [round((sign.start + sign.end) / 2 * animation.fps) for sign in animation.signs]
    for view, palette in (("figure", "normal"), ("figure", "contrast"), ("skeleton", "normal")):
        player.get_by_label("Skeleton").set_checked(view == "skeleton")
        player.get_by_label("High contrast").set_checked(palette == "contrast")
        pictures = [
            next(paint(animation.cut(frame, frame + 1), 800, 720, view, palette)) for frame in middles
        ]
        for index, frame in enumerate(middles):
            player.get_by_label("Position").fill(str(frame))
            canvas = shown(player)
            assert differing(canvas, pictures[index]) < 0.001 < 0.005 < differing(canvas, pictures[index - 1])


def test_the_controls_move_through_the_sentence(player):
    animation, position = player.animation, player.get_by_label("Position")
    current = player.locator(".glosses [aria-current]")
    start = round(animation.signs[1].start * animation.fps)
    position.fill(str(start))
    expect(current).to_have_text(animation.signs[1].gloss)
    for name, frame in (("Next frame", start + 1), ("Previous frame", start)):
        player.get_by_label(name).click()
        expect(position).to_have_value(str(frame))

    whole = shown(player)
    player.get_by_label("Zoom on hands").check()
    assert differing(whole, shown(player)) > 0.1

    player.get_by_role("button", name="WORK", exact=True).click()
    work = next(sign for sign in animation.signs if sign.gloss == "WORK")
    expect(position).to_have_value(str(round(work.end * animation.fps) - 1))
    player.get_by_label("Speed").select_option("1.5")
    player.get_by_label("Play", exact=True).click()
    expect(position).to_have_value(str(animation.frames - 1))
    expect(player.get_by_label("Play", exact=True)).to_be_visible()

    player.get_by_label("Loop").check()
    position.fill(str(animation.frames - 3))
    player.get_by_label("Play", exact=True).click()
    player.page.wait_for_function(
        f"range => range.value < {animation.frames / 2}", arg=position.element_handle()
    )
    player.get_by_label("Pause").click()
    expect(player).not_to_have_attribute("playing", "")


def test_clicking_a_gloss_offers_its_variants(player):
    page = player.page
    page.fill("#text", "Before.")
    page.press("#text", "Enter")
    player.get_by_role("button", name="BEFORE", exact=True).click()
    with page.expect_request("**/api/e2a*") as asked:
        page.get_by_role("button", name="Variant 2").click()
    assert asked.value.post_data_json["variants"] == {"BEFORE": 2}
    expect(page.get_by_role("button", name="Variant 2")).to_have_attribute("aria-pressed", "true")
