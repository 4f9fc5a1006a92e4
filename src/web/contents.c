#include "web/contents.h"

#include <stdlib.h>

struct contents_heading {
    struct words title;
    enum label_kind labels;
    size_t entries, scenes, stops;
};

struct entry_record {
    enum section_kind kind;
    struct words name, about;
    struct maze *maze;
};

static void transfer_heading(struct query *query, struct contents_heading *heading)
{
    query_words(query, "title", &heading->title);
    QUERY_NUMBER(query, "labels", heading->labels, LABELS_NONE);
    QUERY_NUMBER(query, "entries", heading->entries, INT32_MAX);
    QUERY_NUMBER(query, "scenes", heading->scenes, heading->entries);
    QUERY_NUMBER(query, "stops", heading->stops, heading->scenes ? INT32_MAX : 0);
}

static void transfer_entry(struct query *query, struct entry_record *entry)
{
    QUERY_NUMBER(query, "kind", entry->kind, SECTION_EXAMPLE);
    query_words(query, "name", &entry->name);
    query_words(query, "about", &entry->about);
    query_maze(query, "maze", &entry->maze);
}

static void transfer_scene(struct query *query, struct lesson_scene *scene)
{
    query_solve_options(query, &scene->solve);
    query_lineup(query, "a", &scene->lineup, nullptr, scene->solve);
}

static void transfer_choice(struct query *query, struct choice *choice, size_t index)
{
    query_words(query, query_nth("choice", index).text, &choice->text);
    query_flag(query, query_nth("has-cell", index).text, &choice->has_cell);
    QUERY_NUMBER(query, query_nth("column", index).text, choice->cell.x, MAZE_MAX_SIDE);
    QUERY_NUMBER(query, query_nth("row", index).text, choice->cell.y, MAZE_MAX_SIDE);
}

static void transfer_highlight(struct query *query, struct box *box, size_t index)
{
    QUERY_NUMBER(query, query_nth("x", index).text, box->x, MAZE_MAX_SIDE);
    QUERY_NUMBER(query, query_nth("y", index).text, box->y, MAZE_MAX_SIDE);
    QUERY_NUMBER(query, query_nth("width", index).text, box->width, MAZE_MAX_SIDE);
    QUERY_NUMBER(query, query_nth("height", index).text, box->height, MAZE_MAX_SIDE);
}

static void transfer_stop(struct query *query, struct lesson_stop *stop, size_t scene_count)
{
    QUERY_NUMBER(query, "scene", stop->scene, scene_count - 1);
    QUERY_NUMBER(query, "step", stop->step, TIMELINE_END);
    QUERY_NUMBER(query, "focus", stop->focus, MAX_ALGORITHMS_AT_ONCE - 1);
    QUERY_NUMBER(query, "view", stop->view, VIEW_COMPARE);
    query_display(query, &stop->labels, &stop->fog);
    QUERY_NUMBER(query, "highlights", stop->highlights.count, MOST_HIGHLIGHTS);
    for (size_t i = 0; i < stop->highlights.count; i++)
        transfer_highlight(query, &stop->highlights.boxes[i], i);
    query_flag(query, "asks", &stop->is_question);
    query_words(query, "text", &stop->text);
    query_words(query, "note", &stop->note);
    QUERY_NUMBER(query, "choices", stop->choice_count, MAX_CHOICES);
    for (size_t i = 0; i < (size_t)stop->choice_count; i++)
        transfer_choice(query, &stop->choices[i], i);
    query_flag(query, "has-answer", &stop->has_answer);
    QUERY_NUMBER(query, "answer", stop->answer, MAX_CHOICES - 1);
}

/* Goes on to the next record. */
static struct query *next_line(struct query *query, struct span *rest)
{
    struct error error;
    query->has_begun = false;
    if (query->stream) {
        putc('\n', query->stream);
    } else if (!span_take_filled_line(rest, &query->line)) {
        error_set(&error, "it is cut short");
        query_fail(query, "the file", &error);
    }
    return query;
}

void contents_put(FILE *stream, const struct web_contents *contents)
{
    const struct lesson *lesson = &contents->lesson;
    struct query query = {.stream = stream};
    transfer_heading(&query, &(struct contents_heading){lesson->title, lesson->labels,
                                                        contents->playlist.count,
                                                        lesson->scene_count, lesson->stop_count});
    for (size_t i = 0; i < contents->playlist.count; i++) {
        const struct playlist_entry *entry = &contents->playlist.entries[i];
        struct entry_record record = {.kind = entry->label.kind, .maze = entry->maze};
        words_add(&record.name, "%s", entry->label.name);
        words_add(&record.about, "%s", entry->label.about ? entry->label.about : "");
        transfer_entry(next_line(&query, nullptr), &record);
    }
    for (size_t i = 0; i < lesson->scene_count; i++)
        transfer_scene(next_line(&query, nullptr), &lesson->scenes[i]);
    for (size_t i = 0; i < lesson->stop_count; i++) {
        struct lesson_stop stop = lesson->stops[i];
        if (!contents->has_notes)
            stop.note = (struct words){};
        transfer_stop(next_line(&query, nullptr), &stop, lesson->scene_count);
    }
    struct bookmark opening = contents->opening;
    bookmark_transfer(next_line(&query, nullptr), &opening);
}

static void read_entry(struct query *query, struct playlist *playlist)
{
    struct entry_record record = {};
    struct error error;
    transfer_entry(query, &record);
    struct playlist_label label = {.kind = record.kind,
                                   .name = record.name.text,
                                   .about = record.about.text[0] ? record.about.text : nullptr};
    if (record.maze ? playlist_add(playlist, label, record.maze) || error_no_memory(&error)
                    : error_set(&error, "it is missing"))
        return;
    query_fail(query, "maze", &error);
}

bool contents_read(struct web_contents *contents, struct span text, struct error *error)
{
    struct lesson *lesson = &contents->lesson;
    struct query query = {};
    struct contents_heading heading = {};
    transfer_heading(next_line(&query, &text), &heading);
    *contents = (struct web_contents){
        .lesson = {.title = heading.title,
                   .labels = heading.labels,
                   .scenes = calloc(heading.scenes + 1, sizeof *lesson->scenes),
                   .stops = calloc(heading.stops + 1, sizeof *lesson->stops)}};
    if (!lesson->scenes || !lesson->stops)
        return error_no_memory(error);
    while (!query.has_failed && contents->playlist.count < heading.entries)
        read_entry(next_line(&query, &text), &contents->playlist);
    while (!query.has_failed && lesson->scene_count < heading.scenes)
        transfer_scene(next_line(&query, &text), &lesson->scenes[lesson->scene_count++]);
    while (!query.has_failed && lesson->stop_count < heading.stops)
        transfer_stop(next_line(&query, &text), &lesson->stops[lesson->stop_count++],
                      heading.scenes);
    bookmark_transfer(next_line(&query, &text), &contents->opening);
    *error = query.error;
    return !query.has_failed && (heading.entries > 0 || error_set(error, "it has no maze"));
}

void contents_destroy(struct web_contents *contents)
{
    playlist_destroy(&contents->playlist);
    free(contents->lesson.scenes);
    free(contents->lesson.stops);
    bookmark_destroy(&contents->opening);
}
