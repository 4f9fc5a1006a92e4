#include "app/dialog.h"

#include <string.h>

#include "base/key.h"
#include "base/text.h"

static void erase_last(char *text)
{
    size_t length = strlen(text);
    while (length > 0) {
        length--;
        if ((text[length] & 0xc0) != 0x80)
            break;
    }
    text[length] = '\0';
}

void dialog_type(struct dialog *dialog, uint32_t code)
{
    enum { UNDECODED = 0xfffd };
    if (code < ' ' || code >= PRESS_UP ||
        strlen(dialog->text.text) + LONGEST_CHARACTER >= sizeof dialog->text.text)
        return;
    if (text_is_printable(code) && code != UNDECODED) {
        words_add(&dialog->text, "%s", text_encode(code).text);
    } else {
        dialog->explanation = (struct words){};
        words_add(&dialog->explanation, "A character that is invisible, or not UTF-8, became _.");
        words_add(&dialog->text, "_");
    }
}

void dialog_press(struct player *player, uint32_t code, uint32_t latin)
{
    /* An answer may open another dialog, or this one again. */
    struct dialog dialog = player->dialog;
    if (code == PRESS_ESCAPE) {
        player->dialog.prompt = nullptr;
        player->after_saving = nullptr;
    } else if (dialog.choose) {
        dialog.choose(player, latin);
    } else if (code == PRESS_ENTER && dialog.text.text[0]) {
        player->dialog.prompt = nullptr;
        dialog.accept(player, dialog.text.text);
    } else if (code == PRESS_BACKSPACE) {
        erase_last(player->dialog.text.text);
    } else if (code == CONTROL('u')) {
        player->dialog.text = (struct words){};
    } else {
        dialog_type(&player->dialog, code);
    }
}

void dialog_explain_error(struct player *player, const char *text, const struct error *error)
{
    player->dialog.explanation = player->dialog.text = (struct words){};
    words_add(&player->dialog.text, "%s", text);
    words_add(&player->dialog.explanation, "That will not do: %s.", error->text);
}
