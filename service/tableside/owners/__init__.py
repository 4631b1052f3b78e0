"""The server's owners: players who invite others, sign them back in, and have the operator's tools."""
