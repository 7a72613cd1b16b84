#include "core/run/table.h"

#include "base/json.h"
#include "base/typed.h"

typedef void (*Visit)(void *context, const char *prefix, const char *name, int64_t value);

// The prefixes keep a user's name from passing for another column.
static void each_column(const Records *records, const Record *row, unsigned columns, Visit visit,
                        void *context) {
  visit(context, "", columns & COLUMNS_ANTS_ALIVE ? "ants_alive" : "ants", row->census.ants);
  visit(context, "", "picked_up", row->census.picked_up);
  visit(context, "", "delivered", row->census.delivered);
  visit(context, "", "carried", row->census.carried);
  visit(context, "", "food_left", row->census.food_left);
  if (columns & FORMICARY_COLUMNS_FISH) visit(context, "", "fish", row->fish);
  for (int i = 0; i < records->colonies && columns & FORMICARY_COLUMNS_COLONIES; i++) {
    char number[16];
    format_into(number, sizeof number, "%d", i);
    visit(context, "ants_", number, record_ants(row, i));
    visit(context, "delivered_", number, record_delivered(row, i));
  }
  for (int i = 0;
       i < records->stocks.count && columns & (FORMICARY_COLUMNS_PILES | COLUMNS_FOOD_LEFT); i++) {
    const char *name = records->stocks.names[i];
    visit(context, "food_", stock_column(name), record_left(row, i));
    if (columns & FORMICARY_COLUMNS_PILES) visit(context, "taken_", name, record_taken(row, i));
  }
  for (int i = 0; i < records->gates.count; i++)
    visit(context, "gate_", records->gates.names[i], record_crossings(row, i));
  for (int i = 0; i < records->scents.count; i++)
    visit(context, "scent_", records->scents.names[i], record_scent(row, i));
  for (int i = 0; i < records->grains.count; i++) {
    const char *name = records->grains.names[i];
    const GrainCounts counts = i < row->grains ? record_grain_counts(row)[i] : (GrainCounts){0};
    visit(context, "lying_", name, counts.lying);
    visit(context, "held_", name, counts.held);
    visit(context, "moved_", name, counts.moved);
    visit(context, "dug_", name, counts.dug);
  }
}

// Quotes keep it in one cell, whichever separator the spreadsheet expects.
void table_write_cell(const char *name, Text *out) {
  const char *quote = strpbrk(name, ",;\" ") ? "\"" : "";
  text_add(out, quote);
  for (; *name; name++) text_print(out, *name == '"' ? "\"%c" : "%c", *name);
  text_add(out, quote);
}

static void write_name(void *out, const char *prefix, const char *name, int64_t value) {
  (void)value;
  char whole[2 * NAME_SIZE];
  format_into(whole, sizeof whole, "%s%s", prefix, name);
  text_add(out, ",");
  table_write_cell(whole, out);
}

static void write_value(void *out, const char *prefix, const char *name, int64_t value) {
  (void)prefix;
  (void)name;
  text_add(out, ",");
  if (value != ENDLESS) text_print(out, "%lld", (long long)value);
}

void table_write_names(const Records *records, unsigned columns, Text *out) {
  each_column(records, &(Record){0}, columns, write_name, out);
  text_add(out, ",hash\n");
}

void table_write_values(const Records *records, const Record *row, unsigned columns, Text *out) {
  each_column(records, row, columns, write_value, out);
  text_print(out, row->hash ? ",%016llx\n" : ",\n", (unsigned long long)row->hash);
}

static void write_member(void *out, const char *prefix, const char *name, int64_t value) {
  char whole[2 * NAME_SIZE];
  format_into(whole, sizeof whole, "%s%s", prefix, name);
  if (value == ENDLESS)
    json_open(out, whole, "null");
  else
    json_whole(out, whole, value);
}

void table_write_json(const Records *records, const Record *row, unsigned columns, Text *out) {
  each_column(records, row, columns, write_member, out);
  text_print(out, ",\"hash\":\"%016llx\"", (unsigned long long)row->hash);
}

typedef struct {
  Suggestion suggestion;
  bool found;
  double value;
} Search;

static void look_at(void *context, const char *prefix, const char *name, int64_t value) {
  Search *search = context;
  char whole[2 * NAME_SIZE];
  format_into(whole, sizeof whole, "%s%s", prefix, name);
  if (search->found) return;
  suggestion_offer(&search->suggestion, whole);
  search->found = !strcmp(whole, search->suggestion.word);
  search->value = value == ENDLESS ? 1e300 : (double)value;
}

// The column food_left counts only the piles that can run out, and is 0 where there are none.
static bool is_all_endless(const Record *row) {
  bool any = false;
  for (int i = 0; i < row->stocks; i++) {
    if (record_left(row, i) == ENDLESS)
      any = true;
    else if (record_taken(row, i))
      return false;
  }
  return any && !row->census.food_left;
}

static Search find_column(const char *name, const Records *records, const Record *row) {
  Search search = {.suggestion.word = name};
  look_at(&search, "", "tick", row->tick);
  if (is_all_endless(row)) look_at(&search, "", "food_left", ENDLESS);
  look_at(&search, "", "ants_alive", row->census.ants);
  if (!strcmp(name, "seconds"))
    return (Search){.found = true, .value = (double)row->tick / TICKS_PER_SECOND};
  each_column(records, row, EVERY_COLUMN, look_at, &search);
  return search;
}

bool table_has_column(const Records *records, const char *name) {
  return !strcmp(name, "hash") || find_column(name, records, &(Record){0}).found;
}

bool condition_read(Condition *condition, const char *text, const Records *records, Error *error) {
  static const struct {
    const char *sign;
    bool if_less, if_equal, if_more;
  } COMPARISONS[] = {{"<=", true, true, false}, {">=", false, true, true},
                     {"!=", true, false, true}, {"==", false, true, false},
                     {"<", true, false, false}, {">", false, false, true},
                     {"=", false, true, false}};
  // A gate's name may have a sign in it, and the number has none.
  const char *number = text + strlen(text), *sign = NULL;
  while (number > text && !strchr("<=>", number[-1])) number--;
  for (int i = 0; i < COUNT_OF(COMPARISONS) && !sign; i++) {
    int length = (int)strlen(COMPARISONS[i].sign);
    if (number - text <= length ||
        strncmp(number - length, COMPARISONS[i].sign, (size_t)length) != 0)
      continue;
    sign = number - length;
    *condition = (Condition){.if_less = COMPARISONS[i].if_less,
                             .if_equal = COMPARISONS[i].if_equal,
                             .if_more = COMPARISONS[i].if_more};
  }
  if (!sign)
    return fail(
        error,
        "a condition is a column, a comparison and a number, such as food_left=0; not '%.60s'",
        text);
  text += strspn(text, " ");
  while (sign > text && sign[-1] == ' ') sign--;
  format_into(condition->column, sizeof condition->column, "%.*s", (int)(sign - text), text);
  Search search = find_column(condition->column, records, &(Record){0});
  if (!search.found)
    return fail_unknown(error, "column", &search.suggestion,
                        "try delivered, food_left, ants, food_NAME or gate_NAME");
  Words words;
  return typed_words(&words, number, "the condition's number", error) &&
         words_exact(&words, "the condition's number", -1e15, 1e15, &condition->number) &&
         words_end(&words);
}

bool condition_holds(const Condition *condition, const Records *records, const Record *row) {
  double value = find_column(condition->column, records, row).value;
  if (value < condition->number) return condition->if_less;
  return value > condition->number ? condition->if_more : condition->if_equal;
}
