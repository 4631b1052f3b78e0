"""What one API process works with."""

from tableside import wiring
from tableside.api.limits import Limits
from tableside.api.metrics import Metrics
from tableside.feeds.hub import Hub
from tableside.network import Addresses
from tableside.settings import Settings
from tableside.store import Database
from tableside.tables.history import History


class Runtime:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.tables = wiring.tables(database)
        self.history = History(database)
        self.feeds = Hub(database, wiring.ARRIVAL_FOLLOWERS)
        self.addresses = Addresses(settings)
        self.limits = Limits(database, enabled=settings.rate_limits)
        self.metrics = Metrics(database, parked_polls=lambda: self.limits.parked.total())
