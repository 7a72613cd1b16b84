// Orders commands by layer, then regroups them so that those with the same state run together.
//
// A command may move ahead of earlier ones only if it overlaps none of them. A coarse grid keeps
// the last batch to have touched each patch of the picture; a command joins the first batch with
// its state that is not before any of those under it.
#include "render/frame.h"

enum { PATCH_SHIFT = 3, MAX_PATCHES = 32768, MAX_STATES = 64 };

// The batches that share one state, in the order in which they run.
typedef struct {
  const DrawCommand *like;
  int latest;
} State;

static bool same_state(const DrawCommand *a, const DrawCommand *b) {
  return a->kind == b->kind && a->blend == b->blend && a->texture == b->texture;
}

// One pass of a stable radix sort, on the digit of a field that begins at bit `shift`.
enum { DIGIT_BITS = 7, DIGITS = 1 << DIGIT_BITS };
static DrawCommand **sort_by_digit(Frame *frame, DrawCommand **order, size_t field, int shift) {
  int32_t starts[DIGITS + 1] = {0};
  DrawCommand **sorted = frame_take(frame, sizeof(void *) * (size_t)frame->count);
  if (!sorted || !order) return NULL;
#define KEY(i) (*(const int *)((const char *)order[i] + field) >> shift & (DIGITS - 1))
  for (int i = 0; i < frame->count; i++) starts[KEY(i) + 1]++;
  for (int key = 1; key < DIGITS; key++) starts[key] += starts[key - 1];
  for (int i = 0; i < frame->count; i++) sorted[starts[KEY(i)]++] = order[i];
#undef KEY
  return sorted;
}

// On a field that is below `range`.
static DrawCommand **sort_by(Frame *frame, DrawCommand **order, size_t field, int range) {
  for (int shift = 0; shift < 31 && range >> shift; shift += DIGIT_BITS)
    order = sort_by_digit(frame, order, field, shift);
  return order;
}

static State *find_or_add_state(State *states, int *count, const DrawCommand *command) {
  for (int i = min_int(*count, MAX_STATES) - 1; i >= 0; i--)
    if (same_state(states[i].like, command)) return &states[i];
  // With more states than places an old one is forgotten, which only costs an extra batch.
  State *state = &states[(*count)++ % MAX_STATES];
  *state = (State){command, -1};
  return state;
}

static bool assign_batches(Frame *frame, DrawCommand *const *order) {
  int shift = PATCH_SHIFT;
  while (((frame->width >> shift) + 1) * ((frame->height >> shift) + 1) > MAX_PATCHES) shift++;
  int cols = (frame->width >> shift) + 1, patches = cols * ((frame->height >> shift) + 1);
  int32_t *last = frame_take(frame, sizeof *last * (size_t)patches);
  int32_t *earlier = frame_take(frame, sizeof *earlier * (size_t)frame->count); // of the same state
  if (!last || !earlier) return false;
  memset(last, 0, sizeof *last * (size_t)patches);
  State states[MAX_STATES];
  // A command over the whole picture is above every batch so far, and under all that follow.
  int under_all = 0;
  for (int i = 0, state_count = 0; i < frame->count; i++) {
    Box b = order[i]->bounds;
    bool covers_all = b.x1 - b.x0 == frame->width && b.y1 - b.y0 == frame->height;
    b = (Box){b.x0 >> shift, b.y0 >> shift, ((b.x1 - 1) >> shift) + 1, ((b.y1 - 1) >> shift) + 1};
    if (covers_all) b = (Box){0};
    int under = covers_all ? max_int(frame->batches - 1, 0) : under_all;
    for (int row = b.y0; row < b.y1; row++)
      for (int col = b.x0; col < b.x1; col++) under = max_int(under, last[row * cols + col]);
    State *state = find_or_add_state(states, &state_count, order[i]);
    int batch = state->latest;
    if (batch < under) {
      earlier[frame->batches] = batch;
      batch = state->latest = frame->batches++;
    }
    for (int look = 0; look < 16 && earlier[batch] >= under; look++) batch = earlier[batch];
    order[i]->batch = batch;
    if (covers_all) under_all = batch;
    for (int row = b.y0; row < b.y1; row++)
      for (int col = b.x0; col < b.x1; col++) last[row * cols + col] = batch;
  }
  return true;
}

DrawCommand **frame_order(Frame *frame) {
  DrawCommand **order = frame_take(frame, sizeof(void *) * (size_t)frame->count);
  for (int i = 0; order && i < frame->count; i++) order[i] = &frame->commands[i];
  order = sort_by(frame, order, offsetof(DrawCommand, layer), FRAME_LAYERS);
  if (!order) return NULL;
  if (frame->batch)
    return assign_batches(frame, order)
               ? sort_by(frame, order, offsetof(DrawCommand, batch), frame->batches)
               : NULL;
  for (; frame->batches < frame->count; frame->batches++)
    order[frame->batches]->batch = frame->batches;
  return order;
}
