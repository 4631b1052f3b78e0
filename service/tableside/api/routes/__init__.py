"""The routes, by subject."""

from tableside.api.routes import lobby, notices, play, players, seats, service, watch

GROUPS = (
    service.routes,
    players.routes,
    lobby.routes,
    play.routes,
    watch.routes,
    seats.routes,
    notices.routes,
    service.operations,
)
