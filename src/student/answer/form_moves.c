/* Moves, as in RRDL, "E,E,S" or "up left"; and turns, as in FFLF or "2F L 2F". */
#include <ctype.h>

#include "base/array.h"
#include "solve/walk.h"
#include "student/answer/forms.h"

#define BETWEEN_MOVES BLANKS ",;.'\"[](){}|"

/* Each word stands for its letters. Two letters are a diagonal. */
static const char *const names[][2] = {
    {"up", "u"},
    {"down", "d"},
    {"left", "l"},
    {"right", "r"},
    {"north", "n"},
    {"east", "e"},
    {"south", "s"},
    {"west", "w"},
    {"northeast", "ne"},
    {"northwest", "nw"},
    {"southeast", "se"},
    {"southwest", "sw"},
    {"north-east", "ne"},
    {"north-west", "nw"},
    {"south-east", "se"},
    {"south-west", "sw"},
    {"up-left", "ul"},
    {"up-right", "ur"},
    {"down-left", "dl"},
    {"down-right", "dr"},
    {"forward", "f"},
    {"->", ""},
    {"-", ""},
    {"=>", ""},
};

static const char *const alphabets[] = {"urdl", "nesw", "^>v<", "flr"};

/* The letters of the next word, and whether it was a name. Arrows may join the names. */
static bool take_letters(struct span *line, struct span *letters, bool *is_name)
{
    if (!span_take_word(line, BETWEEN_MOVES, letters))
        return false;
    const char *arrow = span_find(*letters, "->");
    if (arrow && letters->length > 2) {
        const char *end = arrow > letters->text ? arrow : arrow + 2;
        *line = span_between(end, span_end(*line));
        *letters = span_between(letters->text, end);
    }
    *is_name = false;
    for (size_t i = 0; i < COUNT_OF(names) && !*is_name; i++)
        if ((*is_name = span_is(*letters, names[i][0])))
            *letters = (struct span){names[i][1], strlen(names[i][1])};
    return true;
}

/* A word is in one alphabet, and a count goes before its letter. */
static bool is_spelt_in(struct span letters, const char *alphabet)
{
    for (size_t i = 0; i < letters.length; i++)
        if (!is_one_of((char)tolower((unsigned char)letters.text[i]), alphabet) &&
            !is_digit(letters.text[i]))
            return false;
    return !span_ends_in(letters, DIGITS);
}

bool form_is_moves(struct span line)
{
    bool has_move = false;
    bool is_name = false;
    for (struct span letters; take_letters(&line, &letters, &is_name);) {
        size_t alphabet = 0;
        while (alphabet < COUNT_OF(alphabets) && !is_spelt_in(letters, alphabets[alphabet]))
            alphabet++;
        if (alphabet == COUNT_OF(alphabets))
            return false;
        has_move |= letters.length > 0;
    }
    return has_move;
}

struct move_reader {
    struct answer_draft *draft;
    bool has_turns;
    bool pairs_are_diagonals;
    struct point at;
    enum direction facing;
};

static enum direction side_of(char letter)
{
    for (size_t i = 0;; i++)
        if (strchr(alphabets[i], letter))
            return (enum direction)(strchr(alphabets[i], letter) - alphabets[i]);
}

static bool obey(struct move_reader *reader, char letter)
{
    if (reader->has_turns && (letter == 'l' || letter == 'r')) {
        reader->facing = turned(reader->facing, letter == 'l' ? TURN_LEFT : TURN_RIGHT);
        return true;
    }
    reader->at = neighbour(reader->at, letter == 'f' ? reader->facing : side_of(letter));
    return answer_draft_add(reader->draft, reader->at);
}

static bool is_diagonal(struct span letters)
{
    if (letters.length != 2 || is_digit(letters.text[0]))
        return false;
    return (side_of((char)tolower(letters.text[0])) + side_of((char)tolower(letters.text[1]))) % 2;
}

static bool obey_word(struct move_reader *reader, struct span letters, bool is_name)
{
    if (!reader->has_turns && (is_name || reader->pairs_are_diagonals) && is_diagonal(letters)) {
        reader->at = neighbour(reader->at, side_of((char)tolower(letters.text[0])));
        letters = span_after(letters, 1);
    }
    for (; letters.length > 0; letters = span_after(letters, 1)) {
        double count = 1;
        if (span_begins_in(letters, DIGITS))
            form_take_number(&letters, &count);
        char letter = (char)tolower(*letters.text);
        bool is_turn = reader->has_turns && letter != 'f';
        for (long left = is_turn ? (long)count % DIRECTION_COUNT : (long)count; left > 0; left--)
            if (!obey(reader, letter))
                return false;
    }
    return true;
}

void form_read_moves(struct answer_draft *draft, struct answer_lines lines)
{
    bool has_turns = false;
    bool is_name = false;
    size_t words = 0;
    size_t longest = 0;
    for (size_t i = 0; i < lines.count; i++)
        for (struct span line = lines.items[i], letters; take_letters(&line, &letters, &is_name);
             words++) {
            has_turns |= span_count(letters, "fF") > 0;
            longest = letters.length > longest ? letters.length : longest;
        }
    /* In a list of single moves NE is a diagonal. Alone, it may be that or two moves. */
    bool may_be_diagonal = longest == 2;
    bool must_be_diagonal = may_be_diagonal && words > 1;
    for (int pairs = must_be_diagonal; pairs <= may_be_diagonal; pairs++) {
        struct move_reader reader = {draft, has_turns, pairs, draft->maze->start,
                                     walker_outset(draft->maze).facing};
        bool goes_on = answer_draft_add(draft, reader.at);
        for (size_t i = 0; i < lines.count; i++)
            for (struct span line = lines.items[i], letters;
                 goes_on && take_letters(&line, &letters, &is_name);)
                goes_on = obey_word(&reader, letters, is_name);
        answer_draft_offer(draft, has_turns ? ROUTE_TURNS : ROUTE_MOVES, 0);
    }
}
