"""The rows of results, and their queries."""
