# Tests every push and pull request, and publishes the default branch to GitHub Pages.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# A push ends its branch's earlier run. So it does not queue behind that run's long checks, and an
# older commit is never published over a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # The runner's chromedriver matches its Chrome, and Ubuntu lets only Chrome have a sandbox.
  SIMON_CHROMIUM: google-chrome

jobs:
  # This marks the commit. Publishing does not wait for it, so a layout test holds back no page.
  all-checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: bash .ci/run

  acceptance:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: make test ARGS="tests/core tests/browser/test_acceptance.py"

  publish:
    needs: acceptance
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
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
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/configure-pages@v6
        id: pages
      - run: make site
        env:
          SIMON_SITE_URL: ${{ steps.pages.outputs.base_url }}
          SIMON_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - uses: actions/deploy-pages@v5
        id: deploy
