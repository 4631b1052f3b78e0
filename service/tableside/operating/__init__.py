"""What an operator needs: health, metrics, upgrading, checking, and `tableside admin`."""
