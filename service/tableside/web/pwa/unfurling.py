"""What a chat app shows for a link into the app."""

import re
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import NamedTuple

from tableside.core import Refusal
from tableside.core.features import Point
from tableside.store import Unavailable
from tableside.web.call import Call
from tableside.web.pwa.files import File


class Preview(NamedTuple):
    title: str
    image_path: str
    scanned_id: str | None = None
    """What the code in the link stands for. The app reads it from the page, and is spared a round trip."""


PREVIEWS = Point[Callable[[Call, str, str], Preview | None]]()
"""Each takes the name of a page and what follows it in the path, and knows some of the pages."""


def unfurled(shell: File, call: Call, path: str) -> File:
    page, _, rest = path.partition("/")
    argument = re.split(r"[^\w-]", rest, maxsplit=1)[0]  # A link may bring the end of its sentence along.
    preview = None
    # The app says what is wrong with a link, so the page is served whatever happens here.
    with suppress(Refusal, Unavailable):
        preview = next(filter(None, (find(call, page, argument) for find in call.features[PREVIEWS])), None)
    if preview is None:
        return shell
    tags = {
        "og:site_name": "Tableside",
        "og:title": preview.title,
        "og:image": call.address_of_server.url + preview.image_path,
    }
    head = "".join(f'<meta property="{name}" content="{escape(content)}">' for name, content in tags.items())
    if preview.scanned_id:
        head += f'<meta name="scanned-id" content="{escape(preview.scanned_id)}">'
    return shell.with_head(head)
