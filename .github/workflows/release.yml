# Builds and tries the packages on each platform. For a version tag, attaches them to a draft
# release. Nothing is sent to a package registry.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The runner's own glibc does not matter: the packages are linked against 2.17.
          - { platform: linux-x64, runner: ubuntu-24.04 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin-x64, runner: macos-15-intel }
          - { platform: darwin-arm64, runner: macos-15 }
          - { platform: win32-x64, runner: windows-2022 }
    env:
      # Where `kumiki init --language rust` will find the library.
      KUMIKI_GIT_URL: ${{ github.server_url }}/${{ github.repository }}
      KUMIKI_GIT_REV: ${{ github.sha }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - name: Keep line endings
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep --quiet --fixed-strings --line-regexp "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Build and try the packages
        run: python packaging/package.py --try wheel npm as-cdk archive
      - name: Run the binary on glibc 2.17
        if: runner.os == 'Linux'
        run: |
          tar --extract --file dist/kumiki-*.tar.gz --directory "$RUNNER_TEMP" --strip-components 1
          docker run --rm --volume "$RUNNER_TEMP/kumiki:/kumiki:ro" centos:7 /kumiki --version
      - name: Keep one copy of the npm packages that all platforms share
        if: matrix.platform != 'linux-x64'
        run: rm dist/kumiki-[0-9]*.tgz dist/kumiki-as-cdk-*.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum kumiki* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes kumiki* SHA256SUMS
