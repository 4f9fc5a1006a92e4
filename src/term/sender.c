#include "term/sender.h"

#include <math.h>

#include "base/clock.h"

/* A key that was pressed after the first frame comes after the answers to the first questions. Only
 * one that was typed ahead can end the program before them. */
static const double FIRST_ANSWER_LOST = 0.3;

static void request_receipt(struct sender *sender, long picture_bytes)
{
    if (link_wants_receipt(&sender->link, picture_bytes, clock_now()))
        display_put("\033[5n");
}

/* A terminal answers in order, so once it has told its identity, no other answer is on its way. */
static void ask(struct sender *sender, const char *questions)
{
    display_put(questions);
    display_put("\033[c");
    sender->identities_owed++;
    sender->identity_requested = clock_now();
}

static void go_on_asking(struct sender *sender)
{
    struct graphics_state *graphics = &sender->graphics;
    const char *questions =
        sender->identities_owed ? nullptr : graphics_next_questions(graphics, sender->text_look);
    if (questions && graphics->stage == ASKED_SECOND)
        request_receipt(sender, 0); /* to learn how slow the link is */
    if (questions)
        ask(sender, questions);
}

/* Adopts the window and the graphics as they are now. The next frame is sent whole. */
static void refit(struct sender *sender)
{
    display_put(pictures_drop(&sender->graphics.pictures));
    sender->size = display_measure(sender->display);
    sender->look = graphics_settle(&sender->graphics, sender->text_look, display_character_size());
}

bool sender_take_answers(struct sender *sender)
{
    uint32_t ground = sender->graphics.pictures.ground;
    go_on_asking(sender);
    struct look look =
        graphics_settle(&sender->graphics, sender->text_look, display_character_size());
    bool differs = look.character_width != sender->look.character_width ||
                   look.character_height != sender->look.character_height ||
                   ground != sender->graphics.pictures.ground;
    if (differs)
        refit(sender);
    return differs;
}

void sender_take_window(struct sender *sender)
{
    if (sender->graphics.survey.character.width && sender->graphics.pictures.encoder)
        ask(sender, SURVEY_SIZE_QUESTION);
    refit(sender);
}

const char *sender_switch_graphics(struct sender *sender)
{
    struct graphics_state *graphics = &sender->graphics;
    graphics->is_off = look_has_pictures(sender->look);
    sender_take_answers(sender);
    if (graphics->is_off)
        return "The maze is drawn in text.";
    if (look_has_pictures(sender->look))
        return "The maze is drawn in pixels.";
    return graphics->obstacle ? graphics->obstacle
                              : "The maze is drawn in pixels, if this terminal has them.";
}

static bool can_send_pictures(const struct sender *sender)
{
    return sender->graphics.pictures.are_owed && link_has_room(&sender->link, clock_now());
}

/* Returns the bytes sent. ncurses must find the cursor where it left it. */
static long send_pictures(struct sender *sender)
{
    struct pictures *pictures = &sender->graphics.pictures;
    display_put("\0337");
    long size = pictures_write(pictures, display_put, sender->link.allowance);
    display_put("\0338");
    return size;
}

/* A terminal that knows mode 2026 shows nothing until the frame is whole. */
static void show_with_pictures(struct sender *sender, const struct canvas *canvas)
{
    display_put("\033[?2026h");
    display_put(pictures_end_frame(&sender->graphics.pictures));
    display_show(sender->display, canvas);
    long size = can_send_pictures(sender) ? send_pictures(sender) : 0;
    display_put("\033[?2026l");
    request_receipt(sender, size);
}

void sender_show(struct sender *sender, const struct canvas *canvas, bool is_animation)
{
    if (look_has_pictures(sender->look)) {
        show_with_pictures(sender, canvas);
        return;
    }
    display_show(sender->display, canvas);
    if (is_animation)
        request_receipt(sender, 0);
}

void sender_catch_up(struct sender *sender)
{
    if (can_send_pictures(sender))
        request_receipt(sender, send_pictures(sender));
}

void sender_start(struct sender *sender)
{
    sender->identities_owed = 0;
    link_give_up(&sender->link);
    go_on_asking(sender);
    sender_take_window(sender);
}

double sender_stop(struct sender *sender)
{
    const struct link *link = &sender->link;
    double now = clock_now();
    double deadline = link->gives_receipts || isfinite(link->requested)
                          ? link_patience_ends(link, now)
                          : sender->identity_requested + FIRST_ANSWER_LOST;
    display_put(pictures_drop(&sender->graphics.pictures));
    if (link->owed > 0 && now < deadline)
        ask(sender, "");
    return deadline;
}
