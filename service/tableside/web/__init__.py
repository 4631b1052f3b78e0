"""The HTTP door: a stateless Flask app over the tables' use cases."""
