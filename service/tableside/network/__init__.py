"""Where other devices reach this server."""

from tableside.network.address import EVERY_INTERFACE, Address, Addresses, is_local

__all__ = ["EVERY_INTERFACE", "Address", "Addresses", "is_local"]
