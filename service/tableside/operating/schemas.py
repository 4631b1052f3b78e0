"""The service's health on the wire."""

from tableside.core.fields import Answer, text


class Health(Answer):
    status = text()
