"""Who is playing: a name and a token, with no account."""
