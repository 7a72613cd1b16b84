#include "unit.h"

static const char CLEAN[] = "formicary 1\nworld 640 480\nseed 7\nset half_life 2.5\nnest 100 100 "
                            "20 name=\"Дом 蟻 🐜\"\nfood 300 200 20 endless\n";

static void assert_loads_clean(const char *bytes, size_t size) {
  Formicary *f = opened("formicary 1");
  assert_string_equal(
      formicary_load(f, "typed", bytes, size) ? formicary_save(f) : formicary_error(f), CLEAN);
}

// The clean scene with each `from` replaced.
static void assert_form_loads(const char *from, const char *to) {
  Text text = {0};
  for (const char *at = CLEAN; *at;) {
    bool match = !strncmp(at, from, strlen(from));
    text_add_bytes(&text, match ? to : at, match ? (int)strlen(to) : 1);
    at += match ? strlen(from) : 1;
  }
  assert_string_not_equal(text.chars, CLEAN);
  assert_loads_clean(text.chars, (size_t)text.length);
  text_free(&text);
}

TEST(scene_loads_with_names_in_any_script) { assert_loads_clean(CLEAN, strlen(CLEAN)); }
TEST(scene_loads_with_crlf) { assert_form_loads("\n", "\r\n"); }
TEST(scene_loads_with_cr) { assert_form_loads("\n", "\r"); }
TEST(scene_loads_with_a_byte_order_mark) {
  assert_form_loads("formicary", "\xEF\xBB\xBF"
                                 "formicary");
}
TEST(scene_loads_with_tabs) { assert_form_loads("0 ", "0\t\t"); }
TEST(scene_loads_with_non_breaking_spaces) { assert_form_loads("0 ", "0\xC2\xA0"); }
TEST(scene_loads_with_blank_lines_and_comments) { assert_form_loads("\n", "  # why\n\n   \n"); }
TEST(scene_loads_in_any_letter_case) {
  assert_form_loads("food 300 200 20 endless", "FOOD 300 200 20 Endless");
}
TEST(scene_loads_with_hyphens_in_parameters) {
  assert_form_loads("set half_life", "Set Half-Life");
}
TEST(scene_loads_without_a_final_newline) { assert_form_loads("endless\n", "endless"); }
TEST(scene_loads_without_a_version) { assert_form_loads("formicary 1\n", ""); }
TEST(scene_loads_with_curly_quotes) { assert_form_loads("\"Дом 蟻 🐜\"", "“Дом 蟻 🐜”"); }

TEST(scene_loads_from_utf16) {
  for (int big_endian = 0; big_endian < 2; big_endian++) {
    uint16_t units[256] = {0xFEFF};
    char bytes[512];
    size_t count = 1;
    for (const char *at = CLEAN; *at;) {
      unsigned code = utf8_next(&at, CLEAN + strlen(CLEAN));
      if (code == '\n') units[count++] = '\r';
      if (code > 0xFFFF) units[count++] = (uint16_t)(0xD7C0 + (code >> 10));
      units[count++] = (uint16_t)(code > 0xFFFF ? 0xDC00 + (code & 1023) : code);
    }
    for (size_t i = 0; i < 2 * count; i++)
      bytes[i] = (char)(units[i / 2] >> 8 * ((int)i % 2 != big_endian));
    assert_loads_clean(bytes, 2 * count);
  }
}

TEST(scene_mistakes_name_the_line_and_the_fix_and_change_nothing) {
  static const char *const CASES[][2] = {
      {"\nset ants 2,500", "test:2: ants '2,500' is ambiguous: write 2500 or 2.500"},
      {"set ants 2.500", "ambiguous"},
      {"seed 1\n\nnset 1 2 3", "test:3: unknown command 'nset'; did you mean 'nest'?"},
      {"set halflife 3", "did you mean 'half_life'?"},
      {"ants 3", "did you mean 'set ants'?"},
      {"wall cirle 1 2 3", "did you mean 'circle'?"},
      {"food 1 2 3 4 qualty=2", "did you mean 'quality'?"},
      {"food 1 2 3", "amount is missing; the form is: food X Y R AMOUNT"},
      {"nest 1 2 3 4", "one word too many"},
      {"food 1 2 3 infinite", "never runs out is 'endless'"},
      {"wall line 1 1 9 9", "line X1 Y1 X2 Y2 WIDTH"},
      {"wall circle 1 2 3 name=my wall", "needs double quotes"},
      {"food 1 2 3 4 colour=red", "'help food' lists them"},
      {"set sense 3", "did you mean 'sense_distance'?"},
      {"nest nan 2 3", "must be a number"},
      {"nest 1 2 -3", "r must be from"},
      {"nest 9000 2 3", "outside the world"},
      {"gate \"open 1 2 3 4", "quotation mark"},
      {"formicary 2", "format version 2"},
      {"set speed 401", "from 0 to 400"},
      {"set ants 2000001", "from 0 to 2000000"},
      {"world 4097 100", "from 16 to 4096"},
      {"pond rect 0 0 9 9 fish=60000\npond rect 0 0 9 9 fish=40001",
       "test:2: a scene may have at most 100000 fish"},
      {"nest 1 1 1\nnest 1 1 1\nnest 1 1 1\nnest 1 1 1",
       "test:4: a scene may have at most 4 nests"},
      {"at 1 at 2 seed 3", "'at' cannot follow 'at'"},
      {"seed 2\nat 5 delete nothing", "test:2: unknown name or group"},
      {"at 1 save x", "cannot follow"},
      {"save stolen.txt", "only in the console"},
      {"load other.colony", "only in the console"}};
  Formicary *f = opened(CLEAN);
  formicary_step(f, 30);
  uint64_t hash = world_hash(&f->run.world);
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    assert_false(try_run(f, CASES[i][0]));
    assert_contains(formicary_error(f), CASES[i][1]);
    assert_string_equal(formicary_save(f), CLEAN);
    assert_int_equal(world_hash(&f->run.world), hash);
  }
}

TEST(scene_builtins_save_and_load_to_the_same_text_and_hash) {
  for (int i = 0; i < BUILTIN_SCENE_COUNT; i++) {
    Formicary *first = opened(BUILTIN_SCENES[i].name), *second = opened(kept_scene(first));
    assert_string_equal(formicary_save(first), formicary_save(second));
    formicary_step(first, 30);
    formicary_step(second, 30);
    assert_int_equal(world_hash(&first->run.world), world_hash(&second->run.world));
  }
}

TEST(scene_edits_act_on_names_and_groups) {
  Formicary *f = opened(
      "wall rect 10 10 20 20 group=g\nwall circle 50 20 10 group=g name=b\nfood 5 5 5 5 name=f");
  run(f, "move g 10 -5\nedit f amount=endless layer=2\nscale b 2\nduplicate f 1 1\nhide g\nshow "
         "b\ndelete f");
  assert_contains(
      formicary_save(f),
      "seed 1\nwall rect 20 5 20 20 group=g hidden=yes\nwall circle 60 15 20 name=b group=g\n"
      "food 6 6 5 endless name=f-2 layer=2\n");
}

static bool loads_repeated(Formicary *f, const char *head, const char *format, int count) {
  Text text = {0};
  text_add(&text, head);
  for (int i = 0; i < count; i++) text_print(&text, format, i % 1000, i / 1000);
  bool ok = formicary_load(f, "big", text.chars, (size_t)text.length);
  text_free(&text);
  return ok;
}

TEST(scene_limits_hold_at_their_edges) {
  static const struct {
    const char *format;
    int most;
  } LIMITS[] = {{"wall rect %d %d 4 4\n", MAX_ENTITIES},
                {"gate g%d-%d 1 2 3 4\n", MAX_GATES},
                {"at %d seed %d\n", MAX_TIMED},
                {"# %3d %-57d\n", MAX_SCENE_BYTES / 64}};
  Formicary *f = opened("formicary 1");
  for (int i = 0; i < COUNT_OF(LIMITS); i++) {
    assert_true(loads_repeated(f, "", LIMITS[i].format, LIMITS[i].most));
    assert_false(loads_repeated(f, "", LIMITS[i].format, LIMITS[i].most + 1));
    assert_contains(formicary_error(f), "at most");
  }
}

TEST(scene_refuses_little_text_that_asks_for_much_work) {
  Formicary *f = opened("formicary 1");
  assert_false(loads_repeated(f, "world 4096 4096\n", "wall rect %d %d 4096 4096\n", 5000));
  assert_contains(formicary_error(f), "too many times");
  assert_false(loads_repeated(f, "world 4096 4096\n", "at %d wall rect %d 0 4096 4096\n", 1000));
  assert_contains(formicary_error(f), "too many times");
  assert_false(loads_repeated(f, "wall circle 1 1 1 name=a\nedit a name=\"\" group=a\n",
                              "duplicate a %d %d\nedit a-2 group=a\n", 40));
  assert_contains(formicary_error(f), "at most 65536 entities");
}

TEST(console_completes_commands_parameters_scenes_and_names) {
  static const char *const CASES[][2] = {
      {"dup", "duplicate \n"},
      {"set half", "set half_life \n"},
      {"set sense", "set sense_\nsense_distance \nsense_angle \n"},
      {"load aq", "load aquarium\n"},
      {"at 5 move ro", "at 5 move rock-\nrock-1 \n"},
      {"set trails m", "set trails markers \n"},
      {"wall t", "wall triangle \n"},
      {"zzz", "zzz\n"}};
  Formicary *f = opened("meadow");
  for (int i = 0; i < COUNT_OF(CASES); i++)
    assert_contains(formicary_complete(f, CASES[i][0]), CASES[i][1]);
}

TEST(console_helps_runs_and_hands_files_to_the_host) {
  Formicary *f = opened("classic");
  FormicaryRequest request;
  assert_contains(formicary_enter(f, "help", &request), "food X Y R AMOUNT");
  assert_contains(formicary_enter(f, "HELP speed", &request), "units/s");
  assert_string_equal(formicary_enter(f, "set ants 7", &request), "");
  assert_int_equal(world_census(&f->run.world).ants, 7);
  assert_string_equal(formicary_enter(f, "save \"my file\"", &request), "my file");
  assert_int_equal(request, FORMICARY_SAVE_FILE);
  assert_string_equal(formicary_enter(f, "load x.colony", &request), "x.colony");
  assert_int_equal(request, FORMICARY_LOAD_FILE);
  assert_null(formicary_enter(f, "sett ants 8", &request));
  assert_string_equal(formicary_error(f), "unknown command 'sett'; did you mean 'set'?");
  assert_string_equal(formicary_enter(f, "set ants 9", &request), "");
  assert_int_equal(request, FORMICARY_PRINT);
  assert_string_equal(formicary_enter(f, "undo", &request), "");
  assert_int_equal(world_census(&f->run.world).ants, 7);
}

TEST(scene_titles_and_notes_keep_their_characters) {
  static const char *const CASES[][2] = {
      {"note She said “go”, then left.", "She said “go”, then left."},
      {"note Colony #3 # a comment", "Colony #3"},
      {"note \"Go\", she said: 1990–1993, a=b, 5\" nails",
       "\"Go\", she said: 1990–1993, a=b, 5\" nails"},
      {"note \"All # of \\\"it\\\"\" # but not this", "All # of \"it\""},
      {"note “Quoted whole”", "Quoted whole"},
      {"at 0 note “Go”, #3", "“Go”, #3"}};
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    Formicary *f = opened(CASES[i][0]);
    assert_string_equal(formicary_note(f), CASES[i][1]);
    assert_string_equal(formicary_note(opened(formicary_save(f))), CASES[i][1]);
  }
  assert_contains(formicary_save(opened("title Colony #3")), "title \"Colony #3\"\n");
}

TEST(scene_errors_have_a_code_and_a_line) {
  static const struct {
    const char *text;
    FormicaryError code;
  } CASES[] = {{"nest 1 2", FORMICARY_MISSING},      {"seed 1 2", FORMICARY_EXTRA},
               {"nset", FORMICARY_UNKNOWN},          {"seed x", FORMICARY_NOT_A_NUMBER},
               {"set speed 999", FORMICARY_RANGE},   {"formicary 9", FORMICARY_TOO_NEW},
               {"at 1 delete x", FORMICARY_UNKNOWN}, {"\x01", FORMICARY_INVALID}};
  Formicary *f = opened("formicary 1");
  for (int i = 0; i < COUNT_OF(CASES); i++) {
    assert_false(try_format(f, "seed 2\n\n%s\nseed 3", CASES[i].text));
    assert_int_equal(formicary_error_code(f), CASES[i].code);
    assert_int_equal(formicary_error_line(f), 3);
  }
}
