// The article's puzzle: three short walls must send the colony through the marked pass.

import type { AntColony, Point, Stats } from '../element/ant-colony.ts';

const WALLS = 3;
/** In units. A wall whose middle is within reach of a gap is moved there, and closes it. */
const [LONGEST_WALL, GAP_REACH] = [120, 50];
const [WATCHED_SECONDS, CROSSINGS_TO_WIN, CROSSINGS_OF_A_LEAK] = [3, 100, 10];

/** The passes that are not marked, by the names of their gates. */
const PASSES = [2, 3, 4, 5].map((n) => ({ gate: `pass${n}`, x: 400, y: 100 * n - 60 }));
const GAPS: Point[] = [{ x: 400, y: 40 }, ...PASSES, { x: 568, y: 380 }];
/** By their places in GAPS. */
const SOLUTION = [1, 2, 5];

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** A stroke starts with "wall circle X Y R", and goes on with "wall line X1 Y1 X2 Y2 WIDTH". */
function measure(commands: string): { length: number; middle: Point } {
  const [first = [], ...lines] = commands
    .trim()
    .split('\n')
    .map((line) => line.split(' ').slice(2).map(Number));
  const [x = 0, y = 0, radius = 0] = first;
  let [end, length] = [{ x, y }, 2 * radius];
  for (const [, , toX = 0, toY = 0] of lines) {
    const next = { x: toX, y: toY };
    length += distance(end, next);
    end = next;
  }
  return { length, middle: { x: (x + end.x) / 2, y: (y + end.y) / 2 } };
}

export function puzzle(figure: HTMLElement): void {
  const colony = figure.querySelector('ant-colony') as AntColony;
  const verdict = figure.querySelector('.verdict') as HTMLElement;
  const leak = figure.querySelector('.leak') as HTMLElement;
  const groupsBuilt = async () => new Set((await colony.save()).match(/group=\S+/g));
  let since: Pick<Stats, 'seconds' | 'gates'> | undefined;
  let left = WALLS;
  /** Every other way is closed. Ants still stray into the dead end behind the last two passes. */
  let isSolved = false;
  /** Set while a stroke is taken back here, so that its `undo` is not taken for the reader's. */
  let isJudging = false;

  function say(text: string, won = false): void {
    if (verdict.textContent !== text) verdict.textContent = text;
    verdict.classList.toggle('won', won);
  }

  async function tell(refusal = ''): Promise<void> {
    const built = await groupsBuilt();
    left = WALLS - built.size;
    isSolved = SOLUTION.every((gap) => built.has(`group=gap${gap}`));
    const count = left
      ? `You have ${left} ${left > 1 ? 'walls' : 'wall'} left.`
      : 'That is all three. Let the colony run, and see.';
    say(refusal || count);
    leak.hidden = true;
    since = undefined;
  }

  /** Takes the stroke back, and builds a wall across its gap. Returns why not, if it does not. */
  async function build(commands: string): Promise<string> {
    const { length, middle } = measure(commands);
    await colony.undo();
    const built = await groupsBuilt();
    const gap = GAPS.find((place) => distance(place, middle) <= GAP_REACH);
    if (length > LONGEST_WALL) return 'That wall was too long. One may close one gap.';
    if (built.size >= WALLS) return 'You have only three walls. Undo takes one back.';
    if (!gap) return 'There is no gap there. Put the wall on a gap in the rock.';
    const group = `group=gap${GAPS.indexOf(gap)}`;
    if (built.has(group)) return 'That gap is closed already.';
    await colony.run(`wall line ${gap.x} ${gap.y - 20} ${gap.x} ${gap.y + 20} 24 ${group}`);
    return '';
  }

  colony.addEventListener('edit', async ({ detail: { commands } }) => {
    isJudging = true;
    try {
      await tell(await build(commands));
    } finally {
      isJudging = false;
    }
  });
  for (const name of ['undo', 'load'] as const)
    colony.addEventListener(name, () => isJudging || tell());

  colony.addEventListener('stats', ({ detail }) => {
    if (!since || detail.seconds < since.seconds) since = detail;
    if (detail.seconds < since.seconds + WATCHED_SECONDS) return;
    const before = since.gates;
    since = detail;
    const crossings = (gate: string) => (detail.gates[gate] ?? 0) - (before[gate] ?? 0);
    const others = PASSES.reduce((sum, { gate }) => sum + crossings(gate), 0);
    const worst = PASSES.reduce((a, b) => (crossings(b.gate) > crossings(a.gate) ? b : a));
    if (isSolved && crossings('marked') >= Math.max(CROSSINGS_TO_WIN, 4 * others)) {
      say('You win! The colony takes the marked pass, and no ant was told to.', true);
    } else if (!left && !isSolved) {
      leak.dataset.at = `${worst.x - 100} ${worst.y}`;
      leak.hidden = crossings(worst.gate) < CROSSINGS_OF_A_LEAK;
      if (!leak.hidden) say('Ants still get through where it says “Leak”. Undo takes a wall back.');
    }
  });
}
