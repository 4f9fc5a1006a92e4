#include "format/text/glossary.h"

#include "format/text/token.h"

#define WALL_WORDS "wall walls blocked obstacle obstacles barrier"
#define FLOOR_WORDS "path paths road open free floor passage walkable passable empty"

/* For 0 and for 1. */
struct mentions {
    bool as_wall[2], as_floor[2];
    bool as_anything[2]; /* as in `1 = mur`, in any language */
};

/* Within a clause, each digit goes with the nearest word for wall or floor. */
static void read_line(struct mentions *mentions, struct span line)
{
    long digit = -1;
    bool *meaning = NULL;
    struct token before[2] = {0};
    for (struct token token; (token = token_take(&line)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER)
            digit = token.text.length == 1 && token.number <= 1 ? token.number : -1;
        else if (word_is_among(token.text, WALL_WORDS))
            meaning = mentions->as_wall;
        else if (word_is_among(token.text, FLOOR_WORDS))
            meaning = mentions->as_floor;
        if (token.kind == TOKEN_WORD && digit >= 0 && before[1].kind == TOKEN_NUMBER &&
            before[0].kind == TOKEN_SIGN && !token_is_sign(before[0], ",;.()+*/<>_"))
            mentions->as_anything[digit] = true;
        if (meaning && digit >= 0)
            meaning[digit] = true;
        if ((meaning && digit >= 0) || token_is_sign(token, ",;.")) {
            meaning = NULL;
            digit = -1;
        }
        before[1] = before[0];
        before[0] = token;
    }
}

enum glossary glossary_find(const struct sheet *sheet)
{
    struct mentions mentions = {0};
    for (int side = 0; side < 2; side++) {
        struct span rest = sheet->around[side];
        for (struct span line; span_take_line(&rest, &line);)
            if (!span_find(line, "]") && !span_find(line, "=="))
                read_line(&mentions, line);
    }
    if (mentions.as_wall[0] != mentions.as_wall[1])
        return mentions.as_wall[0] ? GLOSSARY_ZERO_IS_WALL : GLOSSARY_ONE_IS_WALL;
    bool is_unclear = mentions.as_wall[0] || mentions.as_floor[1] ||
                      (mentions.as_anything[0] && mentions.as_anything[1] && !mentions.as_floor[0]);
    return is_unclear ? GLOSSARY_UNCLEAR : GLOSSARY_NONE;
}
