"""The rows of subscriptions and of the outbox."""
