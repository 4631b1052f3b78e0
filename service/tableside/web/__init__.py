"""The HTTP machinery: a stateless Flask app that serves the routes which the features declare."""
