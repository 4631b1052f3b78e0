"""Runs the Dockerfile's install, start and health commands without Docker, in a temporary folder.

python -m tests.deployment.rehearse_image [PYTHON]

It downloads the dependencies. Run as root, it starts the service as nobody, who must be able to run PYTHON.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.deployment.steps import bots_only, wait_for_the_end
from tests.support import Player, free_port, wait_until
from tests.support.daemon import unprivileged
from tests.support.no_compiler import without_a_compiler

ROOT = Path(__file__).parents[2]


def instructions(folder):
    """The first of each instruction, with the image's paths moved into the folder."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
    text = re.sub(r"/opt/tableside|/data\b", lambda path: f"{folder}{path[0]}", text)
    return dict(reversed(re.findall(r"^([A-Z]+) (.*)$", text, re.MULTILINE)))


def install(folder, command, python):
    source, programs = folder / "source", folder / "bin"
    source.mkdir()
    for name in re.findall(r"^!(.*)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        subprocess.run(["cp", "-RP", "--parents", name, source], cwd=ROOT, check=True)
    programs.mkdir()
    (programs / "python").symlink_to(python)
    # The slim image has no compiler.
    subprocess.run(command, shell=True, cwd=source, env=without_a_compiler(programs), check=True)
    shutil.rmtree(source)


def start_and_play(folder, image):
    data, port, user = folder / "data", free_port(), unprivileged()
    data.mkdir(mode=0o700)
    if user:
        shutil.chown(data, user["user"])
    environment = dict(pair.split("=") for pair in image["ENV"].replace("$PATH", os.defpath).split())
    environment |= {"TABLESIDE_HOST": "127.0.0.1", "TABLESIDE_PORT": str(port)}
    container = {"env": environment, "cwd": data, "stderr": subprocess.DEVNULL, **user}
    health_check = json.loads(image["HEALTHCHECK"].partition("CMD")[2])

    def is_healthy():
        return subprocess.run(health_check, **container).returncode == 0

    with subprocess.Popen(json.loads(image["ENTRYPOINT"]) + json.loads(image["CMD"]), **container) as service:
        try:
            wait_until(is_healthy, "the health check to pass", 120)
            host = Player(f"http://127.0.0.1:{port}", "Ala")
            for page in ("/", "/docs"):
                host.http.get(host.url + page, timeout=30).raise_for_status()
            scores = wait_for_the_end(host, bots_only(host))["result"]["scores"]
        finally:
            service.terminate()
    assert service.returncode == 0
    assert not is_healthy()
    print(f"As user {(data / 'tableside.db').owner()}: healthy, a game ended {scores}, and a clean stop.")


def main(python=sys.executable):
    with tempfile.TemporaryDirectory(prefix="tableside-image-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        image = instructions(folder)
        install(folder, image["RUN"], python)
        start_and_play(folder, image)


if __name__ == "__main__":
    main(*sys.argv[1:])
