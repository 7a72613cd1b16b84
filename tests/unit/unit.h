// What the C tests share. TEST(name) defines a cmocka test and lists it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/random.h"
#include "core/api/session.h"

// cmocka has a `fail` of its own, which the tests do not use.
#include <cmocka.h>
#undef fail

void unit_add(const char *name, CMUnitTestFunction test);

#define TEST(name)                                                                                 \
  static void name(void **state __attribute__((unused)));                                          \
  __attribute__((constructor)) static void add_##name(void) { unit_add(#name, name); }             \
  static void name(void **state __attribute__((unused)))

// A session with this scene, which must load. It is destroyed after the test.
Formicary *opened(const char *scene);
void run(Formicary *f, const char *commands);
bool try_run(Formicary *f, const char *commands);
#define try_format(f, ...)                                                                         \
  session_after_edit(f, editor_command(&(f)->editor, &(f)->run, &(f)->error, __VA_ARGS__))
// Goes on to the run's destination, if it has one.
void arrive(Formicary *f);
void assert_contains(const char *text, const char *part);
// A copy of the saved scene, which lasts until the test ends.
const char *kept_scene(Formicary *f);
// Composes and renders a frame, and returns a digest of its pixels.
uint64_t picture_digest(Formicary *f);
// Food is conserved, every ant is on open ground and every fish in water, and no number is NaN.
void assert_world_is_sound(const World *world);

// The next of a seeded sequence, from 0 up to `below`.
static inline int draw_lot(uint32_t *seed, int below) {
  *seed = random_key(*seed, 1);
  return (int)(*seed % (uint32_t)below);
}
