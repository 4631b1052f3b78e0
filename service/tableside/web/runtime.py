"""What one API process works with."""

from tableside.feeds.hub import Hub
from tableside.network import Addresses
from tableside.settings import Settings
from tableside.store import Database
from tableside.web.limits import Limits
from tableside.web.metrics import Metrics


class Runtime:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.feeds = Hub(database)
        self.addresses = Addresses(settings)
        self.addresses.follow()
        self.limits = Limits(database, enabled=settings.rate_limits)
        self.metrics = Metrics(parked_polls=lambda: self.limits.parked.total())
