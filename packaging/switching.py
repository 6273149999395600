"""Switching an npm project from the official CLI to Kumiki and back, as docs/install.md says."""

import json
import shutil
from pathlib import Path

from artifacts import Artifacts, version
from programs import ROOT, run, without_aws
from trials import expect

QUIET = {
    "CDK_DISABLE_CLI_TELEMETRY": "true",
    "CDK_DISABLE_VERSION_CHECK": "1",
    "CDK_NOTICES": "false",
    "CDK_VALIDATION": "false",
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_ignore_scripts": "true",
    "npm_config_loglevel": "error",
    "npm_config_prefer_offline": "true",
}


def official_version() -> str:
    tools = json.loads((ROOT / "scripts" / "tools" / "package.json").read_text(encoding="utf-8"))
    return str(tools["dependencies"]["aws-cdk"])


def switch_and_return(artifacts: Artifacts, project: Path) -> None:
    """Has the official CLI start a project in the empty folder `project`, and switches that."""
    official, kumiki = official_version(), f"kumiki {version()}"

    def command(*words: str) -> str:
        return run(*words, cwd=project, env=without_aws() | QUIET)

    def expect_version(expected: str, *words: str) -> None:
        printed = command(*words, "--version")
        expect(printed.startswith(expected), f"{' '.join(words)} runs {printed}, not {expected}")

    one_off = ["npx", "--yes", f"aws-cdk@{official}"]
    command(*one_off, "init", "sample-app", "--language", "javascript", "--generate-only")
    command("npm", "install")
    expect_version(official, "npx", "cdk")
    manifest = (project / "package.json").read_text(encoding="utf-8")

    (project / "vendor").mkdir()
    for package in [artifacts.npm_binary, artifacts.npm_as_cdk]:
        shutil.copy(package, project / "vendor")
    command("npm", "install", "--save-optional", f"./vendor/{artifacts.npm_binary.name}")
    command("npm", "install", "--save-dev", f"aws-cdk@file:vendor/{artifacts.npm_as_cdk.name}")
    # What a teammate or a CI job gets from the lock file.
    command("npm", "ci")
    expect_version(kumiki, "npx", "cdk")
    expect_version(kumiki, "npx", "kumiki")
    expect_version(kumiki, "npm", "run", "--silent", "cdk", "--")
    expect_version(official, *one_off)
    template = command("npm", "run", "--silent", "cdk", "--", "synth", "--no-ci")
    expect("AWS::SQS::Queue" in template, f"the template has no queue:\n{template}")

    binary = artifacts.npm_binary.name.removesuffix(f"-{version()}.tgz")
    command("npm", "install", "--save-dev", "--save-exact", f"aws-cdk@{official}")
    command("npm", "uninstall", binary)
    expect_version(official, "npx", "cdk")
    restored = (project / "package.json").read_text(encoding="utf-8")
    expect(json.loads(restored) == json.loads(manifest), f"package.json differs:\n{restored}")
