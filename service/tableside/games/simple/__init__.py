"""The protocol's defaults for a game in which players take turns."""
