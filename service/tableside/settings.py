"""Settings, read from TABLESIDE_* environment variables. docs/deployment.md lists them."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import platformdirs

from tableside import data_folder

PREFIX = "TABLESIDE_"
DEFAULT_PORT = 8420
LOG_LEVELS = ("debug", "info", "warning", "error")
ACCESS = ("open", "invited")


class BadSetting(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Settings:
    host: str
    port: int
    data: Path
    database_url: str
    broker_url: str | None
    public_url: str | None
    shared_url: str | None
    tunnel_port: int
    access: str
    rate_limits: bool
    allow_private_webhooks: bool
    trusted_proxies: int
    vapid_contact: str | None
    tls_cert: str | None
    tls_key: str | None
    log_level: str
    pwa_dir: Path
    reload_pwa: bool

    @property
    def invited(self) -> bool:
        return self.access == "invited"

    @property
    def base_path(self) -> str:
        """The path of the public URL, percent-encoded: "" or, say, "/tableside"."""
        return quote(unquote(urlsplit(self.public_url or "").path))

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        read = _Reader(environment)
        data = Path(read.text("DATA") or platformdirs.user_data_dir("tableside")).expanduser().absolute()
        return cls(
            host=read.text("HOST") or "0.0.0.0",
            port=read.number("PORT", DEFAULT_PORT, most=65535),
            data=data,
            database_url=read.url("DATABASE_URL", "sqlite", "postgresql", "postgres")
            or data_folder.store_url(data),
            broker_url=read.url("BROKER_URL", "redis", "rediss"),
            public_url=read.site("PUBLIC_URL"),
            shared_url=read.site("SHARED_URL"),
            tunnel_port=read.number("TUNNEL_PORT", 0, most=65535),
            access=read.choice("ACCESS", "open", ACCESS),
            rate_limits=read.switch("RATE_LIMITS", "on"),
            allow_private_webhooks=read.switch("ALLOW_PRIVATE_WEBHOOKS", "off"),
            trusted_proxies=read.number("TRUSTED_PROXIES", 0, most=10),
            vapid_contact=read.url("VAPID_CONTACT", "mailto", "https"),
            tls_cert=read.text("TLS_CERT"),
            tls_key=read.text("TLS_KEY"),
            log_level=read.choice("LOG_LEVEL", "info", LOG_LEVELS),
            pwa_dir=Path(read.text("PWA_DIR") or Path(__file__).parent / "pwa"),
            reload_pwa=read.switch("RELOAD_PWA", "off"),
        )


class _Reader:
    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment

    def text(self, name: str) -> str | None:
        return self._environment.get(PREFIX + name, "").strip() or None

    def choice(self, name: str, default: str, choices: tuple[str, ...]) -> str:
        value = (self.text(name) or default).lower()
        if value not in choices:
            raise BadSetting(f"{PREFIX}{name} is {value!r}, but must be one of: {', '.join(choices)}.")
        return value

    def switch(self, name: str, default: str) -> bool:
        return self.choice(name, default, ("on", "off")) == "on"

    def number(self, name: str, default: int, most: int) -> int:
        value = self.text(name) or str(default)
        if not value.isdecimal() or int(value) > most:
            raise BadSetting(f"{PREFIX}{name} is {value!r}, but must be a whole number from 0 to {most}.")
        return int(value)

    def url(self, name: str, *schemes: str) -> str | None:
        value = self.text(name)
        try:
            known = value is None or urlsplit(value).scheme.partition("+")[0] in schemes
        except ValueError:
            known = False
        if not known:
            # The value may hold a password, so it is not repeated.
            raise BadSetting(f"{PREFIX}{name} must be a URL that starts with {': or '.join(schemes)}:.")
        return value

    def site(self, name: str) -> str | None:
        """A URL to which paths are added."""
        value = self.url(name, "http", "https")
        if value and (not urlsplit(value).hostname or "?" in value or "#" in value):
            raise BadSetting(f"{PREFIX}{name} must be a URL with a host, and with no ? or #.")
        return value and value.rstrip("/")
