#include "core/editor/undo.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// The oldest steps are forgotten beyond this; the last one is always kept.
static const size_t UNDO_BYTES = 24 << 20;

bool undo_step_begin(UndoStep *step, const Run *run, UndoStack *stack, Error *error) {
  *step = (UndoStep){.script = script_copy(&run->story.latest),
                     .tick = run->world.tick,
                     .changes = run->world.tick ? run->changes : -1};
  return RESERVE(stack->steps, stack->capacity, stack->count + 1) || fail_for_memory(error);
}

bool undo_step_keep_future(UndoStep *step, const Run *run, Error *error) {
  if (!run_future(run) && (!step->sprays || run->story.journal.overflowed)) return true;
  Text text = {0};
  bool ok = story_write(&run->story, run_moment(run), &text, error);
  step->story = text.chars;
  return ok;
}

void undo_step_free(UndoStep *step) {
  scene_free(&step->script.saved);
  free(step->story);
}

static bool bring_back_future(const UndoStep *step, Run *run, Error *error) {
  Story story;
  uint32_t moment;
  bool ok = story_read(&story, &moment, step->story, strlen(step->story), error) &&
            run_swap_story(run, &story, step->tick, moment, error);
  story_free(&story);
  return ok;
}

bool undo_step_apply(const UndoStep *step, Run *run, Error *error) {
  if (step->story) return bring_back_future(step, run, error);
  bool lies_ahead = step->changes >= run->changes && step->changes < run->story.journal.count;
  if (!lies_ahead) return run_restore(run, &step->script, error);
  run_cut_future(run, step->changes, &step->script);
  return true;
}

static void drop_step(UndoStack *stack, int index) {
  stack->bytes -= stack->steps[index].bytes;
  undo_step_free(&stack->steps[index]);
  stack->count--;
  memmove(stack->steps + index, stack->steps + index + 1,
          sizeof(UndoStep) * (size_t)(stack->count - index));
}

void undo_push(UndoStack *stack, UndoStep *step, const Run *run) {
  step->bytes = scene_bytes_beyond(&step->script.saved, run_document(run));
  if (step->story) step->bytes += strlen(step->story);
  stack->steps[stack->count++] = *step;
  stack->bytes += step->bytes;
  while (stack->bytes > UNDO_BYTES && stack->count > 1) drop_step(stack, 0);
}

void undo_pop(UndoStack *stack) { drop_step(stack, stack->count - 1); }

void undo_clear(UndoStack *stack) {
  while (stack->count) undo_pop(stack);
}

void undo_carry(UndoStack *stack, Packet *packet) {
  int count = stack->count;
  PACKET_CARRY(packet, count);
  if (packet->reading) packet->failed |= !RESERVE(stack->steps, stack->capacity, count);
  for (int i = 0; i < count && !packet->failed; i++) {
    UndoStep *step = &stack->steps[i];
    PACKET_CARRY(packet, *step);
    packet_carry_script(packet, &step->script);
    packet_carry_string(packet, &step->story);
    if (!packet->reading) continue;
    stack->count++;
    stack->bytes += step->bytes;
  }
}
