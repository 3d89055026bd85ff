# Tests each change, and publishes a tag such as v3.0.0. The work is all in .ci/run and scripts/release.
name: CI

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The oldest system that the Linux packages run on. The rig of two homes needs namespaces.
    container:
      image: debian:12
      options: --init --privileged
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    env:
      XDG_CACHE_HOME: /var/cache
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /var/cache/ochimono
          key: ochimono-${{ github.sha }}
          restore-keys: ochimono-
      - run: .ci/run

      - if: github.ref_type == 'tag'
        id: pages
        uses: actions/configure-pages@v5
      - if: github.ref_type == 'tag'
        run: scripts/release "$GITHUB_REF_NAME" "$PAGE"
        env:
          PAGE: ${{ steps.pages.outputs.base_url }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release
      - if: github.ref_type == 'tag'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/packages/web

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" files/* --notes-file notes.md --verify-tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
