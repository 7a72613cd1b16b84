// `spray`, which acts on a world once and leaves the scene as it was.
#include <string.h>

#include "scene/commands.h"
#include "sim/terrain.h"

static bool read_spray(Words *words, const RuleSet *rule_set, Spray *spray) {
  *spray = (Spray){.shape.kind = SHAPE_CIRCLE};
  return read_scent(words, rule_set, &spray->scent) &&
         words_number(words, "x", -MAX_COORDINATE, MAX_COORDINATE, &spray->shape.v[0]) &&
         words_number(words, "y", -MAX_COORDINATE, MAX_COORDINATE, &spray->shape.v[1]) &&
         words_number(words, "r", 0.01, MAX_COORDINATE, &spray->shape.v[2]) &&
         words_number(words, "the amount", 0, MOST_SCENT, &spray->amount) &&
         words_check_zero(words, "the amount");
}

bool spray_scent(Reader *reader) {
  if (!reader->playing && !reader->effects->is_running) return schedule_at_start(reader);
  const Layout *layout = &reader->scene->layout;
  Spray spray;
  if (!read_spray(reader->words, layout->rule_set, &spray)) return false;
  const Box box = shape_box(&spray.shape, layout->width, layout->height);
  reader->work += (box.x1 - box.x0) / CELL * ((box.y1 - box.y0) / CELL);
  return reader->work <= MAX_WORK ||
         fail_as(reader->words->error, FORMICARY_LIMIT,
                 "the sprays at one time may cover at most %d cells between them", MAX_WORK);
}

// False unless the line is a spray, in whichever way its first word is written.
static bool split_spray(Words *words, const char *line, Error *error) {
  return command_split(words, line, (int)strcspn(line, "\n"), error) &&
         words_accept(words, "spray");
}

const char *spray_next_line(const char *text) {
  Words words;
  Error ignored;
  for (; *text; text += *text == '\n') {
    if (split_spray(&words, text, &ignored)) return text;
    text += strcspn(text, "\n");
  }
  return NULL;
}

bool spray_of_line(const RuleSet *rule_set, const char *line, Spray *spray) {
  Words words;
  Error ignored;
  return split_spray(&words, line, &ignored) && read_spray(&words, rule_set, spray);
}
