"""The routes, by subject."""

from tableside.api.routes import lobby, play, players, reference, seats, service, subscriptions, watch

DOCUMENTED = (
    service.routes,
    players.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    seats.routes,
    subscriptions.routes,
    service.operations,
)
GROUPS = (*DOCUMENTED, reference.routes)
