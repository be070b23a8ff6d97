# Publishes the pocket edition to this repository's GitHub Pages. docs/pocket.md has the clicks.
name: Publish the pocket edition

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      # This action has no tag for a major version.
      - uses: astral-sh/setup-uv@v10.0.1
      - name: Write the pocket edition
        env:
          MAMBASSA_POCKET_URL: ${{ steps.pages.outputs.base_url }}
        run: uv run --no-dev manage.py publish _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deploy
        uses: actions/deploy-pages@v5
