#include "sim/rules/book.h"

#include <assert.h>
#include <stdlib.h>

#include "base/words.h"

const Rule *book_rule(const Book *book, const char *name) {
  for (int i = 0; i < book_rules(book); i++)
    if (same_keyword(name, book->rules[i].name)) return &book->rules[i];
  return NULL;
}

ParamInfo book_param(const Book *book, int param) {
  assert(param >= 0 && param < PARAM_COUNT + book_sliders(book));
  if (param < PARAM_COUNT) return PARAM_INFO[param];
  const Slider *slider = &book->sliders[param - PARAM_COUNT];
  return (ParamInfo){.name = slider->name,
                     .unit = "",
                     .topic = TOPIC_ANTS,
                     .scale = SCALE_LINEAR,
                     .least = slider->least,
                     .most = slider->most};
}

// What is not in use is kept at zero.
bool book_equal(const Book *a, const Book *b) {
  if (a == b) return true;
  size_t start = offsetof(Book, sliders);
  return a && b && !memcmp((const char *)a + start, (const char *)b + start, sizeof *a - start);
}

Book *book_share(Book *book) {
  if (book) book->users++;
  return book;
}

void book_release(Book *book) {
  if (book && --book->users == 0) free(book);
}

bool book_own(Book **book) {
  if (*book && (*book)->users == 1) return true;
  Book *own = calloc(1, sizeof *own);
  if (!own) return false;
  if (*book) memcpy(own, *book, sizeof *own);
  own->users = 1;
  book_release(*book);
  *book = own;
  return true;
}
