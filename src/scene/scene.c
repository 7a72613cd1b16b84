#include "scene/scene.h"

Scene scene_empty(void) {
  return (Scene){.layout = layout_empty(), .next_timed_id = FIRST_TIMED_ID};
}

Scene scene_copy(const Scene *scene) {
  Scene copy = *scene;
  copy.layout = layout_copy(&scene->layout);
  copy.schedule = schedule_share(scene->schedule);
  return copy;
}

void scene_free(Scene *scene) {
  layout_free(&scene->layout);
  schedule_release(scene->schedule);
  *scene = scene_empty();
}

size_t scene_bytes_beyond(const Scene *scene, const Scene *other) {
  size_t schedule = scene->schedule == other->schedule ? 0 : schedule_bytes(scene->schedule);
  return sizeof *scene + layout_bytes_beyond(&scene->layout, &other->layout) + schedule;
}
