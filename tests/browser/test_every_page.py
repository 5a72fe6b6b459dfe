"""What holds on all six pages: WCAG 2.2 AA, a phone's width, and no request to anyone else."""

import gzip

import pytest
from browser.driving import audit
from playwright.sync_api import expect

PAGES = ["/", "/read", "/conversation", "/glossary", "/record", "/how-it-works"]


@pytest.fixture
def watched(page, server):
    """A page that must ask nothing of any other origin."""
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    page.emulate_media(reduced_motion="reduce")
    yield page
    assert asked
    assert [url for url in asked if not url.removeprefix("blob:").startswith((f"{server}/", "data:"))] == []


def test_every_page_is_accessible_under_a_strict_policy(watched, server):
    for path in PAGES:
        policy = watched.goto(server + path, wait_until="networkidle").headers["content-security-policy"]
        assert "default-src 'self'" in policy
        assert not any(loophole in policy for loophole in ("unsafe", "*", "http"))
        assert watched.locator("nav [aria-current=page]").first.get_attribute("href") == path
        expect(watched.locator(".busy")).to_have_count(0)
        audit(watched)
    assert watched.request.get(server + watched.get_by_role("link", name="API docs").get_attribute("href")).ok


def test_results_errors_and_dialogs_are_accessible(watched, server, doubtful):
    page = watched
    page.goto(f"{server}/#text=The automobile is not for Zoe.")
    page.locator("#terms button").first.click()
    page.get_by_text("Options").click()
    page.get_by_role("button", name="Speak").click()
    expect(page.locator("#hearing.error")).to_be_visible()
    audit(page)

    page.goto(f"{server}/read")
    page.get_by_role("button", name="Start camera").click()
    expect(page.locator(".camera")).to_have_attribute("data-state", "failed")
    doubtful()
    expect(page.get_by_role("button", name="Gap")).to_be_visible()
    audit(page)
    page.get_by_role("button", name="Gap").click()
    audit(page)

    page.goto(f"{server}/conversation")
    doubtful()
    page.get_by_role("button", name="Gap").click()
    page.get_by_role("button", name="TEA 30%").click()
    expect(page.get_by_role("button", name="Yes, send")).to_be_enabled()
    expect(page.locator("#draft .glosses")).to_contain_text("TEA")
    audit(page)
    page.get_by_role("button", name="Yes, send").click()
    page.get_by_label("The speaker types").fill("Zoe is 42.")
    page.keyboard.press("Enter")
    expect(page.locator("#stage .exact")).to_contain_text("42")
    audit(page)


def test_the_first_page_loads_under_100_kb_of_gzipped_script(page, server):
    replies = []
    page.on("response", lambda reply: reply.request.resource_type == "script" and replies.append(reply))
    page.goto(server, wait_until="networkidle")
    assert 0 < sum(len(gzip.compress(reply.body())) for reply in replies) < 100_000
