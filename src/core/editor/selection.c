// Which entities are selected, and the list that shows them.
#include <string.h>

#include "core/editor/editor.h"
#include "scene/commands.h"

// The pieces of a traced picture have groups that begin with this.
#define PICTURE_GROUP "traced-"

const Entity *selection(const Editor *editor, const Run *run) {
  const Chosen *last = chosen_last(&editor->chosen);
  return last ? layout_find(run_layout(run), last->id) : NULL;
}

bool selection_has(const Editor *editor, const Entity *entity) {
  return chosen_find(&editor->chosen, entity) >= 0;
}

bool selection_is_group(const Editor *editor) {
  return editor->chosen.count && chosen_last(&editor->chosen)->group[0];
}

bool selection_add(Editor *editor, const Entity *entity, bool group, Error *error) {
  if (selection_has(editor, entity)) return true;
  editor->revision++;
  Chosen chosen = {.id = entity->id};
  if (group) memcpy(chosen.group, entity->group, NAME_SIZE);
  return chosen_add(&editor->chosen, &chosen) || fail_for_memory(error);
}

bool selection_toggle(Editor *editor, const Run *run, uint32_t id, bool group, Error *error) {
  const Entity *entity = layout_find(run_layout(run), id);
  editor->revision++;
  if (!entity) return true;
  int place = chosen_find(&editor->chosen, entity);
  if (place < 0) return selection_add(editor, entity, group, error);
  chosen_remove(&editor->chosen, place);
  return true;
}

bool selection_set(Editor *editor, const Run *run, uint32_t id, bool group, Error *error) {
  chosen_clear(&editor->chosen);
  return selection_toggle(editor, run, id, group, error);
}

void selection_refresh(Editor *editor, const Run *run) {
  for (int i = 0; i < editor->chosen.count; i++) {
    Chosen *chosen = &editor->chosen.items[i];
    const Entity *entity = chosen->group[0] ? layout_find(run_layout(run), chosen->id) : NULL;
    if (entity) memcpy(chosen->group, entity->group, NAME_SIZE);
  }
  chosen_reindex(&editor->chosen);
}

// As a target, a bare word also takes in an entity of that name, and any other letter case.
static bool means_only_group(const Layout *layout, const char *group) {
  EACH_ENTITY(entity, layout)
    if (strcmp(entity->group, group) != 0 && entity_is_called(entity, group)) return false;
  return true;
}

void target_write(const Layout *layout, const Entity *entity, bool group, Text *out) {
  if (!group || !entity->group[0]) {
    text_print(out, "@%u", (unsigned)entity->id);
    return;
  }
  char word[TARGET_SIZE];
  format_into(word, sizeof word, "%s%s", means_only_group(layout, entity->group) ? "" : GROUP_MARK,
              entity->group);
  word_write(word, out);
}

// A brush stroke or a traced picture gets one row, for its first piece.
static bool has_row(const Editor *editor, const Run *run, const Entity *entity) {
  bool is_piece = entity_stroke(entity) || keyword_starts_with(entity->group, PICTURE_GROUP);
  if (entity == run_layout(run)->entities || entity->name[0] || !is_piece) return true;
  return strcmp(entity->group, entity[-1].group) != 0 ||
         (editor->chosen.count && !selection_is_group(editor) &&
          chosen_last(&editor->chosen)->id == entity->id);
}

bool selection_next_row(const Editor *editor, const Run *run, int *cursor, FormicaryEntity *row) {
  const Layout *layout = run_layout(run);
  while (*cursor < layout->count && !has_row(editor, run, &layout->entities[*cursor])) ++*cursor;
  if (*cursor >= layout->count) return false;
  const Entity *entity = &layout->entities[(*cursor)++];
  int place = chosen_find(&editor->chosen, entity);
  *row = (FormicaryEntity){.id = entity->id,
                           .kind = COMMANDS[entity->kind].name,
                           .name = entity->name,
                           .group = entity->group,
                           .x = round_int(entity->shape.v[0]),
                           .y = round_int(entity->shape.v[1]),
                           .layer = entity->layer,
                           .hidden = entity->hidden,
                           .locked = entity->locked,
                           .selected = place >= 0,
                           .group_selected = place >= 0 && editor->chosen.items[place].group[0]};
  return true;
}
