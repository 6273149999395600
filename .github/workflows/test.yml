# Runs every check on Linux, and the tests of what differs between systems on macOS and Windows.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          # scripts/semver compares with an earlier commit.
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - uses: taiki-e/install-action@v2
        with:
          tool: cargo-nextest@0.9.143
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      # It installs system packages, and the tests run podman only as root.
      - run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" .ci/run

  platforms:
    name: ${{ matrix.runner }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, windows-2022]
    steps:
      - name: Keep line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Install the emulator and aws-cdk-lib
        if: runner.os == 'macOS'
        run: scripts/setup
      - name: Install the emulator and aws-cdk-lib, without scripts/setup
        if: runner.os == 'Windows'
        run: |
          python -m pip install --requirement scripts/tools/emulator.txt
          mkdir -p .tools/node
          cp scripts/tools/package.json .tools/node/
          cd .tools/node
          npm install --ignore-scripts --no-audit --no-fund
      - run: cargo test --locked --package kumiki --test platforms
        env:
          AWS_LC_SYS_PREBUILT_NASM: "1"
