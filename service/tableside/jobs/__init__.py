"""Work that the server does by itself: what a job is, and which goes next."""
