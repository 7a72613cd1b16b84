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
      - uses: actions/checkout@v4.2.2
      - uses: actions/upload-pages-artifact@v3.0.1
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4.0.5
