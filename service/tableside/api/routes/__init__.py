"""The routes, by subject."""

from tableside.api.routes import (
    feeds,
    guests,
    invitations,
    lobby,
    play,
    players,
    queued_moves,
    reviews,
    rivals,
    seats,
    service,
    subscriptions,
    talk,
    watch,
)

GROUPS = (
    service.routes,
    players.routes,
    guests.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    feeds.routes,
    reviews.routes,
    seats.routes,
    queued_moves.routes,
    talk.routes,
    invitations.routes,
    rivals.routes,
    subscriptions.routes,
    service.operations,
)
