"""The routes about rooms."""
