// Numbers and lists as a person types them into a field or a flag. They are rewritten as the plain
// words of the scene language, whose readers (words.h) then check them.
#pragma once

#include "base/words.h"

// The decimal mark of the numbers that the person sees beside the field, if there are any.
typedef enum { MARK_UNKNOWN, MARK_POINT, MARK_COMMA } DecimalMark;

enum { TYPED_SIZE = 128 };

// "10,000" and "10 000" become "10000", and "0,25" becomes "0.25". "2,500" is read by `mark`;
// without one it is refused, with both readings. What is no number is only trimmed.
bool typed_number(const char *text, const char *what, DecimalMark mark, char plain[TYPED_SIZE],
                  Error *error);
// The same with no mark, ready for one of the readers of words.h.
bool typed_words(Words *words, const char *text, const char *what, Error *error);
// Seconds, as the nearest whole number of ticks.
bool typed_ticks(const char *text, const char *what, double least, uint32_t *ticks, Error *error);
// What stands before `sign` in "KEY = VALUE", without its spaces.
void typed_key(const char *text, const char *sign, char key[NAME_SIZE]);

typedef struct {
  char range_sign; // joins the parts of one item: the - of 1-10, or the : of 0:5:20
  bool whole;      // the numbers have no decimals
} ListKind;

// Adds the items to `out` with one comma between them and no other: "500, 1,000" becomes
// "500,1000". Commas, semicolons or spaces separate items. A list that can be read in two ways is
// refused, with both readings.
bool typed_list(const char *text, ListKind kind, Text *out, Error *error);
