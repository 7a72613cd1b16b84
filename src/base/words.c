#include "base/words.h"

#include <string.h>

unsigned plain_character(unsigned c) {
  if (c == 0x2212 || c == 0x2010 || c == 0x2011 || c == 0x2013) return '-';
  if (c >= 0x201C && c <= 0x201E) return '"';
  if (c >= 0xFF10 && c <= 0xFF19) return c - 0xFF10 + '0';
  return c;
}

// The plain form of the character at `at`, or 0 at the end.
static unsigned peek(const char *at, const char *end) {
  return at < end ? plain_character(utf8_next(&at, end)) : 0;
}

static const char *skip_spaces(const char *at, const char *end) {
  while (at < end && *at == ' ') at++;
  return at;
}

static void copy_character(const char **at, const char *end, char **to) {
  const char *start = *at;
  unsigned plain = plain_character(utf8_next(at, end));
  if (plain < 0x80) {
    *(*to)++ = (char)plain;
    return;
  }
  while (start < *at) *(*to)++ = *start++;
}

// Returns what follows the closing mark, or NULL if there is none.
static const char *read_quoted(const char *at, const char *end, char **to) {
  utf8_next(&at, end);
  while (at < end && peek(at, end) != '"') {
    if (*at == '\\' && (peek(at + 1, end) == '"' || peek(at + 1, end) == '\\')) at++;
    copy_character(&at, end, to);
  }
  if (at == end) return NULL;
  utf8_next(&at, end);
  return at;
}

bool words_split_until(Words *words, const char *line, int length,
                       bool (*prose_follows)(const Words *), Error *error) {
  words->count = words->next = words->prose_length = 0;
  words->prose = "";
  words->error = error;
  const char *at = line, *end = line + length;
  char *to = words->chars;
  for (;;) {
    at = skip_spaces(at, end);
    if (prose_follows && words->count && prose_follows(words)) {
      words->prose = at;
      words->prose_length = (int)(end - at);
      return true;
    }
    if (at == end || *at == '#') return true;
    if (words->count == MAX_WORDS)
      return fail_as(error, FORMICARY_LIMIT, "a line may have at most %d words", MAX_WORDS);
    const char *start = at, *stop = end - at > MAX_LINE_BYTES ? at + MAX_LINE_BYTES : end;
    if (to - words->chars >= MAX_LINE_BYTES - 1) break;
    bool quoted = peek(at, end) == '"';
    words->quoted[words->count] = quoted;
    words->words[words->count++] = to;
    if (quoted)
      at = read_quoted(at, stop, &to);
    else if (*at == '=')
      *to++ = *at++;
    else
      while (at < stop && !strchr(" =#", *at)) copy_character(&at, stop, &to);
    if (!at && stop == end) return fail(error, "a quotation mark is not closed");
    if (!at || at - start == MAX_LINE_BYTES) break;
    *to++ = 0;
  }
  return fail_as(error, FORMICARY_LIMIT, "a command may be at most %d bytes long", MAX_LINE_BYTES);
}

bool words_split(Words *words, const char *line, int length, Error *error) {
  return words_split_until(words, line, length, NULL, error);
}

// Where the mark is that closes a sentence which is wholly in quotes; else NULL. Curly marks may
// stand within straight ones.
static const char *closing_mark(const char *at, const char *end) {
  if (peek(at, end) != '"') return NULL;
  bool straight = *at == '"';
  for (utf8_next(&at, end); at < end;) {
    const char *mark = at;
    unsigned c = utf8_next(&at, end);
    if (c == '\\' && at < end && (*at == '"' || *at == '\\')) at++;
    if (straight ? c != '"' : plain_character(c) != '"') continue;
    at = skip_spaces(at, end);
    return at == end || *at == '#' ? mark : NULL;
  }
  return NULL;
}

static const char *before_comment(const char *start, const char *end) {
  const char *at = start;
  while (at < end &&
         !(*at == '#' && (at == start || at[-1] == ' ') && (at + 1 == end || at[1] == ' ')))
    at++;
  while (at > start && at[-1] == ' ') at--;
  return at;
}

bool words_sentence(Words *words, const char *what, char *text, size_t size) {
  const char *at = words->prose, *end = at + words->prose_length, *mark = closing_mark(at, end);
  if (mark) utf8_next(&at, end);
  end = mark ? mark : before_comment(at, end);
  size_t length = 0;
  for (; at < end; at++) {
    if (length + 1 == size)
      return fail_as(words->error, FORMICARY_LIMIT, "%s may be at most %d bytes long", what,
                     (int)size - 1);
    if (mark && *at == '\\' && (at[1] == '"' || at[1] == '\\')) at++;
    text[length++] = *at;
  }
  text[length] = 0;
  return true;
}

void word_write(const char *word, Text *out) {
  if (*word && !strpbrk(word, " =#\"") && peek(word, word + strlen(word)) != '"') {
    text_add(out, word);
    return;
  }
  text_add(out, "\"");
  for (; *word; word++) {
    if (*word == '"' || *word == '\\') text_add(out, "\\");
    text_add_bytes(out, word, 1);
  }
  text_add(out, "\"");
}

static int folded(char c) { return c == '-' ? '_' : c >= 'A' && c <= 'Z' ? c + 32 : c; }

bool keyword_starts_with(const char *keyword, const char *start) {
  for (; *start; start++, keyword++)
    if (folded(*keyword) != folded(*start)) return false;
  return true;
}

bool same_keyword(const char *a, const char *b) {
  return keyword_starts_with(a, b) && !a[strlen(b)];
}

bool words_accept(Words *words, const char *keyword) {
  bool is = words_remain(words) && !words->quoted[words->next] &&
            same_keyword(words->words[words->next], keyword);
  words->next += is;
  return is;
}

bool words_any(Words *words, const char *what, const char **word) {
  *word = "";
  if (!words_remain(words)) return fail_as(words->error, FORMICARY_MISSING, "%s is missing", what);
  *word = words->words[words->next++];
  return true;
}

bool words_end(Words *words) {
  if (!words_remain(words)) return true;
  return fail_as(words->error, FORMICARY_EXTRA, "'%.60s' is one word too many",
                 words->words[words->next]);
}

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Not strtod: that follows the locale, and takes nan, inf and hexadecimal.
static bool parse_number(const char *at, double *number) {
  bool negative = *at == '-', any = false, fraction = false;
  double digits = 0;
  int exponent = 0;
  for (at += *at == '-' || *at == '+'; is_digit(*at) || (*at == '.' && !fraction); at++) {
    any = any || *at != '.';
    if (*at == '.') {
      fraction = true;
    } else if (digits < 1e14) {
      digits = digits * 10 + (*at - '0');
      exponent -= fraction;
    } else {
      exponent += !fraction;
    }
  }
  if ((*at == 'e' || *at == 'E') && is_digit(at[1 + (at[1] == '-' || at[1] == '+')])) {
    int sign = at[1] == '-' ? -1 : 1, written = 0;
    for (at += 1 + !is_digit(at[1]); is_digit(*at); at++)
      written = min_int(written * 10 + *at - '0', 9999);
    exponent += sign * written;
  }
  double scale = 1;
  for (int i = min_int(exponent < 0 ? -exponent : exponent, 200); i > 0; i--) scale *= 10;
  *number = (exponent < 0 ? digits / scale : digits * scale) * (negative ? -1 : 1);
  return any && !*at;
}

static bool explain_comma(Error *error, const char *what, const char *word) {
  char without[48] = "", pointed[48] = "";
  for (size_t from = 0, to = 0; word[from] && from < sizeof pointed - 1; from++) {
    pointed[from] = (char)(word[from] == ',' ? '.' : word[from]);
    if (word[from] != ',') without[to++] = word[from];
  }
  double unused;
  if (!parse_number(without, &unused))
    return fail_as(error, FORMICARY_NOT_A_NUMBER, "%s must be a number, not '%.60s'", what, word);
  if (word[strlen(word) - 1] == ',' || !parse_number(pointed, &unused))
    return fail(error, "%s '%.60s' has a comma: write %s, with spaces between numbers", what, word,
                without);
  return fail(error, "%s '%.60s' is ambiguous: write %s or %s, with no comma", what, word, without,
              pointed);
}

bool words_exact(Words *words, const char *what, double least, double most, double *number) {
  const char *word;
  *number = 0;
  if (!words_any(words, what, &word)) return false;
  if (strchr(word, ',')) return explain_comma(words->error, what, word);
  if (!parse_number(word, number))
    return fail_as(words->error, FORMICARY_NOT_A_NUMBER, "%s must be a number, not '%.60s'", what,
                   word);
  // The bounds are floats, so 0.1 must pass for a least value of 0.1f.
  double slack = most < 1e6 ? 1e-6 : 0;
  if (*number >= least - slack && *number <= most + slack) return true;
  Text range = {0};
  text_add_number(&range, (float)least);
  text_add(&range, " to ");
  if (most < 1e6)
    text_add_number(&range, (float)most);
  else
    text_print(&range, "%lld", (long long)most);
  fail_as(words->error, FORMICARY_RANGE, "%s must be from %s, not %.60s", what, text_string(&range),
          word);
  text_free(&range);
  return false;
}

float round_for_text(double value) {
  return (float)((double)(long long)(value * 1e4 + (value < 0 ? -0.5 : 0.5)) / 1e4);
}

bool words_number(Words *words, const char *what, double least, double most, float *number) {
  double value;
  if (!words_exact(words, what, least, most, &value)) return false;
  *number = round_for_text(value);
  return true;
}

bool words_check_zero(Words *words, const char *what) {
  const char *word = words->words[words->next - 1];
  double number;
  if (!parse_number(word, &number) || number == 0 || number >= 1 || number <= -1 ||
      round_for_text(number) != 0)
    return true;
  return fail_as(words->error, FORMICARY_RANGE,
                 "%s %.60s would become 0, as numbers keep four decimals; write 0 or %s0.0001",
                 what, word, number < 0 ? "-" : "");
}

bool words_whole(Words *words, const char *what, double least, double most, double *number) {
  if (!words_exact(words, what, least, most, number)) return false;
  const char *word = words->words[words->next - 1], *point = strchr(word, '.');
  if (point && strlen(point) == 4 && strspn(point + 1, "0123456789") == 3)
    return fail(words->error, "%s '%.60s' is ambiguous: write a whole number, such as %.*s%s", what,
                word, min_int((int)(point - word), 20), word, point + 1);
  if (*number != (double)(long long)*number)
    return fail(words->error, "%s must be a whole number, not %.60s", what, word);
  *number = (double)(long long)*number; // no negative zero
  return true;
}

bool nth_choice(const char *choices, int n, char choice[NAME_SIZE]) {
  for (; n > 0; n--) {
    choices = strchr(choices, '|');
    if (!choices) return false;
    choices++;
  }
  format_into(choice, NAME_SIZE, "%.*s", (int)strcspn(choices, "|"), choices);
  return true;
}

bool words_choice(Words *words, const char *what, const char *choices, int *choice) {
  Suggestion suggestion = {0};
  char name[NAME_SIZE], otherwise[160];
  *choice = 0;
  if (!words_any(words, what, &suggestion.word)) return false;
  for (; nth_choice(choices, *choice, name); ++*choice) {
    if (same_keyword(suggestion.word, name)) return true;
    suggestion_offer(&suggestion, name);
  }
  format_into(otherwise, sizeof otherwise, "it is one of %s", choices);
  return fail_unknown(words->error, what, &suggestion, otherwise);
}

bool words_text(Words *words, const char *what, char *text, size_t size) {
  const char *word;
  if (!words_any(words, what, &word)) return false;
  if (strlen(word) >= size)
    return fail_as(words->error, FORMICARY_LIMIT, "%s may be at most %d bytes long", what,
                   (int)size - 1);
  strncpy(text, word, size);
  return true;
}

// Insertions, deletions, changes and swaps of neighbours.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
  uint8_t cost[NAME_SIZE + 1][NAME_SIZE + 1];
  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++) {
      int best = i + j;
      if (i && j)
        best = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                       cost[i - 1][j - 1] + (folded(a[i - 1]) != folded(b[j - 1])));
      if (i > 1 && j > 1 && folded(a[i - 1]) == folded(b[j - 2]) &&
          folded(a[i - 2]) == folded(b[j - 1]))
        best = min_int(best, cost[i - 2][j - 2] + 1);
      cost[i][j] = (uint8_t)best;
    }
  return cost[a_length][b_length];
}

void suggestion_offer(Suggestion *suggestion, const char *candidate) {
  int length = (int)strlen(suggestion->word), other = (int)strlen(candidate);
  if (length >= NAME_SIZE || other >= NAME_SIZE || !other) return;
  int distance = edit_distance(suggestion->word, length, candidate, other);
  if (length >= 4 && keyword_starts_with(candidate, suggestion->word)) distance = 1;
  if (distance > 1 + length / 6 || (suggestion->best[0] && distance >= suggestion->distance))
    return;
  memcpy(suggestion->best, candidate, (size_t)other + 1);
  suggestion->distance = distance;
}

bool fail_unknown(Error *error, const char *what, const Suggestion *suggestion,
                  const char *otherwise) {
  char word[61];
  format_into(word, sizeof word, "%s", suggestion->word);
  if (suggestion->best[0])
    return fail_as(error, FORMICARY_UNKNOWN, "unknown %s '%s'; did you mean '%s'?", what, word,
                   suggestion->best);
  return fail_as(error, FORMICARY_UNKNOWN, "unknown %s '%s'; %s", what, word, otherwise);
}
