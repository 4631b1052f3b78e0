"""The games, and what a game is made of. `game.py` describes the one object that each of them exports."""
