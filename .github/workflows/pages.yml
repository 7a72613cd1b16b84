# Publishes the committed dist/ on GitHub Pages. Choose "GitHub Actions" as the source in the
# repository's Pages settings.
name: Pages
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
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7.0.1
      - uses: actions/upload-pages-artifact@v5.0.0
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5.0.0
