// Rules: what formulas come to, what is refused, and what no rule can do to the world.
#include <math.h>
#include <stdlib.h>

#include "scene/commands.h"
#include "sim/rules/angles.h"
#include "sim/rules/machine.h"
#include "unit.h"

enum { ANTS = 8, INPUTS = 4 };
static const char *const INPUT_NAMES[INPUTS] = {"left", "right", "walked", "memory"};
static const int INPUT_SLOTS[INPUTS] = {VARIABLE_left, VARIABLE_right, VARIABLE_walked,
                                        VARIABLE_memory};

// A sign has a rank, and a function has none.
static const struct {
  const char *name;
  int rank, arguments;
} KINDS[] = {{"or", 1, 2}, {"and", 2, 2},  {"<", 3, 2},    {">", 3, 2},    {"<=", 3, 2},
             {">=", 3, 2}, {"==", 3, 2},   {"!=", 3, 2},   {"+", 4, 2},    {"-", 4, 2},
             {"*", 5, 2},  {"/", 5, 2},    {"min", 0, 2},  {"max", 0, 2},  {"abs", 0, 1},
             {"if", 0, 3}, {"sqrt", 0, 1}, {"sign", 0, 1}, {"clamp", 0, 3}};

// The manual's meaning of each sign and function.
static float plainly(const char *name, float a, float b, float c) {
  const struct {
    const char *name;
    float value;
  } results[] = {{"or", a != 0 || b != 0},
                 {"and", a != 0 && b != 0},
                 {"<", a < b},
                 {">", a > b},
                 {"<=", a <= b},
                 {">=", a >= b},
                 {"==", a == b},
                 {"!=", a != b},
                 {"+", a + b},
                 {"-", a - b},
                 {"*", a * b},
                 {"/", b == 0 ? 0 : a / b},
                 {"min", fminf(a, b)},
                 {"max", fmaxf(a, b)},
                 {"abs", fabsf(a)},
                 {"if", a != 0 ? b : c},
                 {"sqrt", a < 0 ? 0 : sqrtf(a)},
                 {"sign", (float)((a > 0) - (a < 0))},
                 {"clamp", fminf(fmaxf(a, b), c)}};
  int i = 0;
  while (strcmp(results[i].name, name) != 0) i++;
  return results[i].value;
}

typedef struct {
  uint32_t seed;
  Machine slots;
  Text text;
} Maker;

static void make_leaf(Maker *maker, float values[ANTS]) {
  int input = draw_lot(&maker->seed, INPUTS + 2), quarters = draw_lot(&maker->seed, 12);
  float sign = draw_lot(&maker->seed, 4) ? 1 : -1;
  if (sign < 0) text_add(&maker->text, "-");
  if (input < INPUTS)
    text_add(&maker->text, INPUT_NAMES[input]);
  else
    text_print(&maker->text, "%d.%d", quarters / 4, quarters % 4 * 25);
  for (int ant = 0; ant < ANTS; ant++)
    values[ant] =
        sign * (input < INPUTS ? maker->slots.of[INPUT_SLOTS[input]][ant] : (float)quarters / 4);
}

// Writes a random formula with no more brackets than it needs, and works it out for each ant.
// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
static void make_formula(Maker *maker, int depth, int least_rank, float values[ANTS]) {
  if (!depth || !draw_lot(&maker->seed, 6)) {
    make_leaf(maker, values);
    return;
  }
  int kind = draw_lot(&maker->seed, COUNT_OF(KINDS)), rank = KINDS[kind].rank;
  bool has_brackets = !rank || rank < least_rank;
  float parts[3][ANTS] = {{0}};
  text_print(&maker->text, "%s%s", rank ? "" : KINDS[kind].name, has_brackets ? "(" : "");
  for (int n = 0; n < KINDS[kind].arguments; n++) {
    if (n) text_print(&maker->text, " %s ", rank ? KINDS[kind].name : ",");
    // Without brackets, two comparisons in a row would be a chain.
    make_formula(maker, depth - 1, rank ? rank + (n || rank == 3) : 0, parts[n]);
  }
  if (has_brackets) text_add(&maker->text, ")");
  for (int ant = 0; ant < ANTS; ant++)
    values[ant] = plainly(KINDS[kind].name, parts[0][ant], parts[1][ant], parts[2][ant]);
}

static void run_line(const char *line, Machine *slots) {
  static Rule rule;
  Error error = {.message = ""};
  Params params = {0};
  rule = (Rule){0};
  formula_compile(&rule, NULL, line, (int)strlen(line), &error);
  assert_string_equal(error.message, "");
  machine_load(slots, &rule, &params, (const float *[VARIABLE_COUNT]){0});
  machine_run_scalar(slots, ANTS, NULL);
  float scalar[ANTS];
  memcpy(scalar, slots->of[VARIABLE_turn], sizeof scalar);
  machine_run_simd(slots, ANTS, NULL);
  assert_memory_equal(scalar, slots->of[VARIABLE_turn], sizeof scalar);
}

TEST(rules_agree_with_a_plain_reference) {
  static Maker maker = {.seed = 18};
  for (int round = 0; round < 3000; round++) {
    for (int input = 0; input < INPUTS; input++)
      for (int ant = 0; ant < ANTS; ant++)
        maker.slots.of[INPUT_SLOTS[input]][ant] = (float)(draw_lot(&maker.seed, 17) - 8) / 2;
    float expected[ANTS];
    text_add(&maker.text, "turn = ");
    make_formula(&maker, 4, 0, expected);
    const char *line = text_string(&maker.text);
    run_line(line, &maker.slots);
    for (int ant = 0; ant < ANTS; ant++)
      assert_string_equal(maker.slots.of[VARIABLE_turn][ant] == expected[ant] ? "" : line, "");
    text_free(&maker.text);
  }
}

TEST(rules_read_chains_and_signs_as_mathematics_does) {
  static const char *const SAME[][2] = {
      {"1 < walked < 4", "1 < walked and walked < 4"},
      {"6 >= walked + 1 > left * 2", "6 >= walked + 1 and walked + 1 > left * 2"},
      {"left + 1 + (0 < left + 1 <= walked * 2 < 9 - left)",
       "left + 1 + (0 < left + 1 and left + 1 <= walked * 2 and walked * 2 < 9 - left)"},
      {"left == walked == 2 or 5 < walked < 7", "walked == 2 or walked == 6"},
      {"(1 < walked) < 1", "walked <= 1"},
      {"walked ≥ 2 AND walked ≤ 5 Or left ≠ 1", "walked >= 2 and walked <= 5 or left != 1"},
      {"walked ÷ 2 − left × 3 · 2", "walked / 2 - left * 3 * 2"},
      {"walked ∧ left ∨ 0", "walked and left"}};
  static Machine slots;
  for (int ant = 0; ant < ANTS; ant++) {
    slots.of[VARIABLE_walked][ant] = (float)ant;
    slots.of[VARIABLE_left][ant] = (float)(ant % 3);
  }
  for (int i = 0; i < COUNT_OF(SAME); i++) {
    float results[2][ANTS];
    for (int n = 0; n < 2; n++) {
      char line[120];
      format_into(line, sizeof line, "turn = %s", SAME[i][n]);
      run_line(line, &slots);
      memcpy(results[n], slots.of[VARIABLE_turn], sizeof results[n]);
    }
    assert_memory_equal(results[0], results[1], sizeof results[0]);
  }
}

TEST(rules_keep_their_comments) {
  static const char RULE[] =
      "rule r pace = 0 # stand \"still\nrule r # now the steering\nrule r turn = 0\n";
  Formicary *f = opened("nest 100 100 10");
  run(f, RULE);
  assert_contains(formicary_save(f), RULE);
  Formicary *again = opened(kept_scene(f));
  assert_contains(formicary_save(again), RULE);
  assert_int_equal(again->run.world.layout.rule_set->rules[0].line_count, 2);
  run(f, "at 1 rule r # later");
  assert_true(formicary_step(f, 70));
  assert_int_equal(f->run.world.layout.rule_set->rules[0].line_count, 2);
}

TEST(rules_warn_of_what_has_no_effect) {
  static const char *const WARNINGS[][2] = {
      {"rule mine trun = 0.3", "rule mine: 'trun' is set but never used; did you mean 'turn'?\n"},
      {"rule mine pace = 0", "rule mine: a later line sets 'pace' again before it is used\n"},
      {"rule mien lay = 0", "rule mien: no nest uses it; did you mean 'mine'?\n"},
      {"rule other lay = 0", "rule other: no nest uses it; give a nest rule=other\n"},
      {"rule other lay = 0\nat 5 edit @1 rule=other", ""},
      {"rule mine a = 1\nat 5 rule mine lay = a", ""},
      {"rule mine a = 1\nrule mine pace = pace * a", ""}};
  for (int i = 0; i < COUNT_OF(WARNINGS); i++) {
    char text[160];
    format_into(text, sizeof text, "world 64 64\nnest 30 30 9 rule=mine\nrule mine pace = 1\n%s",
                WARNINGS[i][0]);
    assert_string_equal(formicary_rule_warnings(opened(text)), WARNINGS[i][1]);
  }
  assert_string_equal(formicary_rule_warnings(opened("contest")), "");
}

TEST(rules_have_true_angles) {
  for (int i = -3000; i <= 3000; i++) {
    float value = (float)i / 100, angle[LANES], x[LANES], y[LANES];
    Direction direction = direction_of_half(half_of_angle(vf_all(value)));
    vf_store(x, direction.x);
    vf_store(y, direction.y);
    vf_store(angle, angle_of_tangent(vf_all(value)));
    assert_true(fabsf(angle[0] - atanf(value)) < 1e-4f);
    assert_true(fabsf(remainderf(atan2f(y[0], x[0]) - value, 2 * HALF_TURN)) < 1e-4f);
  }
}

TEST(rules_turn_by_radians_for_each_unit_walked) {
  static const char *const TURNS[] = {"0", "0.05", "-0.3", "0.7854", "-1.2", "2"};
  for (int i = 0; i < COUNT_OF(TURNS); i++) {
    char text[160];
    format_into(text, sizeof text,
                "set ants 1\nset release 0\nnest 600 360 9 rule=r\nrule r turn = %s", TURNS[i]);
    Formicary *f = opened(text);
    const Colony *colony = &f->run.world.colonies[0];
    assert_true(formicary_step(f, 30));
    float before = atan2f(colony->dy[0], colony->dx[0]);
    assert_true(formicary_step(f, COHORTS));
    float turned = atan2f(colony->dy[0], colony->dx[0]) - before;
    assert_true(fabs(remainder(turned - strtod(TURNS[i], NULL) * colony->gait.walked,
                               2 * HALF_TURN)) < 1e-3);
  }
}

static const char *const UNDEFINED[] = {"1 / 0", "0 / 0", "sqrt(-1)", "1e18 * 1e18 * 1e18",
                                        "1e18 * 1e18 * 1e18 - 1e18 * 1e18 * 1e18"};

TEST(rules_count_what_is_undefined_as_zero) {
  static Machine slots;
  for (int i = 0; i < COUNT_OF(UNDEFINED); i++) {
    char line[80];
    format_into(line, sizeof line, "turn = %s", UNDEFINED[i]);
    slots.of[VARIABLE_turn][0] = 1;
    run_line(line, &slots);
    assert_true(slots.of[VARIABLE_turn][0] == 0);
  }
}

TEST(rules_cannot_harm_the_world) {
  static const char *const WILD[] = {"1e18 * 1e18", "-1e18 * 1e18", "1e18 * random",
                                     "memory * 1e9 + left / right", "0 / 0"};
  for (int i = 0; i < COUNT_OF(WILD); i++) {
    Formicary *f = opened("world 200 120\nset ants 300\nset speed 400\nwall rect 98 0 1 120\n"
                          "food 60 60 8 endless");
    char rule[400];
    format_into(rule, sizeof rule,
                "rule w memory = %s\nrule w turn = %s\nrule w pace = %s\nrule w lay = %s\n"
                "nest 30 60 10 rule=w",
                WILD[i], WILD[i], WILD[i], WILD[i]);
    run(f, rule);
    assert_true(formicary_step(f, 400));
    assert_world_is_sound(&f->run.world);
    FormicaryAgent ant;
    for (int n = 0; formicary_agents(f, n, 1, &ant); n++) assert_true(ant.x < 98);
    FormicaryScent scent;
    assert_true(formicary_scent(f, FORMICARY_SCENT_HOME, 0, &scent));
    for (int cell = 0; cell < scent.width * scent.height; cell++)
      assert_true(isfinite(scent.values[cell]) && scent.values[cell] >= 0);
  }
}

TEST(rules_that_change_nothing_leave_the_built_in_ant) {
  Formicary *plain = opened("set ants 200\nnest 300 300 20\nfood 420 300 20 endless");
  Formicary *ruled = opened("set ants 200\nrule same turn = turn\nnest 300 300 20 rule=same\n"
                            "food 420 300 20 endless");
  assert_true(formicary_step(plain, 600) && formicary_step(ruled, 600));
  assert_true(formicary_counts(plain).delivered > 0);
  assert_int_equal(formicary_counts(plain).delivered, formicary_counts(ruled).delivered);
  assert_memory_equal(plain->run.world.colonies[0].dx, ruled->run.world.colonies[0].dx,
                      200 * sizeof(float));
}

TEST(rules_with_mistakes_name_the_line_and_the_likely_name) {
  static const char *const MISTAKES[][2] = {{"turn = rigth - left", "right"},
                                            {"turn = (1 + 2", "')'"},
                                            {"turn = min(1)", "min takes 2"},
                                            {"left = 1", "cannot be set"},
                                            {"turn = 0,5", "with a point"},
                                            {"turn = if(laden = 1, 1, 0)", "write =="},
                                            {"turn = if(laden, 1)", "if takes 3"},
                                            {"turn = laden && own", "'and'"},
                                            {"turn = (laden || own)", "'or'"},
                                            {"turn = !laden", "write 'not'"},
                                            {"turn = laden ? 1 : 0", "if(condition"},
                                            {"turn = laden = 1", "write =="},
                                            {"turn += 1", "turn = turn +"},
                                            {"turn = own ** 2", "a^2"},
                                            {"// why", "with #"},
                                            {"turn = own => 1", ">="},
                                            {"bold = bold + 1", "earlier line"}};
  Formicary *f = opened("classic");
  const char *before = kept_scene(f);
  for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
    char text[120];
    format_into(text, sizeof text, "rule a pace = 1\nrule a %s", MISTAKES[i][0]);
    assert_false(try_run(f, text));
    assert_int_equal(formicary_error_line(f), 2);
    assert_contains(formicary_error(f), "test:2: ");
    assert_contains(formicary_error(f), MISTAKES[i][1]);
    assert_string_equal(formicary_save(f), before);
  }
}

TEST(rules_have_limits) {
  // The head, then the piece with each number up to the most, then the tail as often.
  static const struct {
    const char *head, *piece, *middle, *tail;
    int most;
  } LIMITS[] = {{"", "rule r%d turn = 1\n", "", "", MAX_RULES},
                {"", "slider s%d 0 1 0\n", "", "", MAX_SLIDERS},
                {"", "rule a turn = %d\n", "", "", MAX_RULE_LINES},
                {"", "rule a # %d\n", "", "", MAX_COMMENT_LINES},
                {"rule a pace = 1 #", "x", "", "", MAX_COMMENT_BYTES - 2},
                {"", "rule a t%d = 1\n", "", "", MAX_TEMPORARIES},
                {"rule a turn = own", "+%d", "", "", MAX_CONSTANTS},
                {"rule a turn = own", "+own", "", "", MAX_OPERATIONS - 1},
                {"rule a turn = ", "(", "1", ")", MAX_NESTING}};
  for (int i = 0; i < COUNT_OF(LIMITS); i++)
    for (int count = LIMITS[i].most; count <= LIMITS[i].most + 1; count++) {
      Formicary *f = opened("world 64 64");
      Text text = {0};
      text_add(&text, LIMITS[i].head);
      for (int n = 0; n < count; n++) text_print(&text, LIMITS[i].piece, n);
      text_add(&text, LIMITS[i].middle);
      for (int n = 0; n < count; n++) text_add(&text, LIMITS[i].tail);
      bool ok = try_run(f, text_string(&text));
      text_free(&text);
      assert_int_equal(ok, count == LIMITS[i].most);
      if (!ok) assert_int_equal(formicary_error_code(f), FORMICARY_LIMIT);
    }
}
