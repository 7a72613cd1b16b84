// The panel of the native window: time, tools, and either the sliders or the editor.
#include "ui/desk.h"

enum { TOP_HEIGHT = 4 * (UI_ROW + 3) + UI_PADDING, NOTICE_HEIGHT = 84 };

static void action_button(Desk *desk, const char *label, const char *action, bool lit) {
  if (ui_button(&desk->ui, ui_id(action, 0), label, lit))
    desk_check(desk, formicary_act(desk->f, action));
}

// The tools for looking and painting come first, then the one that selects, then those that add.
enum { BRUSH_TOOLS = 5, FIRST_ADDING_TOOL = 6, ALL_CHOICES = 99 };

// A button for each of an option's choices from `first` up to `end`, less `prefix` characters.
static void choice_buttons(Desk *desk, const char *name, int first, int end, size_t prefix) {
  FormicaryOption option = formicary_option(desk->f, name);
  char choice[NAME_SIZE];
  for (int n = first; n < end && nth_choice(option.choices, n, choice); n++)
    if (ui_button(&desk->ui, ui_id(name, (uint32_t)n), choice + prefix, option.value == n))
      formicary_set(desk->f, name, choice);
}

// Morsels delivered; or, until there are any, grains moved, or else the ants.
static void headline(Desk *desk) {
  const FormicaryCounts counts = formicary_counts(desk->f);
  const FormicaryTimings timings = formicary_timings(desk->f);
  long long count = counts.delivered;
  const char *what = "delivered";
  FormicaryGrains grains;
  for (int i = 0; !counts.delivered && formicary_grain_counts(desk->f, i, &grains); i++) {
    count += grains.moved;
    what = "moved";
  }
  if (!count) {
    count = counts.fish && !counts.ants ? counts.fish : counts.ants;
    what = counts.fish && !counts.ants ? "fish" : "ants";
  }
  ui_label(&desk->ui, "%lld %s, %.0f fps, %.1fx", count, what, timings.frames_per_second,
           timings.rate);
}

static void time_and_tools(Desk *desk) {
  Ui *ui = &desk->ui;
  Formicary *f = desk->f;
  headline(desk);
  ui_columns(ui, 4);
  action_button(desk, formicary_option(f, "paused").value ? "play" : "pause", "pause", false);
  action_button(desk, "step", "step", false);
  action_button(desk, "restart", "restart", false);
  action_button(desk, "fast", "faster", formicary_option(f, "rate").value > 1);
  ui_columns(ui, BRUSH_TOOLS);
  choice_buttons(desk, "tool", 0, BRUSH_TOOLS, 0);
  ui_columns(ui, 3);
  for (int editing = 0; editing < 2; editing++) {
    if (!ui_button(ui, ui_id("tab", (uint32_t)editing), editing ? "edit" : "sliders",
                   desk->editing == editing))
      continue;
    desk->editing = editing;
    formicary_act(f, editing ? "select" : "look");
  }
  if (ui_button(ui, ui_id("console", 0), "console", desk->console.open))
    desk->console.open = !desk->console.open;
}

static void parameter_rows(Desk *desk, FormicaryParameter parameter) {
  Ui *ui = &desk->ui;
  const char *name = parameter.name;
  Line entered;
  char choice[NAME_SIZE];
  ui_columns(ui, parameter.choices ? 3 : 2);
  ui_label(ui, "%s", name);
  if (parameter.choices) {
    for (int n = 0; nth_choice(parameter.choices, n, choice); n++)
      if (ui_button(ui, ui_id(name, (uint32_t)n), choice, parameter.value == (float)n))
        desk_check(desk, formicary_assign(desk->f, name, choice));
    return;
  }
  if (ui_number_field(ui, ui_id(name, 0), parameter.value, &entered))
    desk_check(desk, formicary_assign(desk->f, name, entered.text));
  ui_columns(ui, 1);
  if (!ui_slider(ui, ui_id(name, 1), &parameter.position)) return;
  formicary_gesture(desk->f, true);
  desk_check(desk, formicary_slide(desk->f, name, parameter.position));
}

static void brush_size(Desk *desk) {
  FormicaryOption brush = formicary_option(desk->f, "brush");
  float span = (float)(brush.most - brush.least),
        position = (float)(brush.value - brush.least) / span;
  ui_columns(&desk->ui, 2);
  ui_label(&desk->ui, "brush size %d", brush.value);
  if (!ui_slider(&desk->ui, ui_id("brush", 0), &position)) return;
  char size[16];
  format_into(size, sizeof size, "%d", brush.least + round_int(position * span));
  formicary_set(desk->f, "brush", size);
}

static void scene_brushes(Desk *desk) {
  FormicaryBrush brush;
  for (int i = 0; formicary_brush(desk->f, i, &brush); i++) {
    if (i % 3 == 0) ui_columns(&desk->ui, 3);
    if (ui_button(&desk->ui, ui_id("scene brush", (uint32_t)i), brush.name, brush.in_hand))
      desk_check(desk, formicary_set(desk->f, "tool", brush.name));
  }
}

static void sliders(Desk *desk) {
  static const char *const SWITCHES[] = {"simd",  "batch", "theme",   "palette",
                                         "cells", "grid",  "sensors", "wireframe"};
  Ui *ui = &desk->ui;
  scene_brushes(desk);
  FormicaryParameter parameter;
  for (int i = 0; formicary_parameter(desk->f, i, &parameter); i++)
    if (parameter.applies) parameter_rows(desk, parameter);
  brush_size(desk);
  for (int i = 0; i < COUNT_OF(SWITCHES); i++) {
    ui_columns(ui, 3);
    ui_label(ui, "%s", SWITCHES[i]);
    choice_buttons(desk, SWITCHES[i], 0, ALL_CHOICES, 0);
  }
  FormicaryTimings timings = formicary_timings(desk->f);
  ui_columns(ui, 1);
  ui_label(ui, "%d commands, %d batches", timings.commands, timings.batches);
  ui_label(ui, "%.1f ms to step, %.1f ms to draw", timings.simulate_ms,
           timings.compose_ms + timings.render_ms);
}

static void inspector(Desk *desk) {
  Ui *ui = &desk->ui;
  FormicaryField field;
  Line entered;
  if (!formicary_field(desk->f, 0, &field)) return;
  ui_columns(ui, 4);
  for (int n = 0; formicary_field(desk->f, n, &field); n++) {
    if (field.is_parameter) ui_columns(ui, 2);
    ui_label(ui, "%s", field.key);
    if (ui_text_field(ui, ui_id(field.key, field.id), field.value, &entered))
      desk_check(desk, formicary_edit(desk->f, field.key, entered.text));
  }
  ui_columns(ui, 2);
  action_button(desk, "duplicate", "duplicate", false);
  action_button(desk, "delete", "delete", false);
}

static void entity_list(Desk *desk) {
  Ui *ui = &desk->ui;
  ui_columns(ui, 2);
  ui_label(ui, "entity and layer");
  ui_label(ui, "group");
  FormicaryEntity row;
  for (int cursor = 0; formicary_next_entity(desk->f, &cursor, &row);) {
    if (ui_skip_row(ui)) continue;
    char label[2 * NAME_SIZE];
    format_into(label, sizeof label, "%s%s %d", row.hidden ? "-" : "",
                row.name[0] ? row.name : row.kind, row.layer);
    if (ui_button(ui, ui_id("entity", row.id), label, row.selected && !row.group_selected))
      formicary_select(desk->f, row.id, false);
    if (row.group[0] && ui_button(ui, ui_id("group", row.id), row.group, row.group_selected))
      formicary_select(desk->f, row.id, true);
    ui_columns(ui, 2);
  }
}

static void editor(Desk *desk) {
  Ui *ui = &desk->ui;
  ui_columns(ui, 4);
  choice_buttons(desk, "tool", BRUSH_TOOLS, FIRST_ADDING_TOOL, 0);
  action_button(desk, "undo", "undo", false);
  action_button(desk, "redo", "redo", false);
  if (ui_button(ui, ui_id("save", 0), "save", false)) {
    desk->console.open = true;
    line_set(&desk->console.line, "save scene.colony");
  }
  ui_columns(ui, 1);
  ui_label(ui, "add");
  ui_columns(ui, 3);
  choice_buttons(desk, "tool", FIRST_ADDING_TOOL, ALL_CHOICES, strlen("add-"));
  ui_columns(ui, 4);
  choice_buttons(desk, "shape", 0, ALL_CHOICES, 0);
  inspector(desk);
  entity_list(desk);
}

void side_panel(Desk *desk) {
  Ui *ui = &desk->ui;
  float left = desk->size.x - PANEL_WIDTH;
  ui_panel_begin(ui, (UiRect){{left, 0}, {desk->size.x, TOP_HEIGHT}}, NULL);
  time_and_tools(desk);
  ui_panel_end(ui);
  ui_panel_begin(ui, (UiRect){{left, TOP_HEIGHT}, desk->size}, &desk->scroll[desk->editing]);
  (desk->editing ? editor : sliders)(desk);
  ui_panel_end(ui);
  const char *words = desk->notice.message;
  if (!*words && formicary_counts(desk->f).gates) words = formicary_note(desk->f);
  if (!*words) return;
  ui_panel_begin(ui, (UiRect){{0, desk->size.y - NOTICE_HEIGHT}, {left, desk->size.y}}, NULL);
  ui_paragraph(ui, words, desk->notice.message[0] ? ui->theme.accent : ui->theme.ink);
  ui_panel_end(ui);
}
