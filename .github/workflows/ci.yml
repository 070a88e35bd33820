# This workflow has been checked with actionlint, and has not yet run on GitHub.
name: Tests and downloads

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Qt's libraries and the fonts
        if: runner.os == 'Linux'
        run: >-
          sudo env PYTHONPATH=scripts python3 -B -c
          'import environment as e; e.install_system_packages(e.QT_PACKAGES)'
      - name: Lint and test
        if: runner.os == 'Linux'
        run: python scripts/test.py
      - name: Test
        if: runner.os != 'Linux'
        shell: bash
        run: |
          python -m pip install --editable '.[test]'
          python -m pytest

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        system: [windows, linux, macos]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates git python3 python3-pip
      - uses: actions/checkout@v5
      - run: python3 scripts/package.py ${{ matrix.system }}
      - name: Check that the tag names this version
        run: ls dist/*-"${GITHUB_REF_NAME#v}"-*
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/*
          compression-level: 0

  # The Linux download has checked itself while it was built.
  try-windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: windows
      - run: |
          Start-Process -Wait -FilePath (Get-Item *.exe).FullName -ArgumentList /S
          & "$env:LOCALAPPDATA\Programs\Opinion Annotator\python.exe" -m self_check

  try-macos:
    needs: build
    runs-on: macos-latest
    timeout-minutes: 20
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: macos
      - run: |
          ditto -x -k ./*.zip .
          "Opinion Annotator.app/Contents/MacOS/python" -m self_check
          codesign --verify --deep --strict --verbose "Opinion Annotator.app"

  release:
    needs: [try-windows, try-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --notes ""
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
