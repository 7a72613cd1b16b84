// Writing the members of a JSON object or array. A NULL key is for an array's.
#pragma once

#include "base/text.h"

static inline void json_key(Text *out, const char *key) {
  text_add_json_comma(out);
  if (!key) return;
  text_add_json_string(out, key);
  text_add(out, ":");
}

void json_open(Text *out, const char *key, const char *bracket);
void json_string(Text *out, const char *key, const char *value);
void json_number(Text *out, const char *key, float value);
void json_whole(Text *out, const char *key, long long value);
void json_flag(Text *out, const char *key, bool value);
