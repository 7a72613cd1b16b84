#include "sim/colony.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

#define AS_SIZE_CHECK(type, name) static_assert(sizeof(type) == 4, #name " must have 32 bits");
ANT_FIELDS(AS_SIZE_CHECK)
MORTAL_FIELDS(AS_SIZE_CHECK)
RULED_FIELDS(AS_SIZE_CHECK)

// Grows several arrays of 32-bit fields that share one capacity.
static bool reserve_fields(void *const *fields, int field_count, int *capacity, int count) {
  for (int i = 0; i < field_count; i++) {
    int had = *capacity;
    if (!memory_reserve(fields[i], &had, count, sizeof(int32_t), false)) return false;
  }
  *capacity = max_int(*capacity, count);
  return true;
}

unsigned own_fields_for(const Rule *rule, const RuleSet *rule_set) {
  if (!rule) return 0;
  unsigned fields = ((1u << rule_set_count(rule_set, NAMED_KEPT)) - 1) << OWN_KEPT;
  if (rule->sets[VARIABLE_tint]) fields |= 1 << OWN_TINT;
  if (rule_set_count(rule_set, NAMED_GRAIN)) fields |= 1 << OWN_HELD;
  if (rule_aims_sensors(rule))
    fields |= 1 << OWN_AHEAD | 1 << OWN_SIDE_AHEAD | 1 << OWN_SIDE_ACROSS;
  return fields;
}

static bool reserve_for_rule(Colony *colony, int count, const Rule *rule, unsigned own_fields) {
  Deeds *deeds = &colony->deeds;
  const int striding = cohort_size(0, count);
  bool ok = true;
  for (int n = 0; ok && n < OWN_FIELDS; n++)
    ok =
        !(own_fields >> n & 1) || RESERVE_EXACTLY(colony->own[n], colony->own_capacities[n], count);
  for (int n = 0; ok && n < RULE_SCENTS; n++)
    ok = !rule->lays[n] || (RESERVE_EXACTLY(deeds->laid[n], deeds->laid_capacities[n], striding) &&
                            RESERVE_EXACTLY(deeds->cells, deeds->cell_capacity, striding));
  if (!ok || !(own_fields >> OWN_HELD & 1)) return ok;
  return RESERVE_EXACTLY(deeds->handlings, deeds->handling_capacity, striding) &&
         RESERVE_EXACTLY(deeds->handling_counts, deeds->count_capacity, striding / BLOCK);
}

#define AS_ADDRESS(type, name) &colony->name,
bool colony_reserve(Colony *colony, int ants, const Params *params, const Rule *rule,
                    unsigned own_fields) {
  int count = round_up(max_int(max_int(ants, colony->count), 1), BLOCK);
  int words = colony->capacity / 32;
  void *const fields[] = {ANT_FIELDS(AS_ADDRESS)};
  void *const drops[] = {&colony->drops.at, &colony->drops.amount};
  void *const life[] = {MORTAL_FIELDS(AS_ADDRESS)};
  void *const ruled[] = {RULED_FIELDS(AS_ADDRESS)};
  return RESERVE_EXACTLY(colony->arrived, words, count / 32) &&
         RESERVE_EXACTLY(colony->band_ends, colony->band_capacity,
                         divide_up(cohort_size(0, count), TASK_ANTS) * DROP_BANDS) &&
         reserve_fields(fields, COUNT_OF(fields), &colony->capacity, count) &&
         reserve_fields(drops, COUNT_OF(drops), &colony->drop_capacity, cohort_size(0, count)) &&
         (!rule || (reserve_fields(ruled, COUNT_OF(ruled), &colony->rule_capacity, count) &&
                    reserve_for_rule(colony, count, rule, own_fields))) &&
         (!ants_are_mortal(params) ||
          reserve_fields(life, COUNT_OF(life), &colony->life_capacity, count));
}

#define AS_FREE(type, name) free(colony->name);
void colony_free(Colony *colony) {
  ANT_FIELDS(AS_FREE)
  MORTAL_FIELDS(AS_FREE)
  RULED_FIELDS(AS_FREE)
  for (int n = 0; n < OWN_FIELDS; n++) free(colony->own[n]);
  for (int n = 0; n < RULE_SCENTS; n++) free(colony->deeds.laid[n]);
  free(colony->deeds.cells);
  free(colony->deeds.handlings);
  free(colony->deeds.handling_counts);
  free(colony->arrived);
  free(colony->band_ends);
  free(colony->drops.at);
  free(colony->drops.amount);
  *colony = (Colony){0};
}

static void place(Colony *colony, const Terrain *terrain, int ant, int32_t x, int32_t y) {
  colony->x[ant] = x;
  colony->y[ant] = y;
  colony->state[ant] &= ~ANT_GROUND;
  colony->state[ant] |= terrain->ground[terrain_cell(terrain, x, y)];
}

void colony_send_home(Colony *colony, const Terrain *terrain, int ant) {
  place(colony, terrain, ant,
        min_int(round_int(colony->nest.x * UNIT), terrain->width / CELL * CELL * UNIT - UNIT),
        min_int(round_int(colony->nest.y * UNIT), terrain->height / CELL * CELL * UNIT - UNIT));
}

static bool is_open(const Terrain *terrain, int col, int row) {
  return col >= 0 && col < terrain->cols && row >= 0 && row < terrain->rows &&
         !(terrain->ground[row * terrain->cols + col] & GROUND_SOLID);
}

// If it finds no open ground it stays where it is.
static void scatter(Colony *colony, const Terrain *terrain, int ant, uint32_t key) {
  enum { TRIES = 32 };
  for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
    int32_t x = (int32_t)(random_key(key, 2 * attempt) % ((uint32_t)terrain->width * UNIT));
    int32_t y = (int32_t)(random_key(key, 2 * attempt + 1) % ((uint32_t)terrain->height * UNIT));
    if (terrain->ground[terrain_cell(terrain, x, y)] & GROUND_SOLID) continue;
    place(colony, terrain, ant, x, y);
    return;
  }
}

// Within a nest that has no hole.
static void spread_out(Colony *colony, const Terrain *terrain, int ant, uint32_t key) {
  enum { TRIES = 32 };
  for (uint32_t attempt = 0; attempt < TRIES; attempt++) {
    const Vec2 at = vec_along(colony->nest, vec_of_turns(random_unit(key, 2 * attempt)),
                              colony->nest_radius * square_root(random_unit(key, 2 * attempt + 1)));
    if (!is_open(terrain, floor_int(at.x / CELL), floor_int(at.y / CELL))) continue;
    place(colony, terrain, ant, floor_int(at.x * UNIT), floor_int(at.y * UNIT));
    return;
  }
}

#define AS_ZERO(type, name) colony->name[ant] = 0;
void colony_add(Colony *colony, const Terrain *terrain, int32_t id, uint32_t key, uint32_t tick) {
  assert(colony->count < colony->capacity);
  int ant = colony->count++;
  ANT_FIELDS(AS_ZERO)
  colony->id[ant] = id;
  Vec2 heading = vec_of_turns(random_unit(key, (uint32_t)ant));
  colony->dx[ant] = heading.x;
  colony->dy[ant] = heading.y;
  colony->charge[ant] = 1;
  if (ant < colony->life_capacity) colony->born[ant] = colony->fed[ant] = tick;
  if (ant < colony->rule_capacity) {
    RULED_FIELDS(AS_ZERO)
  }
  EACH_OWN_FIELD(n, colony) colony->own[n][ant] = 0;
  colony_send_home(colony, terrain, ant);
  if (colony->starts_anywhere)
    scatter(colony, terrain, ant, random_key(~key, (uint32_t)ant));
  else if (!colony->has_hole)
    spread_out(colony, terrain, ant, random_key(~key, (uint32_t)ant));
}

#define AS_MOVE(type, name) colony->name[to] = colony->name[from];
static void move_ant(Colony *colony, int to, int from) {
  ANT_FIELDS(AS_MOVE)
  if (from < colony->life_capacity) {
    MORTAL_FIELDS(AS_MOVE)
  }
  if (from < colony->rule_capacity) {
    RULED_FIELDS(AS_MOVE)
  }
  EACH_OWN_FIELD(n, colony) colony->own[n][to] = colony->own[n][from];
}

void colony_remove(Colony *colony, int ant) {
  assert(ant >= 0 && ant < colony->count);
  if (ant < colony->out) {
    move_ant(colony, ant, --colony->out);
    ant = colony->out;
  }
  move_ant(colony, ant, --colony->count);
}

static bool step_aside(Colony *colony, const Terrain *terrain, int ant) {
  static const int WAYS[8][2] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                 {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
  int32_t x = colony->x[ant], y = colony->y[ant];
  for (int distance = 0; distance <= 16; distance++)
    for (int way = 0; way < 8; way++) {
      int32_t to_x = x + WAYS[way][0] * distance * CELL * UNIT;
      int32_t to_y = y + WAYS[way][1] * distance * CELL * UNIT;
      if (!is_open(terrain, to_x >> CELL_SHIFT, to_y >> CELL_SHIFT)) continue;
      place(colony, terrain, ant, to_x, to_y);
      return true;
    }
  return false;
}

void colony_rescue(Colony *colony, const Terrain *terrain) {
  for (int ant = 0; ant < colony->count; ant++)
    if ((ant >= colony->out && colony->has_hole && !colony->starts_anywhere) ||
        !step_aside(colony, terrain, ant))
      colony_send_home(colony, terrain, ant);
}

int64_t colony_carried(const Colony *colony) {
  int ant = 0;
  vi sums = vi_all(0);
  for (; ant + LANES <= colony->count; ant += LANES)
    sums += vi_load(colony->state + ant) & ANT_LADEN;
  int32_t lanes[LANES];
  vi_store(lanes, sums);
  int64_t sum = 0;
  for (int lane = 0; lane < LANES; lane++) sum += lanes[lane];
  for (; ant < colony->count; ant++) sum += colony->state[ant] & ANT_LADEN;
  return sum / ANT_LADEN;
}
