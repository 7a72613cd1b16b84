// Reads the CSV that the core writes: only its head has quotes.

export function cellsOfHead(head: string): string[] {
  return (head.match(/"(?:[^"]|"")*"|[^,]+/g) ?? []).map((name) =>
    name.replace(/^"|"$/g, '').replaceAll('""', '"'),
  );
}

/** An empty cell, which an endless pile has, is null. */
export function columnsOf(csv: string): Map<string, (number | null)[]> {
  const [head = '', ...lines] = csv.trimEnd().split('\n');
  const rows = lines.map((line) => line.split(','));
  return new Map(
    cellsOfHead(head).map((name, column) => [
      name,
      rows.map((cells) => (cells[column] ? Number(cells[column]) : null)),
    ]),
  );
}
