"""Installing each package outside the checkout, and using it as a new user would."""

import json
import os
import shutil
import sys
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from artifacts import Artifacts, Build, version
from programs import BINARY, ROOT, WINDOWS, run, virtual_environment, without_aws


@dataclass(frozen=True)
class Installation:
    program: Path
    # The repository that a new Rust project must depend on; None for this checkout.
    library_url: str | None


def given_url() -> str | None:
    return os.environ.get("KUMIKI_GIT_URL") or None


def from_wheel(artifacts: Artifacts, _: Build, prefix: Path) -> Installation:
    programs = virtual_environment(prefix, "--no-index", artifacts.wheel)
    return Installation(programs / BINARY, given_url())


def from_npm(artifacts: Artifacts, _: Build, prefix: Path) -> Installation:
    quietly = ["--offline", "--ignore-scripts", "--no-audit", "--no-fund"]
    packages = [artifacts.npm_launcher, artifacts.npm_binary]
    run("npm", "install", "--global", "--prefix", prefix, *quietly, *packages, cwd=prefix)
    return Installation(prefix / ("kumiki.cmd" if WINDOWS else "bin/kumiki"), given_url())


def from_archive(artifacts: Artifacts, _: Build, prefix: Path) -> Installation:
    shutil.unpack_archive(artifacts.archive, prefix)
    (folder,) = prefix.iterdir()
    expect((folder / "man/man1/kumiki-deploy.1").is_file(), "the archive has no man pages")
    return Installation(folder / BINARY, given_url())


def from_path(_: Artifacts, build: Build, prefix: Path) -> Installation:
    return Installation(cargo_install(build, prefix, "--path", ROOT), given_url())


def from_git(_: Artifacts, build: Build, prefix: Path) -> Installation:
    """Installs the last commit, with this checkout as the repository."""
    url = ROOT.as_uri()
    # In one target folder, Cargo takes what it built from either copy for the other's.
    forget = ["cargo", "clean", "--workspace", *build.cargo_flags()]
    run(*forget, cwd=ROOT)
    try:
        program = cargo_install(build, prefix, "--git", url, "kumiki")
    finally:
        run(*forget, cwd=ROOT)
    return Installation(program, given_url() or url)


def cargo_install(build: Build, prefix: Path, *source: str | Path) -> Path:
    run("cargo", "install", "--locked", "--root", prefix, *build.cargo_flags(), *source)
    return prefix / "bin" / BINARY


METHODS: dict[str, Callable[[Artifacts, Build, Path], Installation]] = {
    "wheel": from_wheel,
    "npm": from_npm,
    "archive": from_archive,
    "path": from_path,
    "git": from_git,
}


def use(installation: Installation, project: Path, target_dir: Path) -> None:
    """Starts a Rust project in the empty folder `project`, and synthesizes it."""
    environment = without_aws() | {"CARGO_TARGET_DIR": str(target_dir)}

    def kumiki(*words: str) -> str:
        return run(installation.program, *words, cwd=project, env=environment)

    expect(kumiki("--version").strip() == f"kumiki {version()}", "the version is not this one")

    kumiki("init", "sample-app", "--language", "rust", "--generate-only")
    manifest = tomllib.loads((project / "Cargo.toml").read_text(encoding="utf-8"))
    library = manifest["dependencies"]["kumiki-cdk"]
    expect(library.get("git") == installation.library_url, f"the library comes from {library}")

    template = json.loads(kumiki("synth", "--json", "--no-ci"))
    types = {resource["Type"] for resource in template["Resources"].values()}
    expect("AWS::SQS::Queue" in types, f"the template has no queue, only {types}")


def expect(condition: bool, problem: str) -> None:
    if not condition:
        sys.exit(f"error: {problem}")
