// The parameters that a nest sets for its own colony.
#include "scene/commands.h"

bool own_read(Reader *reader, Entity *nest, int param) {
  OwnParams kept = {0};
  bool inherits = words_accept(reader->words, "inherit");
  ParamInfo info = rule_set_param(reader->scene->layout.rule_set, param);
  float value = 0;
  if (!inherits &&
      !(read_param_value(reader->words, &info, &value) && check_zero(reader, info.name)))
    return false;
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
