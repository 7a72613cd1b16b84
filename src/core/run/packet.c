#include "core/run/packet.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

// The next bytes, to be filled or read. NULL once the packet has failed.
static char *next_bytes(Packet *packet, size_t size) {
  int start = packet->reading ? packet->position : packet->size;
  packet->failed |= size > (size_t)((packet->reading ? packet->size : INT32_MAX / 2) - start);
  if (packet->failed) return NULL;
  if (packet->reading)
    packet->position += (int)size;
  else if (RESERVE(packet->bytes, packet->capacity, start + (int)size))
    packet->size += (int)size;
  else
    packet->failed = true;
  return packet->failed ? NULL : packet->bytes + start;
}

void packet_carry(Packet *packet, void *value, size_t size) {
  char *bytes = size ? next_bytes(packet, size) : NULL;
  if (bytes && packet->reading) memcpy(value, bytes, size);
  if (bytes && !packet->reading) memcpy(bytes, value, size);
}

// A block that is read is allocated, and is NULL if it is empty or the packet has failed.
static void *carry_block(Packet *packet, void *block, size_t size) {
  if (packet->reading) block = size && !packet->failed ? malloc(size) : NULL;
  packet->failed |= size && !block;
  if (block) packet_carry(packet, block, size);
  return block;
}

void packet_carry_string(Packet *packet, char **string) {
  size_t size = !packet->reading && *string ? strlen(*string) + 1 : 0;
  PACKET_CARRY(packet, size);
  *string = carry_block(packet, *string, size);
}

// NOLINTBEGIN(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc): the analyser takes
// `reading` for something that carrying a value may change.

// The parts are those of `last_scene`, which become those of `scene`.
static void carry_entities(Packet *packet, const Scene *scene) {
  Layout *last = &packet->last_scene.layout;
  int kept = !packet->reading && scene->layout.store == last->store ? last->count : 0;
  kept = min_int(kept, scene->layout.count);
  PACKET_CARRY(packet, kept);
  if (packet->reading) last->count = kept;
  for (int i = kept; i < scene->layout.count && !packet->failed; i++) {
    Entity entity = packet->reading ? (Entity){0} : scene->layout.entities[i];
    PACKET_CARRY(packet, entity);
    if (packet->reading) packet->failed |= !layout_append(last, &entity);
  }
}

static void carry_rule_set(Packet *packet, const Scene *scene) {
  RuleSet *given = scene->layout.rule_set, **last = &packet->last_scene.layout.rule_set;
  bool same = given == *last;
  PACKET_CARRY(packet, same);
  if (same && !packet->failed) return;
  given = carry_block(packet, given, given ? sizeof *given : 0);
  if (!packet->reading) return;
  rule_set_release(*last);
  *last = given;
  if (given) given->users = 1;
}

static void carry_schedule(Packet *packet, const Scene *scene) {
  Schedule **last = &packet->last_scene.schedule;
  bool same = scene->schedule == *last;
  int count = packet->reading ? 0 : schedule_count(scene->schedule);
  PACKET_CARRY(packet, same);
  PACKET_CARRY(packet, count);
  if (same) return;
  if (packet->reading) {
    schedule_release(*last);
    *last = NULL;
  }
  for (int i = 0; i < count && !packet->failed; i++) {
    Timed timed = packet->reading ? (Timed){0} : scene->schedule->items[i];
    char *command = packet->reading ? NULL : (char *)schedule_text(scene->schedule, i);
    PACKET_CARRY(packet, timed);
    packet_carry_string(packet, &command);
    if (!packet->reading) continue;
    packet->failed |= !command || !schedule_add(last, timed, command);
    free(command);
  }
}

static void carry_scene(Packet *packet, Scene *scene) {
  // While reading, its pointers are another engine's. They only tell whether there is a part.
  Scene plain = packet->reading ? scene_empty() : *scene;
  PACKET_CARRY(packet, plain);
  carry_entities(packet, &plain);
  carry_rule_set(packet, &plain);
  carry_schedule(packet, &plain);
  if (packet->reading) {
    const Scene *parts = &packet->last_scene;
    plain.schedule = parts->schedule;
    plain.layout.rule_set = parts->layout.rule_set;
    plain.layout.store = parts->layout.store;
    plain.layout.entities = parts->layout.entities;
    plain.layout.count = parts->layout.count;
    *scene = scene_copy(&plain);
    return;
  }
  scene_free(&packet->last_scene);
  packet->last_scene = scene_copy(scene);
}

void packet_carry_script(Packet *packet, Script *script) {
  carry_scene(packet, &script->saved);
  PACKET_CARRY(packet, script->set_at);
}

static void carry_story(Packet *packet, Story *story) {
  Journal *journal = &story->journal;
  int count = journal->count;
  carry_scene(packet, &story->opening);
  packet_carry_script(packet, &story->latest);
  PACKET_CARRY(packet, story->furthest);
  PACKET_CARRY(packet, journal->overflowed);
  PACKET_CARRY(packet, count);
  if (packet->reading) packet->failed |= !journal_reserve(journal, count);
  for (int i = 0; i < count && !packet->failed; i++) {
    Change change = journal->changes[i];
    PACKET_CARRY(packet, change);
    packet_carry_string(packet, &change.text);
    if (packet->reading) journal_add(journal, change);
  }
}

// NOLINTEND(clang-analyzer-core.NullDereference,clang-analyzer-unix.Malloc)

static void carry_records(Packet *packet, Records *records) {
  int count = records->count;
  PACKET_CARRY(packet, records->gates);
  PACKET_CARRY(packet, records->stocks);
  PACKET_CARRY(packet, records->scents);
  PACKET_CARRY(packet, records->grains);
  PACKET_CARRY(packet, records->colonies);
  PACKET_CARRY(packet, records->interval);
  PACKET_CARRY(packet, count);
  for (int i = 0; i < count && !packet->failed; i++) {
    Record *row = &records->rows[i];
    PACKET_CARRY(packet, *row);
    row->named = carry_block(packet, row->named, record_named_bytes(row));
    if (packet->reading) records->count++;
  }
}

static void carry_world(Packet *packet, Run *run) {
  packet_carry_script(packet, &run->present.script);
  carry_scene(packet, &run->present.shown);
  PACKET_CARRY(packet, run->present.played);
  PACKET_CARRY(packet, run->changes);
  PACKET_CARRY(packet, run->tick_work);
  PACKET_CARRY(packet, run->destination);
  carry_records(packet, &run->records);
  size_t size = packet->reading ? 0 : world_state_size(&run->world);
  PACKET_CARRY(packet, size);
  char *state = next_bytes(packet, size);
  if (state && !packet->reading) world_save_state(&run->world, state);
  if (state && packet->reading)
    packet->failed |= !world_restore(&run->world, run_layout(run), state, &(Error){0});
}

void packet_carry_run(Packet *packet, Run *run, bool with_world) {
  uint32_t moment = run_moment(run);
  with_world |= run->story.journal.overflowed; // there is no other way back to the moment
  PACKET_CARRY(packet, with_world);
  PACKET_CARRY(packet, moment);
  PACKET_CARRY(packet, run->typed.count);
  run->typed.ids = carry_block(packet, run->typed.ids, sizeof(uint32_t) * (size_t)run->typed.count);
  if (packet->reading) run->typed.capacity = run->typed.count;
  if (with_world || !packet->reading) {
    carry_story(packet, &run->story);
    if (with_world) carry_world(packet, run);
    return;
  }
  Story story = {0};
  carry_story(packet, &story);
  if (!packet->failed) packet->failed = !run_swap_story(run, &story, 0, moment, &(Error){0});
  story_free(&story);
}

// Another release, or a build with other structs, gives another digest.
static uint64_t digest_of(const char *bytes, size_t size) {
  uint64_t build =
      digest_add(sizeof(Run) + sizeof(Entity), FORMICARY_VERSION, sizeof FORMICARY_VERSION);
  return digest_add(build, bytes, size);
}

void packet_seal(Packet *packet) {
  uint64_t digest = packet->failed ? 0 : digest_of(packet->bytes, (size_t)packet->size);
  PACKET_CARRY(packet, digest);
}

bool packet_open(Packet *packet, const uint8_t *bytes, size_t size, Error *error) {
  uint64_t digest;
  *packet = (Packet){.bytes = (char *)bytes, .reading = true};
  if (size > sizeof digest && size <= INT32_MAX) {
    packet->size = (int)(size - sizeof digest);
    memcpy(&digest, bytes + packet->size, sizeof digest);
    if (digest == digest_of(packet->bytes, (size_t)packet->size)) return true;
  }
  return fail(error, "this resume point is damaged, or is from another release");
}

void packet_close(Packet *packet) { scene_free(&packet->last_scene); }
