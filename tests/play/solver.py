"""A person at the page. Places are (row, column) from 0, and a half is a line between cells."""

import json

from tests.studio.gestures import button, press

_ON_SCREEN = """(grid, places) => places.map(([x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(grid.getScreenCTM());
  return { x: point.x, y: point.y };
})"""


class Solver:
    def __init__(self, page, touch=False):
        self.page, self.grid = page, page.locator(".grid-picture")
        self.advice = page.locator(".advice")
        self._fingers = page.context.new_cdp_session(page) if touch else None
        self.grid.wait_for()

    def drag(self, *places, mouse_button="left"):
        """With one place, a tap."""
        height = self.grid.locator(".names text", has_text="R").count()
        points = [(10 * column + 5, 10 * (row - height) + 5) for row, column in places]
        first, *rest = self.grid.evaluate(_ON_SCREEN, points)
        if self._fingers:
            events = [("Start", [first]), *(("Move", [each]) for each in rest), ("End", [])]
            for name, touching in events:
                event = {"type": f"touch{name}", "touchPoints": touching}
                self._fingers.send("Input.dispatchTouchEvent", event)
            return
        self.page.mouse.move(**first)
        self.page.mouse.down(button=mouse_button)
        for each in rest:
            self.page.mouse.move(**each)
        self.page.mouse.up(button=mouse_button)

    def push(self, *names):
        for name in names:
            button(self.page, name).click()

    def type(self, keys):
        self.grid.focus()
        press(self.page, keys)

    @property
    def stored(self):
        return self.page.evaluate("({ ...localStorage })")

    @property
    def marks(self):
        kept = [json.loads(text)["marks"] for text in self.stored.values()]
        return {key: value for marks in kept for key, value in marks.items()}
