// Making and unmaking a session, its options, and the passing of time.
#include "core/session.h"

#include <stdlib.h>

#define AS_OPTION_INFO(name, choices, least, most, standard)                                       \
  {#name, choices, least, most, standard},
const OptionInfo OPTION_INFO[OPTION_COUNT] = {OPTIONS(AS_OPTION_INFO)};

// No more ticks are begun in a frame after this long, which leaves time to draw it.
static const double TICK_BUDGET_MS = 10;
static const double LONGEST_FRAME_MS = 100, RATE_WINDOW_MS = 500;

Formicary *formicary_create(void) {
  Formicary *f = calloc(1, sizeof *f);
  if (!f) return NULL;
  for (int i = 0; i < OPTION_COUNT; i++) f->options.values[i] = OPTION_INFO[i].standard;
  f->script = (Script){.saved = scene_empty(), .live = scene_empty()};
  f->world = world_empty();
  f->view.camera = (Camera){.zoom = 1, .density = 1};
  f->view.watched.id = NO_ANT;
  f->at_home = true;
  f->pool = pool_create();
  if (f->pool && session_restart(f)) return f;
  formicary_destroy(f);
  return NULL;
}

void formicary_destroy(Formicary *f) {
  if (!f) return;
  pool_destroy(f->pool);
  session_forget(f);
  free(f->undo.scripts);
  free(f->redo.scripts);
  script_free(&f->script);
  world_free(&f->world);
  records_free(&f->records);
  view_free(&f->view);
  for (int i = 0; i < COUNT_OF(f->frames); i++) frame_free(&f->frames[i]);
  image_free(&f->picture);
  text_free(&f->answer);
  free(f);
}

const char *formicary_error(const Formicary *f) { return f->error.message; }
uint32_t formicary_revision(const Formicary *f) { return f->revision; }

const char *session_answer(Formicary *f) {
  return !f->answer.failed || fail_for_memory(f) ? text_string(&f->answer) : NULL;
}

static bool read_option(Words *words, const OptionInfo *info, int *value) {
  if (info->choices) return words_choice(words, info->name, info->choices, value);
  double number;
  if (!words_whole(words, info->name, info->least, info->most, &number)) return false;
  *value = (int)number;
  return true;
}

bool formicary_set(Formicary *f, const char *option, const char *value) {
  Suggestion suggestion = {.word = option};
  for (int i = 0; i < OPTION_COUNT; i++) {
    suggestion_offer(&suggestion, OPTION_INFO[i].name);
    if (!same_keyword(option, OPTION_INFO[i].name)) continue;
    Words words;
    int chosen;
    if (!words_split(&words, value, (int)strlen(value), &f->error) ||
        !read_option(&words, &OPTION_INFO[i], &chosen) || !words_end(&words))
      return false;
    f->options.values[i] = chosen;
    f->world.simd = f->options.simd;
    pool_set_threads(f->pool, f->options.threads);
    f->options.threads = pool_threads(f->pool);
    f->revision++;
    return true;
  }
  return fail_unknown(&f->error, "option", &suggestion, "the catalogue lists them");
}

static bool tick(Formicary *f) {
  if (f->world.tick >= (uint32_t)MAX_SECONDS * TICKS_PER_SECOND)
    return fail(&f->error, "a run may last at most %d simulated seconds; restart it", MAX_SECONDS);
  world_tick(&f->world, f->pool);
  bool ok = session_apply_due(f);
  records_keep(&f->records, &f->world);
  return ok;
}

bool formicary_step(Formicary *f, int ticks) {
  for (; ticks > 0; ticks--) {
    f->view.seconds += 1.0 / TICKS_PER_SECOND;
    if (!tick(f)) return false;
  }
  return true;
}

static void count_frame(Timings *timings, double elapsed_ms, int ticks) {
  timings->window_ms += elapsed_ms;
  timings->window_ticks += ticks;
  timings->window_frames += ticks > 0;
  if (timings->window_ms < RATE_WINDOW_MS) return;
  timings->rate = (float)(timings->window_ticks * 1000.0 / TICKS_PER_SECOND / timings->window_ms);
  timings->frames_per_second = (float)(timings->window_frames * 1000.0 / timings->window_ms);
  timings->window_ms = timings->window_ticks = timings->window_frames = 0;
}

int formicary_advance(Formicary *f, double elapsed_ms) {
  if (f->options.paused || !(elapsed_ms > 0)) return 0;
  double began = clock_ms(),
         counted_ms = elapsed_ms < LONGEST_FRAME_MS ? elapsed_ms : LONGEST_FRAME_MS;
  f->view.seconds += counted_ms / 1000;
  f->ticks_owed += counted_ms * f->options.rate * TICKS_PER_SECOND / 1000;
  int ticks = 0;
  bool ok = true;
  // A tick may run a little early, so that jitter on a 60 Hz screen does not give 0, 2, 0, 2.
  for (; ok && f->ticks_owed > 0.5 && (!ticks || clock_ms() - began < TICK_BUDGET_MS);
       ticks++, f->ticks_owed--)
    ok = tick(f);
  if (f->ticks_owed > 0.5) f->ticks_owed = 0;
  if (ticks) f->advanced = f->world.tick;
  if (ticks) smooth_timing(&f->timings.simulate, clock_ms() - began);
  count_frame(&f->timings, elapsed_ms, ticks);
  return ok ? ticks : -1;
}
