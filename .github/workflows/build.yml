# A push runs the tests. A tag such as v1.1.0 also publishes the release and the page.
name: build

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      # Docker's own rules would keep bubblewrap from working, and its tests would skip.
      options: --init --privileged
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test
      - if: github.ref_type == 'tag'
        run: scripts/release dist
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: |
          mkdir site
          cp dist/cirno.html dist/cirno-compiler.js site
          cp dist/cirno.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v4
