"""Builds every package, installs each outside the checkout and tries it. Publishes nothing."""

import argparse
import os
import tempfile
from dataclasses import astuple
from pathlib import Path

from artifacts import Build, build_all
from programs import ROOT
from switching import switch_and_return
from trials import METHODS, use

AS_CDK = "as-cdk"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/package", description=__doc__)
    parser.add_argument("--profile", default="release", help="Cargo's profile (default: release)")
    parser.add_argument(
        "--target-dir",
        type=Path,
        default=os.environ.get("CARGO_TARGET_DIR", ROOT / "target"),
        help="where Cargo builds (default: CARGO_TARGET_DIR, or target)",
    )
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where packages go")
    parser.add_argument(
        "--try",
        dest="methods",
        nargs="*",
        choices=[*METHODS, AS_CDK],
        default=[*METHODS, AS_CDK],
        help="the ways of installing to try (default: all)",
    )
    return parser.parse_args()


def main() -> None:
    options = arguments()
    build = Build(options.profile, options.target_dir.resolve())
    with tempfile.TemporaryDirectory(prefix="kumiki-package-") as temporary:
        scratch = Path(temporary)
        artifacts = build_all(build, scratch, options.dist.resolve())
        for method in options.methods:
            if method == AS_CDK:
                # In a folder with a space in its name, the official `init` writes a broken project.
                project = scratch / method
                project.mkdir()
                switch_and_return(artifacts, project)
            else:
                prefix, project = scratch / "installed" / method, scratch / f"tried with {method}"
                prefix.mkdir(parents=True)
                project.mkdir()
                use(METHODS[method](artifacts, build, prefix), project, build.target_dir / "apps")
            print(f"Works: {method}", flush=True)
    for path in astuple(artifacts):
        print(f"Built: {path}")


if __name__ == "__main__":
    main()
