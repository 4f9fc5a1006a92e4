#include "web/query_solving.h"

#include <stdlib.h>

static const char *from_choice(size_t index)
{
    return (const char *[]){"start", "exit", nullptr}[index];
}

static const char *unit_choice(size_t index)
{
    return index < UNIT_COUNT ? unit_name((enum unit)index) : nullptr;
}

static const char *labels_choice(size_t index)
{
    return index < LABELS_NAMED_COUNT ? labels_name((enum label_kind)index) : nullptr;
}

static void query_setting(struct query *query, struct settings *settings, enum setting setting)
{
    struct words value = {"default"};
    struct error error;
    if (settings->given & SETTING_BIT(setting))
        snprintf(value.text, sizeof value.text, "%s",
                 setting_spell(setting, settings->of[setting]).text);
    query_words(query, setting_name(setting), &value);
    if (!query->stream && !settings_parse(settings, setting, value.text, &error))
        query_fail(query, setting_name(setting), &error);
}

void query_solve_options(struct query *query, struct solve_options *options)
{
    options->from_exit = query_choice(query, "from", options->from_exit, from_choice);
    query_flag(query, "diagonal", &options->diagonal);
    options->unit = (enum unit)query_choice(query, "unit", options->unit, unit_choice);
    for (enum setting setting = SETTING_ORDER; setting < SETTING_COUNT; setting++)
        query_setting(query, &options->settings, setting);
}

void query_display(struct query *query, enum label_kind *labels, bool *fog)
{
    *labels = (enum label_kind)query_choice(query, "labels", *labels, labels_choice);
    query_flag(query, "fog", fog);
}

/* From its settings, since the menu leaves the text that was typed behind. */
static void spell_entrant(struct words *words, const struct entrant *entrant)
{
    const struct algorithm *algorithm = entrant->algorithm;
    words_add(words, "%s%s", words->text[0] ? "," : "",
              answer_played_by(algorithm) ? "@" : algorithm->name);
    for (enum setting setting = SETTING_ORDER; setting < SETTING_COUNT; setting++)
        if (entrant->settings.given & algorithm->settings & SETTING_BIT(setting))
            words_add(words, ":%s=%s", setting_key(setting),
                      setting_spell(setting, entrant->settings.of[setting]).text);
}

static void put_lineup(struct query *query, const char *name, const struct lineup *lineup)
{
    struct words list = {};
    for (size_t i = 0; i < lineup->count; i++)
        spell_entrant(&list, &lineup->members[i]);
    query_words(query, name, &list);
    for (size_t i = 0; i < lineup->count; i++) {
        const struct played_answer *played = answer_played_by(lineup->members[i].algorithm);
        if (!played)
            continue;
        const char *title = played->source.title;
        free(query_text(query, query_nth("title", i).text, (struct span){title, strlen(title)}));
        free(query_text(query, query_nth("answer", i).text, played->text));
    }
}

static bool add_answer(struct query *query, struct lineup *lineup, struct kept_answer **answers,
                       struct solve_options options, struct error *error)
{
    struct words title = {"Your answer"};
    query_words(query, query_nth("title", lineup->count).text, &title);
    char *text = query_text(query, query_nth("answer", lineup->count).text, (struct span){});
    if (!text)
        return error_set(error, "the answer is missing");
    const struct algorithm *algorithm =
        kept_answer_add(answers, title.text, (struct span){text, strlen(text)}, options);
    free(text);
    if (algorithm)
        lineup->members[lineup->count++] = (struct entrant){.algorithm = algorithm};
    return algorithm || error_no_memory(error);
}

void query_lineup(struct query *query, const char *name, struct lineup *lineup,
                  struct kept_answer **answers, struct solve_options options)
{
    if (query->stream) {
        put_lineup(query, name, lineup);
        return;
    }
    struct words list = {};
    struct error error;
    query_words(query, name, &list);
    lineup->count = 0;
    struct span rest = {list.text, strlen(list.text)};
    for (struct span entry; span_take_word(&rest, LINEUP_SEPARATORS, &entry);) {
        bool is_answer = answers && span_is(entry, "@") && lineup->count < MAX_ALGORITHMS_AT_ONCE;
        if (is_answer ? !add_answer(query, lineup, answers, options, &error)
                      : !lineup_add(lineup, entry.text, entry.length, &error))
            query_fail(query, name, &error);
    }
}
