#include "render/frame.h"

#include <stdlib.h>

#include "render/changes.h"
#include "render/span.h"

void frame_begin(Frame *frame, int width, int height) {
  span_init_tables();
  frame->width = clamp_int(width, 0, MAX_FRAME_SIDE);
  frame->height = clamp_int(height, 0, MAX_FRAME_SIDE);
  frame->cols = divide_up(frame->width, TILE);
  frame->rows = divide_up(frame->height, TILE);
  frame->clip = frame->low_clip = frame_box(frame);
  frame->low_layers = frame->count = frame->batches = 0;
  frame->failed = frame->covered = false;
  frame->overdrawn = frame->changed = NULL;
  frame->low_parts = NULL;
  frame->bins = (Bins){0};
  arena_reset(&frame->arena);
}

void *frame_take(Frame *frame, size_t size) {
  void *memory = arena_take(&frame->arena, size);
  frame->failed |= !memory;
  return memory;
}

void *frame_copy(Frame *frame, const void *from, size_t size) {
  void *to = frame_take(frame, size);
  return to ? memcpy(to, from, size) : NULL;
}

static Box tiles_under(Box bounds) {
  return (Box){bounds.x0 >> TILE_SHIFT, bounds.y0 >> TILE_SHIFT, divide_up(bounds.x1, TILE),
               divide_up(bounds.y1, TILE)};
}

// A counting sort. Filling from the last command backward leaves each start where it belongs.
static void bin(Frame *frame, DrawCommand *const *order) {
  int tiles = frame_tiles(frame);
  int32_t *starts = frame_take(frame, sizeof *starts * (size_t)(tiles + 1));
  if (!starts) return;
  memset(starts, 0, sizeof *starts * (size_t)(tiles + 1));
  for (int i = 0; i < frame->count; i++) {
    Box box = tiles_under(frame->commands[i].bounds);
    for (int row = box.y0; row < box.y1; row++)
      for (int col = box.x0; col < box.x1; col++) starts[row * frame->cols + col]++;
  }
  int64_t total = 0;
  for (int tile = 0; tile <= tiles; tile++) starts[tile] = (int32_t)(total += starts[tile]);
  frame->failed |= total >= 1 << 27;
  const DrawCommand **commands =
      frame->failed ? NULL : frame_take(frame, sizeof(void *) * (size_t)total);
  if (!commands) return;
  for (int i = frame->count - 1; i >= 0; i--) {
    Box box = tiles_under(order[i]->bounds);
    for (int row = box.y0; row < box.y1; row++)
      for (int col = box.x0; col < box.x1; col++)
        commands[--starts[row * frame->cols + col]] = order[i];
  }
  frame->bins = (Bins){starts, commands};
}

void frame_prepare(Frame *frame, Pool *pool) {
  for (int i = 0; i < frame->count; i++) {
    DrawCommand *command = &frame->commands[i];
    if (command->kind == DRAW_STAMPS || command->kind == DRAW_SPECKS)
      crowd_bin(frame, command, pool);
  }
  DrawCommand **order = frame_order(frame);
  if (order) bin(frame, order);
}

static void render_tile(void *context, int number, int worker) {
  Frame *frame = context;
  Box part = changes_claim_tile(frame, number);
  if (!box_is_empty(part)) PICK_KERNEL(frame->simd, tile_render)(frame, number, part, worker);
}

static int aim(Frame *frame, Image *target) {
  frame->target = target;
  return frame->bins.starts ? frame_tiles(frame) : 0;
}

void frame_render(Frame *frame, Image *target, Pool *pool) {
  parallel_for(pool, render_tile, frame, aim(frame, target));
}

void frame_start(Frame *frame, Image *target, Pool *pool) {
  background_finish(pool);
  background_start(pool, render_tile, frame, aim(frame, target));
}

void frame_free(Frame *frame) {
  free(frame->commands);
  arena_free(&frame->arena);
  *frame = (Frame){0};
}
