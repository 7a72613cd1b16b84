#include "base/typed.h"

#include <string.h>

static int count_digits(const char *at) { return (int)strspn(at, "0123456789"); }

// Plain dashes, digits and spaces, with one space for a run of them and none at either end.
static void add_tidied(const char *text, Text *out) {
  bool spaced = false;
  for (const char *end = text + strlen(text); text < end;) {
    unsigned c = plain_character(utf8_next(&text, end));
    if (c == ' ' || c == '\t' || c == 0xA0 || c == 0x2009 || c == 0x202F) {
      spaced = out->length > 0;
      continue;
    }
    if (spaced) text_add(out, " ");
    text_add_code_point(out, c == 0x2019 ? '\'' : c);
    spaced = false;
  }
}

// Reads `text` with this decimal mark. The other mark, a space or an apostrophe may stand between
// thousands. False if it is no number when read so.
static bool read_with(const char *text, char point, char plain[TYPED_SIZE]) {
  int sign = *text == '-' || *text == '+', first = count_digits(text + sign);
  int length = sign + first;
  memcpy(plain, text, (size_t)length);
  const char *at = text + length, group = *at;
  if (group && group != point && strchr(",. '", group)) {
    if (first < 1 || first > 3 || text[sign] == '0') return false;
    for (; *at == group && count_digits(at + 1) == 3; at += 4, length += 3)
      memcpy(plain + length, at + 1, 3);
  }
  int decimals = *at == point ? count_digits(at + 1) : 0;
  format_into(plain + length, (size_t)(TYPED_SIZE - length), "%s", at);
  if (!decimals) return first && !*at;
  plain[length] = '.';
  return !at[1 + decimals];
}

// Nobody writes three decimals that are all zero, so these are thousands.
static bool is_round_thousand(const char *digits) {
  return count_digits(digits) == 3 && !strncmp(digits, "000", 3);
}

static bool read_tidied(const char *text, const char *what, DecimalMark mark,
                        char plain[TYPED_SIZE], Error *error) {
  if (strlen(text) >= TYPED_SIZE)
    return fail_as(error, FORMICARY_LIMIT, "%s may be at most %d bytes long", what, TYPED_SIZE - 1);
  char by_comma[TYPED_SIZE];
  bool point_fits = read_with(text, '.', plain), comma_fits = read_with(text, ',', by_comma);
  const char *comma = strchr(text, ',');
  if (point_fits && comma_fits && comma && mark == MARK_UNKNOWN && !is_round_thousand(comma + 1))
    return fail(error, "%s '%s' is ambiguous: write %s or %s, with no comma", what, text, plain,
                by_comma);
  if (!point_fits || (comma_fits && mark == MARK_COMMA))
    format_into(plain, TYPED_SIZE, "%s", comma_fits ? by_comma : text);
  return true;
}

bool typed_number(const char *text, const char *what, DecimalMark mark, char plain[TYPED_SIZE],
                  Error *error) {
  Text tidy = {0};
  add_tidied(text, &tidy);
  bool ok = tidy.failed ? fail_for_memory(error)
                        : read_tidied(text_string(&tidy), what, mark, plain, error);
  text_free(&tidy);
  return ok;
}

bool typed_words(Words *words, const char *text, const char *what, Error *error) {
  char plain[TYPED_SIZE] = "";
  return typed_number(text, what, MARK_UNKNOWN, plain, error) &&
         words_split(words, plain, (int)strlen(plain), error);
}

bool typed_ticks(const char *text, const char *what, double least, uint32_t *ticks, Error *error) {
  Words words;
  double seconds;
  if (!typed_words(&words, text, what, error) ||
      !words_exact(&words, what, least, FORMICARY_MAX_SECONDS, &seconds) || !words_end(&words))
    return false;
  *ticks = (uint32_t)(seconds * FORMICARY_TICKS_PER_SECOND + 0.5);
  return *ticks || seconds == 0 ||
         fail_as(error, FORMICARY_RANGE, "%s %.60s would become 0: a tick is 1/60 s", what, text);
}

void typed_key(const char *text, const char *sign, char key[NAME_SIZE]) {
  text += strspn(text, " ");
  while (sign > text && sign[-1] == ' ') sign--;
  format_into(key, NAME_SIZE, "%.*s", (int)(sign - text), text);
}

// What follows a run of characters in a list. The later of two kinds separates more strongly: in
// "1,000, 2,000" the spaced comma separates items, and a bare comma may be part of a number.
typedef enum { GAP_BARE_COMMA, GAP_SPACE, GAP_SPACED_COMMA, GAP_SEMICOLON, GAP_RANGE, GAP_END } Gap;

typedef struct {
  const char *start, *end, *next;
  Gap gap;
} Piece;

static Piece piece_at(const char *at, ListKind kind) {
  const char stops[] = {' ', ',', ';', kind.range_sign, 0};
  Piece piece = {.start = at, .end = at + strcspn(at, stops), .gap = GAP_SPACE};
  const char *sign = piece.end + (*piece.end == ' ');
  piece.next = sign;
  if (!*sign) piece.gap = GAP_END;
  if (!*sign || !strchr(stops, *sign)) return piece;
  piece.next = sign + 1 + (sign[1] == ' ');
  if (*sign == ',')
    piece.gap = piece.next == piece.end + 1 ? GAP_BARE_COMMA : GAP_SPACED_COMMA;
  else
    piece.gap = *sign == ';' ? GAP_SEMICOLON : GAP_RANGE;
  return piece;
}

// Such as the 000 of "10,000" or the 05 of "0,05", which are hardly numbers of their own.
static bool is_padded(const char *digits) { return *digits == '0' && count_digits(digits) > 1; }

// The signs that a list gives of how it is meant.
typedef struct {
  Gap strongest;
  bool mixed;  // it has gaps of more than one kind
  bool padded; // a piece looks like the tail of a number
} Signs;

static Signs signs_of(const char *text, ListKind kind) {
  Signs signs = {0};
  unsigned seen = 0;
  for (Piece piece = piece_at(text, kind); piece.gap != GAP_END;
       piece = piece_at(piece.next, kind)) {
    if (piece.gap == GAP_RANGE) continue;
    seen |= 1u << piece.gap;
    if (piece.gap > signs.strongest) signs.strongest = piece.gap;
    // In "01,02,03" every item is padded, the first too.
    signs.padded |= piece.gap <= GAP_SPACE && is_padded(piece.next) && !is_padded(text);
  }
  signs.mixed = seen & (seen - 1);
  return signs;
}

typedef struct {
  Text items;
  bool impossible; // pieces were joined that make no number together
  bool doubtful;   // pieces were joined that could as well stand alone
} Reading;

// The ways to read a list: every gap separates; only the strongest do; all but those before a
// padded piece do; none does.
typedef enum { JOIN_NONE, JOIN_WEAKER, JOIN_PADDED, JOIN_ALL } Joining;

static bool is_joined(const Piece *piece, Joining joining, Gap strongest) {
  if (piece->gap > GAP_SPACE || joining == JOIN_NONE) return false;
  if (joining == JOIN_WEAKER) return piece->gap < strongest;
  return joining == JOIN_ALL || is_padded(piece->next);
}

static void add_number(Reading *reading, const char *start, const Piece *last, ListKind kind) {
  char typed[TYPED_SIZE] = "", plain[TYPED_SIZE] = "";
  int length = (int)(last->end - start);
  format_into(typed, sizeof typed, "%.*s", length, start);
  bool is_number = length < TYPED_SIZE &&
                   (read_with(typed, '.', plain) || (!kind.whole && read_with(typed, ',', plain)));
  if (is_number)
    text_add(&reading->items, plain);
  else
    text_add_bytes(&reading->items, start, length);
  reading->impossible |= !is_number && start != last->start;
}

static Reading read_list(const char *text, ListKind kind, Joining joining, Gap strongest) {
  Reading reading = {0};
  const char *start = text;
  for (Piece piece = piece_at(text, kind);; piece = piece_at(piece.next, kind)) {
    if (is_joined(&piece, joining, strongest)) {
      // Between semicolons, only the 1,500 kind of comma is in doubt.
      bool is_clear =
          strongest == GAP_SEMICOLON && (count_digits(piece.next) != 3 || *start == '0');
      reading.doubtful |= !is_clear && !is_round_thousand(piece.next);
      continue;
    }
    add_number(&reading, start, &piece, kind);
    if (piece.gap == GAP_END) return reading;
    text_add_bytes(&reading.items, piece.gap == GAP_RANGE ? &kind.range_sign : ",", 1);
    start = piece.next;
  }
}

static Reading read_joined(const char *text, ListKind kind, Signs signs) {
  if (signs.mixed) return read_list(text, kind, JOIN_WEAKER, signs.strongest);
  Reading reading = read_list(text, kind, JOIN_ALL, signs.strongest);
  if (!reading.impossible) return reading;
  text_free(&reading.items);
  reading = read_list(text, kind, JOIN_PADDED, signs.strongest);
  reading.doubtful = true; // with gaps of one kind, nothing shows where a number starts
  return reading;
}

// As it can be typed again with only one reading.
static void add_example(const Reading *reading, Text *out) {
  const char *items = text_string(&reading->items);
  for (const char *at = items; *at; at++) {
    bool starts = at == items || strchr(",:-", at[-1]);
    while (starts && is_padded(at)) at++;
    text_add_bytes(out, at, 1);
    if (*at == ',') text_add(out, " ");
  }
}

static bool fail_with_both(const char *text, const Reading *joined, const Reading *apart,
                           Error *error) {
  Text one = {0}, other = {0};
  add_example(joined, &one);
  add_example(apart, &other);
  if (joined->impossible)
    fail(error, "'%.100s' is unclear: write '%.100s', or numbers with no comma or space in them",
         text, text_string(&other));
  else
    fail(error, "'%.100s' is ambiguous: write '%.100s' or '%.100s'", text, text_string(&one),
         text_string(&other));
  text_free(&one);
  text_free(&other);
  return false;
}

bool typed_list(const char *text, ListKind kind, Text *out, Error *error) {
  Text tidy = {0};
  add_tidied(text, &tidy);
  text = text_string(&tidy);
  Signs signs = signs_of(text, kind);
  Reading apart = read_list(text, kind, JOIN_NONE, signs.strongest);
  Reading joined = read_joined(text, kind, signs);
  bool is_plain = !signs.padded && (!signs.mixed || joined.impossible);
  bool ok = is_plain || !(joined.impossible || joined.doubtful) ||
            fail_with_both(text, &joined, &apart, error);
  if (ok) text_add(out, text_string(is_plain ? &apart.items : &joined.items));
  if (tidy.failed || apart.items.failed || joined.items.failed || out->failed)
    ok = fail_for_memory(error);
  text_free(&tidy);
  text_free(&apart.items);
  text_free(&joined.items);
  return ok;
}
