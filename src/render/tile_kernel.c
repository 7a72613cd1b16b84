// Runs one tile's commands, a batch at a time, and copies the result to the framebuffer.
#include "base/random.h"
#include "render/span.h"

static void paint_shader(const DrawCommand *command, const Tile *tile, Box area, Span span) {
  (void)span;
  command->shader.shade(command->shader.context, tile, area);
}

static const Painter PAINTERS[DRAW_KINDS] = {
    [DRAW_RECT] = KERNEL(paint_rect),     [DRAW_CAPSULE] = KERNEL(paint_capsule),
    [DRAW_STRIP] = KERNEL(paint_strip),   [DRAW_SPRITE] = KERNEL(paint_sprite),
    [DRAW_SMOOTH] = KERNEL(paint_smooth), [DRAW_STAMPS] = KERNEL(paint_stamps),
    [DRAW_SPECKS] = KERNEL(paint_specks), [DRAW_SHADER] = paint_shader};

static void tint(const Tile *tile, int worker) {
  static const Pixel TINTS[] = {RGB(0x56B4E9), RGB(0xE69F00), RGB(0x009E73), RGB(0xCC79A7),
                                RGB(0xF0E442), RGB(0x0072B2), RGB(0xD55E00), RGB(0xFFFFFF)};
  Pixel colour = worker < COUNT_OF(TINTS) ? TINTS[worker] : random_hash((uint32_t)worker);
  vu wash = vu_all(premultiply(with_alpha(colour, 0.18f))),
     rim = vu_all(premultiply(with_alpha(colour, 0.6f)));
  for (int y = 0; y < TILE; y++)
    for (int x = 0; x < TILE; x += LANES) {
      Pixel *at = tile->pixels + y * TILE_STRIDE + x;
      vi on_rim = vi_eq((vi_lane_numbers() + x) * y, vi_all(0));
      vu_store(at, pixels_over(vu_pick(on_rim, rim, wash), vu_load(at)));
    }
}

static void copy_out(const Tile *tile, Box part, const Image *target) {
  int width = part.x1 - part.x0;
  pixels_prefetch(target->pixels + part.y0 * target->width + part.x0, target->width, width,
                  part.y1 - part.y0);
  for (int y = part.y0; y < part.y1; y++)
    copy_pixels(target->pixels + y * target->width + part.x0, tile_at(tile, part.x0, y), width);
}

void KERNEL(tile_render)(const Frame *frame, int number, Box part, int worker) {
  _Alignas(16) Pixel buffer[TILE * TILE_STRIDE];
  if (!frame->covered) memset(buffer, 0, sizeof buffer);
  Tile tile = {buffer + MAX_LANES, frame_tile_box(frame, number), number};
  const DrawCommand *const *next = frame->bins.commands + frame->bins.starts[number];
  const DrawCommand *const *end = frame->bins.commands + frame->bins.starts[number + 1];
  const Box low_part = frame->low_parts ? frame->low_parts[number] : part;
  if (box_is_empty(low_part))
    while (next < end && (*next)->layer < frame->low_layers) next++;
  while (next < end) {
    Painter paint = PAINTERS[(*next)->kind];
    Span span = KERNEL(span_of)((*next)->blend);
    for (int batch = (*next)->batch; next < end && (*next)->batch == batch; next++) {
      const Box area =
          box_overlap((*next)->bounds, (*next)->layer < frame->low_layers ? low_part : part);
      if (!box_is_empty(area)) paint(*next, &tile, area, span);
    }
  }
  if (frame->tint_by_worker) tint(&tile, worker);
  copy_out(&tile, part, frame->target);
}
