#include "scene/tally.h"

#include <string.h>

#include "sim/terrain.h"

// The work of painting all shapes, in units of about a nanosecond and a half. It is done again at
// each edit, so it has to stay a fraction of a second.
static const int64_t MAX_PAINT = 100000000;

// What a saved scene holds besides its entities and timed commands, and what "at" and a time take.
enum { PREAMBLE_BYTES = 4096, NAMES_BYTES = 4096, TIME_BYTES = 12 };

bool charge_for_search(Reader *reader) {
  reader->work += reader->scene->layout.count;
  if (reader->work <= MAX_WORK) return true;
  return fail_as(reader->words->error, FORMICARY_LIMIT,
                 "the commands %s edit too many entities too many times",
                 reader->playing ? "set for one time" : "up to here");
}

static int64_t paint_cost(const Layout *layout, const Entity *entity) {
  Box box = shape_box(&entity->shape, layout->width, layout->height);
  int64_t rows = box.y1 - box.y0, width = box.x1 - box.x0;
  if (entity->kind == ENTITY_CAVES) return rows * width * 3 + 2000000;
  if (entity->kind == ENTITY_CRUMBS) return 100 * (int64_t)entity->pieces;
  if (entity->kind == ENTITY_SOURCE || entity->kind == ENTITY_GRAINS) return rows * width + 100;
  if (entity->kind == ENTITY_FOOD) return rows * (width / 4 + 4);
  return rows * (width / 64 + (entity->shape.kind == SHAPE_RECT ? 10 : 30));
}

static bool check_room(Reader *reader, const Entity *grains) {
  const Layout *layout = &reader->scene->layout;
  Error *error = reader->words->error;
  if (grains->amount == FULL) return true;
  const Terrain extent = {.width = layout->width, .height = layout->height, .cols = MAX_WORLD};
  int room = 0;
  for (CellRun run = {0}; room < grains->amount && terrain_next_run(&extent, &grains->shape, &run);
       reader->work += 4)
    room += run.end - run.first;
  return grains->amount <= room ||
         fail_as(error, FORMICARY_RANGE,
                 "that shape has room in the world for %d grains, one to a cell of 4 x 4; not %d",
                 room, grains->amount);
}

static bool check_place(Reader *reader, const Entity *entity) {
  const Layout *layout = &reader->scene->layout;
  Error *error = reader->words->error;
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++) {
    float least = n >= 2 * shape_points(entity->shape.kind) ? 0.01f : -MAX_COORDINATE;
    if (!(entity->shape.v[n] >= least && entity->shape.v[n] <= MAX_COORDINATE))
      return fail_as(error, FORMICARY_RANGE, "that would put %s out of its range", name);
  }
  Vec2 at = shape_point(&entity->shape, 0);
  if (entity->kind == ENTITY_NEST &&
      (at.x < 0 || at.y < 0 || at.x > (float)layout->width || at.y > (float)layout->height))
    return fail_as(error, FORMICARY_RANGE,
                   "the nest at %d, %d is outside the world, which is %d x %d", round_int(at.x),
                   round_int(at.y), layout->width, layout->height);
  if (entity->kind == ENTITY_GRAINS) return check_room(reader, entity);
  if (entity->kind != ENTITY_GATE) return true;
  if (!entity->name[0]) return fail(error, "a gate needs a name");
  if (!charge_for_search(reader)) return false;
  EACH_ENTITY(other, layout)
    if (other->kind == ENTITY_GATE && other->id != entity->id && !strcmp(other->name, entity->name))
      return fail(error, "there is a gate named '%s' already", entity->name);
  return true;
}

bool tally_entity(Reader *reader, const Entity *entity, int sign) {
  Tally *tally = &reader->scene->tally;
  Error *error = reader->words->error;
  if (sign > 0 && !check_place(reader, entity)) return false;
  Text text = {0};
  entity_write(entity, reader->scene->layout.rule_set, &text);
  reader->work += 100;
  tally->bytes += sign * (text.length + 1);
  bool written = !text.failed;
  text_free(&text);
  if (!written) return fail_for_memory(error);
  tally->last_stroke = max_int(tally->last_stroke, entity_stroke(entity));
  if (entity->over > tally->latest_over) tally->latest_over = entity->over;
  tally->of_kind[entity->kind] += sign;
  tally->paint += sign * paint_cost(&reader->scene->layout, entity);
  tally->piles += (int64_t)sign * entity_piles(entity);
  if (entity->kind == ENTITY_NEST) reader->nest_line = reader->line;
  if (entity->kind == ENTITY_POND) tally->fish += sign * entity->amount;

  if (tally->of_kind[ENTITY_NEST] > MAX_COLONIES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d nests, one for each colony",
                   MAX_COLONIES);
  if (tally->of_kind[ENTITY_GATE] > MAX_GATES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d gates", MAX_GATES);
  if (tally->of_kind[ENTITY_WAYPOINT] > MAX_WAYPOINTS)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d waypoints", MAX_WAYPOINTS);
  if (tally->of_kind[ENTITY_SOURCE] > MAX_SOURCES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d sources", MAX_SOURCES);
  if (tally->of_kind[ENTITY_GRAINS] > MAX_BATCHES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d entities of grains",
                   MAX_BATCHES);
  if (tally->piles > MAX_PILES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d piles", MAX_PILES);
  if (tally->fish > MAX_FISH)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d fish", MAX_FISH);
  if (tally->paint > MAX_PAINT)
    return fail_as(
        error, FORMICARY_LIMIT,
        "the shapes up to here cover the world too many times over; use fewer large ones");
  return true;
}

void scene_note_id(Scene *scene, uint32_t id) {
  uint32_t *next = id < FIRST_TIMED_ID ? &scene->layout.next_id : &scene->next_timed_id;
  if (id >= *next) *next = id + 1;
}

bool check_size(const Reader *reader) {
  const Schedule *schedule = reader->scene->schedule;
  int64_t bytes = PREAMBLE_BYTES + reader->scene->tally.bytes;
  bytes += (int64_t)rule_set_rules(reader->scene->layout.rule_set) * 2 * MAX_SOURCE_BYTES;
  if (rule_set_count(reader->scene->layout.rule_set, NAMED_SCENT)) bytes += NAMES_BYTES;
  if (schedule && !reader->playing) bytes += schedule->text.length + TIME_BYTES * schedule->count;
  if (bytes <= MAX_SCENE_BYTES) return true;
  return fail_as(reader->words->error, FORMICARY_LIMIT,
                 "the scene would be over %d MB of text when saved", MAX_SCENE_BYTES >> 20);
}

bool check_ants(const Layout *layout, Error *error) {
  int total = 0;
  EACH_ENTITY(nest, layout)
    if (entity_is(nest, ENTITY_NEST)) total += (int)nest_params(layout, nest).ants;
  if (total <= MAX_ANTS) return true;
  return fail_as(error, FORMICARY_LIMIT, "the nests may have at most %d ants between them, not %d",
                 MAX_ANTS, total);
}

static bool check_rules_of_nests(const Layout *layout, Error *error) {
  EACH_ENTITY(nest, layout) {
    if (!nest->rule[0] || rule_set_rule(layout->rule_set, nest->rule)) continue;
    Suggestion suggestion = {.word = nest->rule};
    for (int i = 0; i < rule_set_rules(layout->rule_set); i++)
      suggestion_offer(&suggestion, layout->rule_set->rules[i].name);
    return fail_unknown(error, "rule", &suggestion, "no 'rule' line has that name");
  }
  return true;
}

static bool check_names(const Layout *layout, Error *error) {
  EACH_ENTITY(entity, layout) {
    const NamedSort sort = entity->kind == ENTITY_SOURCE ? NAMED_SCENT : NAMED_GRAIN;
    if (entity->material[0] && rule_set_find(layout->rule_set, sort, entity->material) < 0)
      return fail(error, "'%s' cannot be forgotten while a '%s' line has it", entity->material,
                  COMMANDS[entity->kind].name);
    if (entity_is(entity, ENTITY_NEST) && nest_params(layout, entity).trails != 0 &&
        rule_names_colony_scents(rule_set_rule(layout->rule_set, entity->rule)))
      return fail(error, "the rule '%s' names to_home or to_food, which needs 'set trails field'",
                  entity->rule);
  }
  return true;
}

bool scene_check_colonies(const Scene *scene, Error *error) {
  if (!check_names(&scene->layout, error)) return false;
  return check_rules_of_nests(&scene->layout, error) && check_ants(&scene->layout, error);
}
