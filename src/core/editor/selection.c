// Which entities are selected, and the list that shows them.
#include <string.h>

#include "core/editor/editor.h"
#include "scene/commands.h"

// The pieces of a traced picture have groups that begin with this.
#define PICTURE_GROUP "traced-"

const Entity *selection(const Editor *editor, const Run *run) {
  return editor->chosen_count
             ? layout_find(run_layout(run), editor->chosen[editor->chosen_count - 1].id)
             : NULL;
}

static int place_in_selection(const Editor *editor, const Entity *entity) {
  for (int i = 0; i < editor->chosen_count; i++) {
    const Chosen *chosen = &editor->chosen[i];
    if (chosen->id == entity->id || (chosen->group[0] && !strcmp(chosen->group, entity->group)))
      return i;
  }
  return -1;
}

bool selection_has(const Editor *editor, const Entity *entity) {
  return place_in_selection(editor, entity) >= 0;
}

bool selection_is_group(const Editor *editor) {
  return editor->chosen_count && editor->chosen[editor->chosen_count - 1].group[0];
}

void selection_toggle(Editor *editor, const Run *run, uint32_t id, bool group) {
  const Entity *entity = layout_find(run_layout(run), id);
  editor->revision++;
  if (!entity) return;
  int place = place_in_selection(editor, entity);
  if (place >= 0) {
    editor->chosen_count--;
    memmove(editor->chosen + place, editor->chosen + place + 1,
            sizeof(Chosen) * (size_t)(editor->chosen_count - place));
  } else if (editor->chosen_count < MAX_CHOSEN) {
    Chosen *chosen = &editor->chosen[editor->chosen_count++];
    *chosen = (Chosen){.id = id};
    if (group) memcpy(chosen->group, entity->group, NAME_SIZE);
  }
}

void selection_set(Editor *editor, const Run *run, uint32_t id, bool group) {
  editor->chosen_count = 0;
  selection_toggle(editor, run, id, group);
}

void selection_refresh(Editor *editor, const Run *run) {
  for (Chosen *chosen = editor->chosen; chosen < editor->chosen + editor->chosen_count; chosen++) {
    const Entity *entity = layout_find(run_layout(run), chosen->id);
    if (entity && chosen->group[0]) memcpy(chosen->group, entity->group, NAME_SIZE);
  }
}

void target_write(const Entity *entity, bool group, Text *out) {
  if (group && entity->group[0])
    word_write(entity->group, out);
  else
    text_print(out, "@%u", (unsigned)entity->id);
}

// A brush stroke or a traced picture gets one row, for its first piece.
static bool has_row(const Editor *editor, const Run *run, const Entity *entity) {
  bool is_piece = entity_stroke(entity) || keyword_starts_with(entity->group, PICTURE_GROUP);
  if (entity == run_layout(run)->entities || entity->name[0] || !is_piece) return true;
  return strcmp(entity->group, entity[-1].group) != 0 ||
         (editor->chosen_count && !selection_is_group(editor) &&
          editor->chosen[editor->chosen_count - 1].id == entity->id);
}

bool selection_next_row(const Editor *editor, const Run *run, int *cursor, FormicaryEntity *row) {
  const Layout *layout = run_layout(run);
  while (*cursor < layout->count && !has_row(editor, run, &layout->entities[*cursor])) ++*cursor;
  if (*cursor >= layout->count) return false;
  const Entity *entity = &layout->entities[(*cursor)++];
  int place = place_in_selection(editor, entity);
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
                           .group_selected = place >= 0 && editor->chosen[place].group[0]};
  return true;
}
