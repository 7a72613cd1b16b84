// Draw commands, and the tile that they are drawn into. All lengths are in pixels.
#pragma once

#include "base/simd.h"
#include "render/image.h"

enum {
  TILE_SHIFT = 6,
  TILE = 1 << TILE_SHIFT,
  // A tile is drawn in a buffer of its own. Kernels may scribble on a vector's width to either
  // side of it, which spares them most clipping.
  TILE_STRIDE = TILE + 2 * MAX_LANES,
};

typedef struct {
  Pixel *pixels; // at the top left of `box`
  Box box;
  int number;
} Tile;

static inline Pixel *tile_at(const Tile *tile, int x, int y) {
  return tile->pixels + (y - tile->box.y0) * TILE_STRIDE + (x - tile->box.x0);
}

typedef enum {
  BLEND_ALPHA,  // Porter-Duff OVER
  BLEND_OPAQUE, // replaces the pixel, unless the source is wholly transparent
  BLEND_ADD,    // adds light, and leaves alpha alone
  BLEND_LINEAR, // OVER in linear light; reads textures as straight alpha
  BLENDS
} Blend;

typedef enum {
  DRAW_RECT,
  DRAW_CAPSULE,
  DRAW_STRIP,
  DRAW_SPRITE,
  DRAW_SMOOTH,
  DRAW_STAMPS,
  DRAW_SPECKS,
  DRAW_SHADER,
  DRAW_KINDS
} DrawKind;

// All points within a radius of a segment; the radius may change along it. Discs, rings, lines and
// glows are all capsules.
typedef struct {
  Vec2 from, to;
  float from_radius, to_radius;
  float outline; // if above 0, only this much of the rim is drawn
  float blur;    // if above 0, the edge fades over this distance
} Capsule;

typedef struct {
  Vec2 at, uv; // uv runs from 0 to 1 across the texture
  Pixel colour;
} Vertex;

// The texel at a pixel's middle is origin + pixel * step. Texel (0, 0) spans 0 to 1.
typedef struct {
  Vec2 origin;
  float step;
  bool repeats; // else the edge goes on for ever. A repeating image's sides are powers of two
} Mapping;

// Many small things as one command. The source is called for runs of them, from any thread, while
// the frame is prepared; it writes one entry for each that may be seen and returns how many. There
// is room for one entry more than it was asked for.
typedef struct {
  int16_t x, y; // of the cell's top left corner
  uint32_t cell;
} Stamp;

enum { SPECK_BITS = 2 * TILE_SHIFT + 1, SPECK_CHUNK = 8192 };
typedef int (*StampSource)(const void *context, int first, int count, Stamp *out);
// A speck is written by speck_key (span.h). The source fills all `count` entries.
typedef void (*SpeckSource)(const void *context, int first, int count, uint32_t *out);
// A digest of all that decides where those specks fall. They lie within one chunk, and if the frame
// before has that chunk with the same digest, the source is not asked for them again.
typedef uint64_t (*SpeckDigest)(const void *context, int first, int count);

typedef struct {
  StampSource stamps;
  SpeckSource specks;
  SpeckDigest digest;
  const void *context;
  int count;
  int skipped; // specks: the first so many of `count` are left out

  int size;             // stamps: the side of a cell. The texture is one column of cells
  Pixel marked, hot;    // specks: the colour of marked ones, and of the densest pixels
  float faintest, peak; // specks: the alpha of a lone one, and the count that gives `hot`

  // Each chunk of the crowd is sorted by tile on its own, so that threads share nothing.
  int chunks, tiles, chunk_entries;
  uint16_t *starts; // for each chunk, where each tile's entries start, and where they end
  void *entries;
  uint64_t *digests; // specks: one for each chunk
  Pixel *shades;     // specks: the colour of a pixel for each pair of small counts
} Crowd;

// Draws `area` of the tile as it likes.
typedef void (*Shader)(const void *context, const Tile *tile, Box area);

typedef struct {
  DrawKind kind;
  Blend blend;
  const Image *texture; // these three are the state that a batch shares
  int layer, batch;
  Box bounds;   // nothing is drawn outside
  Pixel colour; // premultiplied, except for BLEND_LINEAR
  union {
    struct {
      Vec2 low, high;
    } rect;
    Capsule capsule;
    struct {
      const Vertex *vertices;
      int count;
    } strip;
    struct {
      Vec2 centre, across, down; // texels per pixel to the right, and per pixel downward
    } sprite;
    Mapping smooth;
    Crowd *crowd;
    struct {
      Shader shade;
      const void *context;
    } shader;
  };
} DrawCommand;
