"""What passes between players, on the feeds."""

from collections.abc import Iterator
from zlib import crc32

import msgspec

from tableside.core import Json
from tableside.feeds.feed import Source
from tableside.players.identity import profile
from tableside.social import inbox_topic, nudges
from tableside.social import invitations as inviting
from tableside.social import messages as talk
from tableside.store import admissions, invitations, messages, people, topics


def _digest(news: object) -> str:
    return f"{crc32(msgspec.json.encode(news)):x}" if news else ""


class _AtTable(Source):
    def open(self) -> None:
        self._table = self.hub.tables.take(self.subject)

    def close(self) -> None:
        self.hub.tables.release(self.subject)


class MessagesSource(_AtTable):
    """Without a cursor it begins with what has been said so far."""

    key = "c"
    places = r"\d{1,15}"

    def topics(self) -> frozenset[str]:
        return frozenset({talk.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        self.place = self.place or "0"
        while True:
            stored = self._table.now().stored
            with self.hub.database.read() as session:
                page = talk.page(session, stored, self.reader.viewer, int(self.place))
            for message in page:
                # The reader may have lost their seat while they were slow to take the last one.
                if message["text"] is None or talk.may_read_text(
                    self._table.now().stored, self.reader.viewer
                ):
                    self.place = message["id"]
                    yield {"type": "message", "message": message}
            if len(page) < talk.MESSAGES_A_PAGE:
                return


class InvitedSource(_AtTable):
    """Who has been invited to a lobby, for its host and its players."""

    key = "v"
    places = "[0-9a-f]{0,8}"

    def topics(self) -> frozenset[str]:
        return frozenset({inviting.topic(self.subject)})

    def news(self) -> Iterator[Json]:
        table = self._table.now().stored.table
        if self.reader.viewer not in table.members or (table.status != "lobby" and not self.place):
            return
        with self.hub.database.read() as session:
            invited = inviting.views(session, invitations.at_table(session, self.subject))
            barred = admissions.barred_from(session, self.subject) if table.status == "lobby" else []
            removed = list(map(profile, people.find(session, barred).values()))
        if (place := _digest(invited + removed)) != (self.place or ""):
            self.place = place
            yield {"type": "invited", "invitations": invited, **({"removed": removed} if removed else {})}


class InboxSource(Source):
    """A player's invitations and unread messages. Its place is a digest of each."""

    key = "i"
    places = r"[0-9a-f]{0,8}\.[0-9a-f]{0,8}"

    def open(self) -> None:
        self._told: set[str] = set()

    def topics(self) -> frozenset[str]:
        return frozenset({inbox_topic(self.subject)})

    def news(self) -> Iterator[Json]:
        with self.hub.database.read() as session:
            waiting = inviting.views(session, invitations.waiting_for(session, self.subject))
            unread = messages.unread(session, self.subject)
        ids = [invitation["id"] for invitation in waiting]
        place = f"{_digest(ids)}.{_digest(unread)}"
        if place != (self.place or "."):
            for invitation in waiting:
                if invitation["id"] not in self._told:
                    yield {"type": "invitation", "invitation": invitation}
            self.place = place
            yield {"type": "inbox", "invitations": ids, "unread": unread}
        self._told = set(ids)


class SentSource(Source):
    """The invitations that a player and their guests have sent."""

    key = "o"
    places = "[0-9a-f]{0,8}"

    def topics(self) -> frozenset[str]:
        return frozenset({inviting.sent_topic(self.subject)})

    def news(self) -> Iterator[Json]:
        with self.hub.database.read() as session:
            sent = inviting.views(session, invitations.sent_by(session, self.subject))
        if (place := _digest(sent)) != (self.place or ""):
            self.place = place
            yield {"type": "sent", "invitations": sent}


class NudgesSource(Source):
    """The reader's nudges. It watches a table only while one stands there, so no other move wakes it."""

    key = "n"
    places = "[0-9a-f]{0,8}"
    _tables: frozenset[str] = frozenset()

    def _table_id(self) -> str | None:
        return None

    def topics(self) -> frozenset[str]:
        viewer = self.reader.viewer
        return self._tables | {nudges.topic(viewer)} if viewer else frozenset()

    def news(self) -> Iterator[Json]:
        if not self.reader.viewer:
            return
        with self.hub.database.read() as session:
            standing = nudges.standing(session, self.reader.viewer, self._table_id())
        self._tables = frozenset(topics.table(each["table_id"]) for each in standing)
        if (place := _digest(standing)) != (self.place or ""):
            self.place = place
            yield {"type": "nudges", "nudges": standing}


class TablesNudgesSource(NudgesSource):
    def _table_id(self) -> str | None:
        return self.subject
