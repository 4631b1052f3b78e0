"""A referee for three tabletop games. The public Python names are listed in docs/clients.md."""
