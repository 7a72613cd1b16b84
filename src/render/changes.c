#include "render/changes.h"

#include <stdlib.h>

#include "render/span.h"

// Presenting one more box costs about as much as this many pixels, and as many more for each row:
// a short row waits for memory that a long one would have had fetched ahead.
enum { PIXELS_PER_BOX = 6000, PIXELS_PER_ROW = 100 };

bool changes_fit(Changes *changes, const Frame *frame) {
  if (changes->width == frame->width && changes->height == frame->height) return true;
  int tiles = frame_tiles(frame);
  changes->width = changes->height = 0;
  if (!RESERVE(changes->tiles, changes->tile_capacity, tiles) ||
      !RESERVE(changes->boxes, changes->box_capacity, tiles))
    return false;
  for (int tile = 0; tile < tiles; tile++) changes->tiles[tile] = frame_tile_box(frame, tile);
  changes->width = frame->width;
  changes->height = frame->height;
  return true;
}

static int cost_of(Box box) {
  return PIXELS_PER_BOX + (box.x1 - box.x0 + PIXELS_PER_ROW) * (box.y1 - box.y0);
}

int changes_take(Changes *changes) {
  const int cols = divide_up(changes->width, TILE), rows = divide_up(changes->height, TILE);
  int count = 0;
  for (int row = 0; row < rows; row++) {
    Box *last = NULL;
    for (Box *tile = changes->tiles + row * cols, *end = tile + cols; tile < end; tile++) {
      if (box_is_empty(*tile)) continue;
      if (!last || cost_of(box_holding(*last, *tile)) > cost_of(*last) + cost_of(*tile)) {
        last = &changes->boxes[count++];
        *last = *tile;
      }
      *last = box_holding(*last, *tile);
      *tile = (Box){0};
    }
  }
  return count;
}

void changes_free(Changes *changes) {
  free(changes->tiles);
  free(changes->boxes);
}

static bool is_same(Box a, Box b) {
  return a.x0 == b.x0 && a.y0 == b.y0 && a.x1 == b.x1 && a.y1 == b.y1;
}

// A box round all that the frame draws in a tile above its low layers.
static Box find_overdrawn(const Frame *frame, int tile, Box whole) {
  Box overdrawn = frame->tint_by_worker ? whole : (Box){0};
  for (int i = frame->bins.starts[tile];
       i < frame->bins.starts[tile + 1] && !is_same(overdrawn, whole); i++) {
    const DrawCommand *command = frame->bins.commands[i];
    if (command->layer <= frame->low_layers) continue;
    bool is_crowd = command->kind == DRAW_STAMPS || command->kind == DRAW_SPECKS;
    Box reach = box_overlap(is_crowd ? crowd_reach(command, tile, whole) : command->bounds, whole);
    if (!box_is_empty(reach)) overdrawn = box_holding(overdrawn, reach);
  }
  return overdrawn;
}

Box changes_claim_tile(Frame *frame, int tile) {
  Box part = frame_tile_box(frame, tile);
  if (frame->overdrawn) {
    Box before = frame->overdrawn[tile], now = find_overdrawn(frame, tile, part);
    frame->overdrawn[tile] = now;
    if (!frame->shifted) part = box_holding(box_holding(before, now), frame->low_parts[tile]);
  }
  if (frame->changed) frame->changed[tile] = box_holding(frame->changed[tile], part);
  return part;
}
