"""Play with no server: the same rules, referee and bots, run by Pyodide in the player's browser."""
