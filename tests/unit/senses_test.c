// A rule's functions and its soft names, and what older rules meant by those.
#include <math.h>

#include "scene/commands.h"
#include "sim/ants.h"
#include "unit.h"

// `left` is a and `right` is b. Scalar and SIMD must agree to the bit.
static float value_of(const char *formula, float a, float b) {
  static Rule rule;
  static Machine machine;
  char line[100];
  Error error = {.message = ""};
  format_into(line, sizeof line, "turn = %s", formula);
  rule = (Rule){0};
  formula_compile(&rule, NULL, line, (int)strlen(line), &error);
  assert_string_equal(error.message, "");
  machine_load(&machine, &rule, &(Params){0}, (const float *[VARIABLE_COUNT]){0});
  machine.of[VARIABLE_left][0] = a;
  machine.of[VARIABLE_right][0] = b;
  float scalar, simd;
  machine_run_scalar(&machine, 1, &scalar);
  machine_run_simd(&machine, 1, &simd);
  assert_memory_equal(&scalar, &simd, sizeof simd);
  return simd;
}

static void assert_near(const char *what, double value, double expected, double error) {
  if (!(fabs(value - expected) <= error))
    print_error("%s is %.9g, not %.9g\n", what, value, expected);
  assert_true(fabs(value - expected) <= error);
}

static void assert_formula(const char *formula, float a, float b, double expected, double error) {
  assert_near(formula, value_of(formula, a, b), expected, error);
}

TEST(senses_functions_agree_with_libm) {
  uint32_t seed = 25;
  for (int round = 0; round < 500; round++) {
    const float a = (float)(draw_lot(&seed, 40001) - 20000) / 1000;
    const float b = (float)(draw_lot(&seed, 1001) - 500) / 64, size = expf(a);
    const double x = a, y = b, power = pow(size, y / 4);
    assert_formula("sin(left)", a, b, sin(x), 3e-6);
    assert_formula("cos(left)", a, b, cos(x), 3e-6);
    assert_formula("atan2(left, right)", a, b, atan2(x, y), 1e-6);
    assert_formula("exp(left)", a, b, exp(x), 1e-6 * exp(x));
    assert_formula("log(left)", size, b, log((double)size), 3e-6);
    assert_formula("floor(left)", a, b, floor(x), 0);
    assert_formula("mod(left, right)", a, b, y != 0 ? x - y * floor(x / y) : 0, 3e-6);
    assert_formula("left ^ right", size, b / 4, power, 1e-5 * power);
    assert_formula("left ^ 3", a, b, x * x * x, 1e-6 * fabs(x * x * x));
  }
}

TEST(senses_functions_and_signs_at_their_edges) {
  static const struct {
    const char *formula;
    float value;
  } CASES[] = {{"sin(0)", 0},
               {"cos(0)", 1},
               {"cos(pi)", -1},
               {"sin(1e18)", 0},
               {"atan2(0, 0)", 0},
               {"atan2(0, -1) == pi", 1},
               {"exp(0)", 1},
               {"exp(-200)", 0},
               {"exp(200)", 0},
               {"log(1)", 0},
               {"log(0)", 0},
               {"log(-1)", 0},
               {"floor(-0.5)", -1},
               {"floor(1e18)", 1e18f},
               {"mod(-1, 3)", 2},
               {"mod(1, -3)", -2},
               {"mod(6, 3)", 0},
               {"mod(5, 0)", 0},
               {"mod(-1e-9, 1) < 1", 1},
               {"mod(1e18 * 1e18, 1e-9) < 1e-9", 1},
               {"0 ^ 0", 1},
               {"0 ^ -1", 0},
               {"0 ^ 0.5", 0},
               {"(-8) ^ 0.5", 0},
               {"(-2) ^ 3", -8},
               {"(-1) ^ 101", -1},
               {"10 ^ 60", 0},
               {"-2 ^ 2", -4},
               {"2 ^ 3 ^ 2", 512},
               {"2 ^ -1 * 6", 3},
               {"2 * 3 ^ 2", 18},
               {"not 5", 0},
               {"not not 5", 1},
               {"not 1 < 0", 1},
               {"not 0 and 0", 0},
               {"not 1 or 1", 1},
               {"1 and not 2 == 3", 1},
               {"not (1 + 1) > 3", 1},
               {"not(0) * 5", 5},
               {"2 * not 0 + 1", 3}};
  for (int i = 0; i < COUNT_OF(CASES); i++)
    assert_formula(CASES[i].formula, 0, 0, CASES[i].value, 0);
}

TEST(senses_variables_say_what_is_so) {
  Formicary *f = opened(
      "world 200 120\nset ants 90\nset release 0\nscent a diffusion=0 half_life=100000\n"
      "grains g rect 0 0 200 120 600\nkeep px py h t n far ahead near\nnest 100 60 30 rule=r\n"
      "rule r far = step - sqrt((x - px)^2 + (y - py)^2)\nrule r px = x\nrule r py = y\n"
      "rule r h = heading\nrule r t = time\nrule r n = at_nest\nrule r turn = 0\n"
      "rule r ahead = g_front\nrule r near = g_near\nrule r memory = a_here\nat 0 spray a 0 0 999 "
      "4");
  assert_true(formicary_step(f, 60));
  const World *world = &f->run.world;
  const Colony *colony = world->colonies;
  for (int ant = 0; ant < colony->count; ant++) {
    float kept[MAX_KEPT];
    for (int n = 0; n < MAX_KEPT; n++) kept[n] = colony->own[OWN_KEPT + n][ant];
    const Vec2 at = ant_position(colony, ant), heading = ant_heading(colony, ant);
    assert_true(kept[0] == at.x && kept[1] == at.y);
    assert_near("heading", kept[2], atan2f(heading.y, heading.x), 1e-4);
    assert_near("time", kept[3], 0.97, 0.03);
    assert_int_equal(kept[4], vec_distance(at, colony->nest) < 30);
    assert_near("step", kept[5], 0, 1e-3);
    assert_near("a_here", colony->memory[ant], 4, 1e-3);
    int col = (int)at.x / CELL, row = (int)at.y / CELL, near = 0;
    const float to_side = ((float)(col + (heading.x > 0)) * CELL - at.x) / heading.x;
    const float to_end = ((float)(row + (heading.y > 0)) * CELL - at.y) / heading.y;
    if (to_side < to_end)
      col += heading.x > 0 ? 1 : -1;
    else
      row += heading.y > 0 ? 1 : -1;
    if (col < 2 || col >= 48 || row < 2 || row >= 28) continue;
    const Grain *ahead = world->grains.cells + row * world->terrain.cols + col;
    for (int n = 0; n < 25; n++) near += ahead[(n / 5 - 2) * world->terrain.cols + n % 5 - 2] != 0;
    assert_int_equal(kept[6], *ahead != 0);
    assert_near("g_near", kept[7], near / 25.0, 1e-6);
  }
}

TEST(senses_toward_faces_a_heading_in_one_turn) {
  Formicary *f =
      opened("set ants 50\nset release 0\nrule r turn = toward(2)\nnest 400 300 9 rule=r");
  assert_true(formicary_step(f, 4));
  const Colony *colony = f->run.world.colonies;
  for (int ant = 0; ant < colony->count; ant++)
    assert_near("heading", atan2f(colony->dy[ant], colony->dx[ant]), 2, 0.01);
}

// Of the picture and the ants' places, with the name for each $ of the scene.
static uint64_t digest_with_name(const char *scene, const char *name) {
  Text text = {0};
  text_add(&text, "world 160 120\nset ants 40\nset release 0\nfood 120 60 9 99\n");
  for (const char *at = scene; *at; at++) text_add(&text, *at == '$' ? name : (char[]){*at, 0});
  Formicary *first = opened(text.chars), *f = opened(formicary_save(first));
  text_free(&text);
  formicary_resize(f, 160, 120, 1);
  assert_true(formicary_step(f, 90));
  const Colony *colony = f->run.world.colonies;
  return digest_add(picture_digest(f), colony->x, sizeof *colony->x * 40);
}

TEST(senses_an_older_rule_or_slider_keeps_a_name_that_is_now_known) {
  static const char *const NAMES[] = {
      "step", "time",    "x",    "drop",        "take",         "tint",    "sin",   "not",
      "pi",   "gravity", "hole", "lay_to_home", "to_food_left", "heading", "toward"};
  static const char *const SCENES[] = {
      "rule r $ = own\nrule r $ = $ * 0.9\nrule r turn = turn + ($ - 0.5) / 9\nnest 60 60 9 rule=r",
      "slider $ 0 2 1\nrule r turn = turn + $ / 9\nnest 60 60 9 rule=r\nat 0.5 set $ 0.3",
      "slider $ 0 2 1\nrule r turn = turn + $ / 9\nnest 60 60 9 rule=r $=0.5"};
  for (int scene = 0; scene < COUNT_OF(SCENES); scene++) {
    const uint64_t expected = digest_with_name(SCENES[scene], "plain");
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
      if (scene && !strcmp(NAMES[i], "x")) continue; // a nest's own x has always had that name
      assert_string_equal(digest_with_name(SCENES[scene], NAMES[i]) == expected ? "" : NAMES[i],
                          "");
    }
  }
}
