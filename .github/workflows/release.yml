name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  folder:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux folder needs a C library at least as new as its builder's.
          - { system: ubuntu-22.04, name: linux, format: gztar }
          - { system: windows-latest, name: windows, format: zip }
          - { system: macos-latest, name: macos, format: gztar }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: pip install uv
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: uv run --no-dev lanternhold --version | grep -F "lanternhold ${GITHUB_REF_NAME#v} "
      - run: uv run --no-dev --with pyinstaller pyinstaller --noconfirm tools/lanternhold.spec
      - name: Pack it, keeping the program executable
        run: >-
          python -c "import shutil; shutil.make_archive(
          'archives/lanternhold-${{ matrix.name }}', '${{ matrix.format }}', 'dist', 'lanternhold')"
      - run: python .ci/try_installed.py dist/lanternhold/lanternhold
      - uses: actions/upload-artifact@v4
        with:
          name: lanternhold-${{ matrix.name }}
          path: archives/
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: folder
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
