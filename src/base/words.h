// A line split into words, read one at a time. Each reader sets an error that names the cause.
#pragma once

#include "base/error.h"
#include "base/maths.h"

enum { MAX_WORDS = 160, MAX_LINE_BYTES = 2048 };

typedef struct {
  char chars[2 * MAX_LINE_BYTES];
  const char *words[MAX_WORDS]; // an unquoted = is a word of its own
  bool quoted[MAX_WORDS];
  int count, next;
  const char *prose; // the rest of the line as it was typed, if splitting stopped before it
  int prose_length;
  Error *error;
} Words;

// The plain character for a word processor's dash, quotation mark or digit; any other is itself.
unsigned plain_character(unsigned c);
// The dashes, quotation marks and digits of word processors are read as the plain ones.
bool words_split(Words *words, const char *line, int length, Error *error);
// The same, but it stops as soon as `prose_follows` says so of the words so far.
bool words_split_until(Words *words, const char *line, int length,
                       bool (*prose_follows)(const Words *), Error *error);
// The prose as a sentence. If the whole of it is in quotation marks, they are taken off. Otherwise
// every character is kept, up to a # that has a space on both sides.
bool words_sentence(Words *words, const char *what, char *text, size_t size);
static inline bool words_remain(const Words *words) { return words->next < words->count; }
// Moves past the next word if it is this keyword.
bool words_accept(Words *words, const char *keyword);
// `what` names the thing expected, for the message.
bool words_any(Words *words, const char *what, const char **word);
bool words_exact(Words *words, const char *what, double least, double most, double *number);
// Rounded as round_for_text does.
bool words_number(Words *words, const char *what, double least, double most, float *number);
// Fails if the word just read is a number that only rounding makes 0. Settings ask this, since 0
// switches them off; coordinates do not, since programs write 6e-17 for 0.
bool words_check_zero(Words *words, const char *what);
bool words_whole(Words *words, const char *what, double least, double most, double *number);
// One of "a|b|c"; `choice` is its position.
bool words_choice(Words *words, const char *what, const char *choices, int *choice);
bool words_text(Words *words, const char *what, char *text, size_t size);
bool words_end(Words *words);

// A word as a line needs it: in quotes if it has spaces or signs.
void word_write(const char *word, Text *out);

// Keywords are the same in any letter case, and with - for _.
bool same_keyword(const char *a, const char *b);
bool keyword_starts_with(const char *keyword, const char *start);
// Copies choice number `n` of "a|b|c"; false if there are fewer.
bool nth_choice(const char *choices, int n, char choice[NAME_SIZE]);
// Numbers in a scene have four decimals at most, so that they survive being written.
float round_for_text(double value);

// Finds the likeliest fix for a misspelt word: offer each candidate, then fail.
typedef struct {
  const char *word;
  char best[NAME_SIZE];
  int distance;
} Suggestion;
void suggestion_offer(Suggestion *suggestion, const char *candidate);
bool fail_unknown(Error *error, const char *what, const Suggestion *suggestion,
                  const char *otherwise);
