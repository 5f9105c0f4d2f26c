name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Lint, firmware, tests and packages on Debian 12
    runs-on: ubuntu-24.04
    # Only Debian 12's avr-gcc gives the committed firmware images byte for byte.
    container:
      image: node:20-bookworm
      options: --init --ipc=host
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm install --global npm@11
      - run: .ci/run

  desktop:
    name: Tests with Electron on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      # Only a display is required. Without the other programs, their tests would be skipped.
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends arduino-core-avr mosquitto socat xvfb
      - if: runner.os == 'macOS'
        run: brew install mosquitto
      - run: node scripts/install.js
      # Without the binary, the tests of the desktop app would be skipped.
      - run: npx install-electron
      - run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm test
      - if: failure()
        uses: actions/upload-artifact@v5
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore

  installers:
    name: Installer for ${{ matrix.system }}
    needs: checks
    strategy:
      fail-fast: false
      # Each on its own kind of machine, since npm installs only that machine's libsql.
      matrix:
        include:
          - { system: windows-x64, os: windows-2025, extension: exe }
          - { system: macos-arm64, os: macos-15, extension: dmg }
          - { system: macos-x64, os: macos-15-intel, extension: dmg }
          - { system: linux-x64, os: ubuntu-24.04, extension: deb }
          - { system: linux-arm64, os: ubuntu-24.04-arm, extension: deb }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run installer
        env:
          # The macOS signature is ad hoc, so there is no secret to keep from a pull request.
          CSC_FOR_PULL_REQUEST: true
      - name: Install the exe
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/installers/*.exe).FullName /S -Wait -PassThru
          "APP=$env:LOCALAPPDATA\Programs\breadboard-arcade\breadboard-arcade.exe" >> $env:GITHUB_ENV
          exit $setup.ExitCode
      - name: Install the dmg
        if: runner.os == 'macOS'
        run: |
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/dmg" dist/installers/*.dmg
          cp -R "$RUNNER_TEMP/dmg/breadboard-arcade.app" /Applications
          echo APP=/Applications/breadboard-arcade.app/Contents/MacOS/breadboard-arcade >> "$GITHUB_ENV"
      - name: Install the deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb ./dist/installers/*.deb
          echo APP=breadboard-arcade >> "$GITHUB_ENV"
      - name: Play a turn in the installed app's window, and find it in the records
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} node scripts/try-installed.js "$APP"
      - name: Play the demo on the emulated board (on Linux, with no display)
        run: env -u DISPLAY "$APP" demo
      - uses: actions/upload-artifact@v5
        with:
          name: breadboard-arcade-${{ matrix.system }}
          path: dist/installers/*.${{ matrix.extension }}
          if-no-files-found: error

  site:
    name: Publish the site
    needs: checks
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - run: npm run build:web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/web
      - id: deploy
        uses: actions/deploy-pages@v4
