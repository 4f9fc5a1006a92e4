#include "term/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/number.h"

enum { LONGEST_REPLY = 128, SMALLEST_CHARACTER = 4, LARGEST_CHARACTER = 160 };

static bool is_named(const struct survey *survey, const char *name)
{
    return !strncmp(survey->name, name, strlen(name));
}

const char *survey_second_questions(const struct survey *survey)
{
#define KITTY "\033_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define COLOURS "\033[?1;1;0S"
    /* tmux would take kitty's question for a title. */
    if (survey->name[0] && !is_named(survey, "tmux"))
        return survey->has_sixel ? KITTY COLOURS SURVEY_GROUND_QUESTION
                                 : KITTY SURVEY_GROUND_QUESTION;
    return survey->has_sixel ? COLOURS SURVEY_GROUND_QUESTION : nullptr;
}

enum graphics survey_verdict(const struct survey *survey)
{
    enum { COLOURS_NEEDED = 256 }; /* a VT340 has 16 */
    if (is_named(survey, "iTerm2"))
        return GRAPHICS_ITERM;
    if (survey->has_kitty)
        return GRAPHICS_KITTY;
    bool has_colours = survey->sixel_colours == 0 || survey->sixel_colours >= COLOURS_NEEDED;
    return survey->has_sixel && has_colours ? GRAPHICS_SIXEL : GRAPHICS_TEXT;
}

/* Reads a number, and passes the character after it. */
static int next_number(const char **text, int base)
{
    char *end = nullptr;
    long number = strtol(*text, &end, base);
    *text = end + (*end != '\0');
    return number < 0 || number > UINT16_MAX ? 0 : (int)number;
}

/* The class of terminal, and then a number for each thing that it can do. */
static void note_identity(struct survey *survey, const char *text)
{
    enum { SIXEL = 4 };
    for (next_number(&text, 10); *text;)
        survey->has_sixel |= next_number(&text, 10) == SIXEL;
}

static void note_colours(struct survey *survey, const char *text)
{
    if (!strncmp(text, "1;0;", 4))
        survey->sixel_colours = next_number(&(const char *){text + 4}, 10);
}

struct extent survey_character_size(int width, int height)
{
    bool is_likely =
        min_int(width, height) >= SMALLEST_CHARACTER && max_int(width, height) <= LARGEST_CHARACTER;
    return is_likely ? (struct extent){width, height} : (struct extent){};
}

static void note_size(struct survey *survey, const char *text)
{
    int height = next_number(&text, 10);
    survey->character = survey_character_size(next_number(&text, 10), height);
}

static void note_name(struct survey *survey, const char *text)
{
    snprintf(survey->name, sizeof survey->name, "%s", text);
}

static void note_kitty(struct survey *survey, const char *text)
{
    survey->has_kitty |= !strcmp(text, "i=1;OK");
}

/* As rgb:R/G/B, each with one to four digits. */
static void note_ground(struct survey *survey, const char *text)
{
    if (!(text = strchr(text, ':')))
        return;
    text++;
    survey->ground = 0;
    for (int channel = 0; channel < 3; channel++) {
        int digits = clamp_int((int)strcspn(text, "/"), 1, 4);
        int full = (1 << 4 * digits) - 1;
        survey->ground = survey->ground << 8 |
                         (uint32_t)min_int((next_number(&text, 16) * 255 + full / 2) / full, 255);
    }
}

static const struct form {
    const char *opening;
    char last; /* of one that has only numbers; a string ends with BEL or ST instead */
    void (*note)(struct survey *survey, const char *text);
} forms[] = {
    {"\033[?", 'c', note_identity}, {"\033[?", 'S', note_colours}, {"\033[6;", 't', note_size},
    {"\033P>|", 0, note_name},      {"\033_G", 0, note_kitty},     {"\033]11;", 0, note_ground},
};

/* `text` is a copy of the bytes. */
static struct reply read_form(struct survey *survey, const struct form *form, char *text)
{
    size_t opening = strlen(form->opening);
    if (strncmp(text, form->opening, opening) != 0)
        return (struct reply){
            .kind = strncmp(text, form->opening, strlen(text)) ? REPLY_NONE : REPLY_UNFINISHED};
    char *body = text + opening;
    char *end = body + (form->last ? strspn(body, "0123456789;") : strcspn(body, "\a\033"));
    size_t closing = !form->last && *end == '\033' ? 2 : 1;
    if (strlen(end) < closing)
        return (struct reply){.kind = REPLY_UNFINISHED};
    if (form->last && *end != form->last)
        return (struct reply){};
    *end = '\0';
    form->note(survey, body);
    return (struct reply){form->note == note_identity ? REPLY_IDENTITY : REPLY_NOTED,
                          (size_t)(end - text) + closing};
}

struct reply survey_read(struct survey *survey, const char *bytes, size_t size)
{
    if (*bytes != '\033')
        return (struct reply){};
    char text[LONGEST_REPLY + 1] = {};
    memcpy(text, bytes, size < LONGEST_REPLY ? size : LONGEST_REPLY);
    struct reply reply = {};
    for (size_t i = 0; i < COUNT_OF(forms) && reply.kind == REPLY_NONE; i++)
        reply = read_form(survey, &forms[i], text);
    /* No reply is that long, or holds a NUL. */
    return reply.kind == REPLY_UNFINISHED && strlen(text) < size ? (struct reply){} : reply;
}
