"""The routes for owners, and for those who ask them."""
