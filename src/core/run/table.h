// A run's records as a table: the columns, their names and values, CSV, and conditions on them.
#pragma once

#include "core/run/records.h"

// Which columns there are besides the counts and gates: the header's FORMICARY_COLUMNS_ flags, and
// FOOD_LEFT for the first half of what the piles' flag gives.
enum {
  COLUMNS_FOOD_LEFT = 8,
  COLUMNS_ANTS_ALIVE = 16, // renames "ants"

  EVERY_COLUMN = FORMICARY_COLUMNS_PILES | FORMICARY_COLUMNS_COLONIES | FORMICARY_COLUMNS_FISH
};

// The names, or a row's values, each after a comma: from "ants" on, with "hash" last.
void table_write_names(const Records *records, unsigned columns, Text *out);
void table_write_values(const Records *records, const Record *row, unsigned columns, Text *out);
// The same as members of a JSON object.
void table_write_json(const Records *records, const Record *row, unsigned columns, Text *out);
// Whether some choice of columns has one of this name.
bool table_has_column(const Records *records, const char *name);
// A name as one cell, which no spreadsheet takes for a formula if it begins with a letter.
void table_write_cell(const char *name, Text *out);

typedef struct {
  char column[2 * NAME_SIZE];
  bool if_less, if_equal, if_more;
  double number;
} Condition;

// Fails unless the column is one of these records'.
bool condition_read(Condition *condition, const char *text, const Records *records, Error *error);
// An endless pile has more than any number, and so has food_left where all the food is endless.
bool condition_holds(const Condition *condition, const Records *records, const Record *row);
