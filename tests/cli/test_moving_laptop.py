"""A real `serve` on a laptop with a VPN, in a network namespace of its own, which then changes network."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import Player, Server, command, require, wait_until

ROOT = Path(__file__).parents[2]
ALONE = ["unshare", "--user", "--map-root-user", "--net"]


def ip(*commands):
    subprocess.run(["ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def plug_in(name, address, route):
    ip(f"link add {name} up type veth peer name to-{name}", f"link set to-{name} up")
    ip(f"address add {address} dev {name}", f"route add default {route} dev {name}")


def move_about(data):
    ip("link set lo up")
    plug_in("proton0", "10.2.0.2/24", "via 10.2.0.1 metric 50")
    plug_in("wlp3s0", "10.20.0.7/24", "via 10.20.0.1 metric 600")
    with Server(data, args=["--host", "0.0.0.0"]) as server:
        wifi, vpn, cafe = (
            f"http://{host}:{server.port}" for host in ("10.20.0.7", "10.2.0.2", "192.168.4.9")
        )
        ala = Player(server.url, "Ala")
        table = ala.host("kraby")
        assert f"Tableside is at {wifi}\n" in server.log
        assert f"{vpn} (proton0)" in server.log
        assert table["join_url"].startswith(wifi)
        assert ala.on_another_connection(vpn).look(table)["join_url"].startswith(vpn)

        assert command("admin", "owner", ala.id, "--data", data).returncode == 0

        ip("address flush dev wlp3s0", "address add 192.168.4.9/24 dev wlp3s0")

        wait_until(lambda: ala.look(table)["join_url"].startswith(cafe), "the links to follow")
        wait_until(lambda: f"Tableside is at {cafe}\n" in server.log, "the terminal to follow")
        wait_until(lambda: server.log.count("No owner of this server") == 2, "the owner to be missed")
        assert ala.on_another_connection(cafe).look(table)["id"] == table["id"]


@pytest.mark.slow
def test_links_and_the_terminal_follow_the_wifi_and_not_the_vpn(tmp_path):
    if not shutil.which("unshare") or subprocess.run([*ALONE, "true"]).returncode:
        pytest.skip("This system does not let a user make a network namespace")
    require(shutil.which("ip"), "iproute2 is not installed")

    script = "import sys, tests.cli.test_moving_laptop as test; test.move_about(sys.argv[1])"
    subprocess.run(
        [*ALONE, sys.executable, "-c", script, tmp_path / "data"], cwd=ROOT, check=True, timeout=300
    )
