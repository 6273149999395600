"""Building the wheel, the npm packages and the archive, all around one binary."""

import json
import os
import shutil
import sys
import tomllib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from programs import BINARY, ROOT, WINDOWS, run, virtual_environment, without_aws

LAUNCHER = ROOT / "packaging" / "npm" / "kumiki.js"

# As Node names them. The release workflow builds each.
NPM_PLATFORMS = ["darwin-arm64", "darwin-x64", "linux-arm64", "linux-x64", "win32-x64"]

# glibc 2.17, the oldest that Rust supports.
MANYLINUX = "manylinux_2_17"


@dataclass(frozen=True)
class Build:
    """How Cargo is to build."""

    profile: str
    target_dir: Path

    def cargo_flags(self) -> list[str | Path]:
        return ["--profile", self.profile, "--target-dir", self.target_dir]

    def for_old_glibc(self) -> bool:
        """A development build keeps this machine's linker, so that Cargo can reuse its work."""
        return sys.platform == "linux" and self.profile != "dev"


@dataclass(frozen=True)
class Artifacts:
    wheel: Path
    npm_launcher: Path
    npm_as_cdk: Path
    npm_binary: Path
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
        npm_launcher=pack_launcher(platform, scratch, dist),
        npm_as_cdk=pack_as_cdk(scratch, dist),
        npm_binary=pack_binary(binary, platform, scratch, dist),
        archive=build_archive(binary, platform, scratch, dist),
    )


def build_wheel(build: Build, scratch: Path, dist: Path) -> Path:
    project = ROOT / "packaging" / "wheel"
    settings = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))
    tools = settings["build-system"]["requires"]
    flags = [*build.cargo_flags(), "--out", scratch / "wheels"]
    if build.for_old_glibc():
        tools.append(pinned("ziglang"))
        # Zig links against that glibc, and the audit fails the build on any newer symbol.
        flags += ["--zig", "--compatibility", MANYLINUX, "--auditwheel", "check"]
    # The tools' paths are part of the linker's, so in a new folder Cargo would build all again.
    programs = virtual_environment(build.target_dir / "package-tools", *tools)
    maturin = programs / ("maturin.exe" if WINDOWS else "maturin")
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    run(maturin, "build", *flags, cwd=project, env=os.environ | {"PATH": path})
    (wheel,) = (scratch / "wheels").glob("*.whl")
    return Path(shutil.copy(wheel, dist))


def pinned(package: str) -> str:
    """The requirement for `package` in the list of the project's Python tools."""
    lines = (ROOT / "scripts" / "tools" / "python.txt").read_text(encoding="utf-8").splitlines()
    (requirement,) = (line for line in lines if line.startswith(f"{package}=="))
    return requirement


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
        "bin": {"kumiki": LAUNCHER.name},
        "engines": {"node": ">=18"},
        "optionalDependencies": {f"kumiki-{name}": version() for name in platforms},
    }
    return pack(manifest, LAUNCHER, scratch, dist)


def pack_as_cdk(scratch: Path, dist: Path) -> Path:
    """The same launcher with a `cdk` command, which a project installs under the name aws-cdk.

    It has no dependencies: a project is installed online, where npm would ask the registry for
    them, and the names there are not ours. The project lists the binaries' packages itself.
    """
    manifest: dict[str, object] = {
        "name": "kumiki-as-cdk",
        "description": "Kumiki as the cdk command, in place of the aws-cdk package",
        "bin": {"cdk": LAUNCHER.name, "kumiki": LAUNCHER.name},
        "engines": {"node": ">=18"},
    }
    return pack(manifest, LAUNCHER, scratch, dist)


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
