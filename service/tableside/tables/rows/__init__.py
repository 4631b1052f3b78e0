"""The rows of tables, and their queries."""
