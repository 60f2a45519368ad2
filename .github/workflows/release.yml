name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since a program needs a glibc about as new as the one that it was built with.
          - { runner: ubuntu-22.04, archives: linux server }
          - { runner: windows-latest, archives: windows }
          - { runner: macos-latest, archives: macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component llvm-tools --no-self-update
      - name: Check that the tag names the version
        run: |
          version=$(cargo metadata --locked --no-deps --format-version 1 | jq -j '.packages[0].version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
      - run: scripts/prepare
      - run: cargo install --locked cargo-deny@0.19.0
      - run: scripts/dist ${{ matrix.archives }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/slimeforge-*
          if-no-files-found: error

  # Only this job may write, and it runs none of the project's code or its dependencies'.
  attach:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the archives to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum slimeforge-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes --title "Slimeforge ${GITHUB_REF_NAME#v}"
          gh release upload "$GITHUB_REF_NAME" --clobber slimeforge-* SHA256SUMS
