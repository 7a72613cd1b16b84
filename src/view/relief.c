// Builds the relief map. All shading comes from blurred copies of the terrain's bitmaps.
#include <stdlib.h>

#include "view/ground.h"

// They cover a window of the map. Near its edges they are wrong, unless those are the map's own.
typedef struct {
  Box window, wanted;
  int width, height, texel;
  uint8_t *rock, *height_map, *water, *shore, *sunlight, *mud, *scratch;
  const Image *out;
} Planes;

static void sample(const Planes *p, uint8_t *plane, const Terrain *terrain, TerrainLayer layer) {
  int size = p->texel, cols = terrain->width / size, rows = terrain->height / size;
  memset(plane, layer == LAYER_ROCK ? 255 : 0, (size_t)p->width * (size_t)p->height);
  const int left = p->window.x0 - RELIEF_BORDER, top = p->window.y0 - RELIEF_BORDER;
  const Box inside =
      box_overlap((Box){0, 0, cols, rows}, (Box){left, top, left + p->width, top + p->height});
  for (int row = inside.y0; row < inside.y1; row++) {
    const uint64_t *words = terrain->bits[layer] + row * size * terrain->words;
    uint8_t *to = plane + (row - top) * p->width;
    for (int col = inside.x0, x = col * size; col < inside.x1; col++, x += size) {
      int set = 0;
      for (int y = 0; y < size; y++)
        set += "\0\1\1\2\1\2\2\3\1\2\2\3\2\3\3\4"[words[y * terrain->words + (x >> 6)] >> (x & 63) &
                                                  ((1u << size) - 1)];
      to[col - left] = (uint8_t)(set * 255 >> size);
    }
  }
}

// A box blur, down the columns and then along the rows. `to` may be `from`.
static void blur(const Planes *p, uint8_t *to, const uint8_t *from, int radius) {
  int width = p->width, height = p->height, share = 65536 / (2 * radius + 1) + 1;
  int32_t sums[MAX_WORLD / 2 + 2 * RELIEF_BORDER] = {0};
  for (int y = -2 * radius; y < height; y++) {
    const uint8_t *enters = from + clamp_int(y + radius, 0, height - 1) * width;
    const uint8_t *leaves = from + max_int(y - radius, 0) * width;
    for (int x = 0; x < width; x++) sums[x] += enters[x];
    if (y < 0) continue;
    uint8_t *row = p->scratch + y * width;
    for (int x = 0; x < width; x++) {
      row[x] = (uint8_t)(sums[x] * share >> 16);
      sums[x] -= leaves[x];
    }
  }
  for (int y = 0; y < height; y++) {
    const uint8_t *row = p->scratch + y * width;
    for (int x = -2 * radius, sum = 0; x < width; x++) {
      sum += row[clamp_int(x + radius, 0, width - 1)];
      if (x < 0) continue;
      to[y * width + x] = (uint8_t)(sum * share >> 16);
      sum -= row[max_int(x - radius, 0)];
    }
  }
}

static void soften(const Planes *p, uint8_t *to, const uint8_t *from, int radius) {
  blur(p, to, from, radius);
  blur(p, to, to, radius);
}

// Rounds the edges of a plane. A wall too thin to survive that is drawn as a thicker one.
static void round_edges(const Planes *p, uint8_t *plane, uint8_t *rounded) {
  blur(p, rounded, plane, 1);
  for (int i = p->width + 1, end = p->width * (p->height - 1) - 1; i < end; i++) {
    if (!plane[i] || rounded[i] == 255) {
      plane[i] = rounded[i];
      continue;
    }
    int most = 0;
    for (int near = 0; near < 9; near++)
      most = max_int(most, rounded[i + (near / 3 - 1) * p->width + near % 3 - 1]);
    plane[i] = most < 180 ? 230 : rounded[i];
  }
}

// Sunlight comes in at the top of the water and halves every so often on its way down.
static void shine_into_water(const Planes *p, const Terrain *terrain) {
  float halfway = 0.22f * (float)terrain->height / (float)p->texel;
  for (int x = 0; x < p->width; x++)
    for (int y = 0, depth = 0; y < p->height; y++) {
      int i = y * p->width + x;
      depth = p->water[i] || (depth && p->rock[i]) ? depth + 1 : 0;
      p->sunlight[i] = (uint8_t)(255 * halfway / (halfway + (float)depth));
    }
  soften(p, p->sunlight, p->sunlight, 5);
  soften(p, p->shore, p->water, 4);
}

static int light_at(const Planes *p, int i) {
  const uint8_t *h = p->height_map + i;
  int diagonal = p->width + 1;
  int on_rock =
      122 + (h[diagonal] + h[p->width] - h[-diagonal] - h[-p->width]) * 3 / 4 + (255 - h[0]) / 5;
  int on_soil = 128 - h[-2 * diagonal - p->width] * 2 / 5 - h[0] / 6;
  if (p->water) {
    int in_water = p->sunlight[i] + (255 - p->shore[i]) * (255 - p->sunlight[i]) / 400;
    on_soil -= p->shore[i] / 3;
    on_soil += (in_water - on_soil) * min_int(2 * p->water[i], 255) / 255;
  }
  return clamp_int(on_soil + (on_rock - on_soil) * clamp_int(2 * p->rock[i] - 128, 0, 255) / 255, 0,
                   255);
}

static void pack_row(void *context, int item, int worker) {
  (void)worker;
  const Planes p = *(const Planes *)context;
  int y = p.wanted.y0 + item, row = clamp_int(y - p.window.y0, 4, p.height - 3) * p.width;
  Pixel *out = p.out->pixels + y * p.out->width;
  for (int x = p.wanted.x0; x < p.wanted.x1; x++) {
    int i = row + clamp_int(x - p.window.x0, 3, p.width - 3);
    out[x] = p.rock[i] | (Pixel)(p.water ? p.water[i] : 0) << 8 | (Pixel)p.mud[i] << 16 |
             (Pixel)light_at(&p, i) << 24;
  }
}

static Box texels_round(Box units, int texel, int margin, Box map) {
  int before = RELIEF_BORDER - margin, after = RELIEF_BORDER + margin;
  return box_overlap(map, (Box){units.x0 / texel + before, units.y0 / texel + before,
                                units.x1 / texel + after, units.y1 / texel + after});
}

bool relief_build(Image *relief, const Terrain *terrain, Box changed, Pool *pool) {
  Planes p = {.texel = relief_texel_size(terrain), .out = relief};
  Box map = {0, 0, terrain->width / p.texel + 2 * RELIEF_BORDER,
             terrain->height / p.texel + 2 * RELIEF_BORDER};
  // Water shades all that is below it.
  if (terrain->has_water || relief->width != map.x1 || relief->height != map.y1)
    changed = (Box){0, 0, terrain->width, terrain->height};
  p.wanted = texels_round(changed, p.texel, RELIEF_REACH, map);
  if (box_is_empty(p.wanted)) return true;
  p.window = texels_round(changed, p.texel, 2 * RELIEF_REACH, map);
  p.width = p.window.x1 - p.window.x0;
  p.height = p.window.y1 - p.window.y0;
  int size = p.width * p.height;
  uint8_t *memory = calloc((size_t)size, 4 + 3 * (size_t)terrain->has_water);
  if (!memory || !image_resize(relief, map.x1, map.y1)) {
    free(memory);
    return false;
  }
  p.rock = memory, p.height_map = p.rock + size, p.mud = p.height_map + size,
  p.scratch = p.mud + size;
  sample(&p, p.rock, terrain, LAYER_ROCK);
  if (terrain->has_water) {
    p.water = p.scratch + size, p.shore = p.water + size, p.sunlight = p.shore + size;
    sample(&p, p.water, terrain, LAYER_WATER);
    shine_into_water(&p, terrain);
    round_edges(&p, p.water, p.height_map);
  }
  if (terrain->has_mud) {
    sample(&p, p.mud, terrain, LAYER_MUD);
    blur(&p, p.mud, p.mud, 1);
  }
  round_edges(&p, p.rock, p.height_map);
  soften(&p, p.height_map, p.rock, 3);
  parallel_for(pool, pack_row, &p, p.wanted.y1 - p.wanted.y0);
  free(memory);
  return true;
}
