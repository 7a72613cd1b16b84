// The function of each command, by the file that has it. reader.c calls them.
#pragma once

#include "scene/tally.h"

// settings.c
bool check_version(Reader *reader);
bool set_world(Reader *reader);
bool set_seed(Reader *reader);
bool set_param(Reader *reader);
bool set_title(Reader *reader);
bool set_note(Reader *reader);
bool set_controls(Reader *reader);
bool set_exhibit(Reader *reader);

// rules.c
bool define_slider(Reader *reader);
bool add_to_rule(Reader *reader);
// Compiles every rule again, after a name has come or gone. The set must be the scene's own.
bool recompile_rules(Reader *reader);

// names.c
bool declare_scent(Reader *reader);
bool declare_kept(Reader *reader);
bool declare_grain(Reader *reader);
bool forget_name(Reader *reader);
// Reads a name, and adds it to the scene if it is new.
bool read_declared(Reader *reader, NamedSort sort, char name[NAME_SIZE]);
// Reads the name of one of the scene's scents.
bool read_scent(Words *words, const RuleSet *rule_set, int *scent);
// Adds the names that a text declares, so that its lines may come in any order.
void declare_ahead(Reader *reader, const char *text);

// traits.c
ScentTraits standard_traits(int scent);
// Reads one KEY=VALUE.
bool read_trait(Reader *reader, ScentTraits *traits);
// Fails if a scent takes a number from this parameter, and cannot take all from `least` to `most`.
bool check_scents_follow(const RuleSet *rule_set, int param, float least, float most, Error *error);

// sprays.c
bool spray_scent(Reader *reader);

// look.c
bool set_colour(Reader *reader);
bool set_drawing(Reader *reader);

// timed.c
// Reads what follows `at` and its time: `text` gets the command as it is stored.
bool read_timed_command(Reader *reader, Timed *timed, Text *text);
bool schedule_command(Reader *reader);
// Sets the whole of the line that is being read for time 0.
bool schedule_at_start(Reader *reader);
bool cancel_commands(Reader *reader);
bool scare_fish(Reader *reader);
bool settle(Reader *reader);

// entities.c
bool add_entity(Reader *reader);
bool read_properties(Reader *reader, Entity *entity);
// Under the next id.
bool append_entity(Reader *reader, Entity entity);
// Under its own id, and without counting it in the tally.
bool append_within_limit(Reader *reader, const Entity *entity);

// edits.c
bool delete_entities(Reader *reader);
bool move_entities(Reader *reader);
bool scale_entities(Reader *reader);
bool edit_entities(Reader *reader);
bool duplicate_entities(Reader *reader);
bool hide_entities(Reader *reader);
bool show_entities(Reader *reader);

// own.c
bool own_read(Reader *reader, Entity *nest, int param);

// formula.c
// Adds the operations of "variable = formula" to a rule, but not its text.
bool formula_compile(Rule *rule, const RuleSet *rule_set, const char *text, int length,
                     Error *error);
// Whether formulas have a meaning for the word that nothing of a scene's may hide.
bool formula_knows(const char *word);
