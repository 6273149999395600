"""Building the wheel, the npm packages and the archive, all around one binary."""

import json
import shutil
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from programs import BINARY, ROOT, WINDOWS, run, virtual_environment, without_aws

# As Node names them. The release workflow builds each.
NPM_PLATFORMS = ["darwin-arm64", "darwin-x64", "linux-arm64", "linux-x64", "win32-x64"]


@dataclass(frozen=True)
class Build:
    """How Cargo is to build."""

    profile: str
    target_dir: Path

    def cargo_flags(self) -> list[str | Path]:
        return ["--profile", self.profile, "--target-dir", self.target_dir]


@dataclass(frozen=True)
class Artifacts:
    wheel: Path
    npm: list[Path]
    archive: Path


def version() -> str:
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    return str(manifest["workspace"]["package"]["version"])


def build_all(build: Build, scratch: Path, dist: Path) -> Artifacts:
    """Builds for this machine's platform, into `dist`."""
    dist.mkdir(parents=True, exist_ok=True)
    platform = run("node", "--print", "process.platform + '-' + process.arch").strip()
    wheel = build_wheel(build, scratch, dist)
    binary = binary_of(wheel, scratch)
    return Artifacts(
        wheel=wheel,
        npm=[pack_launcher(platform, scratch, dist), pack_binary(binary, platform, scratch, dist)],
        archive=build_archive(binary, platform, scratch, dist),
    )


def build_wheel(build: Build, scratch: Path, dist: Path) -> Path:
    project = ROOT / "packaging" / "wheel"
    settings = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))
    programs = virtual_environment(scratch / "maturin", *settings["build-system"]["requires"])
    maturin = programs / ("maturin.exe" if WINDOWS else "maturin")
    run(maturin, "build", *build.cargo_flags(), "--out", scratch / "wheels", cwd=project)
    (wheel,) = (scratch / "wheels").glob("*.whl")
    return Path(shutil.copy(wheel, dist))


def binary_of(wheel: Path, scratch: Path) -> Path:
    with zipfile.ZipFile(wheel) as contents:
        (member,) = (name for name in contents.namelist() if name.endswith(f"/scripts/{BINARY}"))
        binary = Path(contents.extract(member, scratch / "unpacked"))
    binary.chmod(0o755)
    return binary


def pack_launcher(platform: str, scratch: Path, dist: Path) -> Path:
    """The package that users install. npm picks its one optional dependency that fits."""
    platforms = sorted({platform, *NPM_PLATFORMS})
    manifest: dict[str, object] = {
        "name": "kumiki",
        "description": "A fast, careful, drop-in replacement for the AWS CDK command line",
        "bin": {"kumiki": "kumiki.js"},
        "engines": {"node": ">=18"},
        "optionalDependencies": {f"kumiki-{name}": version() for name in platforms},
    }
    return pack(manifest, ROOT / "packaging" / "npm" / "kumiki.js", scratch, dist)


def pack_binary(binary: Path, platform: str, scratch: Path, dist: Path) -> Path:
    system, processor = platform.split("-")
    manifest: dict[str, object] = {
        "name": f"kumiki-{platform}",
        "description": f"The kumiki binary for {platform}",
        "os": [system],
        "cpu": [processor],
        # Yarn would otherwise leave the binary inside a zip file.
        "preferUnplugged": True,
    }
    return pack(manifest, binary, scratch, dist)


def pack(manifest: dict[str, object], content: Path, scratch: Path, dist: Path) -> Path:
    folder = scratch / "npm" / str(manifest["name"])
    stage(content, folder)
    complete = manifest | {"version": version(), "license": "Apache-2.0"}
    (folder / "package.json").write_text(json.dumps(complete, indent=2) + "\n", encoding="utf-8")
    packed = run("npm", "pack", "--offline", "--silent", "--pack-destination", dist, cwd=folder)
    return dist / packed.strip()


def build_archive(binary: Path, platform: str, scratch: Path, dist: Path) -> Path:
    """The binary with its manual, man pages and completion scripts."""
    name = f"kumiki-{version()}-{platform}"
    folder = scratch / name
    stage(binary, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    generated = ["--scripts-dir", "completions", "--man-dir", "man/man1"]
    run(binary, "completions", *generated, cwd=folder, env=without_aws())
    kind = "zip" if WINDOWS else "gztar"
    return Path(shutil.make_archive(str(dist / name), kind, root_dir=scratch, base_dir=name))


def stage(content: Path, folder: Path) -> None:
    folder.mkdir(parents=True)
    shutil.copy(content, folder)
    shutil.copy(ROOT / "LICENSE", folder)
