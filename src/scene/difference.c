// The commands that turn one scene into another. An entity that differs is deleted and added again
// under its id, by which a running world knows it for the same one.
#include <stdlib.h>
#include <string.h>

#include "scene/scene.h"

typedef struct {
  const char *prefix;
  bool with_ids, names_ids;
  bool orders_all; // `over` could put an added entity elsewhere than last, unless it has an order
  const RuleSet *rule_set;
  Text *out;
} Writer;

static void write_sentence(const Writer *writer, const char *command, const char *from,
                           const char *to) {
  if (!strcmp(from, to)) return;
  text_print(writer->out, "%s%s ", writer->prefix, command);
  word_write(to, writer->out);
  text_add(writer->out, "\n");
}

// Marks the entities of `from` and of `to` that stay as they are, and in their order.
static bool find_staying(const Layout *from, const Layout *to, bool *old_stays, bool *new_stays) {
  EntityIndex index;
  if (!entity_index_create(&index, from)) return false;
  for (int i = 0, last = -1; i < to->count; i++) {
    int old = entity_index_find(&index, to->entities[i].id);
    if (old <= last || !entity_equal(&from->entities[old], &to->entities[i])) continue;
    old_stays[old] = new_stays[i] = true;
    last = old;
  }
  entity_index_free(&index);
  return true;
}

static void write_added(const Writer *writer, const Entity *entity, int order) {
  text_add(writer->out, writer->prefix);
  entity_write(entity, writer->rule_set, writer->out);
  if (order) text_print(writer->out, " order=%d", order);
  if (writer->with_ids) text_print(writer->out, " id=%u", (unsigned)entity->id);
  text_add(writer->out, "\n");
}

static void write_world(const Writer *writer, const Layout *from, const Layout *to) {
  if (from->width != to->width || from->height != to->height)
    text_print(writer->out, "%sworld %d %d\n", writer->prefix, to->width, to->height);
}

// The world is resized when what would not fit it has gone, and before what needs the room comes.
static void write_entities(Writer *writer, const Layout *from, const Layout *to) {
  if (layout_extends(to, from)) {
    write_world(writer, from, to);
    for (int i = from->count; i < to->count; i++)
      write_added(writer, &to->entities[i], writer->orders_all ? i + 1 : 0);
    return;
  }
  bool *old_stays = calloc((size_t)from->count + (size_t)to->count + 1, sizeof(bool));
  if (!old_stays || !find_staying(from, to, old_stays, old_stays + from->count)) {
    writer->out->failed = true;
    free(old_stays);
    return;
  }
  const bool *new_stays = old_stays + from->count;
  int count = from->count;
  for (int i = 0; i < from->count; i++) {
    if (old_stays[i]) continue;
    text_print(writer->out, "%sdelete @%u\n", writer->prefix, (unsigned)from->entities[i].id);
    writer->names_ids = true;
    count--;
  }
  write_world(writer, from, to);
  for (int i = 0; i < to->count; i++) {
    if (new_stays[i]) continue;
    write_added(writer, &to->entities[i], i < count || writer->orders_all ? i + 1 : 0);
    count++;
  }
  free(old_stays);
}

// Names keep their order, so one that is out of it is forgotten and named again. The rules may
// use them, and are emptied first.
static void write_forgotten(const Writer *writer, const RuleSet *from) {
  bool has_emptied = false;
  for (NamedSort sort = 0; sort < NAMED_SORTS; sort++)
    for (int i = 0, stays = 0; i < rule_set_count(from, sort); i++) {
      const char *name = rule_set_name(from, sort, i);
      if (!strcmp(name, rule_set_name(writer->rule_set, sort, stays))) {
        stays++;
        continue;
      }
      for (int n = 0; !has_emptied && n < rule_set_rules(from); n++)
        text_print(writer->out, "%srule %s\n", writer->prefix, from->rules[n].name);
      has_emptied = true;
      text_print(writer->out, "%sforget %s\n", writer->prefix, name);
    }
}

bool scene_write_difference(const Scene *from, const Scene *to, const char *prefix, bool with_ids,
                            Text *out) {
  Writer writer = {.prefix = prefix,
                   .with_ids = with_ids,
                   .orders_all = to->tally.latest_over > 0,
                   .rule_set = to->layout.rule_set,
                   .out = out};
  write_sentence(&writer, "title", from->title, to->title);
  write_sentence(&writer, "note", from->note, to->note);
  if (from->layout.seed != to->layout.seed)
    text_print(out, "%sseed %u\n", prefix, (unsigned)to->layout.seed);
  look_write(&from->look, &to->look, prefix, out);
  write_forgotten(&writer, from->layout.rule_set);
  if (!rule_set_equal(from->layout.rule_set, writer.rule_set))
    rule_set_write(&to->layout, prefix, true, out);
  for (int i = 0; i < PARAM_COUNT + rule_set_sliders(writer.rule_set); i++) {
    if (from->layout.params.values[i] == to->layout.params.values[i]) continue;
    text_add(out, prefix);
    setting_write(writer.rule_set, i, to->layout.params.values[i], out);
  }
  write_entities(&writer, &from->layout, &to->layout);
  return writer.names_ids;
}
