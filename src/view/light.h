// Ants as light. Each ant is a short streak along its heading, counted on a film that is fixed to
// the world. Tiles blur the counts, enlarge them and look up their colour in a ramp. The picture
// depends on the world as it is now and on no earlier frame, so a rewind gives the same one.
#pragma once

#include "render/command.h"
#include "sim/colony.h"

enum {
  MOST_SAMPLES = 5, // along a streak
  // Texels round the world: enough for half a streak, and beyond that for the blur to find zeros.
  FILM_MARGIN = 16,
  TONES = 256,
};
// A texel is at least this many pixels wide, so that none is passed over.
static const float LEAST_TEXEL_PIXELS = 0.9f;

// A plane of counts for each colony's each cohort. A plane is counted again only when its cohort
// has moved.
typedef struct {
  uint8_t *counts;
  int capacity;
  int width, height, samples;
  float share;             // of the ants, which are counted
  float texel, sample_gap; // in units
  uint64_t digests[MAX_COLONIES * COHORTS];
} Film;

static inline uint8_t *film_plane(const Film *film, int plane) {
  return film->counts + (size_t)plane * (size_t)(film->width * film->height);
}

// The planes to count.
typedef struct {
  const Film *film;
  const Colony *colonies;
  int planes[MAX_COLONIES * COHORTS];
} Counting;

// One colony's light.
typedef struct {
  Film film;
  int first_plane;
  Mapping mapping;
  float half_count; // the count that is halfway up the ramp
  Pixel tones[TONES];
} Light;

DECLARE_KERNEL(void, film_count_plane, (void *counting, int item, int worker));
DECLARE_KERNEL(void, light_shade, (const void *light, const Tile *tile, Box area));
