"""The routes, by subject."""

from tableside.api.routes import lobby, play, players, seats, service, subscriptions, watch

GROUPS = (
    service.routes,
    players.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    seats.routes,
    subscriptions.routes,
    service.operations,
)
