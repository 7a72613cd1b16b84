#include "base/words.h"
#include "scene/scene.h"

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
  Text names = {0};
  for (int i = 0; i < BUILTIN_SCENE_COUNT; i++)
    text_print(&names, "%s%s", i ? ", " : "it is one of ", BUILTIN_SCENES[i].name);
  fail_unknown(error, "scene", &suggestion, text_string(&names));
  text_free(&names);
  return NULL;
}
