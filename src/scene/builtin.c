#include "scene/words.h"

// The Makefile turns scene/builtin/*.colony into this list.
const BuiltinScene BUILTIN_SCENES[] = {
#include "builtin_scenes.inc"
};
const int BUILTIN_SCENE_COUNT = COUNT_OF(BUILTIN_SCENES);

const BuiltinScene *builtin_find(const char *name, Error *error) {
  Suggestion suggestion = {.word = name};
  for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) {
    if (same_keyword(name, BUILTIN_SCENES[i].name)) return &BUILTIN_SCENES[i];
    suggestion_offer(&suggestion, BUILTIN_SCENES[i].name);
  }
  fail_unknown(error, "scene", &suggestion, "try 'meadow' or 'classic'");
  return NULL;
}
