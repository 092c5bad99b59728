name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run

  # These runners may lack OpenGL 3.3, and have no Xvfb, so the tests that need either are skipped.
  desktop:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    env:
      PYTHONUTF8: "1" # The tests' own files are UTF-8, which Windows does not assume.
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install uv
      - run: uv run pytest
      - name: Slow tests, among them the replays that must play alike on every system
        if: ${{ !cancelled() }}
        run: uv run pytest -m slow --dist load
