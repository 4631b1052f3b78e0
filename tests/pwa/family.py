"""A family's server: by invitation, with one lasting name and whatever address the router has given it."""

import json

from tests.pwa.devices import LAN_NAME
from tests.support import command


class Family:
    """Names stand in for the addresses. A browser keeps their storage apart just as it would."""

    def __init__(self, server):
        self.server = server
        self.lasting, self.first, self.second = (
            f"http://{name}.{LAN_NAME}:{server.port}" for name in ("lasting", "first", "second")
        )
        server.env |= {"TABLESIDE_ACCESS": "invited", "TABLESIDE_SHARED_URL": self.lasting}

    def admin(self, *args):
        done = command("admin", *args, "--json", "--data", self.server.data_dir)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


def wait_to_be_at(page, address):
    page.wait_for_url(lambda url: url.startswith(address) and "#moved" not in url)
