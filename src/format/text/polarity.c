#include "format/text/polarity.h"

#include "base/number.h"
#include "format/border.h"
#include "format/text/glossary.h"

enum {
    CORRIDOR_PERCENT = 50, /* of the inside, that the floor of a closed maze fills at least */
    CELLS_PER_PIECE = 32,  /* obstacles lie about in pieces smaller than this; corridors do not */
};

/* How the maze looks if one of the two is its wall. */
struct guess {
    const struct sheet *sheet;
    uint8_t wall, floor;
    struct border border;
    bool has_corners, is_full_of_floor;
};

static bool is_open(const void *context, struct point at, enum direction)
{
    const struct guess *guess = context;
    return sheet_at(guess->sheet, at) != guess->wall;
}

static struct guess guess_with(const struct sheet *sheet, uint8_t wall, uint8_t floor)
{
    struct guess guess = {.sheet = sheet, .wall = wall, .floor = floor};
    guess.border = border_survey(sheet->width, sheet->height, is_open, &guess);
    guess.has_corners =
        sheet_at(sheet, (struct point){0, 0}) == wall &&
        sheet_at(sheet, (struct point){sheet->width - 1, sheet->height - 1}) == wall;
    long inside = (long)(sheet->width - 2) * (sheet->height - 2);
    long open =
        (long)sheet->width * sheet->height - (long)sheet->counts[wall] - guess.border.open_length;
    guess.is_full_of_floor = 100 * open >= CORRIDOR_PERCENT * inside;
    return guess;
}

static bool is_marked(const struct alphabet *alphabet)
{
    return alphabet->has_start || alphabet->has_exit;
}

/* An outer wall that leaves nothing to explain: whole at its corners, and with a gap for each end
 * or for none. Without marks it might still be a road round a field, unless it is full of floor. */
static bool is_sure(const struct guess *guess, const struct alphabet *alphabet)
{
    return border_is_wall(&guess->border) && guess->has_corners &&
           (is_marked(alphabet) || (guess->border.gap_count != 1 && guess->is_full_of_floor));
}

/* Cells, less pairs of neighbours, plus squares of four, is the number of pieces less that of
 * loops. */
static bool floor_is_scattered(const struct guess *guess)
{
    const struct sheet *sheet = guess->sheet;
    long cells = 0;
    long pieces = 0;
    for (int y = 0; y < sheet->height; y++)
        for (int x = 0; x < sheet->rows[y].length; x++) {
            if (sheet->rows[y].cells[x] == guess->wall)
                continue;
            bool west = x > 0 && sheet->rows[y].cells[x - 1] != guess->wall;
            bool north = y > 0 && sheet_at(sheet, (struct point){x, y - 1}) != guess->wall;
            bool square =
                west && north && sheet_at(sheet, (struct point){x - 1, y - 1}) != guess->wall;
            cells++;
            pieces += 1 - west - north + square;
        }
    return pieces > 1 + cells / CELLS_PER_PIECE;
}

static bool option_is_on(const struct sheet *sheet, const struct reading *reading, uint8_t symbol)
{
    return alphabet_symbol_under(sheet, &reading->start) == symbol ||
           alphabet_symbol_under(sheet, &reading->exit) == symbol;
}

static bool mark_is_sealed(const struct guess *guess, const struct alphabet *alphabet,
                           enum meaning mark)
{
    const struct sheet *sheet = guess->sheet;
    struct point at;
    if (!alphabet_locate(alphabet, sheet, mark, &at))
        return false;
    for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
        struct point near = neighbour(at, side);
        if (near.x >= 0 && near.y >= 0 && near.x < sheet->width && near.y < sheet->height &&
            sheet_at(sheet, near) == guess->floor)
            return false;
    }
    return true;
}

enum polarity_verdict { AS_GIVEN, SWAPPED, UNDECIDED };

/* The customary floor runs all round. It is the wall, or else the open edge of a field of
 * obstacles. */
static enum polarity_verdict judge_border_of_floor(const struct guess *swapped,
                                                   const struct alphabet *alphabet,
                                                   const struct reading *reading)
{
    if (option_is_on(swapped->sheet, reading, swapped->wall) ||
        mark_is_sealed(swapped, alphabet, MEANS_START) ||
        mark_is_sealed(swapped, alphabet, MEANS_EXIT))
        return AS_GIVEN;
    /* A straight line from gap to gap is as likely a wall that leaves no route. */
    const struct sheet *sheet = swapped->sheet;
    bool winds = sheet->counts[swapped->floor] > (size_t)max_int(sheet->width, sheet->height);
    bool has_ends = is_marked(alphabet) || (swapped->border.gap_count == 2 && winds);
    if (floor_is_scattered(swapped))
        return swapped->is_full_of_floor && has_ends ? UNDECIDED : AS_GIVEN;
    return has_ends || (swapped->is_full_of_floor && swapped->border.gap_count == 0) ? SWAPPED
                                                                                     : UNDECIDED;
}

/* Courses disagree on 0 and 1. Without marks, the ends are opposite corners of the floor. */
static enum polarity_verdict judge_digits(const struct guess *ones, const struct guess *zeros,
                                          const struct alphabet *alphabet,
                                          const struct reading *reading)
{
    if (!border_is_wall(&ones->border) && border_is_wall(&zeros->border))
        return judge_border_of_floor(zeros, alphabet, reading);
    bool is_road_round_a_field =
        ones->has_corners && ones->border.gap_count == 1 && !ones->is_full_of_floor;
    bool may_be_road = border_is_wall(&ones->border) ? is_road_round_a_field : !zeros->has_corners;
    return may_be_road && !is_marked(alphabet) ? UNDECIDED : AS_GIVEN;
}

static bool is_always_floor(uint8_t symbol)
{
    return symbol == ' ' || symbol == '.';
}

static bool encloses(const struct guess *guess)
{
    return !is_always_floor(guess->wall) && border_is_wall(&guess->border) &&
           (is_always_floor(guess->floor) || !floor_is_scattered(guess));
}

static void swap(struct polarity *pair)
{
    *pair = (struct polarity){pair->floor, pair->wall, pair->is_customary};
}

/* Returns whether the words around the maze have a say. A sure wall is not overruled by them. */
static bool judge_by_glossary(enum glossary glossary, const struct guess *guesses,
                              const struct alphabet *alphabet, enum polarity_verdict *verdict)
{
    bool is_first_sure = is_sure(&guesses[AS_GIVEN], alphabet);
    *verdict = glossary == GLOSSARY_FIRST_IS_WALL                      ? AS_GIVEN
               : glossary == GLOSSARY_SECOND_IS_WALL && !is_first_sure ? SWAPPED
                                                                       : UNDECIDED;
    return glossary == GLOSSARY_UNCLEAR ? !is_first_sure && !is_sure(&guesses[SWAPPED], alphabet)
                                        : glossary != GLOSSARY_NONE;
}

/* Custom is never overruled without asking. */
static enum polarity_verdict judge_symbols(const struct guess *guesses, bool is_customary,
                                           const struct alphabet *alphabet,
                                           const struct reading *reading)
{
    if (!is_customary)
        return encloses(&guesses[AS_GIVEN])  ? AS_GIVEN
               : encloses(&guesses[SWAPPED]) ? SWAPPED
                                             : UNDECIDED;
    bool floor_encloses = border_is_wall(&guesses[SWAPPED].border) &&
                          judge_border_of_floor(&guesses[SWAPPED], alphabet, reading) == SWAPPED;
    return floor_encloses ? UNDECIDED : AS_GIVEN;
}

bool polarity_settle(struct polarity *pair, const struct alphabet *alphabet,
                     const struct sheet *sheet, struct reading *reading)
{
    enum glossary glossary =
        glossary_find(sheet, sheet->names[pair->wall], sheet->names[pair->floor]);
    if (pair->is_customary && is_always_floor(pair->floor) && glossary != GLOSSARY_SECOND_IS_WALL)
        return true;
    const struct guess guesses[] = {[AS_GIVEN] = guess_with(sheet, pair->wall, pair->floor),
                                    [SWAPPED] = guess_with(sheet, pair->floor, pair->wall)};
    bool are_digits = pair->is_customary && pair->wall == '1' && pair->floor == '0';
    enum polarity_verdict verdict = UNDECIDED;
    if (!judge_by_glossary(glossary, guesses, alphabet, &verdict))
        verdict = are_digits
                      ? judge_digits(&guesses[AS_GIVEN], &guesses[SWAPPED], alphabet, reading)
                      : judge_symbols(guesses, pair->is_customary, alphabet, reading);
    if (verdict == UNDECIDED)
        return false;
    if (verdict == SWAPPED)
        swap(pair);

    const struct guess *guess = &guesses[verdict];
    if (verdict == SWAPPED || !pair->is_customary ||
        (are_digits && !border_is_wall(&guess->border)))
        reading_note(reading, "took %s as wall", sheet->names[pair->wall]);
    /* An unmarked maze with floor in both corners runs from one to the other. */
    bool runs_corner_to_corner = !is_marked(alphabet) && guesses[!verdict].has_corners;
    bool is_stated = glossary == GLOSSARY_FIRST_IS_WALL || glossary == GLOSSARY_SECOND_IS_WALL;
    if (!is_stated && !is_always_floor(pair->floor) && !is_sure(guess, alphabet) &&
        !runs_corner_to_corner && !option_is_on(sheet, reading, pair->floor)) {
        reading_assume(reading, READ_WALL, "%s", sheet->names[pair->wall]);
        reading_rival(reading, READ_WALL, "%s", sheet->names[pair->floor]);
    }
    return true;
}
