// The public face of the editor.
#include "core/api/session.h"

void formicary_gesture(Formicary *f, bool under_way) { editor_gesture(&f->editor, under_way); }

bool formicary_load(Formicary *f, const char *source, const char *bytes, size_t size) {
  return session_after_edit(f, editor_load(&f->editor, &f->run, source, bytes, size, &f->error));
}

bool formicary_run(Formicary *f, const char *source, const char *bytes, size_t size) {
  return session_after_edit(f, editor_apply(&f->editor, &f->run, source, bytes, size, &f->error));
}

bool formicary_edit(Formicary *f, const char *key, const char *value) {
  return session_after_edit(f, inspector_edit(&f->editor, &f->run, key, value, &f->error));
}

bool formicary_edit_entity(Formicary *f, uint32_t id, bool group, const char *key,
                           const char *value) {
  return session_after_edit(
      f, inspector_edit_entity(&f->editor, &f->run, id, group, key, value, &f->error));
}

bool formicary_field(Formicary *f, int index, FormicaryField *field) {
  return inspector_field(&f->editor, &f->run, index, field);
}

bool formicary_assign(Formicary *f, const char *parameter, const char *value) {
  return session_after_edit(
      f, editor_assign(&f->editor, &f->run, parameter, value, MARK_UNKNOWN, &f->error));
}

bool formicary_assign_local(Formicary *f, const char *parameter, const char *value,
                            bool decimal_comma) {
  DecimalMark mark = decimal_comma ? MARK_COMMA : MARK_POINT;
  return session_after_edit(f,
                            editor_assign(&f->editor, &f->run, parameter, value, mark, &f->error));
}

bool formicary_slide(Formicary *f, const char *parameter, float position) {
  return session_after_edit(f, editor_slide(&f->editor, &f->run, parameter, position, &f->error));
}

bool formicary_reset(Formicary *f, const char *parameter) {
  return session_after_edit(f, editor_reset(&f->editor, &f->run, parameter, &f->error));
}

bool formicary_parameter(const Formicary *f, int index, FormicaryParameter *parameter) {
  return parameter_describe(&f->run, index, parameter);
}

bool formicary_pointer(Formicary *f, FormicaryPointer event, float x, float y) {
  return editor_pointer(&f->editor, &f->run, &f->viewer, event, x, y, &f->error);
}

bool formicary_select_also(Formicary *f, uint32_t id, bool group) {
  return selection_toggle(&f->editor, &f->run, id, group, &f->error);
}

bool formicary_select(Formicary *f, uint32_t id, bool group) {
  return selection_set(&f->editor, &f->run, id, group, &f->error);
}

bool formicary_next_entity(const Formicary *f, int *cursor, FormicaryEntity *row) {
  return selection_next_row(&f->editor, &f->run, cursor, row);
}

bool formicary_load_builtin(Formicary *f, const char *name) {
  const BuiltinScene *scene = builtin_find(name, &f->error);
  return scene && formicary_load(f, scene->name, scene->text, strlen(scene->text));
}
