"""The tables of the store, by subject. Times are milliseconds since the epoch, and JSON is kept as text."""

from sqlalchemy import MetaData

metadata = MetaData()
