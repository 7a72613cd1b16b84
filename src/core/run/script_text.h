// A script as text, within a run. It is the scene with its ids, after a few lines of its own:
//
//   ~ids 12 1000000002     the next ids for edits and for timed commands
//   ~kept 9                its first 9 entities are those of the script before, and are left out
//   ~held 120 speed        this parameter was set by hand at that tick
#pragma once

#include "core/run/present.h"

void script_write(const Script *script, const Scene *before, Text *out);
// The script is to be freed whether or not this succeeds.
bool script_read(Script *script, const Scene *before, const char *text, Error *error);
