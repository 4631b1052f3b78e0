"""The rows of messages and nudges."""
