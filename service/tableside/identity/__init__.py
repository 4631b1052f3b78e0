"""Who is calling: the player behind a token, and when each was last seen."""
