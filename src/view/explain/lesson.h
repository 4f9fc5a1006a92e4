/* A lesson: scenes, each a maze with its algorithms, and the stops that a clicker goes through. */
#pragma once

#include "solve/lineup.h"
#include "view/board/labels.h"
#include "view/explain/choice.h"

enum lesson_view { VIEW_USUAL, VIEW_OVERLAY, VIEW_EXPLAIN, VIEW_COMPARE };

struct lesson_scene {
    struct words title;
    struct maze *maze; /* until someone takes it */
    struct lineup lineup;
    struct solve_options solve;
};

struct lesson_stop {
    size_t scene;
    uint32_t step;
    size_t focus;
    enum lesson_view view;
    enum label_kind labels;
    bool fog;
    struct highlights highlights;

    bool is_question;
    struct words text, note; /* with their figures filled in */
    struct choice choices[MAX_CHOICES];
    int choice_count;
    bool has_answer; /* then the next stop, which is of the same scene, gives it */
    int answer;
};

struct lesson {
    struct words title;
    enum label_kind labels; /* where neither a stop nor the user asks for others */
    struct lesson_scene *scenes;
    size_t scene_count, scene_capacity;
    struct lesson_stop *stops; /* every scene has one or more */
    size_t stop_count, stop_capacity;
};

/* The user's choices, as far as the stop leaves them open. */
static inline struct display_options lesson_display(const struct lesson *lesson,
                                                    const struct lesson_stop *stop,
                                                    struct display_options user)
{
    enum label_kind labels = stop->labels ? stop->labels : user.labels;
    return (struct display_options){labels ? labels : lesson->labels, stop->fog || user.fog,
                                    &stop->highlights};
}

/* What a stop says, after the answer to any question just before it. */
static inline struct words lesson_text(const struct lesson *lesson, size_t stop)
{
    struct words words = {};
    const struct lesson_stop *before = stop > 0 ? &lesson->stops[stop - 1] : nullptr;
    if (before && before->has_answer)
        words_add(&words, "The answer is %c: %s. ", 'A' + before->answer,
                  before->choices[before->answer].text.text);
    words_add(&words, "%s", lesson->stops[stop].text.text);
    return words;
}
