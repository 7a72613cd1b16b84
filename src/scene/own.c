// The parameters that a nest sets for its own colony.
#include <string.h>

#include "scene/commands.h"

bool param_is_colonys(int param) {
  return param >= PARAM_COUNT || PARAM_INFO[param].topic != TOPIC_FISH;
}

int own_find(const Entity *nest, int param) {
  for (int i = 0; i < nest->own.count; i++)
    if (nest->own.params[i] == param) return i;
  return -1;
}

bool own_read(Reader *reader, Entity *nest, int param) {
  OwnParams kept = {0};
  bool inherits = words_accept(reader->words, "inherit");
  ParamInfo info = rule_set_param(reader->scene->layout.rule_set, param);
  float value = 0;
  if (!inherits && !read_param_value(reader->words, &info, &value)) return false;
  for (int each = 0; each < PARAM_TOTAL; each++) {
    int place = own_find(nest, each);
    if (each == param ? inherits : place < 0) continue;
    if (kept.count == MAX_OWN_PARAMS)
      return fail_as(reader->words->error, FORMICARY_LIMIT, "a nest may set at most %d parameters",
                     MAX_OWN_PARAMS);
    kept.params[kept.count] = (uint8_t)each;
    kept.values[kept.count++] = each == param ? value : nest->own.values[place];
  }
  nest->own = kept;
  return true;
}

bool check_ants(const Layout *layout, Error *error) {
  int total = 0;
  EACH_ENTITY(nest, layout)
    if (entity_is(nest, ENTITY_NEST)) total += (int)nest_params(layout, nest).ants;
  if (total <= MAX_ANTS) return true;
  return fail_as(error, FORMICARY_LIMIT, "the nests may have at most %d ants between them, not %d",
                 MAX_ANTS, total);
}
