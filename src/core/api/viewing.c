// The public face of the viewer.
#include "core/api/session.h"

static void draw_tool(const void *session, const Drawing *drawing) {
  const Formicary *f = session;
  editor_draw_tool(&f->editor, &f->run, drawing);
}

static bool compose(Formicary *f, bool draft) {
  FrameRequest request = {.draft = draft,
                          .revision = formicary_revision(f),
                          .ticks_owed = f->ticks_owed,
                          .draw_tool = draw_tool,
                          .tool = f};
  return viewer_compose(&f->viewer, &f->run, &request, f->pool, &f->error);
}

bool formicary_compose(Formicary *f) { return compose(f, false); }
bool formicary_compose_draft(Formicary *f) { return compose(f, true); }

uint32_t formicary_colour(const Formicary *f, const char *name) {
  return viewer_colour(&f->viewer, &f->run, name);
}

bool formicary_set_colour(Formicary *f, const char *name, uint32_t colour) {
  return viewer_set_colour(&f->viewer, name, colour, &f->error);
}

void formicary_resize(Formicary *f, int width, int height, float density) {
  viewer_resize(&f->viewer, &f->run, width, height, density);
}

void formicary_cover(Formicary *f, float pixels) { viewer_cover(&f->viewer, pixels); }

void formicary_look(Formicary *f, float dx, float dy, float x, float y, float factor) {
  viewer_look(&f->viewer, &f->run, dx, dy, x, y, factor);
}

void formicary_camera(const Formicary *f, FormicaryCamera *out) { viewer_camera(&f->viewer, out); }

bool formicary_view(Formicary *f, const char *view, bool glide) {
  return viewer_view(&f->viewer, &f->run, view, glide, &f->error);
}

bool formicary_locate(Formicary *f, const char *place, float xy[2]) {
  return viewer_locate(&f->run, place, xy, &f->error);
}

bool formicary_watch(Formicary *f, int32_t id, bool glide) {
  return viewer_watch(&f->viewer, &f->run, id, glide, &f->error);
}

void formicary_panels(Formicary *f, const FormicaryPanelItem *items, int count) {
  viewer_panels(&f->viewer, items, count);
}

bool formicary_label(Formicary *f, const char *name, int width, const uint8_t *pixels,
                     size_t size) {
  return viewer_label(&f->viewer, name, width, pixels, size, f->pool, &f->error);
}

bool formicary_render(Formicary *f) { return viewer_render(&f->viewer, f->pool, &f->error); }

const uint32_t *formicary_pixels(Formicary *f) { return viewer_pixels(&f->viewer, f->pool); }

const FormicaryBox *formicary_take_changes(Formicary *f, int *count) {
  return viewer_take_changes(&f->viewer, f->pool, count);
}

FormicaryTimings formicary_timings(const Formicary *f) { return viewer_timings(&f->viewer); }

float formicary_text_width(const char *text, int bytes, float height) {
  return text_width(text, bytes, height);
}
