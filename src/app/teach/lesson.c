#include "app/teach/lesson.h"

#include <stdlib.h>
#include <strings.h>

#include "app/teach/figures.h"
#include "base/array.h"
#include "base/text.h"
#include "format/reader.h"
#include "maze/edit.h"

struct parser {
    struct lesson *lesson;
    maze_finder *find;
    const void *context;
    struct span rest;
    enum unit unit; /* until a scene has its own */
    long line, scene_line;
    struct timeline *timeline; /* of the latest scene, once it has a stop */
    struct lesson_stop next;   /* what the next text will be said at */
    bool has_new_step;         /* that no text has been said at */
    struct error *error;
};

static struct lesson_scene *scene_of(const struct parser *parser)
{
    return &parser->lesson->scenes[parser->lesson->scene_count - 1];
}

static struct words words_of(struct span span)
{
    struct words words = {0};
    words_add(&words, "%.*s", (int)span.length, span.text);
    return words;
}

struct keyword;
static const struct keyword *keyword_of(struct span line);

/* Takes the next line if it goes on from the one before: it is indented, and is no keyword's. */
static bool take_continuation(struct parser *parser, struct span *line)
{
    struct span rest = parser->rest;
    if (!span_take_line(&rest, line) || !span_prefix(*line, BLANKS))
        return false;
    struct span text = span_trim(*line, BLANKS);
    if (text.length == 0 || span_starts_with(text, "//") || keyword_of(text))
        return false;
    parser->rest = rest;
    parser->line++;
    return true;
}

static bool solve_scene(struct parser *parser)
{
    const struct lesson_scene *scene = scene_of(parser);
    if (parser->timeline)
        return true;
    if (!scene->maze)
        return error_set(parser->error, "this scene has no maze yet; put a `maze:` line above");
    parser->timeline =
        timeline_create(scene->maze, &scene->lineup, scene->solve, TIMELINE_MEMORY_CAP);
    while (parser->timeline && timeline_state(parser->timeline) == RECORDING_OPEN)
        timeline_record_ahead(parser->timeline);
    return parser->timeline ? timeline_check(parser->timeline, parser->error)
                            : error_no_memory(parser->error);
}

static bool add_stop(struct parser *parser, struct words text, bool is_question)
{
    struct lesson *lesson = parser->lesson;
    struct lesson_stop *stops =
        array_reserve(lesson->stops, &lesson->stop_capacity, lesson->stop_count + 1, sizeof *stops);
    if (!stops)
        return error_no_memory(parser->error);
    lesson->stops = stops;
    parser->next.text = text;
    parser->next.is_question = is_question;
    stops[lesson->stop_count++] = parser->next;
    parser->has_new_step = false;
    int length = text_columns(text.text);
    if (length > scene_of(parser)->longest_text)
        scene_of(parser)->longest_text = length;
    return true;
}

/* A scene with nothing to say, or a last step with nothing said at it, is still a stop. */
static bool close_scene(struct parser *parser)
{
    if (parser->lesson->scene_count == 0)
        return true;
    if (!parser->timeline)
        parser->has_new_step = true;
    if (!solve_scene(parser)) {
        parser->line = parser->scene_line;
        return false;
    }
    timeline_destroy(parser->timeline);
    parser->timeline = NULL;
    const struct lesson *lesson = parser->lesson;
    bool has_stop =
        lesson->stop_count > 0 && lesson->stops[lesson->stop_count - 1].scene == parser->next.scene;
    return (has_stop && !parser->has_new_step) || add_stop(parser, (struct words){0}, false);
}

static bool read_title(struct parser *parser, struct span value)
{
    parser->lesson->title = words_of(value);
    return true;
}

/* It keeps the maze and the settings of the scene before, until it is given its own. */
static bool read_scene(struct parser *parser, struct span value)
{
    struct lesson *lesson = parser->lesson;
    if (!close_scene(parser))
        return false;
    struct lesson_scene *scenes = array_reserve(lesson->scenes, &lesson->scene_capacity,
                                                lesson->scene_count + 1, sizeof *scenes);
    if (!scenes)
        return error_no_memory(parser->error);
    lesson->scenes = scenes;
    struct lesson_scene scene = {.solve.unit = parser->unit};
    if (lesson->scene_count == 0)
        lineup_parse(&scene.lineup, DEFAULT_LINEUP, parser->error);
    else
        scene = *scene_of(parser);
    if (scene.maze && !(scene.maze = maze_copy(scene.maze)))
        return error_no_memory(parser->error);
    scene.title = words_of(value);
    scene.longest_text = 0;
    parser->next = (struct lesson_stop){.scene = lesson->scene_count};
    parser->scene_line = parser->line;
    scenes[lesson->scene_count++] = scene;
    return true;
}

static struct maze *read_drawn_maze(struct parser *parser)
{
    static const struct read_options no_options;
    const char *first = parser->rest.text;
    long line_before = parser->line;
    for (struct span row; take_continuation(parser, &row);)
        continue;
    if (parser->line == line_before) {
        error_set(parser->error, "name a maze here, or draw it on indented lines below");
        return NULL;
    }
    struct maze *maze = NULL;
    struct reader *reader =
        reader_open_bytes(first, (size_t)(parser->rest.text - first), &no_options, parser->error);
    if (!reader || !reader_next_as_written(reader, &maze, parser->error))
        parser->line = line_before + parser->error->line;
    reader_close(reader);
    return maze;
}

static bool read_maze(struct parser *parser, struct span value)
{
    maze_destroy(scene_of(parser)->maze);
    scene_of(parser)->maze =
        value.length ? parser->find(words_of(value).text, parser->context, parser->error)
                     : read_drawn_maze(parser);
    return scene_of(parser)->maze != NULL;
}

static bool read_algorithms(struct parser *parser, struct span value)
{
    return lineup_parse(&scene_of(parser)->lineup, words_of(value).text, parser->error);
}

/* `names` is a list like "this, that, other". */
static bool read_one_of(struct parser *parser, struct span value, const char *names, int *index)
{
    struct span rest = {names, strlen(names)};
    struct span name;
    for (*index = 0; span_take_word(&rest, ", ", &name); ++*index)
        if (name.length == value.length && !strncasecmp(name.text, value.text, name.length))
            return true;
    return error_set(parser->error, "'%.*s' is not one of %s", (int)value.length, value.text,
                     names);
}

static bool read_from(struct parser *parser, struct span value)
{
    int index = 0;
    bool known = read_one_of(parser, value, "start, exit", &index);
    scene_of(parser)->solve.from_exit = index == 1;
    return known;
}

static bool read_diagonal(struct parser *parser, struct span value)
{
    int index = 0;
    bool known = read_one_of(parser, value, "no, yes", &index);
    scene_of(parser)->solve.diagonal = index == 1;
    return known;
}

static bool read_heuristic(struct parser *parser, struct span value)
{
    return heuristic_parse(words_of(value).text, &scene_of(parser)->solve.heuristic, parser->error);
}

static bool read_view(struct parser *parser, struct span value)
{
    int index = 0;
    bool known = read_one_of(parser, value, "usual, overlay, explain, compare", &index);
    parser->next.view = known ? (enum lesson_view)index : VIEW_USUAL;
    return known;
}

static bool read_focus(struct parser *parser, struct span value)
{
    return figures_find_run(parser->timeline, value, &parser->next.focus, parser->error);
}

static bool read_step(struct parser *parser, struct span value)
{
    if (parser->has_new_step && !add_stop(parser, (struct words){0}, false))
        return false;
    parser->has_new_step = true;
    return figures_find_step(parser->timeline, value, &parser->next.step, parser->error);
}

static bool read_text(struct parser *parser, struct span value, bool is_question)
{
    struct words text = {0};
    do {
        value = span_trim(value, BLANKS);
        words_add(&text, "%s", text.text[0] ? " " : "");
        if (!figures_fill_in(parser->timeline, value, &text, parser->error))
            return false;
        if (text_columns(text.text) > LESSON_MAX_TEXT)
            return error_set(parser->error,
                             "this text passes %d characters; split it with another `say:`",
                             LESSON_MAX_TEXT);
    } while (take_continuation(parser, &value));
    return add_stop(parser, text, is_question);
}

static bool read_say(struct parser *parser, struct span value)
{
    return read_text(parser, value, false);
}

static bool read_ask(struct parser *parser, struct span value)
{
    return read_text(parser, value, true);
}

static const struct keyword {
    const char *name;
    enum { ANYWHERE, SETS_SCENE, MAKES_STOP } place;
    bool (*read)(struct parser *parser, struct span value);
} keywords[] = {
    {"title", ANYWHERE, read_title},
    {"scene", ANYWHERE, read_scene},
    {"maze", SETS_SCENE, read_maze},
    {"algorithms", SETS_SCENE, read_algorithms},
    {"from", SETS_SCENE, read_from},
    {"diagonal", SETS_SCENE, read_diagonal},
    {"heuristic", SETS_SCENE, read_heuristic},
    {"step", MAKES_STOP, read_step},
    {"view", MAKES_STOP, read_view},
    {"focus", MAKES_STOP, read_focus},
    {"say", MAKES_STOP, read_say},
    {"ask", MAKES_STOP, read_ask},
};

static const struct keyword *keyword_of(struct span line)
{
    const char *colon = memchr(line.text, ':', line.length);
    struct words name =
        words_of(span_trim(span_between(line.text, colon ? colon : line.text), BLANKS));
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        if (!strcasecmp(name.text, keywords[i].name))
            return &keywords[i];
    return NULL;
}

static bool read_line(struct parser *parser, struct span line)
{
    const struct keyword *keyword = keyword_of(line);
    if (!keyword)
        return error_set(parser->error, "a line begins with title:, scene:, maze:, algorithms:, "
                                        "from:, diagonal:, heuristic:, step:, "
                                        "view:, focus:, say: or ask:; only a text or a drawn maze "
                                        "goes on, indented, right below");
    if (keyword->place != ANYWHERE && parser->lesson->scene_count == 0)
        return error_set(parser->error, "`%s:` belongs to a scene; put a `scene:` line above",
                         keyword->name);
    if (keyword->place == SETS_SCENE && parser->timeline)
        return error_set(
            parser->error,
            "`%s:` must come before its scene's stops; move it up, or begin a new `scene:`",
            keyword->name);
    const char *colon = memchr(line.text, ':', line.length);
    return (keyword->place != MAKES_STOP || solve_scene(parser)) &&
           keyword->read(parser, span_trim(span_between(colon + 1, span_end(line)), BLANKS));
}

static bool read_lines(struct parser *parser)
{
    for (struct span line; span_take_line(&parser->rest, &line);) {
        parser->line++;
        line = span_trim(line, BLANKS);
        if (line.length > 0 && !span_starts_with(line, "//") && !read_line(parser, line))
            return false;
    }
    if (parser->lesson->scene_count == 0)
        return error_set(parser->error, "there is no scene; begin one with a `scene:` line");
    return close_scene(parser);
}

bool lesson_read(struct lesson *lesson, struct span text, enum unit unit, maze_finder *find,
                 const void *context, struct error *error)
{
    *lesson = (struct lesson){0};
    struct parser parser = {lesson, find, context, text, .unit = unit, .error = error};
    bool is_read = read_lines(&parser);
    timeline_destroy(parser.timeline);
    if (!is_read) {
        error->line = parser.line > 0 ? parser.line : 1;
        error->column = error->column ? error->column : 1;
    }
    return is_read;
}

void lesson_destroy(struct lesson *lesson)
{
    for (size_t i = 0; i < lesson->scene_count; i++)
        maze_destroy(lesson->scenes[i].maze);
    free(lesson->scenes);
    free(lesson->stops);
}
