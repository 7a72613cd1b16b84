// Compiles "variable = formula" into a rule's operations, by precedence climbing. A value that is
// being worked out waits in a scratch slot; those are taken and given back like a stack.
#include <string.h>

#include "scene/commands.h"

#define AS_NAME(name, help) #name,
static const char *const VARIABLE_NAMES[] = {VARIABLES(AS_NAME)};

static const struct {
  const char *name;
  OperationKind kind;
  int arguments;
} FUNCTIONS[] = {{"if", OP_IF, 3},      {"min", OP_MIN, 2},   {"max", OP_MAX, 2},
                 {"abs", OP_ABS, 1},    {"sqrt", OP_SQRT, 1}, {"sign", OP_SIGN, 1},
                 {"clamp", OP_CLAMP, 3}};

typedef struct {
  const char *sign;
  OperationKind kind;
  int rank; // a higher one binds more tightly
  bool swaps;
} Operator;

static const Operator OPERATORS[] = {{"or", OP_OR, 1, false},
                                     {"and", OP_AND, 2, false},
                                     {"<", OP_LESS, 3, false},
                                     {">", OP_LESS, 3, true},
                                     {"<=", OP_LESS_OR_EQUAL, 3, false},
                                     {">=", OP_LESS_OR_EQUAL, 3, true},
                                     {"==", OP_EQUAL, 3, false},
                                     {"!=", OP_UNEQUAL, 3, false},
                                     {"+", OP_ADD, 4, false},
                                     {"-", OP_SUBTRACT, 4, false},
                                     {"*", OP_MULTIPLY, 5, false},
                                     {"/", OP_DIVIDE, 5, false}};

typedef struct {
  Rule *rule;
  const RuleSet *rule_set;
  const char *at, *end;
  char token[NAME_SIZE]; // empty at the end
  int nesting, scratch;
  Error *error;
} Parser;

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_'; }

static const char *end_of_word(const char *start, const char *end) {
  bool is_number = !is_letter(*start);
  const char *at = start;
  while (at < end && (is_letter(*at) || is_digit(*at) ||
                      (is_number && (*at == '.' || (strchr("+-", *at) && (at[-1] | 32) == 'e')))))
    at++;
  return at;
}

static void advance(Parser *parser) {
  while (parser->at < parser->end && *parser->at == ' ') parser->at++;
  const char *start = parser->at;
  unsigned sign = 0;
  if (start < parser->end && (is_letter(*start) || is_digit(*start) || *start == '.'))
    parser->at = end_of_word(start, parser->end);
  else if (start < parser->end)
    sign = utf8_next(&parser->at, parser->end);
  if (sign && sign < 128 && strchr("<>=!", (int)sign) && parser->at < parser->end &&
      *parser->at == '=')
    parser->at++;
  format_into(parser->token, NAME_SIZE, "%.*s", (int)(parser->at - start), start);
  // The signs that a word processor puts in.
  if (sign == 0x2212 || sign == 0x2013) format_into(parser->token, NAME_SIZE, "-");
  if (sign == 0xD7) format_into(parser->token, NAME_SIZE, "*");
}

static bool accept(Parser *parser, const char *token) {
  if (strcmp(parser->token, token) != 0) return false;
  advance(parser);
  return true;
}

static bool fail_to_find(Parser *parser, const char *what) {
  if (!parser->token[0]) return fail(parser->error, "%s is missing at the end", what);
  return fail(parser->error, "%s is missing before '%s'", what, parser->token);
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

static bool combine(Parser *parser, OperationKind kind, const int *from, int count, int *result) {
  for (int n = 0; n < count; n++)
    parser->scratch -= from[n] >= FIRST_SCRATCH && from[n] < FIRST_PARAMETER;
  if (parser->scratch == SCRATCH_SLOTS)
    return fail_at_limit(parser, SCRATCH_SLOTS, "results waiting at once");
  *result = FIRST_SCRATCH + parser->scratch++;
  return emit(parser, kind, *result, from, count);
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

// NULL for a slot that has no name.
static const char *slot_name(const Parser *parser, int slot) {
  if (slot < FIRST_TEMPORARY) return VARIABLE_NAMES[slot];
  if (slot < FIRST_TEMPORARY + parser->rule->temporary_count)
    return parser->rule->temporaries[slot - FIRST_TEMPORARY];
  int param = slot - FIRST_PARAMETER;
  return param >= 0 && param < PARAM_COUNT + rule_set_sliders(parser->rule_set)
             ? rule_set_param(parser->rule_set, param).name
             : NULL;
}

// -1 if there is none.
static int find_slot(const Parser *parser, const char *name) {
  for (int slot = 0; slot < FIRST_CONSTANT; slot++)
    if (slot_name(parser, slot) && same_keyword(name, slot_name(parser, slot))) return slot;
  return -1;
}

static int find_function(const char *name) {
  for (int i = 0; i < COUNT_OF(FUNCTIONS); i++)
    if (same_keyword(name, FUNCTIONS[i].name)) return i;
  return -1;
}

static const Operator *find_operator(const char *sign) {
  for (int i = 0; i < COUNT_OF(OPERATORS); i++)
    if (!strcmp(sign, OPERATORS[i].sign)) return &OPERATORS[i];
  return NULL;
}

bool formula_knows(const char *word) {
  for (int i = 0; i < VARIABLE_COUNT; i++)
    if (same_keyword(word, VARIABLE_NAMES[i])) return true;
  return find_function(word) >= 0 || find_operator(word);
}

static bool fail_for_name(const Parser *parser) {
  Suggestion suggestion = {.word = parser->token};
  for (int slot = 0; slot < FIRST_CONSTANT; slot++)
    if (slot_name(parser, slot)) suggestion_offer(&suggestion, slot_name(parser, slot));
  for (int i = 0; i < COUNT_OF(FUNCTIONS); i++) suggestion_offer(&suggestion, FUNCTIONS[i].name);
  return fail_unknown(parser->error, "name", &suggestion,
                      "set it on an earlier line, or make it a slider first");
}

// NOLINTBEGIN(misc-no-recursion): MAX_NESTING bounds it
static bool read_formula(Parser *parser, int least_rank, int *slot);

static bool read_call(Parser *parser, int function, int *slot) {
  int from[3] = {0}, count = FUNCTIONS[function].arguments;
  advance(parser);
  bool ok = accept(parser, "(");
  for (int n = 0; ok && n < count; n++) {
    if (!read_formula(parser, 1, &from[n])) return false;
    ok = accept(parser, n + 1 < count ? "," : ")");
  }
  if (ok) return combine(parser, FUNCTIONS[function].kind, from, count, slot);
  return fail(parser->error, "%s takes %d %s in brackets", FUNCTIONS[function].name, count,
              count > 1 ? "values, with commas between them," : "value");
}

static bool read_nested(Parser *parser, int *slot) {
  int function = find_function(parser->token), from[2] = {0};
  if (function >= 0) return read_call(parser, function, slot);
  if (accept(parser, "("))
    return read_formula(parser, 1, slot) && (accept(parser, ")") || fail_to_find(parser, "a ')'"));
  advance(parser); // past a minus
  return constant(parser, 0, &from[0]) && read_formula(parser, INT32_MAX, &from[1]) &&
         combine(parser, OP_SUBTRACT, from, 2, slot);
}

static bool read_value(Parser *parser, int *slot) {
  const char *token = parser->token;
  if (find_function(token) >= 0 || !strcmp(token, "(") || !strcmp(token, "-")) {
    if (++parser->nesting > MAX_NESTING)
      return fail_at_limit(parser, MAX_NESTING, "levels of brackets");
    bool ok = read_nested(parser, slot);
    parser->nesting--;
    return ok;
  }
  if (is_digit(*token) || *token == '.') {
    Words words;
    double number;
    if (!words_split(&words, token, (int)strlen(token), parser->error) ||
        !words_exact(&words, "this", 0, 1e18, &number) || !constant(parser, (float)number, slot))
      return false;
  } else if (is_letter(*token) && !find_operator(token)) {
    *slot = find_slot(parser, token);
    if (*slot < 0) return fail_for_name(parser);
    if (*slot < VARIABLE_COUNT) parser->rule->reads |= 1u << *slot;
  } else {
    return fail_to_find(parser, "a number or a name");
  }
  advance(parser);
  return true;
}

static bool read_formula(Parser *parser, int least_rank, int *slot) {
  if (!read_value(parser, slot)) return false;
  for (const Operator *op; (op = find_operator(parser->token)) && op->rank >= least_rank;) {
    int from[2] = {0};
    from[op->swaps] = *slot;
    advance(parser);
    if (!read_formula(parser, op->rank + 1, &from[!op->swaps]) ||
        !combine(parser, op->kind, from, 2, slot))
      return false;
  }
  return true;
}
// NOLINTEND(misc-no-recursion)

// A new temporary comes into being only now, so that its own formula cannot read it.
static bool assign(Parser *parser, const char name[NAME_SIZE], int from) {
  Rule *rule = parser->rule;
  int to = find_slot(parser, name);
  if (to < 0 && !formula_knows(name)) {
    if (rule->temporary_count == MAX_TEMPORARIES)
      return fail_at_limit(parser, MAX_TEMPORARIES, "names of its own");
    to = FIRST_TEMPORARY + rule->temporary_count;
    for (int i = 0; name[i]; i++)
      rule->temporaries[rule->temporary_count][i] = (char)(name[i] == '_' ? '_' : name[i] | 32);
    rule->temporary_count++;
  }
  if (to < VARIABLE_turn || to >= FIRST_SCRATCH)
    return fail(parser->error,
                "'%s' cannot be set; a rule sets turn, pace, lay, memory, or a name of its own",
                name);
  return emit(parser, OP_SET, to, &from, 1);
}

bool formula_compile(Rule *rule, const RuleSet *rule_set, const char *text, int length,
                     Error *error) {
  Parser parser = {
      .rule = rule, .rule_set = rule_set, .at = text, .end = text + length, .error = error};
  size_t used = strlen(rule->source);
  if (rule->line_count == MAX_RULE_LINES) return fail_at_limit(&parser, MAX_RULE_LINES, "lines");
  if (length > MAX_LINE_BYTES / 2)
    return fail_at_limit(&parser, MAX_LINE_BYTES / 2, "bytes in a line");
  if (used + (size_t)length + 1 > MAX_RULE_BYTES)
    return fail_at_limit(&parser, MAX_RULE_BYTES, "bytes");
  char name[NAME_SIZE];
  advance(&parser);
  memcpy(name, parser.token, NAME_SIZE);
  advance(&parser);
  if (!is_letter(name[0]) || !accept(&parser, "="))
    return fail(error, "a line of a rule is a name, = and a formula, such as: turn = 0.1 * random");
  int result = 0;
  if (!read_formula(&parser, 1, &result)) return false;
  if (!strcmp(parser.token, "=")) return fail(error, "to compare two values, write ==");
  if (!strcmp(parser.token, ","))
    return fail(error,
                "a comma goes only between a function's values; write decimals with a point");
  if (parser.token[0])
    return fail_to_find(&parser, strcmp(parser.token, ")") ? "a sign such as + or *" : "a '('");
  if (!assign(&parser, name, result)) return false;
  memcpy(rule->source + used, text, (size_t)length);
  rule->source[used + (size_t)length] = '\n';
  rule->line_count++;
  return true;
}
