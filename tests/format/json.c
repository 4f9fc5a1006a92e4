/* JSON that needs a parser: escapes, and cells that are objects. */
#include <stdlib.h>

#include "format/expect.h"

#define YARD "#####\n#S..#\n###E#\n"
#define BLOCK "\\u2588"
#define ROWS "[\"" BLOCK BLOCK BLOCK "\", \"S E\", \"" BLOCK BLOCK BLOCK "\"]"
#define LANE "###\nS.E\n###\n"

/* With ' for each double quote. It is valid until the next call. */
static const char *json(const char *text)
{
    static char copy[2000];
    for (size_t i = 0; (copy[i] = (char)(text[i] == '\'' ? '"' : text[i])); i++)
        continue;
    return copy;
}

static void the_maze_may_have_any_shape_and_place(void **)
{
    assert_reads(LANE, ROWS);
    assert_reads(LANE, json("{'levels': [{'name': 'first', 'map': " ROWS "}]}"));
    assert_reads(LANE, json("{'text': '###\\r\\nS\\u0020E\\r\\n###\\r\\n'}"));
    assert_reads(LANE, json("[['" BLOCK "','" BLOCK "','" BLOCK "'],['S','','E'],['" BLOCK
                            "','" BLOCK "','" BLOCK "']]"));
    assert_reads(LANE, json("[{'row': [1,1,1]}, {'row': [2,0.0,3]}, {'row': [1,1,1]}]"));
    assert_reads(LANE, json("{'by': '\\u00c5sa', 'width': 3, 'cells': [1,1,1,2,0,3,1,1,1]}"));
    assert_reads(LANE, json("{'map': " ROWS ", 'path': [[0,1],[1,1],[2,1]]}"));
}

static void other_members_give_the_ends_and_the_size(void **)
{
#define OPEN "'map': ['" BLOCK "..', '...', '.." BLOCK "']"
    assert_string_equal(
        CONVERTED(json("{" OPEN ", 'start': {'row': 0, 'col': 2}, 'goal': {'y': 1, 'x': 0}}")).out,
        "#.S\nE..\n..#\n");
    assert_refuses(": ", "height is given as 4", json("{'height': 4, 'map': " ROWS "}"));
}

#define WALL "{'wall': true}"
#define FLOOR "{'wall': false}"

static void cells_may_be_objects(void **)
{
    assert_reads("S#\n4E\n", json("[[{'isWall': false, 'isStart': true}, {'isWall': true}], "
                                  "[{'isWall': false, 'weight': 4}, {'isWall': 0, 'is_end': 1}]]"));
    assert_reads("S#\n.E\n", json("[{'x': 1, 'y': 1, 'type': 'goal'}, {'x': 0, 'y': 0, 'type': "
                                  "'start'}, {'x': 1, 'y': 0, 'type': 'wall'}, {'x': 0, 'y': 1, "
                                  "'walkable': true}]"));
    assert_refuses("at 1,0", "does not say",
                   json("[[" WALL ", {'type': 'lava'}], [" WALL "," WALL "]]"));
    assert_refuses("row 1", "has 1 cells", json("[[" WALL "," FLOOR "], [" FLOOR "]]"));
    assert_refuses("at 0,1", "from 1 to 9", json("[[" WALL "], [{'wall': false, 'cost': 10}]]"));
    assert_refuses(": ", "no rectangle", json("[" WALL "," FLOOR "," FLOOR "]"));
    assert_refuses(": ", "no symbol", json("[[" FLOOR "], [" FLOOR "]]"), "--start", "S");
    assert_refuses("at 1,0", "twice",
                   json("[{'x': 1, 'y': 0, 'wall': 0}, {'x': 1, 'y': 0, 'wall': 0}]"));
}

static void rooms_may_name_their_walls_or_their_openings(void **)
{
#define PAIR "+---+\n| S |\n+   +\n| E |\n+---+\n"
#define ENDS "--start", "0,0", "--exit", "0,1"
#define UPPER "{'north': true, 'east': true, 'south': false, 'west': true}"
    assert_reads(PAIR, json("[[" UPPER "], [{'walls': [false, true, true, true]}]]"), ENDS);
    assert_reads(PAIR,
                 json("[[{'n': 0, 'e': 0, 's': 1, 'w': 0}], [{'up': 1, 'right': 0, 'down': 0, "
                      "'left': 0}]]"),
                 ENDS);
    assert_refuses("at 0,1", "disagree", json("[[" UPPER "], [" UPPER "]]"));
}

static void a_refusal_says_what_is_wrong_with_the_json(void **)
{
    assert_refuses(":2:", "not valid JSON", json("[[" WALL "],\n[{'wall' true}]]"));
    assert_refuses(": ", "found no maze", json("{'seed': 100, 'rows': 25}"));
    assert_refuses(": ", "2 values", json("{'a': " ROWS ", 'b': " ROWS "}"));
    assert_refuses("in row 1 of the maze", "cells",
                   json("[{'r': [1,1,1,1]}, {'r': [2,0,3]}, {'r': [1,1,1,1]}]"));
    assert_contains(CONVERTED("[\"#####\\n\", \"#S..#\\n\", \"###E#\\n\",]").out, YARD);
}

static void a_document_has_a_limit(void **)
{
    enum { LIMIT = 64 << 20 };
    char *text = malloc(LIMIT + 1);
    assert_non_null(text);
    memset(text, ' ', LIMIT + 1);
    text[0] = ']';
    enter_scratch_folder();
    for (size_t excess = 0; excess < 2; excess++) {
        write_file("m.json", text, LIMIT + excess);
        assert_contains(MAZEWAVE("", "solve", "--format", "json", "m.json").err,
                        excess ? "64 MiB" : "not valid JSON");
    }
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_maze_may_have_any_shape_and_place),
        cmocka_unit_test(other_members_give_the_ends_and_the_size),
        cmocka_unit_test(cells_may_be_objects),
        cmocka_unit_test(rooms_may_name_their_walls_or_their_openings),
        cmocka_unit_test(a_refusal_says_what_is_wrong_with_the_json),
        cmocka_unit_test(a_document_has_a_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
