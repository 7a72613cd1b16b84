// Seeded mazes, and pictures of them as a drawing program or a camera would make.

/** Each wall is [x, y, isUpright]: the left or the top side of the room at x, y. */
export function makeMaze(random, rooms) {
  const walls = new Map();
  for (let a = 0; a <= rooms; a++)
    for (let b = 0; b < rooms; b++)
      for (const wall of [
        [a, b, true],
        [b, a, false],
      ])
        walls.set(`${wall}`, wall);
  const seen = new Set(['0,0']);
  const path = [[0, 0]];
  while (path.length) {
    const [x, y] = path.at(-1);
    const choices = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ].filter((room) => room.every((place) => place >= 0 && place < rooms) && !seen.has(`${room}`));
    const next = choices[Math.floor(random() * choices.length)];
    if (!next) {
      path.pop();
      continue;
    }
    walls.delete(`${[Math.max(x, next[0]), Math.max(y, next[1]), y === next[1]]}`);
    seen.add(`${next}`);
    path.push(next);
  }
  return { rooms, walls };
}

/**
 * Draws it with a green dot in its last room. `pitch` and `line` are in pixels, `tilt` in radians,
 * and `shade` is the share of the light that the dimmest part lacks. `place` gives a point's pixel.
 */
export function drawMaze({ rooms, walls }, random, look) {
  const { pitch, line, ink = [0, 0, 0], paper = [255, 255, 255], clear = false } = look;
  const { tilt = 0, shade = 0, hardShadow = false, noise = 0, dust = 0, table = false } = look;
  const side = Math.ceil((rooms * (1 + Math.abs(tilt)) + (table ? 3 : 1.5)) * pitch);
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  const middle = side / 2 + random();
  const lamp = 2 * Math.PI * random();
  const data = Buffer.alloc(4 * side * side);
  const clamp = (value) => Math.max(0, Math.min(1, value));
  const cover = new Float32Array(side * side);
  const place = (u, v) => {
    const [x, y] = [(u - rooms / 2) * pitch, (v - rooms / 2) * pitch];
    return [middle + x * cos - y * sin, middle + x * sin + y * cos];
  };
  for (const [u, v, isUpright] of walls.values()) {
    const [[x1, y1], [x2, y2]] = [place(u, v), isUpright ? place(u, v + 1) : place(u + 1, v)];
    for (let y = Math.floor(Math.min(y1, y2) - line - 1); y < Math.max(y1, y2) + line + 1; y++)
      for (let x = Math.floor(Math.min(x1, x2) - line - 1); x < Math.max(x1, x2) + line + 1; x++) {
        const along = clamp(((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / pitch ** 2);
        const off = Math.hypot(x - x1 - along * (x2 - x1), y - y1 - along * (y2 - y1));
        cover[y * side + x] = Math.max(cover[y * side + x], clamp(line / 2 + 0.5 - off));
      }
  }
  for (let speck = 0; speck < dust; speck++) cover[Math.floor(random() * cover.length)] = 1;
  const [foodX, foodY] = place(rooms - 0.5, rooms - 0.5);
  const [lampX, lampY] = [Math.cos(lamp) / side, Math.sin(lamp) / side];
  const [green, wood] = [
    [30, 170, 60],
    [70, 50, 35],
  ];
  for (let pixel = 0; pixel < cover.length; pixel++) {
    const x = pixel % side;
    const y = (pixel - x) / side;
    const isFood = (x - foodX) ** 2 + (y - foodY) ** 2 < ((pitch - line) / 4) ** 2;
    const isTable =
      table && Math.max(Math.abs(x - middle), Math.abs(y - middle)) > (side - pitch) / 2;
    const mark = isFood ? green : isTable ? wood : ink;
    const amount = isFood || isTable ? 1 : cover[pixel];
    const away = (x - middle) * lampX + (y - middle) * lampY;
    const light = 1 - shade * clamp(0.5 + away * (hardShadow ? 12 : 1));
    const grain = noise && noise * (random() + random() - 1);
    for (let channel = 0; channel < 3; channel++) {
      const mixed = clear
        ? mark[channel]
        : paper[channel] + amount * (mark[channel] - paper[channel]);
      data[4 * pixel + channel] = 255 * clamp((mixed * light + grain) / 255);
    }
    data[4 * pixel + 3] = clear ? 255 * amount : 255;
  }
  return { width: side, height: side, data, place };
}

/** A pen drawing on a table, with a shadow across it. */
export const PHOTOGRAPH = {
  pitch: 110,
  line: 4,
  ink: [40, 45, 110],
  paper: [225, 215, 195],
  tilt: 0.05,
  shade: 0.55,
  noise: 8,
  dust: 40,
  table: true,
};
