"""What one API process works with."""

from tableside import wiring
from tableside.api.limits import Limits
from tableside.api.metrics import Metrics
from tableside.network import Address
from tableside.settings import Settings
from tableside.store import Database


class Runtime:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.tables = wiring.tables(database)
        self.address = Address.of(settings)
        self.limits = Limits(database, enabled=settings.rate_limits)
        self.metrics = Metrics(database, parked_polls=lambda: self.limits.parked.total())
