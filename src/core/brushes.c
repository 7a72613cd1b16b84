// Brushes write commands as they go. The pieces of a stroke share a group, so they move as one.
#include "core/session.h"

static const float MORSELS_PER_SQUARE_UNIT = 2.5f;

static void name_stroke(Formicary *f) {
  int highest = 0;
  EACH_ENTITY(entity, session_layout(f)) {
    int number = 0;
    if (!keyword_starts_with(entity->group, STROKE_GROUP)) continue;
    for (const char *digit = entity->group + strlen(STROKE_GROUP);
         *digit >= '0' && *digit <= '9' && number < 100000000; digit++)
      number = number * 10 + *digit - '0';
    highest = max_int(highest, number);
  }
  format_into(f->drag.group, NAME_SIZE, STROKE_GROUP "%d", highest + 1);
}

// The eraser also removes the piles that it touches, and leaves no entity where it has no rock or
// mud to carve.
static bool erase(Formicary *f, const Shape *stroke, Text *commands) {
  EACH_ENTITY(entity, &f->script.saved.layout)
    if (entity_is(entity, ENTITY_FOOD) &&
        shape_distance(stroke, shape_centre(&entity->shape)) < entity->shape.v[2])
      text_print(commands, "delete @%u\n", (unsigned)entity->id);
  const Terrain *terrain = &f->world.terrain;
  Box box = shape_box(stroke, terrain->width, terrain->height);
  for (int y = box.y0; y < box.y1; y++)
    for (int x = box.x0; x < box.x1; x++)
      if (terrain_bit(terrain, LAYER_ROCK, x, y) || terrain_bit(terrain, LAYER_MUD, x, y))
        return true;
  return false;
}

bool brush_stroke(Formicary *f, Vec2 at, FormicaryPointer event) {
  Drag *drag = &f->drag;
  int tool = f->options.tool, radius = f->options.brush;
  at = (Vec2){(float)round_int(at.x), (float)round_int(at.y)};
  if (event == FORMICARY_PRESS) {
    drag->reached = at;
    name_stroke(f);
  }
  Vec2 from = drag->reached;
  float spacing = tool == TOOL_FOOD            ? 1.6f * (float)radius
                  : event == FORMICARY_RELEASE ? 1
                                               : max_float(4, 0.6f * (float)radius);
  if (event != FORMICARY_PRESS && vec_distance(from, at) < spacing) return true;
  drag->reached = at;

  Entity piece = {.kind = tool == TOOL_WALL  ? ENTITY_WALL
                          : tool == TOOL_MUD ? ENTITY_MUD
                                             : ENTITY_CLEAR,
                  .shape = {SHAPE_LINE, {from.x, from.y, at.x, at.y, 2 * (float)radius}}};
  if (event == FORMICARY_PRESS || tool == TOOL_FOOD)
    piece.shape = (Shape){SHAPE_CIRCLE, {at.x, at.y, (float)radius}};
  if (tool == TOOL_FOOD) {
    piece.kind = ENTITY_FOOD;
    piece.amount = round_int(MORSELS_PER_SQUARE_UNIT * (float)(radius * radius));
    piece.quality = 1;
  }
  memcpy(piece.group, drag->group, NAME_SIZE);
  Text commands = {0};
  if (tool != TOOL_ERASE || erase(f, &piece.shape, &commands)) entity_write(&piece, &commands);
  bool ok = !commands.length || formicary_run(f, "brush", commands.chars, (size_t)commands.length);
  text_free(&commands);
  return ok;
}
