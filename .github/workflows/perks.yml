name: Perk sweep

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install uv
      - name: Try every perk, on other seeds each night
        run: >-
          uv run --no-dev --extra lab lanternhold balance perks
          --seed "$((GITHUB_RUN_NUMBER * 1000))" --report perks.html --json > perks.json
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: perk-sweep
          path: perks.*
