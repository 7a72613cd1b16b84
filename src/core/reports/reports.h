// The reports that only formicary_report gives. Each writes the members of a JSON object.
#pragma once

#include "core/reports/json.h"
#include "core/session.h"

void write_entities(Formicary *f, Text *out);
void write_rules(Formicary *f, Text *out);
void write_catalogue(Text *out);
// What is likely a mistake in a scene, though it is allowed (warnings.c).
void write_warnings(const World *world, Text *out);

// As formicary_agents_csv (csv.c).
void agents_write(const Formicary *f, int first, int most, bool tracks, Text *out);
