"""What the server has to do at a table, and doing it."""
