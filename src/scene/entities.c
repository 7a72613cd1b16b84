// Reading entities, and holding them to the limits.
#include <string.h>

#include "base/memory.h"
#include "scene/commands.h"

#define FIELD(name) offsetof(Entity, name)
enum {
  EVERY_KIND = (1 << ENTITY_KINDS) - 1,
  FOODS = 1 << ENTITY_FOOD | 1 << ENTITY_CRUMBS,
  MAX_MORSELS = 1000000000
};

// The work of painting all shapes, in units of about a nanosecond and a half. It is done again at
// each edit, so it has to stay a fraction of a second.
static const int64_t MAX_PAINT = 100000000;

const Property PROPERTIES[] = {
    {"count", 1 << ENTITY_CRUMBS, PROPERTY_WHOLE, FIELD(pieces), 1, MAX_PILES, 0, NULL},
    {"amount", FOODS, PROPERTY_COUNT, FIELD(amount), 0, MAX_MORSELS, 0, NULL},
    {"quality", FOODS, PROPERTY_NUMBER, FIELD(quality), 0.01f, 100, 1, NULL},
    {"regrow", FOODS, PROPERTY_NUMBER, FIELD(regrow), 0, 100000, 0, NULL},
    {"feeds", FOODS, PROPERTY_WHOLE, FIELD(feeds), 0, MAX_ANTS, 0, NULL},
    {"rule", 1 << ENTITY_NEST, PROPERTY_TEXT, FIELD(rule), 0, 0, 0, NULL},
    {"start", 1 << ENTITY_NEST, PROPERTY_CHOICE, FIELD(start), 0, 1, 0, "nest|anywhere"},
    {"fish", 1 << ENTITY_POND, PROPERTY_COUNT, FIELD(amount), 0, MAX_FISH, 0, NULL},
    {"lead", 1 << ENTITY_POND, PROPERTY_CHOICE, FIELD(lead), 0, 2, 0, "none|leader|route"},
    {"size", 1 << ENTITY_CAVES, PROPERTY_NUMBER, FIELD(size), 20, 1000, 90, NULL},
    {"name", EVERY_KIND, PROPERTY_TEXT, FIELD(name), 0, 0, 0, NULL},
    {"group", EVERY_KIND, PROPERTY_TEXT, FIELD(group), 0, 0, 0, NULL},
    {"layer", EVERY_KIND, PROPERTY_WHOLE, FIELD(layer), -1000, 1000, 0, NULL},
    {"hidden", EVERY_KIND, PROPERTY_FLAG, FIELD(hidden), 0, 1, 0, "no|yes"},
    {"locked", EVERY_KIND, PROPERTY_FLAG, FIELD(locked), 0, 1, 0, "no|yes"},
};
const int PROPERTY_TOTAL = COUNT_OF(PROPERTIES);

bool entity_number_name(const Entity *entity, int n, char name[NAME_SIZE]) {
  static const char *const NAMES[] = {"x|y|w|h", "x|y|r", "x1|y1|x2|y2|width", "x1|y1|x2|y2|x3|y3"};
  if (entity->kind == ENTITY_GATE) return nth_choice("x1|y1|x2|y2", n, name);
  if (entity->kind == ENTITY_WAYPOINT) return nth_choice("x|y", n, name);
  return nth_choice(NAMES[entity->shape.kind], n, name);
}

static bool read_shape_number(Words *words, Entity *entity, int n, const char *name) {
  bool is_size = n >= 2 * shape_points(entity->shape.kind);
  return words_number(words, name, is_size ? 0.01 : -MAX_COORDINATE, MAX_COORDINATE,
                      &entity->shape.v[n]);
}

static bool read_property(Words *words, Entity *entity, const Property *property) {
  void *field = (char *)entity + property->offset;
  bool is_amount = entity_is_food(entity) && property->type == PROPERTY_COUNT;
  double whole;
  int choice;
  switch (property->type) {
  case PROPERTY_TEXT:
    if (!words_text(words, property->name, field, NAME_SIZE)) return false;
    if (*(char *)field == '@')
      return fail(words->error, "a %s cannot start with @", property->name);
    return true;
  case PROPERTY_NUMBER:
    return words_number(words, property->name, property->least, property->most, field);
  case PROPERTY_FLAG:
  case PROPERTY_CHOICE:
    if (!words_choice(words, property->name, property->choices, &choice)) return false;
    if (property->type == PROPERTY_FLAG)
      *(bool *)field = choice;
    else
      *(int32_t *)field = choice;
    return true;
  default:
    if (is_amount && words_accept(words, "endless")) {
      whole = ENDLESS;
    } else if (!words_whole(words, property->name, property->least, property->most, &whole)) {
      if (is_amount && words->error->code == FORMICARY_NOT_A_NUMBER)
        fail_with_hint(words->error, "; food that never runs out is 'endless'");
      return false;
    }
    *(int32_t *)field = (int32_t)whole;
    return true;
  }
}

static bool read_pair(Reader *reader, Entity *entity) {
  Words *words = reader->words;
  Suggestion suggestion = {.word = words->words[words->next++]};
  if (!words_accept(words, "=")) {
    words->next--;
    if (!entity->name[0] && !entity->group[0]) return words_end(words);
    return fail(words->error, "'%.60s' is left over; a name with spaces needs double quotes",
                suggestion.word);
  }
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++)
    if (same_keyword(suggestion.word, name)) return read_shape_number(words, entity, n, name);
  for (int i = 0; i < PROPERTY_TOTAL; i++) {
    if (!(PROPERTIES[i].kinds >> entity->kind & 1)) continue;
    if (same_keyword(suggestion.word, PROPERTIES[i].name))
      return read_property(words, entity, &PROPERTIES[i]);
    suggestion_offer(&suggestion, PROPERTIES[i].name);
  }
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  for (int i = 0; entity->kind == ENTITY_NEST && i < PARAM_COUNT + rule_set_sliders(rule_set);
       i++) {
    if (!param_is_colonys(i)) continue;
    if (same_keyword(suggestion.word, rule_set_param(rule_set, i).name))
      return own_read(reader, entity, i);
    suggestion_offer(&suggestion, rule_set_param(rule_set, i).name);
  }
  format_into(name, sizeof name, "'help %s' lists them", COMMANDS[entity->kind].name);
  return fail_unknown(words->error, "property", &suggestion, name);
}

bool read_properties(Reader *reader, Entity *entity) {
  while (words_remain(reader->words))
    if (!read_pair(reader, entity)) return false;
  return true;
}

static int64_t paint_cost(const Layout *layout, const Entity *entity) {
  Box box = shape_box(&entity->shape, layout->width, layout->height);
  int64_t rows = box.y1 - box.y0, width = box.x1 - box.x0;
  if (entity->kind == ENTITY_CAVES) return rows * width * 3 + 2000000;
  if (entity->kind == ENTITY_CRUMBS) return 100 * (int64_t)entity->pieces;
  if (entity->kind == ENTITY_FOOD) return rows * (width / 4 + 4);
  return rows * (width / 64 + (entity->shape.kind == SHAPE_RECT ? 10 : 30));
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

bool read_last_pair(Words *words, const char *key, uint32_t *number) {
  *number = 0;
  int next = words->next, start = words->count - 3;
  if (start <= next) return true;
  words->next = start;
  double whole = 0;
  bool there = words_accept(words, key) && words_accept(words, "=");
  if (there && !words_whole(words, key, 1, 2.0 * FIRST_TIMED_ID, &whole)) return false;
  if (there) words->count = start;
  words->next = next;
  *number = (uint32_t)whole;
  return true;
}

static bool add_with_id(Reader *reader, const Entity *entity, bool id_was_typed) {
  Layout *layout = &reader->scene->layout;
  Error *error = reader->words->error;
  if (layout->count == MAX_ENTITIES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d entities", MAX_ENTITIES);
  uint32_t *highest = &reader->scene->tally.highest_id[entity->id >= FIRST_TIMED_ID];
  bool may_be_taken = id_was_typed && entity->id <= *highest;
  if (may_be_taken && !charge_for_search(reader)) return false;
  if (may_be_taken && layout_find(layout, entity->id))
    return fail(error, "there is an entity with the id %u already", (unsigned)entity->id);
  if (!tally_entity(reader, entity, 1)) return false;
  if (entity->id > *highest) *highest = entity->id;
  return layout_append(layout, entity) || fail_for_memory(error);
}

bool append_entity(Reader *reader, Entity entity) {
  Scene *scene = reader->scene;
  if (!reader->playing && scene->layout.next_id >= FIRST_TIMED_ID)
    return fail_as(reader->words->error, FORMICARY_LIMIT,
                   "the ids have run out; take the id= pairs out of the scene");
  entity.id = scene->layout.next_id++;
  return add_with_id(reader, &entity, reader->checks_ids);
}

// Moves the newest entity to a place in the order of painting, from 1.
static bool reorder_last(Reader *reader, uint32_t order) {
  Layout *layout = &reader->scene->layout;
  if (!order || order >= (uint32_t)layout->count) return true;
  if (!charge_for_search(reader)) return false;
  Entity *entities = layout_edit(layout);
  if (!entities) return fail_for_memory(reader->words->error);
  Entity last = entities[layout->count - 1];
  memmove(entities + order, entities + order - 1, sizeof last * ((size_t)layout->count - order));
  entities[order - 1] = last;
  reader->changed_entities = true;
  return true;
}

static const Property *property_named(const char *name) {
  const Property *property = PROPERTIES;
  while (strcmp(property->name, name) != 0) property++;
  return property;
}

Entity entity_of_kind(EntityKind kind) {
  return (Entity){.kind = kind,
                  .quality = property_named("quality")->default_value,
                  .size = property_named("size")->default_value};
}

static bool read_entity(Reader *reader, Entity *entity) {
  Words *words = reader->words;
  int shape = entity->kind == ENTITY_GATE ? SHAPE_LINE : SHAPE_CIRCLE;
  if (COMMANDS[entity->kind].traits & TAKES_SHAPE &&
      !words_choice(words, "shape", SHAPE_NAMES, &shape))
    return false;
  entity->shape.kind = (ShapeKind)shape;
  if (entity->kind == ENTITY_GATE && !read_property(words, entity, property_named("name")))
    return false;
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++)
    if (!read_shape_number(words, entity, n, name)) return false;
  if (entity->kind == ENTITY_CRUMBS && !read_property(words, entity, property_named("count")))
    return false;
  if (entity_is_food(entity) && !read_property(words, entity, property_named("amount")))
    return false;
  return read_properties(reader, entity);
}

bool add_entity(Reader *reader) {
  Scene *scene = reader->scene;
  Words *words = reader->words;
  Entity entity =
      entity_of_kind((EntityKind)command_id(command_find(words->words[words->next - 1], NULL)));
  uint32_t order;
  if (!reader->playing && !read_last_pair(words, "id", &entity.id)) return false;
  if (!read_last_pair(words, "order", &order) || !read_entity(reader, &entity)) return false;
  if (!entity.id) return append_entity(reader, entity) && reorder_last(reader, order);
  scene_note_id(scene, entity.id);
  return add_with_id(reader, &entity, true) && reorder_last(reader, order);
}
