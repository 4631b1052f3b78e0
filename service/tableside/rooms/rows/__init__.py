"""The rows of rooms, and their queries."""
