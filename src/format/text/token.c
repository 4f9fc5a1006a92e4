#include "format/text/token.h"

#include <strings.h>

static void skip_letters(struct span *rest)
{
    for (bool after_small = false; rest->length;) {
        struct span after = *rest;
        uint32_t letter = span_take_character(&after);
        if (!is_letter(letter) || (after_small && letter >= 'A' && letter <= 'Z'))
            return;
        after_small = letter >= 'a' && letter <= 'z';
        *rest = after;
    }
}

struct token token_take(struct span *rest)
{
    *rest = span_trim_start(*rest, BLANKS);
    struct token token = {.kind = TOKEN_END, .text = {rest->text, 0}};
    if (!rest->length)
        return token;
    struct span after = *rest;
    uint32_t first = span_take_character(&after);
    token.kind = is_letter(first) ? TOKEN_WORD : is_digit((int)first) ? TOKEN_NUMBER : TOKEN_SIGN;
    if (token.kind == TOKEN_WORD)
        skip_letters(rest);
    else
        *rest = token.kind == TOKEN_NUMBER ? span_trim_start(*rest, DIGITS) : after;
    token.text = span_between(token.text.text, rest->text);
    if (token.kind == TOKEN_NUMBER)
        span_numbers(token.text, &token.number, 1);
    return token;
}

bool word_is_among(struct span word, const char *words)
{
    struct span rest = {words, strlen(words)};
    for (struct span known; span_take_word(&rest, " ", &known);)
        if (known.length == word.length && !strncasecmp(known.text, word.text, word.length))
            return true;
    return false;
}
