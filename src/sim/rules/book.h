// What a scene adds to the built-in ant: its rules, and its own sliders. Copies of a layout share
// one book until one of them changes it. NULL is an empty book.
#pragma once

#include "sim/rules/rule.h"

typedef struct {
  char name[NAME_SIZE], help[256];
  float least, most;
} Slider;

typedef struct {
  int users;
  Slider sliders[MAX_SLIDERS];
  int slider_count;
  Rule rules[MAX_RULES];
  int rule_count;
} Book;

static inline int book_sliders(const Book *book) { return book ? book->slider_count : 0; }
static inline int book_rules(const Book *book) { return book ? book->rule_count : 0; }
// NULL if there is none of that name.
const Rule *book_rule(const Book *book, const char *name);
// Of one of the table's parameters, or of a slider.
ParamInfo book_param(const Book *book, int param);
bool book_equal(const Book *a, const Book *b);

Book *book_share(Book *book);
void book_release(Book *book);
// Makes it one that no copy shares. False if memory is refused.
bool book_own(Book **book);
