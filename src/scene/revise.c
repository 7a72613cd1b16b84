#include "scene/revise.h"

#include <stdlib.h>
#include <string.h>

#include "scene/commands.h"

// A stored command was split once already, so this cannot fail.
static void split_timed(const Schedule *schedule, int index, Words *words, Error *error) {
  const char *text = schedule_text(schedule, index);
  command_split(words, text, (int)strlen(text), error);
}

CommandId timed_command(const Schedule *schedule, int index) {
  const char *text = schedule_text(schedule, index);
  char name[NAME_SIZE];
  format_into(name, sizeof name, "%.*s", (int)strcspn(text, " ="), text);
  return command_id(command_find(name, NULL));
}

bool timed_target(const Schedule *schedule, int index, char target[TARGET_SIZE]) {
  if (!(COMMANDS[timed_command(schedule, index)].traits & TAKES_TARGET)) return false;
  Words words;
  Error ignored;
  split_timed(schedule, index, &words, &ignored);
  format_into(target, TARGET_SIZE, "%s", words.count > 1 ? words.words[1] : "");
  return true;
}

int timed_maker(const Schedule *schedule, uint32_t id) {
  for (int i = 0; i < schedule_count(schedule); i++) {
    const Timed *timed = &schedule->items[i];
    if (id >= timed->first_id && id - timed->first_id < timed->id_count) return i;
  }
  return -1;
}

bool schedule_rewrite(Scene *scene, int index, const char *command, Error *error) {
  assert(index >= 0 && index < schedule_count(scene->schedule));
  Words words;
  Reader reader = {.scene = scene, .words = &words};
  Timed old = scene->schedule->items[index];
  Timed timed = {.seconds = old.seconds, .tick = old.tick, .unchecked = old.unchecked};
  Text text = {0};
  bool ok = command_split(&words, command, (int)strlen(command), error) &&
            read_timed_command(&reader, &timed, &text);
  if (ok && command_find(words.words[0], NULL)->traits & MAKES_ENTITIES) {
    timed.first_id = old.first_id;
    timed.id_count = old.id_count;
  }
  ok = ok &&
       (schedule_replace(&scene->schedule, index, timed, text.chars) || fail_for_memory(error));
  text_free(&text);
  return ok && check_size(&reader);
}

bool schedule_retarget(Scene *scene, int index, const char *target, Error *error) {
  Words words;
  split_timed(scene->schedule, index, &words, error);
  words.words[1] = target;
  Text text = {0};
  for (int i = 0; i < words.count; i++) {
    if (words.quoted[i] || words.words[i][0] != '=')
      word_write(words.words[i], &text);
    else
      text_add(&text, "=");
    text_add(&text, " ");
  }
  bool ok = text.failed ? fail_for_memory(error)
                        : schedule_rewrite(scene, index, text_string(&text), error);
  text_free(&text);
  return ok;
}

bool schedule_rewrite_entity(Scene *scene, int index, const Entity *entity, Error *error) {
  assert((int)timed_command(scene->schedule, index) < ENTITY_KINDS);
  Words words;
  uint32_t order;
  split_timed(scene->schedule, index, &words, error);
  if (!read_last_pair(&words, "order", &order)) return false;
  Text text = {0};
  entity_write(entity, scene->layout.rule_set, &text);
  if (order) text_print(&text, " order=%u", (unsigned)order);
  bool ok = text.failed ? fail_for_memory(error)
                        : schedule_rewrite(scene, index, text_string(&text), error);
  text_free(&text);
  return ok;
}

static Entity entity_under_its_id(const Replacement *replacement) {
  Entity entity = *replacement->entity;
  entity.id = replacement->id;
  return entity;
}

static bool only_adds_at_the_end(const Scene *scene, const Replacement *replacements, int count) {
  uint32_t highest[] = {scene->tally.highest_id[0], scene->tally.highest_id[1]};
  for (int i = 0; i < count; i++) {
    const Replacement *each = &replacements[i];
    uint32_t *highest_of_its_sort = &highest[each->id >= FIRST_TIMED_ID];
    if (!each->entity || each->before || each->id <= *highest_of_its_sort) return false;
    *highest_of_its_sort = each->id;
  }
  return true;
}

// What becomes of one place in the old layout. The place past the last entity has additions only.
typedef struct {
  const Replacement *replacement, *first_addition;
} Slot;

// `next_addition` links the additions that share a slot, in the order in which they were given.
static bool fill_slots(Reader *reader, const Replacement *replacements, int count, Slot *slots,
                       const Replacement **next_addition) {
  const Layout *layout = &reader->scene->layout;
  Error *error = reader->words->error;
  EntityIndex index;
  if (!entity_index_create(&index, layout)) return fail_for_memory(error);
  bool ok = true;
  for (int i = count - 1; ok && i >= 0; i--) {
    const Replacement *each = &replacements[i];
    int place = entity_index_find(&index, each->id);
    if (place >= 0) {
      slots[place].replacement = each;
      ok = tally_entity(reader, &layout->entities[place], -1);
    } else if (each->entity) {
      place = entity_index_find(&index, each->before);
      Slot *slot = &slots[place < 0 ? layout->count : place];
      next_addition[i] = slot->first_addition;
      slot->first_addition = each;
    } else {
      ok = fail_as(error, FORMICARY_UNKNOWN, "no entity has the id %u", (unsigned)each->id);
    }
  }
  entity_index_free(&index);
  return ok;
}

static bool append_replacement(Reader *reader, const Replacement *replacement) {
  if (!replacement->entity) return true;
  Entity entity = entity_under_its_id(replacement);
  return append_within_limit(reader, &entity);
}

static bool rebuild_layout(Reader *reader, const Replacement *replacements, int count) {
  Layout *layout = &reader->scene->layout, old = layout_copy(layout);
  Slot *slots = calloc((size_t)old.count + 1, sizeof *slots);
  const Replacement **next_addition = calloc((size_t)count, sizeof(const Replacement *));
  bool ok = slots && next_addition && layout_edit(layout);
  if (!ok) fail_for_memory(reader->words->error);
  ok = ok && fill_slots(reader, replacements, count, slots, next_addition);
  if (ok) layout->count = 0;
  for (int place = 0; ok && place <= old.count; place++) {
    for (const Replacement *added = slots[place].first_addition; ok && added;
         added = next_addition[added - replacements])
      ok = append_replacement(reader, added);
    if (!ok || place == old.count) break;
    ok = slots[place].replacement ? append_replacement(reader, slots[place].replacement)
                                  : append_within_limit(reader, &old.entities[place]);
  }
  free((void *)next_addition);
  free(slots);
  layout_free(&old);
  return ok;
}

bool scene_replace_entities(Scene *scene, const Replacement *replacements, int count,
                            Error *error) {
  Words words = {.error = error};
  Reader reader = {.scene = scene, .words = &words, .line = 1};
  if (only_adds_at_the_end(scene, replacements, count)) {
    for (int i = 0; i < count; i++)
      if (!append_replacement(&reader, &replacements[i])) return false;
  } else if (!rebuild_layout(&reader, replacements, count)) {
    return false;
  }
  // They are counted in last, so that two gates may swap their names.
  for (int i = 0; i < count; i++) {
    if (!replacements[i].entity) continue;
    Entity entity = entity_under_its_id(&replacements[i]);
    scene_note_id(scene, entity.id);
    if (!tally_entity(&reader, &entity, 1)) return false;
  }
  for (int i = 0; i < count; i++)
    reader.nest_line |= replacements[i].entity && replacements[i].entity->material[0];
  return check_size(&reader) && (!reader.nest_line || scene_check_colonies(scene, error));
}
