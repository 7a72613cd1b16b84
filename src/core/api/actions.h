// The table of what buttons and keys do.
#pragma once

typedef struct {
  const char *name, *keys, *help;
} ActionInfo;
extern const ActionInfo ACTION_INFO[];
extern const int ACTION_COUNT;
