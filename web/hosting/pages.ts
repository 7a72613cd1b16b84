// Fills in what the pages have in common.

import { readFileSync } from 'node:fs';
import { BROWSER_FLOOR } from '../shared/floor.ts';

/** Some sites take only a whole address for a link's picture: `make dist SITE_URL=https://…/`. */
const SITE_URL = process.env.SITE_URL ?? '';

export function fillPage(template: string): string {
  const html = readFileSync(template, 'utf8');
  const title = /<title>(.*)<\/title>/.exec(html)?.[1];
  const description = /name="description" content="(.*)"/.exec(html)?.[1];
  const preview = [
    `<meta property="og:title" content="${title}" />`,
    `<meta property="og:description" content="${description}" />`,
    `<meta property="og:image" content="${SITE_URL}preview.jpg" />`,
    '<meta name="twitter:card" content="summary_large_image" />',
  ];
  return html.replace('{{preview}}', preview.join('\n    ')).replace('{{browsers}}', BROWSER_FLOOR);
}
