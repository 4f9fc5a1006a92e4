/* Asking the terminal what it can show, and making sense of its replies.
 *
 * The first questions are control sequences that any terminal passes over in silence. The second
 * would be printed by some, or become their title, so they go only to one whose first answers show
 * that it knows them. Each round ends by asking for the terminal's identity, which all answer. */
#pragma once

#include "term/protocol.h"
#include "view/text/scale.h"

/* What it has said so far. Zero it to begin. */
struct survey {
    char name[16];
    bool has_sixel, has_kitty;
    int sixel_colours;       /* or 0 */
    struct extent character; /* in pixels, or 0 */
    uint32_t ground;         /* black, unless it says otherwise */
};

#define SURVEY_SIZE_QUESTION "\033[16t"
#define SURVEY_GROUND_QUESTION "\033]11;?\033\\"
#define SURVEY_FIRST_QUESTIONS "\033[>q" SURVEY_SIZE_QUESTION

/* nullptr if there is nothing more to ask. */
const char *survey_second_questions(const struct survey *survey);

/* The best way that it has told of, or GRAPHICS_TEXT. */
enum graphics survey_verdict(const struct survey *survey);

/* That size, or 0 if no character could have it. */
struct extent survey_character_size(int width, int height);

struct reply {
    enum { REPLY_NONE, REPLY_UNFINISHED, REPLY_NOTED, REPLY_IDENTITY } kind;
    size_t size; /* of one that is whole */
};

/* Takes note of the reply that these bytes begin with, if they do. */
struct reply survey_read(struct survey *survey, const char *bytes, size_t size);
