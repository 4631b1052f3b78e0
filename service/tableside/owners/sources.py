"""Signing in, on the feeds."""

from collections.abc import Iterator

from tableside.core import Json, clock
from tableside.core.moments import timestamp
from tableside.feeds.cursors import digest
from tableside.feeds.feed import Source
from tableside.owners import rows, signing_in


class RequestsSource(Source):
    """Those who wait for an owner."""

    key = "q"
    places = "[0-9a-f]{0,8}"

    def topics(self) -> frozenset[str]:
        return frozenset({signing_in.REQUESTS_TOPIC})

    def news(self) -> Iterator[Json]:
        with self.hub.database.read() as session:
            # The reader may have been dismissed since the feed was opened.
            waiting = rows.waiting(session, clock.now()) if self.subject in rows.owners(session) else []
            requests = signing_in.owner_views(session, waiting)
        self.look_again_at = waiting[0].expires_at if waiting else None
        if (place := digest(requests)) != (self.place or ""):
            self.place = place
            yield {"type": "sign_in_requests", "requests": requests}


class SignedInSource(Source):
    """That an owner has signed a device in as the reader."""

    key = "s"
    places = r"\d{1,18}"

    def topics(self) -> frozenset[str]:
        return frozenset({signing_in.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        with self.hub.database.read() as session:
            at = rows.signed_in_at(session, self.subject)
        if at and str(at) != self.place:
            self.place = str(at)
            yield {"type": "signed_in_by_owner", "at": timestamp(at)}
