"""Imports aws_cdk, and keeps Python from running the app until the app's next run is due.

Standard input is a socket to Kumiki (see `standby/holder.rs`).
"""

from __future__ import annotations

import ast
import atexit
import importlib
import os
import sys
from importlib.machinery import PathFinder
from typing import Any, NoReturn


class Misses:
    """The last of the finders, which hears of each module that is not installed."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def find_spec(self, name: str, *_: Any, **__: Any) -> None:
        self.names.add(name)


def leave() -> NoReturn:
    """Python is still starting, when it would report `SystemExit` as a fatal error."""
    atexit._run_exitfuncs()
    os._exit(0)


def wait_for_kumiki() -> None:
    """Says that all is well, and waits for the next step."""
    try:
        os.write(0, b".")
        if os.read(0, 1):
            return
    except OSError:
        pass
    leave()


def imports_before_the_library(script: str) -> set[str]:
    """Leaves unless the script imports aws_cdk before any code of the project can have run.

    Such code could change the variables or the folder that jsii's process inherits.
    """
    names: set[str] = set()
    with open(script, "rb") as file:
        statements = ast.parse(file.read()).body
    for statement in statements:
        if isinstance(statement, ast.Import):
            modules = [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and not statement.level:
            modules = [statement.module or ""]
        elif isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
            continue
        else:
            break
        for name in (module.partition(".")[0] for module in modules):
            if name == "aws_cdk":
                return names
            if name != "constructs" and name not in sys.stdlib_module_names:
                leave()
            names.add(name)
    leave()


def hold(report: Any) -> None:
    """Returns when the app is to run. At any doubt the process ends instead."""
    try:
        # The script may still be edited, so this look only avoids a start-up that is of no use.
        report.is_paused = True
        imports_before_the_library(sys.argv[0])
        report.is_paused = False
        misses = Misses()
        sys.meta_path.append(misses)
        # The call has jsii load the library's core. It makes no construct and no token.
        importlib.import_module("aws_cdk").Token.is_unresolved("")
        sys.meta_path.remove(misses)
        report.note_modules()

        wait_for_kumiki()
        importlib.invalidate_caches()
        script = os.path.realpath(sys.argv[0])
        names = {*sys.modules, *misses.names, *imports_before_the_library(script)}
        # The script's folder will be first on the path, so its modules would have won.
        tops = {name.partition(".")[0] for name in names}
        if any(PathFinder.find_spec(name, [os.path.dirname(script)]) for name in tops):
            leave()
        wait_for_kumiki()
    except Exception:  # noqa: BLE001
        leave()
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
