// Changing a scene's lines in place, for edits that rewrite the line that made a thing.
//
// The functions that take an Error leave the scene half changed when they fail, so apply them to a
// copy. None of them plays the timed commands: call scene_check_schedule after the last change.
#pragma once

#include "scene/scene.h"

// What a timed line does: its first word after the time. It adds one entity of that kind if this
// is below ENTITY_KINDS.
CommandId timed_command(const Schedule *schedule, int index);

// Copies the word by which a timed line names entities; false if its command takes no target.
bool timed_target(const Schedule *schedule, int index, char target[TARGET_SIZE]);
// The index of the first timed line that makes the entity with this id, or -1.
int timed_maker(const Schedule *schedule, uint32_t id);

// Gives a timed line another command, such as "wall rect 1 2 3 4". The line keeps its time, its
// place among the others and the ids of what it makes. schedule_remove likewise changes no ids.
bool schedule_rewrite(Scene *scene, int index, const char *command, Error *error);
// The same, with only its target changed.
bool schedule_retarget(Scene *scene, int index, const char *target, Error *error);
// The same for a line that adds one entity, so that it adds this one. It keeps its `order=` too.
bool schedule_rewrite_entity(Scene *scene, int index, const Entity *entity, Error *error);

// With no `entity`, the one that has this id is removed. Otherwise `entity` replaces it, in its
// place and under its id. If no entity has the id, `entity` is added under it: in front of the one
// whose id is `before`, or last if there is none.
typedef struct {
  uint32_t id, before;
  const Entity *entity;
} Replacement;

// Makes all the replacements in one pass, and holds the result to the limits. No id may be given
// twice. If they only add entities at the end, under rising ids that are new to the scene, it takes
// no longer for those that are there already, and the layout extends the old one.
bool scene_replace_entities(Scene *scene, const Replacement *replacements, int count, Error *error);
