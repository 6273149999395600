"""Builds every package, installs each outside the checkout and tries it. Publishes nothing."""

import argparse
import tempfile
from pathlib import Path

from artifacts import Build, build_all
from programs import ROOT
from trials import METHODS, use


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/package", description=__doc__)
    parser.add_argument("--profile", default="release", help="Cargo's profile (default: release)")
    parser.add_argument(
        "--target-dir", type=Path, default=ROOT / "target", help="where Cargo builds"
    )
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where packages go")
    parser.add_argument(
        "--try",
        dest="methods",
        nargs="*",
        choices=METHODS,
        default=list(METHODS),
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
            prefix, project = scratch / "installed" / method, scratch / f"tried with {method}"
            prefix.mkdir(parents=True)
            project.mkdir()
            use(METHODS[method](artifacts, build, prefix), project, build.target_dir / "apps")
            print(f"Works: {method}", flush=True)
    for path in [artifacts.wheel, *artifacts.npm, artifacts.archive]:
        print(f"Built: {path}")


if __name__ == "__main__":
    main()
