"""The routes, by subject."""

from tableside.api.routes import guests, lobby, play, players, seats, service, subscriptions, watch

GROUPS = (
    service.routes,
    players.routes,
    guests.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    seats.routes,
    subscriptions.routes,
    service.operations,
)
