// A formula split into names, numbers and signs, read one at a time.
#pragma once

#include "base/text.h"

typedef enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_SIGN } TokenKind;

typedef struct {
  const char *at, *end; // what follows the current token
  TokenKind kind;
  char text[NAME_SIZE]; // a sign is in its plain form, such as <= for ≤
} Tokens;

// Starts at the first token.
Tokens tokens_of(const char *text, int length);
void tokens_advance(Tokens *tokens);
bool tokens_is(const Tokens *tokens, const char *text);
// Moves past the current token if it is this one.
bool tokens_accept(Tokens *tokens, const char *text);
// What to write in place of the current token, if it belongs to another language; else NULL.
const char *tokens_advice(const Tokens *tokens);
