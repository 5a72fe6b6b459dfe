"""What the tests of several pages do to them."""

import time
from contextlib import contextmanager
from pathlib import Path

PATIENCE_MS = 60_000
FAKE_DEVICES = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
AXE = Path(__file__).parents[2] / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.target, node.failureSummary]));
}"""
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
BY_COLOUR = ["color-contrast", "link-in-text-block"]


def audit(page):
    """Both themes, on a phone and on a desktop. The themes differ only in colour."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    for width, height in ((390, 844), (1440, 900)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        for theme, rules in (("light", WCAG), ("dark", BY_COLOUR)):
            page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            assert page.evaluate(AUDIT, rules) == [], (page.url, width, theme)


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


@contextmanager
def held_back(page, url, method=None, **answer):
    """Keeps back the answer to the block's first request for `url`, and gives a function that sends it.

    The answer is the server's, unless one is given.
    """
    routes, answers = [], []

    def hold(route):
        if routes or method not in (None, route.request.method):
            return route.fallback()
        routes.append(route)
        answers.append(answer or {"response": route.fetch()})

    page.route(url, hold)
    yield lambda: routes[0].fulfill(**answers[0])
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not answers:
        assert time.monotonic() < deadline, f"the page did not ask for {url}"
        page.title()  # handlers run only during a call


def upload_read_as(page, *readings):
    """Upload a clip, and answer for the recogniser."""
    sentences = [{"text": "", "signs": []} | reading for reading in readings]
    page.route("**/api/a2e", lambda route: route.fulfill(json={"sentences": sentences}))
    page.set_input_files("#upload", {"name": "a.mp4", "mimeType": "video/mp4", "buffer": b"a"})
