name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  STORY_WEB_ADDRESS: ${{ vars.STORY_WEB_ADDRESS }}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: Linux, ${{ matrix.name }}
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: "tests, lint, the browser and the newest libraries", command: .ci/run}
          - {name: the same play on every build, command: scripts/check-hashes}
          - {name: packages, command: scripts/package}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.command == '.ci/run'
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: ${{ matrix.command }}
      - if: matrix.name == 'packages'
        uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: build/packages
          if-no-files-found: error

  windows:
    name: Windows, MSVC
    runs-on: windows-2022
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: scripts\test
        shell: cmd

  macos:
    name: macOS
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/packages
          if-no-files-found: error
