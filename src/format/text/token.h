/* The words, numbers and signs of the text around a maze, be it prose or a program. */
#pragma once

#include "base/span.h"

struct token {
    enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } kind;
    struct span text; /* `startRow` is two words, and a line end is a sign */
    long number;
};

/* Moves the next one out of `rest`. */
struct token token_take(struct span *rest);

static inline bool token_is_sign(struct token token, const char *signs)
{
    return token.kind == TOKEN_SIGN && is_one_of(*token.text.text, signs);
}

/* Whether it is one of these words, which have spaces between them, in either case. */
bool word_is_among(struct span word, const char *words);
