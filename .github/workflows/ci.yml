# Runs the tests on Linux, Windows and macOS. On a tag, it also attaches a binary for each to that
# tag's release.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library at least as new as the one that it was built with.
          - { os: ubuntu-24.04, binary: logjump, asset: logjump-linux-x86_64 }
          - { os: windows-latest, binary: logjump.exe, asset: logjump-windows-x86_64.exe }
          - { os: macos-latest, binary: logjump, asset: logjump-macos-arm64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      # With CI set, a test fails if a compiler or the browser is missing. Here it is skipped.
      - run: env -u CI cargo test --locked
      - if: github.ref_type == 'tag'
        run: |
          cargo build --release --locked
          cp target/release/${{ matrix.binary }} ${{ matrix.asset }}
        env:
          # Without this, Windows would ask the user for the Visual C++ runtime.
          CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.asset }}
          path: ${{ matrix.asset }}

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          path: binaries
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" binaries/* LICENSE LICENSE-FONT --clobber
        env:
          GH_TOKEN: ${{ github.token }}
