"""The routes, by subject."""

from tableside.api.routes import lobby, notices, play, players, reference, seats, service, watch

DOCUMENTED = (
    service.routes,
    players.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    seats.routes,
    notices.routes,
    service.operations,
)
GROUPS = (*DOCUMENTED, reference.routes)
