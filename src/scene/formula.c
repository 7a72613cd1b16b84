// Compiles "variable = formula" into a rule's operations, by precedence climbing. A value that is
// being worked out waits in a scratch slot; those are taken and given back like a stack.
#include <string.h>

#include "scene/commands.h"
#include "scene/tokens.h"

static const struct {
  const char *name;
  OperationKind kind;
  int arguments;
} FUNCTIONS[] = {{"if", OP_IF, 3},       {"min", OP_MIN, 2},   {"max", OP_MAX, 2},
                 {"abs", OP_ABS, 1},     {"sqrt", OP_SQRT, 1}, {"sign", OP_SIGN, 1},
                 {"clamp", OP_CLAMP, 3}, {"sin", OP_SIN, 1},   {"cos", OP_COS, 1},
                 {"atan2", OP_ATAN2, 2}, {"exp", OP_EXP, 1},   {"log", OP_LOG, 1},
                 {"floor", OP_FLOOR, 1}, {"mod", OP_MOD, 2},   {"toward", OP_TOWARD, 1}};
// The names of the rest are soft, as some variables' are.
enum { HARD_FUNCTIONS = 7 };

// A higher rank binds more tightly.
typedef enum {
  RANK_OR,
  RANK_AND,
  RANK_NOT,
  RANK_COMPARISON,
  RANK_SUM,
  RANK_PRODUCT,
  RANK_POWER,
  RANK_VALUE // which no sign has
} Rank;

typedef struct {
  const char *sign;
  OperationKind kind;
  Rank rank;
  bool swaps;
} Operator;

static const Operator OPERATORS[] = {{"or", OP_OR, RANK_OR, false},
                                     {"and", OP_AND, RANK_AND, false},
                                     {"<", OP_LESS, RANK_COMPARISON, false},
                                     {">", OP_LESS, RANK_COMPARISON, true},
                                     {"<=", OP_LESS_OR_EQUAL, RANK_COMPARISON, false},
                                     {">=", OP_LESS_OR_EQUAL, RANK_COMPARISON, true},
                                     {"==", OP_EQUAL, RANK_COMPARISON, false},
                                     {"!=", OP_UNEQUAL, RANK_COMPARISON, false},
                                     {"+", OP_ADD, RANK_SUM, false},
                                     {"-", OP_SUBTRACT, RANK_SUM, false},
                                     {"*", OP_MULTIPLY, RANK_PRODUCT, false},
                                     {"/", OP_DIVIDE, RANK_PRODUCT, false},
                                     {"^", OP_POWER, RANK_POWER, false}};

typedef struct {
  Rule *rule;
  const RuleSet *rule_set;
  Tokens tokens;
  int nesting, scratch;
  Rank rank; // the least that the formula being read may have
  Error *error;
} Parser;

static void advance(Parser *parser) { tokens_advance(&parser->tokens); }
static bool accept(Parser *parser, const char *text) {
  return tokens_accept(&parser->tokens, text);
}

// If the token that stopped the parser belongs to another language, what to write for it takes the
// place of the error's message. Returns false.
static bool prefer_advice(Parser *parser) {
  const char *advice = tokens_advice(&parser->tokens);
  return advice && fail(parser->error, "%s", advice);
}

static bool fail_to_find(Parser *parser, const char *what) {
  if (parser->tokens.kind == TOKEN_END)
    return fail(parser->error, "%s is missing at the end", what);
  fail(parser->error, "%s is missing before '%s'", what, parser->tokens.text);
  return prefer_advice(parser);
}

static bool fail_at_limit(Parser *parser, int most, const char *what) {
  return fail_as(parser->error, FORMICARY_LIMIT, "a rule may have at most %d %s", most, what);
}

static bool emit(Parser *parser, OperationKind kind, int to, const int *from, int count) {
  Rule *rule = parser->rule;
  if (rule->operation_count == MAX_OPERATIONS)
    return fail_at_limit(parser, MAX_OPERATIONS, "operations");
  Operation *operation = &rule->operations[rule->operation_count++];
  *operation = (Operation){.kind = (uint8_t)kind, .to = (uint8_t)to};
  for (int n = 0; n < count; n++) operation->from[n] = (uint8_t)from[n];
  return true;
}

static bool is_scratch(int slot) { return slot >= FIRST_SCRATCH && slot < FIRST_PARAMETER; }

// Puts an operation's result in the next scratch slot.
static bool push(Parser *parser, OperationKind kind, const int *from, int count, int *result) {
  if (parser->scratch == SCRATCH_SLOTS)
    return fail_at_limit(parser, SCRATCH_SLOTS, "results waiting at once");
  *result = FIRST_SCRATCH + parser->scratch++;
  return emit(parser, kind, *result, from, count);
}

// The same, after giving back the operands' slots.
static bool combine(Parser *parser, OperationKind kind, const int *from, int count, int *result) {
  for (int n = 0; n < count; n++) parser->scratch -= is_scratch(from[n]);
  return push(parser, kind, from, count, result);
}

static bool constant(Parser *parser, float value, int *slot) {
  Rule *rule = parser->rule;
  int index = 0;
  while (index < rule->constant_count && rule->constants[index] != value) index++;
  if (index == MAX_CONSTANTS) return fail_at_limit(parser, MAX_CONSTANTS, "different numbers");
  if (index == rule->constant_count) rule->constants[rule->constant_count++] = value;
  *slot = FIRST_CONSTANT + index;
  return true;
}

// -1 if there is none. What is the rule's or the scene's own comes first, and hides a soft name.
static int find_slot(const Parser *parser, const char *name) {
  static const struct {
    int first, end;
  } RANGES[] = {{FIRST_TEMPORARY, FIRST_SCRATCH},
                {FIRST_PARAMETER + PARAM_COUNT, SLOT_PER_STRIDE},
                {FIRST_KEPT, VARIABLE_COUNT},
                {0, FIRST_KEPT},
                {FIRST_PARAMETER, FIRST_PARAMETER + PARAM_COUNT}};
  char known[NAME_SIZE];
  for (int i = 0; i < COUNT_OF(RANGES); i++)
    for (int slot = RANGES[i].first; slot < RANGES[i].end; slot++)
      if (rule_slot_name(parser->rule, parser->rule_set, slot, known) && same_keyword(name, known))
        return slot;
  return -1;
}

static bool is_soft(int slot) {
  return (slot >= FIRST_SOFT && slot < VARIABLE_COUNT) || slot == FIRST_PARAMETER + PARAM_gravity;
}

// Notes that a slot is read, and gives the one that has its value. Until a rule sets them, an ant's
// sense_distance and sense_angle are the colony's.
static int note_reading(Rule *rule, int slot) {
  if (slot >= VARIABLE_COUNT) return slot;
  if (slot >= FIRST_LAY && slot < FIRST_LAY + COLONY_SCENTS) rule->lays[slot - FIRST_LAY] = false;
  if (rule->sets[slot]) return slot;
  if (slot == VARIABLE_sense_distance) return FIRST_PARAMETER + PARAM_sense_distance;
  if (slot == VARIABLE_sense_angle) return FIRST_PARAMETER + PARAM_sense_angle;
  rule->reads[slot] = true;
  rule->uses_soft |= is_soft(slot);
  return slot;
}

static int find_function(const char *name) {
  for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
    if (same_keyword(name, FUNCTIONS[i].name)) return i;
  return -1;
}

// NULL if the current token is none.
static const Operator *next_operator(const Parser *parser) {
  for (int i = 0; i < COUNT_OF(OPERATORS); i++)
    if (tokens_is(&parser->tokens, OPERATORS[i].sign)) return &OPERATORS[i];
  return NULL;
}

bool formula_knows(const char *word) {
  char name[NAME_SIZE];
  for (int i = 0; i < FIRST_SOFT; i++)
    if (rule_slot_name(NULL, NULL, i, name) && same_keyword(word, name)) return true;
  for (int i = 0; i < COUNT_OF(OPERATORS); i++)
    if (!strcmp(word, OPERATORS[i].sign)) return true;
  return find_function(word) >= 0 && find_function(word) < HARD_FUNCTIONS;
}

static bool fail_for_name(Parser *parser) {
  if (next_operator(parser) || tokens_advice(&parser->tokens))
    return fail_to_find(parser, "a number or a name");
  Suggestion suggestion = {.word = parser->tokens.text};
  char name[NAME_SIZE];
  for (int slot = 0; slot < FIRST_CONSTANT; slot++)
    if (rule_slot_name(parser->rule, parser->rule_set, slot, name))
      suggestion_offer(&suggestion, name);
  for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) suggestion_offer(&suggestion, FUNCTIONS[i].name);
  return fail_unknown(parser->error, "name", &suggestion,
                      "set it on an earlier line, or make it a slider first");
}

// NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it
static bool read_formula(Parser *parser, Rank least_rank, int *slot);

static bool read_call(Parser *parser, int function, int *slot) {
  int from[3] = {0}, count = FUNCTIONS[function].arguments;
  advance(parser);
  bool ok = accept(parser, "(");
  for (int n = 0; ok && n < count; n++) {
    if (!read_formula(parser, RANK_OR, &from[n])) return false;
    ok = accept(parser, n + 1 < count ? "," : ")");
  }
  if (ok && FUNCTIONS[function].kind == OP_TOWARD) {
    from[count++] = note_reading(parser->rule, VARIABLE_heading);
    from[count++] = SLOT_PER_STRIDE;
  }
  if (ok) return combine(parser, FUNCTIONS[function].kind, from, count, slot);
  fail(parser->error, "%s takes %d %s in brackets", FUNCTIONS[function].name, count,
       count > 1 ? "values, with commas between them," : "value");
  return prefer_advice(parser);
}

// `not a < b` denies the comparison. But `not(a) * 2` is read as the call that it looks like, and
// in `2 * not a + 1` the word takes no more than the sign before it would.
static bool read_negation(Parser *parser, int *slot) {
  Rank rank = parser->rank > RANK_NOT ? parser->rank : RANK_NOT;
  if (parser->tokens.at < parser->tokens.end && *parser->tokens.at == '(') rank = RANK_VALUE;
  int from = 0;
  advance(parser);
  return read_formula(parser, rank, &from) && combine(parser, OP_NOT, &from, 1, slot);
}

static bool read_nested(Parser *parser, int *slot) {
  int function = find_function(parser->tokens.text), from[2] = {0};
  if (function >= 0) return read_call(parser, function, slot);
  if (accept(parser, "("))
    return read_formula(parser, RANK_OR, slot) &&
           (accept(parser, ")") || fail_to_find(parser, "a ')'"));
  if (tokens_is(&parser->tokens, "not")) return read_negation(parser, slot);
  advance(parser); // past a minus
  return constant(parser, 0, &from[0]) && read_formula(parser, RANK_POWER, &from[1]) &&
         combine(parser, OP_SUBTRACT, from, 2, slot);
}

static bool read_deeper(Parser *parser, bool (*read)(Parser *, int *), int *slot) {
  if (++parser->nesting > MAX_NESTING)
    return fail_at_limit(parser, MAX_NESTING, "levels of brackets");
  bool ok = read(parser, slot);
  parser->nesting--;
  return ok;
}

static bool read_value(Parser *parser, int *slot) {
  const char *token = parser->tokens.text;
  const int named = parser->tokens.kind == TOKEN_NAME ? find_slot(parser, token) : -1;
  Tokens next = parser->tokens;
  tokens_advance(&next);
  const bool is_word = find_function(token) >= 0 || same_keyword(token, "not");
  if ((is_word && (named < 0 || tokens_is(&next, "("))) || !strcmp(token, "(") ||
      !strcmp(token, "-"))
    return read_deeper(parser, read_nested, slot);
  if (parser->tokens.kind == TOKEN_NUMBER) {
    Words words;
    double number;
    if (!words_split(&words, token, (int)strlen(token), parser->error) ||
        !words_exact(&words, "this", 0, 1e18, &number) || !constant(parser, (float)number, slot))
      return false;
  } else if (named >= 0) {
    *slot = note_reading(parser->rule, named);
  } else if (same_keyword(token, "pi")) {
    if (!constant(parser, TAU / 2, slot)) return false;
  } else if (parser->tokens.kind == TOKEN_NAME) {
    return fail_for_name(parser);
  } else {
    return fail_to_find(parser, "a number or a name");
  }
  advance(parser);
  return true;
}

// a^b^c is a^(b^c).
static bool read_exponent(Parser *parser, int *slot) {
  return read_formula(parser, RANK_POWER, slot);
}

// Reads a sign and the value after it. `from` gets the two values in the operation's order.
static bool read_operands(Parser *parser, const Operator *op, int left, int from[2]) {
  from[op->swaps] = left;
  advance(parser);
  if (op->rank == RANK_POWER) return read_deeper(parser, read_exponent, &from[1]);
  return read_formula(parser, (Rank)(op->rank + 1), &from[!op->swaps]);
}

// a < b < c means a < b and b < c. A value in the middle is needed twice, so no slot is given back
// until the chain ends. `slot` has the first value, and gets the result.
static bool read_comparisons(Parser *parser, int *slot) {
  const int scratch_before = parser->scratch - is_scratch(*slot);
  int left = *slot;
  const Operator *op = next_operator(parser);
  for (bool is_first = true, is_last = false; !is_last; is_first = false) {
    int from[2] = {0}, both[2] = {*slot, 0};
    if (!read_operands(parser, op, left, from)) return false;
    const Operator *next = next_operator(parser);
    is_last = !next || next->rank != RANK_COMPARISON;
    if (!is_first && !push(parser, op->kind, from, 2, &both[1])) return false;
    if (is_last) parser->scratch = scratch_before;
    if (!push(parser, is_first ? op->kind : OP_AND, is_first ? from : both, 2, slot)) return false;
    left = from[!op->swaps];
    op = next;
  }
  return true;
}

static bool read_formula(Parser *parser, Rank least_rank, int *slot) {
  parser->rank = least_rank;
  bool ok = read_value(parser, slot);
  for (const Operator *op; ok && (op = next_operator(parser)) && op->rank >= least_rank;) {
    int from[2] = {0};
    if (op->rank == RANK_COMPARISON)
      ok = read_comparisons(parser, slot);
    else
      ok = read_operands(parser, op, *slot, from) && combine(parser, op->kind, from, 2, slot);
  }
  return ok;
}
// NOLINTEND(misc-no-recursion)

// A new temporary comes into being only now, so that its own formula cannot read it.
static bool assign(Parser *parser, const char name[NAME_SIZE], int from) {
  Rule *rule = parser->rule;
  int to = find_slot(parser, name);
  if (is_soft(to) && !variable_can_be_set(to)) to = -1;
  if (to < 0 && !formula_knows(name)) {
    if (rule->temporary_count == MAX_TEMPORARIES)
      return fail_at_limit(parser, MAX_TEMPORARIES, "names of its own");
    to = FIRST_TEMPORARY + rule->temporary_count;
    for (int i = 0; name[i]; i++)
      rule->temporaries[rule->temporary_count][i] = (char)(name[i] == '_' ? '_' : name[i] | 32);
    rule->temporary_count++;
  }
  if (!variable_can_be_set(to) && (to < FIRST_TEMPORARY || to >= FIRST_SCRATCH))
    return fail(
        parser->error,
        "'%s' cannot be set; a rule sets turn, pace, lay, memory, take, drop and such, or a "
        "name of its own",
        name);
  if (to < VARIABLE_COUNT) rule->sets[to] = true;
  if (to >= FIRST_LAY && to < FIRST_KEPT) rule->lays[to - FIRST_LAY] = true;
  rule->uses_soft |= is_soft(to);
  return emit(parser, OP_SET, to, &from, 1);
}

bool formula_compile(Rule *rule, const RuleSet *rule_set, const char *text, int length,
                     Error *error) {
  Parser parser = {
      .rule = rule, .rule_set = rule_set, .tokens = tokens_of(text, length), .error = error};
  if (rule->line_count == MAX_RULE_LINES) return fail_at_limit(&parser, MAX_RULE_LINES, "lines");
  if (length > MAX_LINE_BYTES / 2)
    return fail_at_limit(&parser, MAX_LINE_BYTES / 2, "bytes in a line");
  if (rule->formula_bytes + length + 1 > MAX_RULE_BYTES)
    return fail_at_limit(&parser, MAX_RULE_BYTES, "bytes");
  const Tokens first = parser.tokens;
  if (first.kind == TOKEN_NAME) advance(&parser);
  if (first.kind != TOKEN_NAME || !accept(&parser, "=")) {
    fail(error, "a line of a rule is a name, = and a formula, such as: turn = 0.1 * random");
    return !tokens_is(&parser.tokens, "=") && prefer_advice(&parser);
  }
  int result = 0;
  if (!read_formula(&parser, RANK_OR, &result)) return false;
  if (tokens_is(&parser.tokens, ","))
    return fail(error,
                "a comma goes only between a function's values; write decimals with a point");
  if (parser.tokens.kind != TOKEN_END)
    return fail_to_find(&parser,
                        tokens_is(&parser.tokens, ")") ? "a '('" : "a sign such as + or *");
  if (!assign(&parser, first.text, result)) return false;
  rule->formula_bytes += length + 1;
  rule->line_count++;
  return true;
}
