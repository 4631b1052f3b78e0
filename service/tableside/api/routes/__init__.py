"""The routes, by subject."""

from tableside.api.routes import feeds, guests, lobby, play, players, seats, service, subscriptions, watch

GROUPS = (
    service.routes,
    players.routes,
    guests.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    feeds.routes,
    seats.routes,
    subscriptions.routes,
    service.operations,
)
