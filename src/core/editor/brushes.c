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

bool brush_has_material(const Run *run, const char *name) {
  const RuleSet *rule_set = run_layout(run)->rule_set;
  return rule_set_find(rule_set, NAMED_SCENT, name) >= 0 ||
         rule_set_find(rule_set, NAMED_GRAIN, name) >= 0;
}

static bool touches_a_hold(const World *world, const Shape *pile) {
  const Terrain *terrain = &world->terrain;
  for (CellRun run = {0}; terrain_next_run(terrain, pile, &run);)
    for (int cell = run.first; cell < run.end; cell++)
      if (cell_has_hold(world, cell % terrain->cols, cell / terrain->cols)) return true;
  return false;
}

bool check_food_place(const Run *run, Vec2 at, float radius, Error *error) {
  const World *world = &run->world;
  const Terrain *terrain = &world->terrain;
  const int x = round_int(at.x), y = round_int(at.y);
  const bool is_open = x >= 0 && y >= 0 && x < terrain->width && y < terrain->height &&
                       !(terrain->ground[y / CELL * terrain->cols + x / CELL] & GROUND_SOLID);
  const bool is_in_the_air = is_open && world->params.gravity > 0 &&
                             !touches_a_hold(world, &(Shape){SHAPE_CIRCLE, {at.x, at.y, radius}});
  return (is_open && !is_in_the_air) ||
         fail_as(error, FORMICARY_STATE, "no ant can walk there, so put the food %s",
                 is_in_the_air ? "down on something" : "on open ground");
}

typedef struct {
  int all, free, solid, grains;
} CellCounts;

static CellCounts count_cells(const World *world, const Shape *shape) {
  CellCounts counts = {0};
  for (CellRun run = {0}; world->grains.cells && terrain_next_run(&world->terrain, shape, &run);)
    for (int cell = run.first; cell < run.end; cell++, counts.all++) {
      const Grain grain = world->grains.cells[cell];
      counts.free += cell_is_free(&world->grains, &world->terrain, cell);
      counts.solid += (grain & GRAIN_SOLID) != 0;
      counts.grains += grain && !(grain & GRAIN_BURIED);
    }
  return counts;
}

// In the open a brush pours loose grains. Among solid ones it packs the gaps, as a cave-in would.
static void write_grains(const Editor *editor, const World *world, Vec2 at, Text *commands) {
  Entity piece = entity_of_kind(ENTITY_GRAINS);
  piece.shape = (Shape){SHAPE_CIRCLE, {at.x, at.y, brush_radius(editor)}};
  const Shape around = {SHAPE_CIRCLE, {at.x, at.y, brush_radius(editor) + 3 * CELL}};
  const int room = count_cells(world, &piece.shape).free;
  if (!room) return;
  const CellCounts counts = count_cells(world, &around);
  piece.solid = 5 * counts.solid > 2 * counts.all;
  piece.amount = piece.solid ? FULL : divide_up(room, 2);
  memcpy(piece.material, editor->material, NAME_SIZE);
  memcpy(piece.group, editor->drag.group, NAME_SIZE);
  entity_write(&piece, NULL, commands);
  text_add(commands, "\n");
}

static bool has_ground_to_carve(const World *world, const Shape *stroke) {
  if (count_cells(world, stroke).grains) return true;
  const Terrain *terrain = &world->terrain;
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

// The eraser also removes the piles that it touches, and leaves no entity where it carves nothing.
static void write_piece(const Editor *editor, const Run *run, Vec2 from, Vec2 to, Text *commands) {
  const Entity piece = piece_of_stroke(editor, from, to);
  if (piece.kind == ENTITY_CLEAR) remove_piles(run, &piece.shape, commands);
  if (piece.kind == ENTITY_CLEAR && !has_ground_to_carve(&run->world, &piece.shape)) return;
  entity_write(&piece, NULL, commands);
  text_add(commands, "\n");
}

// Dabs lie along the way, however far the pointer has gone since the last.
static void write_dabs(const Editor *editor, const Run *run, Vec2 from, Vec2 to, Text *commands) {
  enum { MOST_DABS = 64 };
  const bool sprays = rule_set_find(run_layout(run)->rule_set, NAMED_SCENT, editor->material) >= 0;
  const int dabs =
      clamp_int(floor_int(vec_distance(from, to) / (1.5f * brush_radius(editor))), 1, MOST_DABS);
  for (int i = 1; i <= dabs; i++) {
    const Vec2 along = vec_along(from, vec_sub(to, from), (float)i / (float)dabs);
    const int x = round_int(along.x), y = round_int(along.y);
    if (sprays)
      text_print(commands, "spray %s %d %d %d 1\n", editor->material, x, y, editor->options->brush);
    else
      write_grains(editor, &run->world, (Vec2){(float)x, (float)y}, commands);
  }
}

// How far the pointer must go for the next piece.
static float spacing(const Editor *editor, FormicaryPointer event) {
  if (editor->options->tool == TOOL_FOOD) return 1.6f * (float)editor->options->brush;
  if (editor->options->tool == TOOL_OWN) return 0.8f * (float)editor->options->brush;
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
  // A stroke that has laid some food passes over a wall without complaint.
  if (editor->options->tool == TOOL_FOOD && !check_food_place(run, at, brush_radius(editor), error))
    return editor->stroke.length > 0;
  Text commands = {0};
  (editor->options->tool == TOOL_OWN ? write_dabs : write_piece)(editor, run, drag->reached, at,
                                                                 &commands);
  drag->reached = at;
  bool ok = !commands.failed || fail_for_memory(error);
  if (ok && commands.length)
    ok = editor_apply(editor, run, "", commands.chars, (size_t)commands.length, error);
  if (ok) text_add(&editor->stroke, text_string(&commands));
  text_free(&commands);
  return ok;
}
