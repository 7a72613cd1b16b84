// A frame is a list of draw commands on its way to becoming pixels.
//
//   frame_begin(frame, width, height);
//   draw_...(frame, ...);                 // draw.h: in painter's order
//   frame_prepare(frame, pool);           // order by layer, batch, and bin into tiles
//   frame_render(frame, image, pool);     // or frame_start, to render in the background
//
// Each tile has one owner and runs its commands in order, so the picture does not depend on the
// number of threads. Once prepared, a frame refers to nothing but its own memory and images.
#pragma once

#include "base/memory.h"
#include "base/parallel.h"
#include "render/command.h"

enum { MAX_FRAME_SIDE = 32000, FRAME_LAYERS = 10240 };

// What the commands add up to for each tile: bins[starts[tile] .. starts[tile + 1]).
typedef struct {
  int32_t *starts;
  const DrawCommand **commands;
} Bins;

typedef struct Frame {
  bool simd, batch, tint_by_worker; // set by the caller
  // May be NULL. Another frame, from which crowds copy the bins of specks that have not moved.
  const struct Frame *before;
  bool covered; // the lowest commands replace every pixel, so tiles need no clearing
  Box clip;     // cuts the commands that follow
  Box low_clip; // also cuts those whose layer is below `low_layers`
  int low_layers;
  const Box *low_parts; // may be NULL. For each tile, the part of it that runs those commands
  // May be NULL. For each tile, kept from frame to frame, a box round what the target holds above
  // layer `low_layers`. A tile is drawn only there, in its low part, and where this frame has
  // something above that layer.
  Box *overdrawn;
  bool shifted; // the picture has moved, so every tile is drawn whole
  Box *changed; // may be NULL. For each tile, a box that grows to hold what is drawn

  int width, height, cols, rows;
  DrawCommand *commands;
  int count, capacity, batches;
  bool failed; // memory was refused, and the picture is incomplete
  Arena arena;
  Bins bins;
  Image *target;
} Frame;

static inline int frame_tiles(const Frame *frame) { return frame->cols * frame->rows; }
static inline Box frame_box(const Frame *frame) { return (Box){0, 0, frame->width, frame->height}; }
static inline Box frame_tile_box(const Frame *frame, int tile) {
  int x = tile % frame->cols * TILE, y = tile / frame->cols * TILE;
  return box_overlap((Box){x, y, x + TILE, y + TILE}, frame_box(frame));
}

void frame_begin(Frame *frame, int width, int height);
// Memory that lives as long as the frame. NULL, and the frame has failed, if it is refused.
void *frame_take(Frame *frame, size_t size);
void *frame_copy(Frame *frame, const void *from, size_t size);
void frame_prepare(Frame *frame, Pool *pool);
// `target` has the frame's size. Pixels that no command touches become transparent.
void frame_render(Frame *frame, Image *target, Pool *pool);
// The same as the pool's background job; background_finish waits for it.
void frame_start(Frame *frame, Image *target, Pool *pool);
void frame_free(Frame *frame);

// The steps of frame_prepare. batch.c returns the commands in the order in which they will run.
DrawCommand **frame_order(Frame *frame);
void crowd_bin(Frame *frame, const DrawCommand *command, Pool *pool);
// A box round what a binned crowd draws in a tile, whose own box is given.
Box crowd_reach(const DrawCommand *command, int tile, Box box);
