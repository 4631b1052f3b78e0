"""Owners, and those who ask them to be signed in."""

from tableside.owners import ownership
from tests.support import expect
from tests.support.local import URL


def make_owner(local, player, url=URL):
    with local.database.write() as session:
        ownership.appoint(session, player.id, url, local.now)
    return player


def namesakes(asker, place, name):
    return expect(asker.get("/namesakes", place=place, name=name))["namesakes"]


def ask_to_be(asker, place, name):
    [namesake] = namesakes(asker, place, name)
    return expect(asker.post("/sign-in-requests", {"place": place, "key": namesake["key"]}), 201)
