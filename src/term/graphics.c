#include "term/graphics.h"

static bool is_forced(const struct graphics_state *state)
{
    return state->options.graphics > GRAPHICS_TEXT;
}

const char *graphics_next_questions(struct graphics_state *state, struct look text_look)
{
    if (state->is_off || !look_has_half_blocks(text_look) || state->stage == ASKED_ALL)
        return nullptr;
    const char *questions = nullptr;
    if (state->stage == ASKED_NOTHING)
        questions =
            is_forced(state) ? SURVEY_SIZE_QUESTION SURVEY_GROUND_QUESTION : SURVEY_FIRST_QUESTIONS;
    else if (state->stage == ASKED_FIRST && !is_forced(state))
        questions = survey_second_questions(&state->survey);
    state->stage = questions ? state->stage + 1 : ASKED_ALL;
    return questions;
}

static const char *find_obstacle(struct graphics_state *state, struct look text_look,
                                 enum graphics graphics)
{
    struct pictures *pictures = &state->pictures;
    if (!look_has_half_blocks(text_look))
        return "Pictures need colour and UTF-8, and no --ascii.";
    if (graphics == GRAPHICS_TEXT && state->survey.has_sixel)
        return "This terminal has too few colours for pictures.";
    if (graphics == GRAPHICS_TEXT)
        return "This terminal does not say that it can show pictures.";
    if (pictures->character.width == 0)
        return "This terminal does not say how large its characters are.";
    if (pictures->have_failed)
        return "There is not enough memory for pictures.";
    if (!pictures->encoder && !(pictures->encoder = state->options.load_encoder()))
        return "Pictures need mazewave to be built with libsixel and cairo.";
    return nullptr;
}

struct look graphics_settle(struct graphics_state *state, struct look text_look,
                            struct extent character)
{
    static const struct extent vt340 = {10, 20};
    struct pictures *pictures = &state->pictures;
    state->obstacle = nullptr;
    bool awaits_answer =
        look_has_half_blocks(text_look) && !is_forced(state) && state->stage < ASKED_ALL;
    if (state->is_off || awaits_answer)
        return text_look;
    enum graphics graphics =
        is_forced(state) ? state->options.graphics : survey_verdict(&state->survey);
    pictures->character = state->survey.character.width          ? state->survey.character
                          : character.width || !is_forced(state) ? character
                                                                 : vt340;
    if ((state->obstacle = find_obstacle(state, text_look, graphics)))
        return text_look;
    pictures->protocol = protocol_of(graphics);
    pictures->ground = state->survey.ground;
    text_look.character_width = pictures->character.width;
    text_look.character_height = pictures->character.height;
    return text_look;
}
