// The commands that add entities.
#include <string.h>

#include "scene/commands.h"

static bool read_shape_number(Words *words, Entity *entity, int n, const char *name) {
  bool is_size = n >= 2 * shape_points(entity->shape.kind);
  return words_number(words, name, is_size ? 0.01 : -MAX_COORDINATE, MAX_COORDINATE,
                      &entity->shape.v[n]);
}

static bool read_over(Words *words, const char *what, uint32_t *over) {
  double seconds;
  *over = 0;
  if (words_accept(words, "none")) return true;
  if (!read_tick(words, what, &seconds, over)) return false;
  ++*over;
  return true;
}

// A kind of grain comes into being with its first entity.
static bool read_material(Reader *reader, Entity *entity) {
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  if (entity->kind == ENTITY_GRAINS) return read_declared(reader, NAMED_GRAIN, entity->material);
  int scent;
  if (!read_scent(reader->words, rule_set, &scent)) return false;
  memcpy(entity->material, rule_set_name(rule_set, NAMED_SCENT, scent), NAME_SIZE);
  return true;
}

static bool read_property(Reader *reader, Entity *entity, const Property *property) {
  Words *words = reader->words;
  if (property->offset == offsetof(Entity, material)) return read_material(reader, entity);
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
    return words_number(words, property->name, property->least, property->most, field) &&
           check_zero(reader, property->name);
  case PROPERTY_TIME: return read_over(words, property->name, field);
  case PROPERTY_COLOUR: return read_colour(words, property->name, field);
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
    } else if (entity->kind == ENTITY_GRAINS && words_accept(words, "full")) {
      whole = FULL;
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
  const RuleSet *rule_set = reader->scene->layout.rule_set;
  const int slider = entity->kind == ENTITY_NEST ? param_find(rule_set, suggestion.word) : -1;
  if (slider >= PARAM_COUNT) return own_read(reader, entity, slider);
  for (int i = 0; i < PROPERTY_TOTAL; i++) {
    if (!(PROPERTIES[i].kinds >> entity->kind & 1)) continue;
    if (same_keyword(suggestion.word, PROPERTIES[i].name))
      return read_property(reader, entity, &PROPERTIES[i]);
    suggestion_offer(&suggestion, PROPERTIES[i].name);
  }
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

// Returns whether the id's bit was set already.
static bool mark_id(IdFilter *filter, uint32_t id) {
  uint8_t *byte = &filter->bits[id % ID_FILTER_BITS / 8], bit = (uint8_t)(1 << id % 8);
  bool was_set = *byte & bit;
  *byte |= bit;
  return was_set;
}

static void fill_filter(IdFilter *filter, const Layout *layout) {
  memset(filter->bits, 0, sizeof filter->bits);
  EACH_ENTITY(entity, layout) mark_id(filter, entity->id);
  filter->is_filled = true;
}

bool append_within_limit(Reader *reader, const Entity *entity) {
  Layout *layout = &reader->scene->layout;
  Error *error = reader->words->error;
  if (layout->count == MAX_ENTITIES)
    return fail_as(error, FORMICARY_LIMIT, "a scene may have at most %d entities", MAX_ENTITIES);
  uint32_t *highest = &reader->scene->tally.highest_id[entity->id >= FIRST_TIMED_ID];
  if (entity->id > *highest) *highest = entity->id;
  return layout_append(layout, entity) || fail_for_memory(error);
}

static bool add_with_id(Reader *reader, const Entity *entity, bool id_was_typed) {
  const Scene *scene = reader->scene;
  bool may_be_taken =
      id_was_typed && entity->id <= scene->tally.highest_id[entity->id >= FIRST_TIMED_ID];
  IdFilter *filter = reader->ids;
  if (filter && may_be_taken && !filter->is_filled) fill_filter(filter, &scene->layout);
  if (filter && filter->is_filled && !mark_id(filter, entity->id)) may_be_taken = false;
  if (may_be_taken && !charge_for_search(reader)) return false;
  if (may_be_taken && layout_find(&scene->layout, entity->id))
    return fail(reader->words->error, "there is an entity with the id %u already",
                (unsigned)entity->id);
  return append_within_limit(reader, entity) && tally_entity(reader, entity, 1);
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
  reader->has_order = order > 0;
  if (!order || order >= (uint32_t)layout->count) return true;
  if (!charge_for_search(reader)) return false;
  Entity *entities = layout_edit(layout);
  if (!entities) return fail_for_memory(reader->words->error);
  Entity last = entities[layout->count - 1];
  memmove(entities + order, entities + order - 1, sizeof last * ((size_t)layout->count - order));
  entities[order - 1] = last;
  return true;
}

// Those that come before the shape are names, and those after it numbers.
static bool read_positional(Reader *reader, Entity *entity, bool names) {
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++)
    if (property->kinds >> entity->kind & 1 && property_is_positional(entity, property) &&
        (property->type == PROPERTY_TEXT) == names && !read_property(reader, entity, property))
      return false;
  return true;
}

static bool read_entity(Reader *reader, Entity *entity) {
  Words *words = reader->words;
  int shape = entity->kind == ENTITY_GATE ? SHAPE_LINE : SHAPE_CIRCLE;
  if (!read_positional(reader, entity, true)) return false;
  if (COMMANDS[entity->kind].traits & TAKES_SHAPE &&
      !words_choice(words, "shape", SHAPE_NAMES, &shape))
    return false;
  entity->shape.kind = (ShapeKind)shape;
  char name[NAME_SIZE];
  for (int n = 0; entity_number_name(entity, n, name); n++)
    if (!read_shape_number(words, entity, n, name)) return false;
  return read_positional(reader, entity, false) && read_properties(reader, entity);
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
