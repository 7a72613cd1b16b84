// The panel of the native window: time, tools, and either the sliders or the editor.
#include "scene/commands.h"
#include "ui/desk.h"

enum { TOP_HEIGHT = 4 * (UI_ROW + 3) + UI_PADDING, NOTICE_HEIGHT = 84 };

static void action_button(Desk *desk, const char *label, const char *action, bool lit) {
  if (ui_button(&desk->ui, ui_id(action, 0), label, lit))
    desk_check(desk, formicary_act(desk->f, action));
}

// A button for each of an option's choices from `first` up to `end`, less `prefix` characters.
static void choice_buttons(Desk *desk, int option, int first, int end, size_t prefix) {
  const OptionInfo *info = &OPTION_INFO[option];
  char choice[NAME_SIZE];
  for (int n = first; n < end && nth_choice(info->choices, n, choice); n++)
    if (ui_button(&desk->ui, ui_id(info->name, (uint32_t)n), choice + prefix,
                  desk->f->options.values[option] == n))
      formicary_set(desk->f, info->name, choice);
}

static void time_and_tools(Desk *desk) {
  Ui *ui = &desk->ui;
  Formicary *f = desk->f;
  Census census = world_census(&f->world);
  ui_label(ui, "%lld delivered, %.0f fps, %.1fx", (long long)census.delivered,
           f->timings.frames_per_second, f->timings.rate);
  ui_columns(ui, 4);
  action_button(desk, f->options.paused ? "play" : "pause", "pause", false);
  action_button(desk, "step", "step", false);
  action_button(desk, "restart", "restart", false);
  action_button(desk, "fast", "faster", f->options.rate > 1);
  ui_columns(ui, TOOL_SELECT);
  choice_buttons(desk, OPTION_tool, 0, TOOL_SELECT, 0);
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

static void parameter(Desk *desk, int param) {
  Ui *ui = &desk->ui;
  const ParamInfo *info = &PARAM_INFO[param];
  float value = session_layout(desk->f)->params.values[param],
        position = param_to_slider(info, value);
  Line entered;
  char choice[NAME_SIZE];
  ui_columns(ui, info->scale == SCALE_CHOICE ? 3 : 2);
  ui_label(ui, "%s", info->name);
  for (int n = 0; info->scale == SCALE_CHOICE && nth_choice(info->unit, n, choice); n++)
    if (ui_button(ui, ui_id(info->name, (uint32_t)n), choice, value == (float)n))
      desk_check(desk, session_command(desk->f, "set %s %s", info->name, choice));
  if (info->scale == SCALE_CHOICE) return;
  if (ui_number_field(ui, ui_id(info->name, 0), value, &entered))
    desk_check(desk, session_command(desk->f, "set %s %s", info->name, entered.text));
  ui_columns(ui, 1);
  if (!ui_slider(ui, ui_id(info->name, 1), &position)) return;
  formicary_gesture(desk->f, true);
  desk_check(desk, formicary_slide(desk->f, info->name, position));
}

static void sliders(Desk *desk) {
  Ui *ui = &desk->ui;
  Formicary *f = desk->f;
  for (int param = 0; param < PARAM_COUNT; param++)
    if (param_applies(f, param)) parameter(desk, param);
  const OptionInfo *brush = &OPTION_INFO[OPTION_brush];
  float span = (float)(brush->most - brush->least),
        position = (float)(f->options.brush - brush->least) / span;
  ui_columns(ui, 2);
  ui_label(ui, "brush size %d", f->options.brush);
  if (ui_slider(ui, ui_id("brush", 0), &position))
    f->options.brush = brush->least + round_int(position * span);
  for (int option = OPTION_simd; option <= OPTION_wireframe; option++) {
    ui_columns(ui, 3);
    ui_label(ui, "%s", OPTION_INFO[option].name);
    choice_buttons(desk, option, 0, 2, 0);
  }
  ui_columns(ui, 1);
  ui_label(ui, "%d commands, %d batches", f->timings.batching[f->options.batch].commands,
           f->timings.batching[f->options.batch].batches);
  ui_label(ui, "%.1f ms to step, %.1f ms to draw", f->timings.simulate,
           f->timings.batching[f->options.batch].ms);
}

static void inspector(Desk *desk) {
  Ui *ui = &desk->ui;
  Formicary *f = desk->f;
  char key[NAME_SIZE];
  Text value = {0};
  const char *choices;
  Line entered;
  ui_columns(ui, 4);
  for (int n = 0; selection_field(f, n, key, &value, &choices); n++) {
    ui_label(ui, "%s", key);
    if (ui_text_field(ui, ui_id(key, f->selected), text_string(&value), &entered))
      desk_check(desk, formicary_edit(f, key, entered.text));
  }
  text_free(&value);
  ui_columns(ui, 2);
  action_button(desk, "duplicate", "duplicate", false);
  action_button(desk, "delete", "delete", false);
}

static void entity_list(Desk *desk) {
  Ui *ui = &desk->ui;
  Formicary *f = desk->f;
  Text label = {0};
  ui_columns(ui, 2);
  ui_label(ui, "entity and layer");
  ui_label(ui, "group");
  EACH_ENTITY(entity, &f->script.saved.layout) {
    if (!selection_lists(f, entity) || ui_skip_row(ui)) continue;
    bool chosen = entity->id == f->selected;
    text_clear(&label);
    text_print(&label, "%s%s %d", entity->hidden != 0 ? "-" : "",
               entity->name[0] ? entity->name : COMMANDS[entity->kind].name, (int)entity->layer);
    if (ui_button(ui, ui_id("entity", entity->id), text_string(&label),
                  chosen && !f->group_selected))
      formicary_select(f, entity->id, false);
    if (entity->group[0] &&
        ui_button(ui, ui_id("group", entity->id), entity->group, chosen && f->group_selected))
      formicary_select(f, entity->id, true);
    ui_columns(ui, 2);
  }
  text_free(&label);
}

static void editor(Desk *desk) {
  Ui *ui = &desk->ui;
  ui_columns(ui, 4);
  action_button(desk, "select", "select", desk->f->options.tool == TOOL_SELECT);
  action_button(desk, "undo", "undo", false);
  action_button(desk, "redo", "redo", false);
  if (ui_button(ui, ui_id("save", 0), "save", false)) {
    desk->console.open = true;
    line_set(&desk->console.line, "save scene.colony");
  }
  ui_columns(ui, 1);
  ui_label(ui, "add");
  ui_columns(ui, 3);
  choice_buttons(desk, OPTION_tool, TOOL_ADD, TOOL_ADD + ENTITY_KINDS, strlen("add-"));
  ui_columns(ui, SHAPE_KINDS);
  choice_buttons(desk, OPTION_shape, 0, SHAPE_KINDS, 0);
  if (selection(desk->f)) inspector(desk);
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
  const char *words = desk->notice.message[0]      ? desk->notice.message
                      : desk->f->world.gates.count ? desk->f->script.live.note
                                                   : "";
  if (!*words) return;
  ui_panel_begin(ui, (UiRect){{0, desk->size.y - NOTICE_HEIGHT}, {left, desk->size.y}}, NULL);
  ui_paragraph(ui, words, desk->notice.message[0] ? ui->theme.accent : ui->theme.ink);
  ui_panel_end(ui);
}
