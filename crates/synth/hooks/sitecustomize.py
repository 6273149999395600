"""Imported by Python before the app, since Kumiki puts this folder on PYTHONPATH.

It has jsii's Node process load preload.cjs, and reports what Python reads.
"""

from __future__ import annotations

import atexit
import functools
import importlib.util
import json
import os
import re
import subprocess
import sys
from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))
PRELOAD = os.path.join(FOLDER, "preload.cjs")
UNWATCHED_STAT = os.stat


class Report:
    """Lines for Kumiki, each written at once, as the app may end in any way."""

    def __init__(self) -> None:
        self.descriptor = os.open(os.path.join(FOLDER, "report.jsonl"), os.O_WRONLY | os.O_APPEND)
        self.noted: set[tuple[str, str]] = set()
        self.seen: set[str] = set()
        self.is_paused = False

    def note(self, kind: str, subject: str) -> None:
        if not self.is_paused and (kind, subject) not in self.noted:
            self.noted.add((kind, subject))
            os.write(self.descriptor, (json.dumps([kind, subject]) + "\n").encode())

    def note_path(self, kind: str, place: object) -> None:
        if not isinstance(place, (str, bytes, os.PathLike)):
            return
        path = os.path.abspath(os.fsdecode(place))
        # Compiled modules follow their sources, which are noted at the end.
        if "__pycache__" not in path:
            self.note_inode(path)
            self.note("probe" if kind == "read" and not os.path.exists(path) else kind, path)

    def note_inode(self, path: str) -> None:
        """Says which file a path leads to before its first use. It may lead to another later."""
        if self.is_paused or path in self.seen:
            return
        self.seen.add(path)
        try:
            self.note("saw", f"{UNWATCHED_STAT(path).st_ino} {path}")
        except (OSError, ValueError):
            self.note("saw", f"- {path}")

    def note_program(self, arguments: Any, folder: Any) -> None:
        """What a program reads cannot be seen, so its folder and its arguments stand for it."""
        is_list = isinstance(arguments, (list, tuple))
        words = [os.fsdecode(word) for word in (arguments if is_list else [arguments])]
        if any(PRELOAD in word for word in words):
            return
        base = os.fsdecode(folder or ".")
        self.note_path("program", base)
        self.note("started", "".join(words[:1]).partition(" ")[0])
        for word in {*words, *re.split(r"""[\s=:,;'"]""", " ".join(words))}:
            if (os.path.isabs(word) or ".." in word) and os.path.exists(os.path.join(base, word)):
                self.note_path("program", os.path.join(base, word))

    def watch_probes(self, name: str) -> None:
        """Python has no audit event for `os.stat`, on which its tests for a file are built."""
        original = getattr(os, name)

        def probe(path: Any, *rest: Any, **options: Any) -> Any:
            if options.get("dir_fd") is None:
                self.note_path("probe", path)
            return original(path, *rest, **options)

        # Unlike a function, this does not become a method when a class keeps it.
        watched = functools.update_wrapper(functools.partial(probe), original)
        for able in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if original in able:
                able.add(watched)
        setattr(os, name, watched)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            if not arguments[2] & (os.O_WRONLY | os.O_CREAT):
                self.note_path("read", arguments[0])
        elif event in ("os.listdir", "os.scandir"):
            is_import = sys._getframe(1).f_code.co_filename.startswith("<frozen importlib")
            self.note_path("search" if is_import else "list", arguments[0] or ".")
        elif event in ("tempfile.mkdtemp", "tempfile.mkstemp"):
            self.note_path("temporary", arguments[0])
        elif event == "subprocess.Popen":
            self.note_program(arguments[1], arguments[2])
        elif event == "os.system":
            self.note_program(arguments[0], None)

    def note_modules(self) -> None:
        """Notes the source of each module, and what decided where they were found."""
        for module in list(sys.modules.values()):
            # Asking a lazy module for an attribute would import it.
            try:
                self.note_path("probe", object.__getattribute__(module, "__dict__").get("__file__"))
            except AttributeError:
                continue
        self.note_path("probe", sys.executable)
        self.note_path("probe", os.path.join(sys.prefix, "pyvenv.cfg"))
        for folder in sys.path:
            self.note_path("search", folder)
            for name in os.listdir(folder) if os.path.isdir(folder) else []:
                if name.endswith(".pth"):
                    self.note_path("probe", os.path.join(folder, name))


def preload_in_jsii() -> None:
    start = subprocess.Popen.__init__

    def start_with_preload(self: Any, args: Any, *rest: Any, **options: Any) -> None:
        is_jsii = isinstance(args, list) and str(args[-1:]).endswith("jsii-runtime.js']")
        if is_jsii and os.path.basename(args[0]).startswith("node"):
            args = [args[0], "--require", PRELOAD, *args[1:]]
        start(self, args, *rest, **options)

    subprocess.Popen.__init__ = start_with_preload  # type: ignore[method-assign]


def attach() -> Report | None:
    """Gives the report if this process is to wait for the app's next run."""
    with open(os.path.join(FOLDER, "settings.json"), encoding="utf-8") as file:
        settings = json.load(file)
    others = [it for it in os.environ["PYTHONPATH"].split(os.pathsep) if it != FOLDER]
    os.environ["PYTHONPATH"] = os.pathsep.join(others)
    if not others:
        del os.environ["PYTHONPATH"]
    preload_in_jsii()
    if settings["traceReads"]:
        report = Report()
        atexit.register(report.note_modules)
        sys.addaudithook(report.audit)
        for name in ("stat", "lstat"):
            report.watch_probes(name)
        if settings.get("holds"):
            return report
    return None


def hold(report: Report) -> None:
    spec = importlib.util.spec_from_file_location("hold", os.path.join(FOLDER, "hold.py"))
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.hold(report)


def import_the_hidden_one() -> None:
    """Runs the `sitecustomize` that Python would have found without this one."""
    this = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, this)


sys.path[:] = [folder for folder in sys.path if folder != FOLDER]
# A launcher such as Poetry is a Python program too. It must pass PYTHONPATH on to the app.
held = attach() if sys.argv[0] == "-m" or sys.argv[0].endswith(".py") else None
import_the_hidden_one()
if held:
    hold(held)
