#include "base/json.h"

void json_open(Text *out, const char *key, const char *bracket) {
  json_key(out, key);
  text_add(out, bracket);
}

void json_string(Text *out, const char *key, const char *value) {
  json_key(out, key);
  text_add_json_string(out, value);
}

void json_number(Text *out, const char *key, float value) {
  json_key(out, key);
  text_add_number(out, value);
}

void json_whole(Text *out, const char *key, long long value) {
  json_key(out, key);
  text_print(out, "%lld", value);
}

void json_flag(Text *out, const char *key, bool value) {
  json_open(out, key, value ? "true" : "false");
}
