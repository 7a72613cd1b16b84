// The textures, all made from noise and formulas.
#include <stdlib.h>

#include "base/random.h"
#include "view/view.h"

enum { SIDE = 256, SEED_SIDE = 32, PEBBLES = 520 };

enum { GRIT, CLODS, PATCHES, BLOTCHES, VEINS, OUTLINE, CRUMBS, NOISES };
enum { MOST_KNOTS = 64, WIDEST_CELL = 32 };

// Smooth noise that tiles, with a knot every 2^shift texels. The first frame waits for the
// textures, so what random_noise would work out again for each texel is kept in tables.
typedef struct {
  int shift;
  float eased[WIDEST_CELL], knots[MOST_KNOTS + 1][MOST_KNOTS + 1];
} Noise;

static void noise_fill(Noise *noise, uint32_t key, int shift) {
  noise->shift = shift;
  for (int i = 0; i < 1 << shift; i++)
    noise->eased[i] = smooth_step(0, 1, (float)i / (float)(1 << shift));
  for (int row = 0, knots = SIDE >> shift; row <= knots; row++)
    for (int col = 0; col <= knots; col++)
      noise->knots[row][col] = random_noise(key, (float)col, (float)row, knots);
}

// From -1/2 to 1/2.
static float noise_at(const Noise *noise, int x, int y) {
  int col = (x & (SIDE - 1)) >> noise->shift, row = (y & (SIDE - 1)) >> noise->shift,
      within = (1 << noise->shift) - 1;
  const float *top = noise->knots[row] + col, *bottom = noise->knots[row + 1] + col;
  float across = noise->eased[x & within];
  return mix(mix(top[0], top[1], across), mix(bottom[0], bottom[1], across),
             noise->eased[y & within]) -
         0.5f;
}

static Pixel pack(float r, float g, float b, float a) {
  return byte_of_share(r) | byte_of_share(g) << 8 | byte_of_share(b) << 16 | byte_of_share(a) << 24;
}

static void add_pebble(Image *grain, uint32_t key) {
  Vec2 centre = {random_unit(key, 0) * SIDE, random_unit(key, 1) * SIDE};
  float size = random_unit(key, 2), radius = 0.9f + 2.2f * size * size * size;
  for (int y = floor_int(centre.y) - 5; y <= floor_int(centre.y) + 5; y++)
    for (int x = floor_int(centre.x) - 5; x <= floor_int(centre.x) + 5; x++) {
      Vec2 away = vec_scale(vec_sub((Vec2){(float)x, (float)y}, centre), 1 / radius);
      float stone = smooth_step(1.15f, 0.75f, vec_length(away));
      float shadow = smooth_step(1.4f, 0.7f, vec_distance(away, (Vec2){0.4f, 0.55f}));
      Pixel *texel = &grain->pixels[(y & (SIDE - 1)) * SIDE + (x & (SIDE - 1))];
      float soil = (float)pixel_channel(*texel, 0) / 255 * (1 - 0.6f * shadow);
      *texel = (*texel & ~0xFFu) | byte_of_share(mix(soil, 0.7f + 0.3f * lit(away), stone));
    }
}

// Red is soil, green is rock, blue is broad patches; a half is neutral in each.
static Pixel grit_at(const Noise *noises, int x, int y) {
  float soil = 0.3f * (random_unit((uint32_t)x, (uint32_t)y) - 0.5f) +
               0.2f * noise_at(noises + GRIT, x, y) + 0.12f * noise_at(noises + CLODS, x, y);
  float broad = noise_at(noises + PATCHES, x, y) + 0.5f * noise_at(noises + BLOTCHES, x + y, y - x),
        fine = noise_at(noises + VEINS, x + y, y - x);
  float crack = smooth_step(0.035f, 0, abs_float(broad + 0.15f * fine));
  return pack(0.5f + soil, 0.5f + 0.22f * broad + 0.12f * fine + 0.3f * soil - 0.13f * crack,
              0.5f + 0.6f * broad + 0.25f * fine, 1);
}

static Vec2 from_middle(int x, int y, int side) {
  return (Vec2){(float)(2 * x + 1) / (float)side - 1, (float)(2 * y + 1) / (float)side - 1};
}

static Pixel grey(float brightness, float alpha) {
  return premultiply(pack(brightness, brightness, brightness, alpha));
}

// A crater of crumbs: a cone that rises to a rim, then falls into a dark shaft.
static Pixel mound_at(const Noise *noises, int x, int y) {
  Vec2 at = from_middle(x, y, SIDE);
  float crumbs = noise_at(noises + CRUMBS, x, y),
        relief = crumbs - noise_at(noises + CRUMBS, x - 1, y - 2);
  float r = vec_length(at) * (1 + 0.1f * noise_at(noises + OUTLINE, x, y)) + 0.04f * crumbs;
  float slope = smooth_step(0.34f, 0.5f, r) * 2 - 1;
  float brightness =
      0.72f + 0.24f * slope * lit(vec_unit(at)) + 0.36f * relief - 0.4f * smooth_step(0.45f, 1, r);
  return grey(brightness * smooth_step(0.15f, 0.36f, r),
              smooth_step(0.95f, 0.68f, r - 0.22f * crumbs));
}

// A plump grain with a shine, and the shadow round it.
static Pixel seed_at(const Noise *noises, int x, int y) {
  (void)noises;
  Vec2 at = from_middle(x, y, SEED_SIDE), body = {at.x / 0.82f, at.y / (0.6f - 0.12f * at.x)};
  float r = vec_length(body), inside = smooth_step(1.05f, 0.92f, r);
  float brightness = 0.5f + 0.42f * square_root(max_float(0, 1 - r * r)) + 0.14f * lit(body);
  return grey(brightness * inside,
              max_float(inside, 0.55f * smooth_step(1, 0.55f, vec_length(at))));
}

// Hexagons laid on a hemisphere and seen from above: they crowd together toward the rim.
static Pixel hexagons_at(const Noise *noises, int x, int y) {
  (void)noises;
  Vec2 at = from_middle(x, y, SIDE);
  float r = vec_length(at), height = square_root(max_float(0, 1 - r * r));
  Vec2 flat = vec_scale(at, 7 / (0.85f + height));
  const Vec2 period = {1, 1.7320508f};
  float edge = 1;
  for (int offset = 0; offset < 2; offset++) {
    Vec2 cell = {flat.x / period.x + 0.5f * (float)offset,
                 flat.y / period.y + 0.5f * (float)offset};
    float dx = abs_float(cell.x - (float)round_int(cell.x)) * period.x;
    float dy = abs_float(cell.y - (float)round_int(cell.y)) * period.y;
    edge = min_float(edge, max_float(dx, 0.5f * dx + 0.8660254f * dy));
  }
  float line = smooth_step(0.41f, 0.48f, edge), fill = 0.08f + 0.25f * (1 - height);
  return grey(1, max_float(line, fill) * smooth_step(1, 0.97f, r));
}

typedef Pixel (*Formula)(const Noise *noises, int x, int y);

typedef struct {
  Image *image;
  const Noise *noises;
  Formula at;
} Painting;

static void paint_row(void *context, int y, int worker) {
  (void)worker;
  const Painting *painting = context;
  for (int x = 0, side = painting->image->width; x < side; x++)
    painting->image->pixels[y * side + x] = painting->at(painting->noises, x, y);
}

static bool paint(Painting painting, int side, Pool *pool) {
  if (!image_resize(painting.image, side, side)) return false;
  parallel_for(pool, paint_row, &painting, side);
  return true;
}

bool textures_create(Textures *t, Pool *pool) {
  static const int SHIFTS[NOISES] = {[GRIT] = 2,  [CLODS] = 4,   [PATCHES] = 5, [BLOTCHES] = 4,
                                     [VEINS] = 3, [OUTLINE] = 5, [CRUMBS] = 2};
  Noise *noises = malloc(NOISES * sizeof *noises);
  if (!noises) return false;
  for (int i = 0; i < NOISES; i++) noise_fill(&noises[i], (uint32_t)i + 1, SHIFTS[i]);
  bool ok = paint((Painting){&t->grain, noises, grit_at}, SIDE, pool) &&
            paint((Painting){&t->mound, noises, mound_at}, SIDE, pool) &&
            paint((Painting){&t->seed, noises, seed_at}, SEED_SIDE, pool) &&
            paint((Painting){&t->hexagons, noises, hexagons_at}, SIDE, pool);
  free(noises);
  for (uint32_t i = 0; ok && i < PEBBLES; i++) add_pebble(&t->grain, random_key(99, i));
  return ok && image_add_halves(&t->mound) && image_add_halves(&t->seed) &&
         image_add_halves(&t->hexagons);
}
