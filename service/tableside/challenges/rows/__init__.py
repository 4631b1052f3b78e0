"""The rows of invitations and calls."""
