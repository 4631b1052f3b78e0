"""Puts the Flask app together."""

from flask import Flask
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from tableside.api import problems, pwa
from tableside.api.envelope import Envelope
from tableside.api.routes import GROUPS
from tableside.api.service import Service


class _Id(BaseConverter):
    regex = "[A-Za-z0-9_-]{1,64}"


def create_app(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.converters["id"] = _Id
    app.url_map.merge_slashes = False
    for group in GROUPS:
        group.register(app, service)
    pwa.register(app, service.settings)
    problems.register(app)

    app.wsgi_app = Envelope(app.wsgi_app, service.metrics)  # type: ignore[method-assign]
    if proxies := service.settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=proxies)  # type: ignore[method-assign]
    return app
