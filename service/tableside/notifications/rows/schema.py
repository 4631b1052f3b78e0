"""Subscriptions, and the outbox."""

from sqlalchemy import BigInteger, Column, Integer, Table, Text

from tableside.store.schema import PLAYER, metadata, names

# Webhooks and push subscriptions.
endpoints = Table(
    "endpoints",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player_id", Text, nullable=False, index=True, info=names(PLAYER)),
    Column("device", Text, nullable=False, index=True, info=names("devices.token_hash")),
    Column("kind", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("secret", Text, nullable=False),
    Column("language", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("failing_since", BigInteger),
    Column("disabled_at", BigInteger),
    # Those that a webhook asked for, with spaces between.
    Column("types", Text),
    # The service in whose shape a webhook is sent sentences. Without one it is sent JSON.
    Column("chat", Text),
    # Set if it is told of a group's games, and not of its player's.
    Column("group_id", Text, index=True),
    Column("quiet_until", BigInteger),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", Text, primary_key=True),
    Column("endpoint_id", Text, nullable=False, index=True, info=names("endpoints.id")),
    Column("notice", Text, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("due_at", BigInteger, nullable=False, index=True),
)

# Keys that the server makes for itself.
server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
