// The numbers and properties of the selection, and changing them.
#include <string.h>

#include "core/editor/editor.h"
#include "scene/commands.h"

static bool holds_text(const char *key) {
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++)
    if (same_keyword(key, property->name))
      return property->type == PROPERTY_TEXT || property->type == PROPERTY_COLOUR;
  return false;
}

// The field is in per cent, so its number may have the sign after it.
static bool write_scale(const char *value, Text *out, Error *error) {
  const char *sign = strchr(value, '%');
  bool has_sign = sign && !sign[1 + strspn(sign + 1, " ")];
  char number[TYPED_SIZE + 1];
  format_into(number, sizeof number, "%.*s",
              (int)(has_sign ? (size_t)(sign - value) : strlen(value)), value);
  Words words;
  float percent;
  if (!typed_words(&words, number, "the scale", error) ||
      !words_number(&words, "the scale", 1, 10000, &percent) || !words_end(&words))
    return false;
  text_add_number(out, percent / 100);
  return true;
}

static bool write_edit(const Layout *layout, const Entity *entity, bool group, const char *key,
                       const char *value, Text *out, Error *error) {
  if (strpbrk(key, "\r\n") || strpbrk(value, "\r\n"))
    return fail(error, "a value must be on one line");
  bool scales = same_keyword(key, "scale");
  text_add(out, scales ? "scale " : "edit ");
  target_write(layout, entity, group, out);
  text_add(out, " ");
  if (scales) {
    if (!write_scale(value, out, error)) return false;
  } else {
    char plain[TYPED_SIZE];
    bool is_text = holds_text(key);
    if (!is_text && !typed_number(value, key, MARK_UNKNOWN, plain, error)) return false;
    word_write(key, out);
    text_add(out, "=");
    word_write(is_text ? value : plain, out);
  }
  text_add(out, "\n");
  return true;
}

static bool edit_chosen(Editor *editor, Run *run, const Chosen *chosen, int count, const char *key,
                        const char *value, Error *error) {
  Text commands = {0};
  bool ok = true;
  for (int i = 0; ok && i < count; i++) {
    const Entity *entity = layout_find(run_layout(run), chosen[i].id);
    if (entity)
      ok = write_edit(run_layout(run), entity, chosen[i].group[0], key, value, &commands, error);
  }
  if (ok && !commands.length && !commands.failed)
    ok = fail_as(error, FORMICARY_STATE, "nothing is selected");
  ok = ok && editor_run_text(editor, run, &commands, error);
  text_free(&commands);
  selection_refresh(editor, run);
  return ok;
}

bool inspector_edit(Editor *editor, Run *run, const char *key, const char *value, Error *error) {
  return edit_chosen(editor, run, editor->chosen.items, editor->chosen.count, key, value, error);
}

bool inspector_edit_entity(Editor *editor, Run *run, uint32_t id, bool group, const char *key,
                           const char *value, Error *error) {
  const Entity *entity = layout_find(run_layout(run), id);
  if (!entity) return fail_as(error, FORMICARY_UNKNOWN, "that entity is no longer there");
  Chosen chosen = {.id = id};
  if (group) memcpy(chosen.group, entity->group, NAME_SIZE);
  return edit_chosen(editor, run, &chosen, 1, key, value, error);
}

// A group, or several entities, have only the properties that every entity has.
static bool find_field(const Layout *layout, const Entity *entity, bool several, int index,
                       char key[NAME_SIZE], Text *value, FormicaryField *field) {
  for (int number = 0; !several && entity_number_name(entity, number, key); number++) {
    if (index-- > 0) continue;
    text_add_number(value, entity->shape.v[number]);
    return true;
  }
  for (const Property *property = PROPERTIES; property < PROPERTIES + PROPERTY_TOTAL; property++) {
    bool shared =
        property->kinds == (1u << ENTITY_KINDS) - 1 && property->offset != offsetof(Entity, name);
    bool has = several ? shared : property->kinds >> entity->kind & 1;
    if (property->type == PROPERTY_TIME && !entity->over) continue;
    if (!has || index-- > 0) continue;
    format_into(key, NAME_SIZE, "%s", property->name);
    field->choices = property->choices;
    if (property->type == PROPERTY_TEXT)
      text_add(value, (const char *)entity + property->offset);
    else
      property_write(entity, property, value);
    return true;
  }
  for (int param = 0; !several && entity->kind == ENTITY_NEST &&
                      param < PARAM_COUNT + rule_set_sliders(layout->rule_set);
       param++) {
    if (!param_is_colonys(param) || index-- > 0) continue;
    int place = own_find(entity, param);
    format_into(key, NAME_SIZE, "%s", rule_set_param(layout->rule_set, param).name);
    param_write(param, nest_params(layout, entity).values[param], value);
    field->is_parameter = true;
    field->is_inherited = place < 0;
    return true;
  }
  format_into(key, NAME_SIZE, "scale");
  text_add(value, "100");
  return index == 0;
}

bool inspector_field(Editor *editor, const Run *run, int index, FormicaryField *field) {
  const Entity *entity = selection(editor, run);
  if (!entity || index < 0) return false;
  *field = (FormicaryField){.id = entity->id, .key = editor->field_key};
  text_clear(&editor->field_value);
  bool several = selection_is_group(editor) || editor->chosen.count > 1;
  bool found = find_field(run_layout(run), entity, several, index, editor->field_key,
                          &editor->field_value, field);
  field->value = text_string(&editor->field_value);
  return found;
}
