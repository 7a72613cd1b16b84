import assert from 'node:assert/strict';
import { test } from 'node:test';
import { importSource } from './support/source.mjs';

const { formatNumber } = await importSource('web/shared/dom.ts');

test('the readouts write numbers as Intl does, exact ties aside', () => {
  const reference = new Intl.NumberFormat('en', { maximumFractionDigits: 4 });
  for (const digits of [0, 1, 9.99999, 1.2345678, -7.26])
    for (let power = -4; power <= 12; power++) {
      const value = digits * 10 ** power;
      assert.equal(formatNumber(value), reference.format(value));
    }
});
