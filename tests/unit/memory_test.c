// Refuses each allocation in turn. The linker sends the core's calls of malloc and its kin here.
#include "unit.h"

// Allocations that are still granted before one is refused; below 0 once it has been.
static int granted = -1;

static bool refuses(void) { return granted >= 0 && granted-- == 0; }

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
char *__real_strdup(const char *text);
void *__wrap_malloc(size_t size) { return refuses() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
  return refuses() ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *memory, size_t size) {
  return refuses() ? NULL : __real_realloc(memory, size);
}
char *__wrap_strdup(const char *text) { return refuses() ? NULL : __real_strdup(text); }
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const char SCENE[] =
    "world 120 90\nset ants 40\nnest 20 20 8\nfood 60 20 9 50 name=pile\nat 0.1 wall rect 70 50 9 "
    "9 name=late\n"
    "at 0.5 world 140 90\nat 0.5 nest 90 70 8\nat 0.5 set ants 900\nat 0.5 gate g 1 1 9 80";

static bool perform(Formicary *f, const char *what) {
  if (!strcmp(what, "undo") || !strcmp(what, "restart")) return formicary_act(f, what);
  if (!strcmp(what, "load")) return formicary_load(f, "test", SCENE, strlen(SCENE));
  if (!strcmp(what, "rewind")) return formicary_rewind(f, 0);
  return try_run(f, what);
}

static Formicary *after_ticks(int ticks) {
  Formicary *f = formicary_create();
  assert_true(formicary_load(f, "test", SCENE, strlen(SCENE)) && formicary_step(f, ticks) &&
              try_run(f, "mud circle 30 60 9"));
  return f;
}

// What a user can tell of a session, now and a second on.
static uint64_t digest_and_destroy(Formicary *f) {
  uint64_t digest = formicary_hash(f) + (uint64_t)f->editor.undo.count;
  const char *text = formicary_save(f);
  digest = digest_add(digest, text, strlen(text));
  text = formicary_replay(f);
  digest = digest_add(digest, text, strlen(text));
  assert_true(formicary_step(f, 40));
  digest ^= formicary_hash(f) * 3;
  formicary_destroy(f);
  return digest;
}

TEST(memory_a_change_is_all_or_nothing) {
  static const char *const CHANGES[] = {
      "wall circle 50 50 5\nset ants 800\nfood 9 70 5 5\npond rect 80 0 40 40 fish=9",
      "set trails markers\nset lifespan 9",
      "move pile 3 3\nat 2 delete pile",
      "cancel all",
      "undo",
      "restart",
      "load",
      "rewind",
      "delete late"};
  for (int trial = 0; trial < 2 * COUNT_OF(CHANGES) - 2; trial++) {
    // The second time round is before the first tick, when the last two have nothing to act on.
    const char *change = CHANGES[trial % COUNT_OF(CHANGES)];
    int ticks = trial < COUNT_OF(CHANGES) ? 12 : 0, refusals = 0;
    Formicary *done = after_ticks(ticks);
    assert_true(perform(done, change));
    uint64_t all = digest_and_destroy(done), nothing = digest_and_destroy(after_ticks(ticks));
    for (int count = 0, reached = true; reached; count++) {
      Formicary *f = after_ticks(ticks);
      granted = count;
      bool ok = perform(f, change);
      reached = granted < 0;
      granted = -1;
      refusals += !ok;
      if (!ok) assert_int_equal(formicary_error_code(f), FORMICARY_MEMORY);
      assert_int_equal(digest_and_destroy(f), ok ? all : nothing);
    }
    assert_true(refusals > 0);
  }
}

static Formicary *building(bool has_begun) {
  Formicary *f = after_ticks(6);
  if (has_begun)
    run(f, "scent a\nkeep k\ngrains g rect 0 40 120 50 full solid=yes name=bed\nrule r take = 1\n"
           "rule r k = a_here\nedit @1 rule=r\ngrains g circle 20 20 16 30\nclear circle 50 60 9");
  assert_true(formicary_step(f, 6));
  return f;
}

TEST(memory_a_change_of_scents_and_grains_is_all_or_nothing) {
  static const char *const CHANGES[] = {
      "scent a\nkeep k\ngrains g rect 0 40 99 50 9\nrule r lay_a = k\nedit @1 rule=r",
      "scent b\nkeep j\nrule r lay_b = j\nrule r sense_angle = 9\nsource b circle 9 9 9 1",
      "clear circle 30 60 20\nspray a 20 20 9 1",
      "delete bed",
      "world 100 80",
      "undo"};
  for (int i = 0; i < COUNT_OF(CHANGES); i++) {
    Formicary *done = building(i > 0);
    assert_true(perform(done, CHANGES[i]));
    const uint64_t all = digest_and_destroy(done), nothing = digest_and_destroy(building(i > 0));
    for (int count = 0, reached = true; reached; count++) {
      Formicary *f = building(i > 0);
      granted = count;
      const bool ok = perform(f, CHANGES[i]);
      reached = granted < 0;
      granted = -1;
      if (!ok) assert_int_equal(formicary_error_code(f), FORMICARY_MEMORY);
      assert_int_equal(digest_and_destroy(f), ok ? all : nothing);
    }
  }
}

TEST(memory_abandoning_a_future_and_bringing_it_back_are_all_or_nothing) {
  for (int undoing = 0; undoing < 2; undoing++)
    for (int count = 0, reached = true; reached; count++) {
      Formicary *f = after_ticks(12);
      assert_true(formicary_seek(f, 8) && (!undoing || try_run(f, "set speed 9")));
      granted = count;
      bool ok = perform(f, undoing ? "undo" : "set speed 9");
      reached = granted < 0;
      granted = -1;
      arrive(f);
      bool has_future = ok == undoing;
      assert_int_equal(run_future(&f->run), has_future);
      assert_int_equal(strstr(formicary_save(f), "mud") != NULL, has_future);
      formicary_destroy(f);
    }
}

TEST(memory_resuming_is_all_or_nothing) {
  for (int with_world = 0; with_world < 2; with_world++) {
    Formicary *from = after_ticks(12);
    uint32_t size;
    const uint8_t *point = formicary_resume_point(from, with_world, &size);
    uint64_t all = digest_and_destroy(after_ticks(12));
    uint64_t nothing = digest_and_destroy(after_ticks(3));
    for (int count = 0, reached = true; reached; count++) {
      Formicary *f = after_ticks(3);
      granted = count;
      bool ok = formicary_resume(f, point, size);
      reached = granted < 0;
      granted = -1;
      arrive(f);
      assert_int_equal(digest_and_destroy(f), ok ? all : nothing);
    }
    formicary_destroy(from);
  }
}

TEST(memory_timed_commands_wait_whole_until_they_can_run) {
  Formicary *straight = after_ticks(29);
  formicary_step(straight, 2);
  uint64_t expected = digest_and_destroy(straight);
  int refusals = 0;
  for (int count = 0, reached = true; reached; count++) {
    Formicary *f = after_ticks(29);
    granted = count;
    bool ok = formicary_step(f, 1);
    reached = granted < 0;
    granted = -1;
    refusals += !ok;
    FormicaryCounts counts = formicary_counts(f);
    assert_true(ok ? counts.ants == 900 && counts.gates == 1
                   : counts.ants == 40 && counts.colonies == 1 && counts.gates == 0);
    assert_true(formicary_step(f, 1));
    assert_int_equal(digest_and_destroy(f), expected);
  }
  assert_true(refusals > 10);
}
