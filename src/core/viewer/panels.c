// Draws a host's own panels over the picture.
#include "core/viewer/viewer.h"

void viewer_draw_panels(const Viewer *viewer, Frame *frame) {
  float density = viewer->view.camera.density;
  for (int i = 0; i < viewer->panel_count; i++) {
    const FormicaryPanelItem *item = &viewer->panels[i];
    Pen pen = {item->colour, BLEND_ALPHA, LAYER_PANELS};
    Vec2 low = vec_scale((Vec2){item->rect.left, item->rect.top}, density);
    Vec2 high = vec_scale((Vec2){item->rect.right, item->rect.bottom}, density);
    const Vec2 clip[] = {vec_scale((Vec2){item->clip.left, item->clip.top}, density),
                         vec_scale((Vec2){item->clip.right, item->clip.bottom}, density)};
    frame->clip = box_around(clip, 2, 0);
    if (item->text)
      draw_text(frame, pen, low, high.y - low.y, item->text);
    else
      draw_rect(frame, pen, low, high);
  }
  frame->clip = frame_box(frame);
}

void viewer_panels(Viewer *viewer, const FormicaryPanelItem *items, int count) {
  viewer->panels = items;
  viewer->panel_count = count;
}
