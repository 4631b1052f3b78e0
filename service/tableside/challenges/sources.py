"""Invitations on the feeds."""

from collections.abc import Iterator

from tableside.challenges import invitations as inviting
from tableside.challenges.rows import invitations
from tableside.core import Json
from tableside.feeds.cursors import digest
from tableside.feeds.feed import Source
from tableside.identity.rows import people
from tableside.identity.tokens import profile
from tableside.players import inbox
from tableside.players.inbox import inbox_topic
from tableside.tables.rows import admissions
from tableside.tables.sources.table import AtTable


class InvitedSource(AtTable):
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
        if (place := digest(invited + removed)) != (self.place or ""):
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
            unread = inbox.unread(session, self.subject)
        ids = [invitation["id"] for invitation in waiting]
        place = f"{digest(ids)}.{digest(unread)}"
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
        if (place := digest(sent)) != (self.place or ""):
            self.place = place
            yield {"type": "sent", "invitations": sent}
