#include "scene/tokens.h"

#include <string.h>

#include "base/words.h"

// The signs of textbooks and word processors. Each list here has a space on both sides of an item.
static const struct {
  const char *signs, *plain;
} PLAIN_FORMS[] = {{" − – — ‐ ‑ ", "-"}, {" × · ⋅ ∙ ∗ ", "*"}, {" ÷ ∕ ⁄ ", "/"}, {" ≤ ⩽ ≦ ", "<="},
                   {" ≥ ⩾ ≧ ", ">="},    {" ≠ ", "!="},        {" ∧ ", "and"},   {" ∨ ", "or"},
                   {" ¬ ", "not"},       {" π ", "pi"}};

static const char PAIRS[] = " <= >= == != =< => <> ~= ** // += -= *= /= ";

static const struct {
  const char *tokens, *advice;
} ADVICE[] = {
    {" & ", "write 'and' in place of & or &&"},
    {" | ", "write 'or' in place of | or ||, and abs(a) for |a|"},
    {" ! ", "write 'not' in place of !"},
    {" ? : then else ", "to choose between two values, write if(condition, a, b)"},
    {" = ", "to compare two values, write =="},
    {" =< ", "write <= in place of =<"},
    {" => ", "write >= in place of =>"},
    {" <> ~= ", "to say that two values differ, write !="},
    {" += -= *= /= ", "write the change in full, such as: turn = turn + 0.1"},
    {" ** ² ³ ", "write a power with ^, such as a^2"},
    {" √ ", "write a square root as sqrt(a)"},
    {" % ",
     "there is no % sign; write a share as a decimal, such as 0.5, or a remainder as mod(a, b)"},
    {" [ ] { } ", "write round brackets, ( and )"},
    {" // ", "a comment begins with #"},
    {" ; ", "write each formula on a line of its own, with no ;"},
    {" true false ", "write 1 for true and 0 for false"},
};

static bool is_listed(const char *list, const char *item) {
  char spaced[NAME_SIZE + 2];
  format_into(spaced, sizeof spaced, " %s ", item);
  return strstr(list, spaced) != NULL;
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }
static bool is_letter(char c) { return ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_'; }

static TokenKind kind_of(const char *at, const char *end) {
  if (at == end) return TOKEN_END;
  if (is_letter(*at)) return TOKEN_NAME;
  return is_digit(*at) || *at == '.' ? TOKEN_NUMBER : TOKEN_SIGN;
}

static const char *end_of_word(const char *at, const char *end, bool is_number) {
  while (at < end && (is_letter(*at) || is_digit(*at) ||
                      (is_number && (*at == '.' || (strchr("+-", *at) && (at[-1] | 32) == 'e')))))
    at++;
  return at;
}

static const char *end_of_sign(const char *at, const char *end) {
  if (end - at >= 2 && is_listed(PAIRS, (char[]){at[0], at[1], 0})) return at + 2;
  utf8_next(&at, end);
  return at;
}

void tokens_advance(Tokens *tokens) {
  const char *start = tokens->at, *end = tokens->end;
  while (start < end && *start == ' ') start++;
  tokens->kind = kind_of(start, end);
  tokens->at = tokens->kind == TOKEN_SIGN ? end_of_sign(start, end)
                                          : end_of_word(start, end, tokens->kind == TOKEN_NUMBER);
  format_into(tokens->text, NAME_SIZE, "%.*s", (int)(tokens->at - start), start);
  for (int i = 0; tokens->kind == TOKEN_SIGN && i < COUNT_OF(PLAIN_FORMS); i++)
    if (is_listed(PLAIN_FORMS[i].signs, tokens->text))
      format_into(tokens->text, NAME_SIZE, "%s", PLAIN_FORMS[i].plain);
}

Tokens tokens_of(const char *text, int length) {
  Tokens tokens = {.at = text, .end = text + length};
  tokens_advance(&tokens);
  return tokens;
}

bool tokens_is(const Tokens *tokens, const char *text) {
  if (tokens->kind == TOKEN_NAME && is_letter(*text)) return same_keyword(tokens->text, text);
  return !strcmp(tokens->text, text);
}

bool tokens_accept(Tokens *tokens, const char *text) {
  if (!tokens_is(tokens, text)) return false;
  tokens_advance(tokens);
  return true;
}

const char *tokens_advice(const Tokens *tokens) {
  char lower[NAME_SIZE];
  memcpy(lower, tokens->text, NAME_SIZE);
  for (char *at = lower; *at; at++)
    if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
  for (int i = 0; i < COUNT_OF(ADVICE); i++)
    if (is_listed(ADVICE[i].tokens, lower)) return ADVICE[i].advice;
  return NULL;
}
