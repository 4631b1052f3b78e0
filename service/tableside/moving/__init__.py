"""How a phone learns the server's addresses, and takes its players to a more lasting one."""
