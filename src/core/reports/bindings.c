// What a host in another language must know of formicary.h: enums, limits and struct layouts.
#include "core/reports/reports.h"

// A member that is added to one of these enums does not compile until it has a name here.
#pragma GCC diagnostic error "-Wswitch"

static const char *error_name(int value) {
  switch ((FormicaryError)value) {
  case FORMICARY_OK: return "ok";
  case FORMICARY_INVALID: return "invalid";
  case FORMICARY_MISSING: return "missing";
  case FORMICARY_EXTRA: return "extra";
  case FORMICARY_UNKNOWN: return "unknown";
  case FORMICARY_NOT_A_NUMBER: return "not-a-number";
  case FORMICARY_RANGE: return "range";
  case FORMICARY_LIMIT: return "limit";
  case FORMICARY_MEMORY: return "memory";
  case FORMICARY_STATE: return "state";
  case FORMICARY_TOO_NEW: return "too-new";
  case FORMICARY_LOCKED: return "locked";
  }
  return NULL;
}

static const char *pointer_name(int value) {
  switch ((FormicaryPointer)value) {
  case FORMICARY_MOVE: return "move";
  case FORMICARY_PRESS: return "press";
  case FORMICARY_RELEASE: return "release";
  case FORMICARY_LEAVE: return "leave";
  case FORMICARY_PRESS_ADDING: return "press-adding";
  }
  return NULL;
}

static const char *request_name(int value) {
  switch ((FormicaryRequest)value) {
  case FORMICARY_PRINT: return "print";
  case FORMICARY_SAVE_FILE: return "save-file";
  case FORMICARY_LOAD_FILE: return "load-file";
  }
  return NULL;
}

static const char *scent_name(int value) {
  switch ((FormicaryScentKind)value) {
  case FORMICARY_SCENT_HOME: return "home";
  case FORMICARY_SCENT_FOOD: return "food";
  }
  return NULL;
}

static const char *csv_name(int value) {
  switch ((FormicaryCsv)value) {
  case FORMICARY_CSV_HEAD: return "head";
  case FORMICARY_CSV_ROW: return "row";
  case FORMICARY_CSV_ALL: return "all";
  }
  return NULL;
}

static void write_enum(Text *out, const char *key, const char *(*name_of)(int value)) {
  json_open(out, key, "[");
  for (int value = 0; name_of(value); value++) json_string(out, NULL, name_of(value));
  text_add(out, "]");
}

static void open_struct(Text *out, const char *key, size_t size) {
  json_open(out, key, "{");
  json_whole(out, "size", (long long)size);
}

#define FIELD(type, field) json_whole(out, #field, offsetof(type, field))

static void write_structs(Text *out) {
  open_struct(out, "agent", sizeof(FormicaryAgent));
  FIELD(FormicaryAgent, id);
  FIELD(FormicaryAgent, colony);
  FIELD(FormicaryAgent, x);
  FIELD(FormicaryAgent, y);
  FIELD(FormicaryAgent, dx);
  FIELD(FormicaryAgent, dy);
  FIELD(FormicaryAgent, is_fish);
  FIELD(FormicaryAgent, carrying);
  text_add(out, "}");
  open_struct(out, "camera", sizeof(FormicaryCamera));
  FIELD(FormicaryCamera, x);
  FIELD(FormicaryCamera, y);
  FIELD(FormicaryCamera, zoom);
  FIELD(FormicaryCamera, density);
  FIELD(FormicaryCamera, width);
  FIELD(FormicaryCamera, height);
  FIELD(FormicaryCamera, gliding);
  text_add(out, "}");
  open_struct(out, "scent", sizeof(FormicaryScent));
  FIELD(FormicaryScent, width);
  FIELD(FormicaryScent, height);
  FIELD(FormicaryScent, cell);
  FIELD(FormicaryScent, values);
  text_add(out, "}");
}

void write_bindings(Text *out) {
  json_open(out, "enums", "{");
  write_enum(out, "error", error_name);
  write_enum(out, "pointer", pointer_name);
  write_enum(out, "request", request_name);
  write_enum(out, "scent", scent_name);
  write_enum(out, "csv", csv_name);
  text_add(out, "},\"columns\":{");
  json_whole(out, "piles", FORMICARY_COLUMNS_PILES);
  json_whole(out, "colonies", FORMICARY_COLUMNS_COLONIES);
  json_whole(out, "fish", FORMICARY_COLUMNS_FISH);
  text_add(out, "},\"watch\":{");
  json_whole(out, "no_ant", FORMICARY_NO_ANT);
  json_whole(out, "any_ant", FORMICARY_ANY_ANT);
  text_add(out, "},\"structs\":{");
  write_structs(out);
  text_add(out, "},\"limits\":{");
  json_whole(out, "ticks_per_second", FORMICARY_TICKS_PER_SECOND);
  json_whole(out, "seconds", FORMICARY_MAX_SECONDS);
  json_whole(out, "file_bytes", FORMICARY_MAX_FILE_BYTES);
  json_whole(out, "run_bytes", FORMICARY_MAX_RUN_BYTES);
  json_whole(out, "title_bytes", sizeof((Scene){0}.title) - 1);
  json_whole(out, "threads", MAX_THREADS);
  json_whole(out, "picture_side", MAX_PICTURE_SIDE);
  json_whole(out, "labels", MAX_LABELS);
  json_whole(out, "world_side", MAX_WORLD);
  json_whole(out, "cell_side", CELL);
  text_add(out, "}");
}
