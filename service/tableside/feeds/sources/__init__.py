"""The kinds of news that the core has. A feature keeps its own sources with it."""
