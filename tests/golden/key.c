#include "golden/key.h"

#include "base/array.h"
#include "support/test.h"

/* These make a maze look like one. Numbers are colours of xterm's palette. */
static const struct {
    char symbol;
    const char *meaning;
} familiar[] = {
    {' ', "plain"},   {'!', "bold"},   {'.', "244"},    {'#', "on 240"},
    {'=', "240"},     {':', "on 243"}, {'*', "on 226"}, {'%', "on 132"},
    {'@', "reverse"}, {'#', "585858"}, {' ', "ffffff"},
};

static const char others[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                             "$&()+,-/;<>?[]^{}~";

/* A symbol follows from its meaning, so that one new colour does not rename all the later ones. */
static char find_symbol(const struct key *key, const char *meaning)
{
    for (size_t i = 0; i < COUNT_OF(familiar); i++)
        if (!strcmp(familiar[i].meaning, meaning))
            return familiar[i].symbol;
    uint32_t hash = 0;
    for (const char *letter = meaning; *letter; letter++)
        hash = 33 * hash + (uint8_t)*letter;
    for (size_t i = 0; i < strlen(others); i++) {
        char symbol = others[(hash + i) % strlen(others)];
        const char *holder = key->meanings[(int)symbol];
        if (!*holder || !strcmp(holder, meaning))
            return symbol;
    }
    fail_msg("more than %zu colours in one grid", strlen(others));
    return '?';
}

char key_symbol(struct key *key, const char *meaning)
{
    char symbol = find_symbol(key, meaning);
    snprintf(key->meanings[(int)symbol], MEANING_SIZE, "%s", meaning);
    return symbol;
}

void key_write(const struct key *key, FILE *out)
{
    enum { PER_LINE = 4, COLUMN = 20 };
    int count = 0;
    int padding = 0;
    for (int symbol = ' ' + 1; symbol <= '~'; symbol++) {
        const char *meaning = key->meanings[symbol];
        if (!*meaning)
            continue;
        if (count % PER_LINE == 0)
            fputs(count ? "\n|" : "|", out);
        else
            fprintf(out, "%*s", padding, "");
        fprintf(out, " %c %s", symbol, meaning);
        padding = COLUMN - (int)strlen(meaning);
        count++;
    }
    if (count)
        fputc('\n', out);
}
