# A tag such as v0.1.0 drafts a release with the packages, and publishes the browser version on GitHub Pages.
# Started by hand, it only builds them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.96.0

defaults:
  run:
    shell: bash

jobs:
  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: cargo install --locked wasm-bindgen-cli --version "$(cargo pkgid wasm-bindgen | sed 's/.*@//')"
      - run: bash web/build.sh site
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: site

  packages:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a package needs the C library that it was built with, or a later one.
          - { os: ubuntu-22.04, files: "*" }
          - { os: windows-latest, files: "*-windows-*" }
          - { os: macos-latest, files: "*-macos-*" }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: web
          path: site
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: bash release/make.sh --web site --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.os }}
          path: dist/${{ matrix.files }}
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ticktoys*
        env:
          GH_TOKEN: ${{ github.token }}

  # The repository's Pages must be set to GitHub Actions, and its github-pages environment must allow tags.
  site:
    if: github.ref_type == 'tag'
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist-ubuntu-22.04
      - run: unzip ticktoys-*-web.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ticktoys-web
      - id: deploy
        uses: actions/deploy-pages@v4
