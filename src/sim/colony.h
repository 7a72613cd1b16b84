// A colony: a nest and its ants, kept as arrays of fields. Each colony has its own arrays and its
// own two scents, so the kernels never ask which colony an ant is from.
#pragma once

#include "sim/cohorts.h"
#include "sim/gait.h"
#include "sim/terrain.h"

enum { NO_ANT = -1 };

// An ant's state word. The low byte is the ground under it.
enum {
  ANT_GROUND = 0xFF,
  ANT_LADEN = 1 << 8,
  ANT_HOMING = 1 << 9, // gave up its search and is going home empty
  ANT_INBOUND = ANT_LADEN | ANT_HOMING,
  // How much it is held back, in 63rds of its speed, by a crowd or by its rule.
  ANT_DELAY_SHIFT = 10,
  ANT_DELAY = 63 << ANT_DELAY_SHIFT,
  // The top half is the pile that a laden ant's morsel came from.
  ANT_PILE_SHIFT = 16,
};

// The hole in the middle of a nest, as a share of its radius.
#define NEST_ENTRANCE 0.6f

typedef enum { SCENT_HOME, SCENT_FOOD, SCENT_KINDS } Scent;

// A thread takes this many ants at a time. Their drops may be sorted into bands (field.c).
enum { TASK_ANTS = 16 * BLOCK, DROP_BANDS = 8 };

// Scent that an ant lays in this turn. `at` indexes the field's planes.
typedef struct {
  int32_t *at;
  float *amount;
} Drops;

// What an ant is. Each field is an array of 32-bit values, and whatever is listed here is grown,
// moved, hashed and kept in snapshots with the rest.
// clang-format off
#define ANT_FIELDS(X) \
  X(int32_t, id)    /* its own for life, among all colonies */ \
  X(int32_t, x)     /* where its stride began, in fixed point */ \
  X(int32_t, y) \
  X(float, dx)      /* unit heading */ \
  X(float, dy) \
  X(float, charge)  /* strength of the scent it lays; fades with the walk since nest or food */ \
  X(int32_t, state)
// These are there only while ants can die of age or hunger.
#define MORTAL_FIELDS(X) \
  X(uint32_t, born) /* a tick */ \
  X(uint32_t, fed)
// And these only while they follow a rule.
#define RULED_FIELDS(X) \
  X(float, memory) \
  X(float, walked) /* units since nest or food */ \
  X(float, lay)    /* for its next marker */
// clang-format on

// Each of these is an array of floats that is there only while the colony's rule has a use for it.
enum {
  OWN_KEPT,
  OWN_TINT = OWN_KEPT + MAX_KEPT,
  OWN_HELD, // a Grain, or 0
  // The places of its sensors, as in Gait. They are 0 until its rule has aimed them.
  OWN_AHEAD,
  OWN_SIDE_AHEAD,
  OWN_SIDE_ACROSS,
  OWN_FIELDS
};
// A bit for each that ants with this rule need.
unsigned own_fields_for(const Rule *rule, const RuleSet *rule_set);
#define EACH_OWN_FIELD(n, colony)                                                                  \
  for (int(n) = 0; (colony)->own_used >> (n); (n)++)                                               \
    if ((colony)->own_used >> (n)&1)

// An ant that tries to take a grain or to drop one, and the cell ahead of it.
typedef struct {
  int32_t ant, cell;
} Handling;

// What a rule's ants do to the world in this turn. Like Drops, it is indexed from Slice.drops.
typedef struct {
  int32_t *cells; // that they stand on
  float *laid[RULE_SCENTS];
  Handling *handlings;      // each slice lists its own
  int32_t *handling_counts; // for each slice
  int cell_capacity, laid_capacities[RULE_SCENTS], handling_capacity, count_capacity;
} Deeds;

#define AS_FIELD_NUMBER(type, name) ANT_FIELD_##name,
enum {
  ANT_FIELDS(AS_FIELD_NUMBER) MORTAL_FIELDS(AS_FIELD_NUMBER) RULED_FIELDS(AS_FIELD_NUMBER)
      ALL_ANT_FIELDS
};

#define AS_ARRAY(type, name) type *name; // NOLINT(bugprone-macro-parentheses)

typedef struct {
  uint32_t nest_id;
  int number, colour; // of its nest in the roster; its place in the world may change
  Vec2 nest;
  float nest_radius;
  bool starts_anywhere, has_hole, leaves_food;
  Params params; // with the nest's own
  Gait gait;
  const Rule *rule; // in the world's layout; NULL for the built-in ant

  int count;        // ants alive
  int out;          // the first `out` of them have left the nest
  int wanted;       // its share of the `ants` parameter when that was last applied
  double releasing; // ants owed to the outside, short of a whole one

  uint32_t turns;         // the number of the next, which is that of cohort turns % COHORTS
  int32_t turn_owed;      // the part of that turn that has passed, out of WHOLE_TURN
  float strides[COHORTS]; // the length of the stride that each cohort is in, in fixed point

  int capacity; // whole blocks
  ANT_FIELDS(AS_ARRAY)
  uint32_t *arrived; // one bit an ant: it reached food or its nest in this turn
  Drops drops;
  int drop_capacity;
  int32_t *band_ends; // for each task, where each band ends among its drops
  int band_capacity;
  MORTAL_FIELDS(AS_ARRAY)
  int life_capacity;
  RULED_FIELDS(AS_ARRAY)
  int rule_capacity;
  float *own[OWN_FIELDS];
  int own_capacities[OWN_FIELDS];
  unsigned own_used; // a bit for each
  Deeds deeds;

  int64_t picked_up, delivered, store, births, deaths;
  Vec2 last_delivery; // where it was made
} Colony;

static inline int ant_pile(int32_t state) { return (int)((uint32_t)state >> ANT_PILE_SHIFT); }
static inline int32_t ant_with_pile(int32_t state, int pile) {
  return (int32_t)(((uint32_t)state & 0xFFFF) | (uint32_t)pile << ANT_PILE_SHIFT);
}
// Where its stride began, which is where it last sensed. ant_place says where it is by now.
static inline Vec2 ant_position(const Colony *colony, int ant) {
  return vec_of_fixed(colony->x[ant], colony->y[ant]);
}
static inline Vec2 ant_heading(const Colony *colony, int ant) {
  return (Vec2){colony->dx[ant], colony->dy[ant]};
}

static inline bool colony_has_turn(const Colony *colony) { return colony->turn_owed >= WHOLE_TURN; }
// How many ants stride in that turn, and in how many tasks.
static inline int colony_striding(const Colony *colony) {
  return colony_has_turn(colony) ? cohort_size((int)(colony->turns % COHORTS), colony->out) : 0;
}
static inline int colony_tasks(const Colony *colony) {
  return divide_up(colony_striding(colony), TASK_ANTS);
}
// Of the turn that is under way, or else the next.
static inline Slice colony_slice(const Colony *colony, int number) {
  return cohort_slice((int)(colony->turns % COHORTS), number, colony->out);
}

// While this is false, no ant has a delay.
static inline bool ants_may_be_delayed(const Colony *colony) {
  return colony->gait.crowding > 0 || colony->rule;
}

static inline bool colony_may_hold_grains(const Colony *colony) {
  return colony->own_used >> OWN_HELD & 1;
}
static inline bool colony_handles_grains(const Colony *colony) {
  return colony_may_hold_grains(colony) &&
         (colony->rule->sets[VARIABLE_take] || colony->rule->sets[VARIABLE_drop]);
}

static inline bool ants_are_mortal(const Params *params) {
  return params->lifespan > 0 || params->hunger > 0;
}

// Makes room for ants with these parameters, keeping those there are.
bool colony_reserve(Colony *colony, int ants, const Params *params, const Rule *rule,
                    unsigned own_fields);
void colony_free(Colony *colony);
// Puts an ant in the middle of the nest.
void colony_send_home(Colony *colony, const Terrain *terrain, int ant);
// Adds an ant that waits in the nest, or wherever the colony starts. There must be room.
void colony_add(Colony *colony, const Terrain *terrain, int32_t id, uint32_t key, uint32_t tick);
// Removes an ant. Others may take new indices.
void colony_remove(Colony *colony, int ant);
// Moves ants that the ground has closed over to the nearest open cell, or home.
void colony_rescue(Colony *colony, const Terrain *terrain);
int64_t colony_carried(const Colony *colony);
