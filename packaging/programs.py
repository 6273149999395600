"""Running the tools that build and install packages."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WINDOWS = sys.platform == "win32"
BINARY = "kumiki.exe" if WINDOWS else "kumiki"


def run(*words: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Runs a program and gives its output. Ends the script if it is missing or fails."""
    line = [str(word) for word in words]
    print("$", shlex.join(line), file=sys.stderr, flush=True)
    # On Windows this also finds npm.cmd for npm.
    program = shutil.which(line[0])
    if program is None:
        sys.exit(f"error: {line[0]} is not installed")
    result = subprocess.run(
        [program, *line[1:]],
        cwd=cwd,
        env=env,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    if result.returncode != 0:
        sys.exit(f"{result.stdout}error: {line[0]} exited with code {result.returncode}")
    return result.stdout


def virtual_environment(folder: Path, *install: str | Path) -> Path:
    """Makes one, passes `install` to its pip, and gives the folder that holds its programs."""
    run(sys.executable, "-m", "venv", folder)
    programs = folder / ("Scripts" if WINDOWS else "bin")
    pip = programs / ("pip.exe" if WINDOWS else "pip")
    run(pip, "install", "--quiet", "--disable-pip-version-check", *install)
    return programs


def without_aws() -> dict[str, str]:
    """This process's environment, with no way left to reach AWS."""
    prefixes = ("AWS_", "AMAZON_", "CDK_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(prefixes)}
    return kept | {
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:9",
    }
