# Publishes the app at https://OWNER.github.io/REPOSITORY/. See docs/publishing.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build the app
        env:
          # Optional: your own MQTT brokers, as wss:// addresses with spaces between them.
          RELAYS: ${{ vars.RELAYS }}
        run: |
          options=()
          for relay in $RELAYS; do options+=(--relay "$relay"); done
          python scripts/build_app.py dist/app "${options[@]}"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/app

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
