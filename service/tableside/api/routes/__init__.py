"""The routes, by subject."""

from tableside.api.routes import (
    feeds,
    guests,
    lobby,
    play,
    players,
    reviews,
    seats,
    service,
    subscriptions,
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
    subscriptions.routes,
    service.operations,
)
