"""The PWA's files as they are served, which is as written but for these.

A style sheet holds those that it imports. The shell's messages are one file for each language. A page
names the modules that it will import. The service worker is told what the release holds.
"""

import gzip
import hashlib
import json
import posixpath
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from html import escape
from pathlib import Path

_APP = "app.js"
_SHELL = "index.html"
_SERVICE_WORKER = "sw.js"

_PAGE_IN_ROUTER = re.compile(r'^  "?(\w*)"?: \(\) => import\("\./(.+)"\),$', re.MULTILINE)
_STATIC_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]+ from )?"(\.[^"]+)";', re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import url\("(.+)"\);', re.MULTILINE)
_STYLE_URL = re.compile(r'(?<=url\(")(?!#|data:)[^"]+')
# A game's messages come with the game.
_SHELL_MESSAGES = re.compile(r"(?!games/[^/]+/locales/)(?:.+/)?locales/(\w+\.js)")


@dataclass
class File:
    name: str
    content: bytes

    @cached_property
    def etag(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:16]

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Release:
    def __init__(self, folder: Path) -> None:
        paths = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
        self._files = {
            name: File(name, path.read_bytes())
            for name, path in paths.items()
            if path.is_file() and not (path.name.startswith(".") or name.endswith(".d.ts"))
        }
        self._pages: dict[str, str] = dict(_PAGE_IN_ROUTER.findall(self._text(_APP)))
        self._shells: dict[tuple[str, str], File] = {}
        self._join_styles()
        self._join_messages()
        self._describe_to_worker()

    def find(self, path: str, base: str) -> File | None:
        """The file at a path, or the shell if that is a page. `base` is where the app is served."""
        page, _, argument = path.removesuffix("/").partition("/")
        if page not in self._pages or "." in argument or "/" in argument:
            return self._files.get(path)
        if (page, base) not in self._shells:
            self._shells[page, base] = self._shell(page, base)
        return self._shells[page, base]

    def _shell(self, page: str, base: str) -> File:
        modules = self._with_imports([_APP, self._pages[page]])
        preloads = "".join(f'<link rel="modulepreload" href="/{name}">' for name in modules)
        html = self._text(_SHELL).replace("<!-- The server names the page's modules here. -->", preloads)
        return File(_SHELL, html.replace('="/', f'="{escape(base)}/').encode())

    def _with_imports(self, modules: list[str]) -> list[str]:
        for module in modules:  # The list grows as it is read.
            for imported in _STATIC_IMPORT.findall(self._text(module)):
                if (name := _beside(module, imported)) not in modules:
                    modules.append(name)
        return modules

    def _join_styles(self) -> None:
        for name in [name for name in self._files if name.endswith(".css")]:
            self._write(name, self._with_styles(name))

    def _with_styles(self, name: str) -> str:
        def imported(rule: re.Match[str]) -> str:
            styles = self._with_styles(_beside(name, rule[1]))
            return _STYLE_URL.sub(lambda url: _beside(rule[1], url[0]), styles)

        return _STYLE_IMPORT.sub(imported, self._text(name))

    def _join_messages(self) -> None:
        languages = defaultdict(list)
        for name in list(self._files):
            if match := _SHELL_MESSAGES.fullmatch(name):
                languages[match[1]].append(self._files.pop(name).content.decode())
        for name, modules in languages.items():
            parts = "".join(module.replace("export default", "parts[parts.length] =") for module in modules)
            self._write(
                f"locales/{name}", f"const parts = [];\n{parts}export default Object.assign(...parts);\n"
            )

    def _describe_to_worker(self) -> None:
        # Any change to any file changes the service worker, which is how browsers learn of a release.
        contents = "".join(name + file.etag for name, file in self._files.items())
        facts = {
            '"__BUILD__"': hashlib.sha256(contents.encode()).hexdigest()[:16],
            '["__FILES__"]': list(self._files),
            '["__PAGES__"]': list(self._pages),
        }
        script = self._text(_SERVICE_WORKER)
        for placeholder, fact in facts.items():
            script = script.replace(placeholder, json.dumps(fact))
        self._write(_SERVICE_WORKER, script)

    def _text(self, name: str) -> str:
        return self._files[name].content.decode() if name in self._files else ""

    def _write(self, name: str, text: str) -> None:
        if text:
            self._files[name] = File(name, text.encode())


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
