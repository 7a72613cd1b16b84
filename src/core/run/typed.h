// When a future is abandoned, what was typed in it is kept: the title and note, rules, sliders and
// timed commands, and entities typed in the console. Brushes, drags and slider values go with it.
#pragma once

#include "core/run/edit.h"

// Writes the script of `now` with what `latest` has gained by typing, as script_write does.
// `typed` has the ids of the entities that were typed.
bool typed_work_write(const Script *now, const Script *latest, const IdSet *typed, Text *out,
                      Error *error);
