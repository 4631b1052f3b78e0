"""Several fingers on the glass at once, as Chromium's own touch input."""

from contextlib import contextmanager

from tests.pwa.games.drivers import horses_target
from tests.pwa.steps import until


class Fingers:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.down = []

    @contextmanager
    def on(self, *places):
        """They come down in one event, and beside any that are down already."""
        boxes = [place.bounding_box() for place in places]
        new = [
            {"id": number, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            for number, box in enumerate(boxes, len(self.down))
        ]
        earlier, self.down = self.down, self.down + new
        self.session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": self.down})
        yield
        self.down = earlier
        self.session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": new})

    def slap(self, *places):
        with self.on(*places):
            pass


def side_of(page, name):
    return page.get_by_role("region", name=name, exact=True)


def wrong_tile_on(side, rosette):
    """A right grab leaves the others only the time that lag is forgiven, so a test slaps at most one."""
    return side.locator(f'[data-tile="rosette-{rosette}"]')


def target_on(page, side):
    """The right tile on that side, once its dice are shown."""
    return side.locator(f'[data-tile="{until(page, lambda: horses_target(side))}"]')
