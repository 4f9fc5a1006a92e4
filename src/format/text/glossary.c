#include "format/text/glossary.h"

#include "format/text/token.h"

#define WALL_WORDS "wall walls blocked obstacle obstacles barrier"
#define FLOOR_WORDS "path paths road open free floor passage walkable passable empty"

enum { NEITHER = -1 };

/* For each of the two symbols. */
struct mentions {
    const char *names[2];
    bool as_wall[2], as_floor[2];
    bool as_anything[2]; /* as in `1 = mur`, in any language */
};

static bool is_link(struct token token)
{
    return token_is_sign(token, "=:-'\"") || word_is_among(token.text, "is are means for —");
}

/* Prose uses signs and letters for other things, so those count only beside a link such as `=`. */
static int symbol_of(const struct mentions *mentions, struct token token, struct token before,
                     struct span rest)
{
    for (int i = 0; i < 2; i++)
        if (span_equals(token.text,
                        (struct span){mentions->names[i], strlen(mentions->names[i])}) &&
            (token.kind == TOKEN_NUMBER || is_link(before) ||
             is_link(token_take(&(struct span){rest.text, rest.length}))))
            return i;
    return NEITHER;
}

/* Within a clause, each symbol goes with the nearest word for wall or floor. */
static void read_line(struct mentions *mentions, struct span line)
{
    int symbol = NEITHER;
    bool *meaning = nullptr;
    struct token before = {};
    bool is_linked = false;
    for (struct token token; (token = token_take(&line)).kind != TOKEN_END; before = token) {
        int named = symbol_of(mentions, token, before, line);
        if (named != NEITHER || token.kind == TOKEN_NUMBER)
            symbol = named;
        else if (word_is_among(token.text, WALL_WORDS))
            meaning = mentions->as_wall;
        else if (word_is_among(token.text, FLOOR_WORDS))
            meaning = mentions->as_floor;
        if (token.kind == TOKEN_WORD && symbol != NEITHER && is_linked)
            mentions->as_anything[symbol] = true;
        is_linked = before.kind == TOKEN_NUMBER && token.kind == TOKEN_SIGN && is_link(token);
        if (meaning && symbol != NEITHER)
            meaning[symbol] = true;
        if ((meaning && symbol != NEITHER) || (named == NEITHER && token_is_sign(token, ",;."))) {
            meaning = nullptr;
            symbol = NEITHER;
        }
    }
}

enum glossary glossary_find(const struct sheet *sheet, const char *first, const char *second)
{
    struct mentions mentions = {.names = {first, second}};
    for (int side = 0; side < 2; side++) {
        struct span rest = sheet->around[side];
        for (struct span line; span_take_line(&rest, &line);)
            if (!span_find(line, "]") && !span_find(line, "=="))
                read_line(&mentions, line);
    }
    if (mentions.as_wall[0] != mentions.as_wall[1])
        return mentions.as_wall[0] ? GLOSSARY_FIRST_IS_WALL : GLOSSARY_SECOND_IS_WALL;
    bool is_unclear = mentions.as_wall[1] || mentions.as_floor[0] ||
                      (mentions.as_anything[0] && mentions.as_anything[1] && !mentions.as_floor[1]);
    return is_unclear ? GLOSSARY_UNCLEAR : GLOSSARY_NONE;
}
