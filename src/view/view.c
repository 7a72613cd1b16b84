#include "view/view.h"

#include <stdlib.h>

void view_free(View *view) {
  const Textures *t = &view->textures;
  Image images[] = {t->grain,     t->mound,          t->seed,          t->hexagons,
                    view->relief, view->scent_shown, view->fish.cells, view->markers.cells};
  for (int i = 0; i < COUNT_OF(images); i++) image_free(&images[i]);
  backdrop_free(&view->backdrop);
  free(view->film.counts);
  sand_free(&view->sand);
  ground_cache_free(&view->sharp);
  ground_cache_free(&view->coarse);
  for (int i = 0; i < MAX_LABELS; i++) image_free(&view->labels[i].image);
  for (int i = 0; i < MAX_COLONIES; i++) image_free(&view->ants[i].cells);
}

void view_draw_world(const Drawing *drawing) {
  backdrop_begin(drawing);
  ground_update(drawing);
  sand_update(drawing);
  props_note(drawing);
  backdrop_plan(drawing);

  ground_draw(drawing);
  sand_draw(drawing);
  scent_draw(drawing);
  props_draw(drawing);
  if (drawing->view->shown.ants)
    (ants_are_light(drawing->theme) ? light_draw : swarm_draw)(drawing);
  if (drawing->world->terrain.has_water) {
    int top = 0;
    EACH_ENTITY(entity, drawing->layout)
      if (entity_is(entity, ENTITY_POND)) top = max_int(top, entity->layer);
    school_draw(drawing, layer_of(top, SLOT_CREATURE));
    ground_draw_sunlight(drawing, layer_of(top, SLOT_ABOVE));
  }
  overlays_draw(drawing);
}
