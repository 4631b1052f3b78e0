"""Work that the server does by itself: the kinds that there can be, and which job goes next."""
