#include "solve/lineup.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

static bool fail_setting(const struct algorithm *algorithm, const char *key, struct error *error)
{
    char known[80] = "";
    for (enum setting setting = SETTING_ORDER; setting < SETTING_COUNT; setting++)
        if (algorithm->settings & SETTING_BIT(setting))
            text_add_to_list(known, sizeof known, setting_key(setting));
    if (!*known)
        return error_set(error, "%s has no settings, so leave out ':%s'", algorithm->name, key);
    return error_set(error, "%s has no setting '%s'; choose from %s", algorithm->name, key, known);
}

/* Ends `text` at the first `mark`, and returns what follows that, or nullptr if there is none. */
static char *split_at(char *text, char mark)
{
    char *found = strchr(text, mark);
    if (found)
        *found++ = '\0';
    return found;
}

static bool parse_setting(struct entrant *entrant, char *key, struct error *error)
{
    const char *value = split_at(key, '=');
    enum setting setting = setting_named(key);
    if (!(entrant->algorithm->settings & SETTING_BIT(setting)))
        return fail_setting(entrant->algorithm, key, error);
    struct error cause;
    return settings_parse(&entrant->settings, setting, value ? value : "", &cause) ||
           error_set(error, "%s:%s=: %s", entrant->algorithm->name, key, cause.text);
}

static bool parse_entrant(struct entrant *entrant, const char *text, size_t length,
                          struct error *error)
{
    *entrant = (struct entrant){};
    if (length >= sizeof entrant->text)
        return error_set(error, "'%.20s...' is too long for an algorithm and its settings", text);
    char name[sizeof entrant->text] = "";
    for (size_t i = 0; i < length; i++)
        name[i] = entrant->text[i] = (char)tolower((unsigned char)text[i]);
    char *rest = split_at(name, ':');
    entrant->algorithm = algorithm_named(name, error);
    for (char *key; entrant->algorithm && (key = rest);) {
        rest = split_at(key, ':');
        if (!parse_setting(entrant, key, error))
            return false;
    }
    return entrant->algorithm != nullptr;
}

bool lineup_add(struct lineup *lineup, const char *text, size_t length, struct error *error)
{
    if (lineup->count == MAX_ALGORITHMS_AT_ONCE)
        return error_set(error, "choose at most %d algorithms", MAX_ALGORITHMS_AT_ONCE);
    bool is_parsed = parse_entrant(&lineup->members[lineup->count], text, length, error);
    lineup->count += is_parsed;
    return is_parsed;
}

bool lineup_parse(struct lineup *lineup, const char *text, struct error *error)
{
    lineup->count = 0;
    text += strspn(text, LINEUP_SEPARATORS);
    do {
        size_t length = strcspn(text, LINEUP_SEPARATORS);
        if (!lineup_add(lineup, text, length, error))
            return false;
        text += length + strspn(text + length, LINEUP_SEPARATORS);
    } while (*text);
    return true;
}

bool lineup_equal(const struct lineup *a, const struct lineup *b)
{
    bool are_equal = a->count == b->count;
    for (size_t i = 0; are_equal && i < a->count; i++)
        are_equal = a->members[i].algorithm == b->members[i].algorithm &&
                    settings_equal(a->members[i].settings, b->members[i].settings);
    return are_equal;
}

bool lineup_accepts(const struct lineup *lineup, const struct maze *maze, struct error *error)
{
    for (size_t i = 0; i < lineup->count; i++)
        if (!algorithm_accepts(lineup->members[i].algorithm, maze, error))
            return false;
    return true;
}
