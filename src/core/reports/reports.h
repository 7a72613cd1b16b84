// The reports that only formicary_report gives. Each writes the members of a JSON object.
#pragma once

#include "base/json.h"
#include "core/api/session.h"

void write_entities(Formicary *f, Text *out);
void write_rules(Formicary *f, Text *out);
void write_catalogue(Text *out);
// The part of the catalogue that describes formicary.h (bindings.c).
void write_bindings(Text *out);
// What is likely a mistake in a scene, though it is allowed (warnings.c).
void write_warnings(const World *world, Text *out);
// The same for its rules (rule_warnings.c).
void write_rule_warnings(const Scene *scene, Text *out);
