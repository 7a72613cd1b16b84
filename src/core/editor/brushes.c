// Brushes write commands as they go. The pieces of a stroke share a group, so they move as one.
#include <string.h>

#include "core/editor/editor.h"

static const float MORSELS_PER_SQUARE_UNIT = 2.5f;

float brush_radius(const Editor *editor) {
  int radius = editor->options->brush;
  return (float)(editor->options->tool == TOOL_ERASE ? radius + radius / 6 + CELL : radius);
}

static void remove_piles(const Run *run, const Shape *stroke, Text *commands) {
  const Food *food = &run->world.food;
  for (const Pile *pile = food->piles; pile && pile < food->piles + food->count; pile++) {
    if (shape_distance(stroke, pile->centre) >= pile->full_radius) continue;
    const Entity *entity = layout_find(run_layout(run), pile->id);
    if (entity->kind == ENTITY_FOOD && !entity->locked)
      text_print(commands, "delete @%u\n", (unsigned)pile->id);
  }
}

static bool has_ground_to_carve(const Terrain *terrain, const Shape *stroke) {
  Box box = shape_box(stroke, terrain->width, terrain->height);
  for (int y = box.y0; y < box.y1; y++)
    for (int x = box.x0; x < box.x1; x++) {
      bool covered =
          terrain_bit(terrain, LAYER_ROCK, x, y) || terrain_bit(terrain, LAYER_MUD, x, y);
      if (covered && !terrain_bit(terrain, LAYER_LOCKED, x, y)) return true;
    }
  return false;
}

static Entity piece_of_stroke(const Editor *editor, Vec2 from, Vec2 to) {
  static const EntityKind KINDS[] = {[TOOL_FOOD] = ENTITY_FOOD,
                                     [TOOL_WALL] = ENTITY_WALL,
                                     [TOOL_MUD] = ENTITY_MUD,
                                     [TOOL_ERASE] = ENTITY_CLEAR};
  float radius = brush_radius(editor);
  Entity piece = entity_of_kind(KINDS[editor->options->tool]);
  if (piece.kind == ENTITY_FOOD || vec_distance(from, to) == 0)
    piece.shape = (Shape){SHAPE_CIRCLE, {to.x, to.y, radius}};
  else
    piece.shape = (Shape){SHAPE_LINE, {from.x, from.y, to.x, to.y, 2 * radius}};
  if (piece.kind == ENTITY_FOOD)
    piece.amount = round_int(MORSELS_PER_SQUARE_UNIT * radius * radius);
  memcpy(piece.group, editor->drag.group, NAME_SIZE);
  return piece;
}

// How far the pointer must go for the next piece.
static float spacing(const Editor *editor, FormicaryPointer event) {
  if (editor->options->tool == TOOL_FOOD) return 1.6f * (float)editor->options->brush;
  return event == FORMICARY_RELEASE ? 1 : max_float(4, 0.6f * (float)editor->options->brush);
}

bool brush_stroke(Editor *editor, Run *run, Vec2 at, FormicaryPointer event, Error *error) {
  Drag *drag = &editor->drag;
  at = (Vec2){(float)round_int(at.x), (float)round_int(at.y)};
  if (event == FORMICARY_PRESS) {
    drag->reached = at;
    format_into(drag->group, NAME_SIZE, STROKE_GROUP "%d",
                run->present.shown.tally.last_stroke + 1);
    text_clear(&editor->stroke);
  } else if (vec_distance(drag->reached, at) < spacing(editor, event)) {
    return true;
  }
  Entity piece = piece_of_stroke(editor, drag->reached, at);
  drag->reached = at;

  // The eraser also removes the piles that it touches, and leaves no entity where it carves
  // nothing.
  Text commands = {0};
  if (piece.kind == ENTITY_CLEAR) remove_piles(run, &piece.shape, &commands);
  if (piece.kind != ENTITY_CLEAR || has_ground_to_carve(&run->world.terrain, &piece.shape)) {
    entity_write(&piece, NULL, &commands);
    text_add(&commands, "\n");
  }
  bool ok = !commands.failed || fail_for_memory(error);
  if (ok && commands.length)
    ok = editor_apply(editor, run, "", commands.chars, (size_t)commands.length, error);
  if (ok) text_add(&editor->stroke, text_string(&commands));
  text_free(&commands);
  return ok;
}
