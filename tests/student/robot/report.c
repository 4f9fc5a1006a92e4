/* mazewave robot --report: the protocol, the outcomes, and unruly programs. */
#include <stdio.h>

#include "base/array.h"
#include "student/process/litter.h"
#include "student/robot/arena.h"

/* Sends each of the commands, which commas part, and returns the replies to those that end in ?. */
static const char *converse(const char *maze, const char *commands)
{
    unlink("replies");
    MAZEWAVE(
        "", "robot", maze, "--report", AT_LEISURE, "--", "sh", "-c",
        "set -f; IFS=,; : >replies; for c in $0; do printf '%s\\r\\n' \"${c%[?!]}\"; case $c in "
        "*[?]) read -r reply; printf '%s ' \"$reply\" >>replies;; *!) read -r reply;; esac; done",
        commands);
    return read_text_file("replies");
}

static void answers_as_the_protocol_says(void **)
{
    static const char *const dialogues[][3] = {
        {"contest", "wallFront?,wallLeft?,wallRight?,wallBack?,wasReset?",
         "false true true true false "},
        {"contest", "wallFront 8?,wallFront 9?,wallFront 0?,wallFrontLeft?,wallBackRight 3?",
         "false true false true true "},
        {"contest",
         "moveForward 4?,turnRight90?,wallFront?,wallLeft?,moveForwardHalf 4?,wallRight?",
         "ack ack false true ack false "},
        {"contest",
         "setColor 0 0 G,setText 4 4 a b,setWall 0 0 w,clearWall 4 4 n,clearColor 1 1,"
         "clearText 1 1,clearAllColor,clearAllText,,mazeWidth?",
         "5 "},
        /* Drawing outside the maze is passed over. */
        {"contest", "setColor 5 0 r,setText -1 0 a,setWall 0 99 n,clearText 9 9,mazeWidth?", "5 "},
        /* On a side, the way along it meets a post. A diagonal leads to another side. */
        {"contest", "moveForwardHalf?,wallFront?,wallBack?,wallLeft?,wallRight?,wallFrontRight?",
         "ack false false true true false "},
        {"contest",
         "moveForwardHalf 3!,wallFrontRight?,wallBackRight?,wallBackLeft?,wallBackRight 2?",
         "true false true true "},
        {"contest",
         "moveForwardHalf!,turnRight45?,moveForwardHalf?,wallFront?,turnRight45!,wallFront 5?,"
         "turnLeft45?,turnLeft45!,wallFront?",
         "ack ack false false ack true "},
        /* As in mms, distances are in half cells, and any turn is one turn. */
        {"contest",
         "getStat score?,getStat best-run-turns?,moveForward 4!,turnRight45!,turnRight45!,"
         "moveForward!,getStat total-distance?,getStat current-run-turns?,"
         "getStat total-effective-distance?",
         "2000 -1 10 2 7 "},
        {"contest",
         "moveForward 4!,turnRight!,ackReset?,wallFront?,wallRight?,moveForward!,"
         "getStat current-run-effective-distance?,getStat total-effective-distance?",
         "ack false true 17 22 "},
        /* A side belongs to the cell north of it, so the run does not begin anew there. */
        {"contest", "moveForwardHalf!,moveForwardHalf!,getStat current-run-distance?", "2 "},
        /* It faces north from the bottom left of any room maze, and elsewhere as a walker does. */
        {"corner", "wallFront?,wallRight?", "true false "},
        {"garden", "mazeWidth?,mazeHeight?,wallFront?,wallBack?", "8 9 false true "},
    };
    write_text_file("corner",
                    "+--+--+--+--+\n|         E |\n+--+--+--+  +\n|S          |\n+--+--+--+--+\n");
    for (size_t i = 0; i < COUNT_OF(dialogues); i++)
        assert_string_equal(converse(dialogues[i][0], dialogues[i][1]), dialogues[i][2]);
}

static void starters_walk_as_the_left_hand_does(void **)
{
    for (char seed[] = "1"; *seed <= '8'; ++*seed) {
        MAZEWAVE("", "generate", "--seed", seed, "--braid=30", "-o", "maze.in");
        char expected[99];
        snprintf(expected, sizeof expected, "Squares visited: %ld (",
                 strtol(MAZEWAVE("", "solve", "maze.in").out, nullptr, 10));
        struct finished run = *seed == '1'
                                  ? MAZEWAVE("", "robot", "maze.in", "-a", "left", "--report",
                                             AT_LEISURE, "--", "python3", getenv("STARTER_PY"))
                                  : MAZEWAVE("", "robot", "maze.in", "-a", "left", "--report",
                                             AT_LEISURE, "--", getenv("STARTER"));
        assert_contains(run.out, "reached the exit");
        assert_contains(run.out, expected);
        assert_contains(run.out, "Every move followed the left-hand rule");
        assert_int_equal(run.status, 0);
    }
}

static void starters_find_a_wall_in_the_open(void **)
{
    const char *const commands[][2] = {{getenv("STARTER")}, {"python3", getenv("STARTER_PY")}};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(MAZEWAVE("", "robot", "hall", "-aleft", "--report", AT_LEISURE, "--",
                                 commands[i][0], commands[i][1])
                            .out,
                        "Every move followed");
}

static void explains_the_first_departure_from_a_rule(void **)
{
    struct finished run = MAZEWAVE("", "robot", "garden", "-a", "wave,right", "--report",
                                   AT_LEISURE, "--", getenv("STARTER"));
    assert_contains(run.out,
                    "Step 5 departs from the right-hand rule at 3,6 (its 3,2) by going north");
    assert_contains(run.out, "the right is open: turn right.");
    assert_int_equal(run.status, 0);
    assert_lacks(MAZEWAVE("", "robot", "garden", "--report", "--", getenv("STARTER")).out, "rule");
}

static void stops_at_max_steps(void **)
{
    struct finished run =
        MAZEWAVE("", "robot", "garden", "--report", "--max-steps=22", "--", getenv("STARTER"));
    assert_contains(run.out, "stopped at step 22");
    assert_contains(run.out, "Squares visited: 23 (");
    assert_lacks(run.out, "circles");
    assert_int_equal(run.status, 1);
    assert_int_equal(
        MAZEWAVE("", "robot", "garden", "--report", "--max-steps=23", "--", getenv("STARTER"))
            .status,
        0);
}

static void tells_a_robot_that_it_goes_in_circles(void **)
{
    struct finished run = MAZEWAVE("", "robot", "contest", "--report", "--", getenv("STARTER"));
    assert_contains(run.out, "goes in circles, and was stopped at step 10000");
    assert_contains(run.out, "32 moves 312 times");
    /* It may yet change its mind. */
    run = MAZEWAVE("", "robot", "contest", "--report", AT_LEISURE, "--", "sh", "-c",
                   SAY "for i in $(seq 60); do s moveForward; s turnLeft; s turnLeft; done;" OUT);
    assert_int_equal(run.status, 0);
}

static void lets_a_robot_redraw_at_length(void **)
{
    struct finished run = MAZEWAVE("", "robot", "contest", "--report", "--timeout=300", "--", "sh",
                                   "-c", SAY "yes 'setText 1 1 7' | head -n 700000;" OUT);
    assert_int_equal(run.status, 0);
}

static void mentions_the_first_false_wall(void **)
{
    struct finished run = MAZEWAVE(
        "", "robot", "contest", "--report", AT_LEISURE, "--", "sh", "-c",
        SAY "echo setWall 0 0 e; echo clearWall 0 0 n; echo setWall 9 9 n; s turnLeft;"
            "s turnRight; s moveForward; echo setWall 0 1 e; echo setWall 0 2 n; s ackReset;" OUT);
    assert_contains(run.out, "Step 2 sets a wall that is not there, east of 0,3 (its 0,1).");
    assert_lacks(run.out, "Not carried out");
    assert_int_equal(run.status, 0);
}

/* The robot would end by itself long before the timeout, and the outcome would then be that. */
static void stops_a_robot_that_awaits_a_reply_to_a_mistake(void **)
{
    static const char *const mistakes[] = {"turnLeft 2", "WallFront", "getStat luck"};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        struct finished run = MAZEWAVE("", "robot", "contest", "--report", "--timeout=20", "--",
                                       "sh", "-c", "echo $0; sleep 15", mistakes[i]);
        assert_contains(run.out, "waited after a command that was not understood");
        assert_contains(run.out, mistakes[i]);
    }
    struct finished run = MAZEWAVE("", "robot", "contest", "--report", "--timeout=20", "--", "sh",
                                   "-c", SAY "echo thinking; sleep 4;" OUT);
    assert_contains(run.err, "silent after unknown command 'thinking'");
    assert_int_equal(run.status, 0);
}

static void every_other_ending_is_a_failure_with_its_reason(void **)
{
    static const char *const cases[][3] = {
        {AT_LEISURE, "echo moveForward 9; sleep 600",
         "crashes into the wall north of 0,0 (its 0,4).\nSquares visited: 5"},
        {AT_LEISURE, "echo moveForward 0", "a distance under 1"},
        {AT_LEISURE, "printf moveForward", "program ended.\nSquares visited: 2"},
        {AT_LEISURE, "echo oops >&2; echo >&2; exit 4",
         "exit status 4.\nSquares visited: 1 (1 different)\n\nThe end of its log:\noops\n"},
        {AT_LEISURE, "kill -SEGV $$", "signal 11"},
        {AT_LEISURE, "echo turnRight45; echo moveForwardHalf", "the post north-east of 0,4"},
        {AT_LEISURE, "echo moveForwardHalf; echo turnLeft45; echo moveForwardHalf",
         "the wall west of 0,3 (its 0,1).\nSquares visited: 2"},
        {AT_LEISURE, "echo moveForwardHalf; echo turnLeft; echo turnLeft; echo moveForward",
         "the wall south of 0,4 (its 0,0).\nSquares visited: 3 (2 "},
        {AT_LEISURE, "echo moveForward 99999999999999999999", "bad command"},
        {AT_LEISURE, "echo jump", "unknown command 'jump'"},
        {AT_LEISURE, "echo setcolor 0 0 r", "write setColor"},
        {AT_LEISURE, "echo setColor x 0 r", "bad command 'setColor x 0 r'"},
        {AT_LEISURE, "echo setColor 0 0 red", "bad command"},
        {AT_LEISURE, "echo setWall 0 0 q", "bad command"},
        {AT_LEISURE, "echo turnLeft 2", "takes nothing after it"},
        {AT_LEISURE, "echo moveForward 1.5", "bad command"},
        {AT_LEISURE, "echo getStat total-luck", "bad command"},
        {AT_LEISURE, "yes wallLeft", "never reads its replies"},
        {AT_LEISURE, "printf '\\033[2J\\0\\n'; printf '\\033]0;x\\a' >&2", "\\x1b]0;x\\x07"},
        {"--timeout=1", "echo setColor 0 0 r; read reply", "a command that has no reply"},
        {"--timeout=1", "yes setText 0 0 a", "for 4 s without a move"},
        {"--timeout=1", "while :; do echo a >&2; done", "wrote to its log for 1 s"},
        {"--timeout=1", "echo Well then; read reply", "not understood"},
        {"--timeout=1", "read reply", "flush the output"},
        {"--timeout=1", "printf wallLeft; read reply", "no end of line"},
        {"--timeout=1", "echo wallUp; read reply", "not understood"},
        {"--timeout=1", "while :; do echo turnLeft; read reply; done", "for 1 s without a move"},
        {"--timeout=1", "cat /dev/zero", "one endless line"},
#ifdef __linux__
        {"--timeout=1", "while :; do :; done", "computed for 1 s"},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run = MAZEWAVE("", "robot", "contest", "--report", cases[i][0], "--", "sh",
                                       "-c", cases[i][1]);
        assert_contains(run.out, cases[i][2]);
        assert_lacks(run.out, "\033");
        assert_true(strlen(run.out) < 1000);
        assert_int_equal(run.status, 1);
    }
}

/* Programs written for mms may print lines that it passes over. */
static void goes_on_after_an_unknown_command(void **)
{
    struct finished run = MAZEWAVE("", "robot", "garden", "--report", AT_LEISURE, "--", "sh", "-c",
                                   LITTER "echo Starting; exec $STARTER");
    assert_contains(run.out, "reached the exit");
    assert_contains(run.out, "unknown command 'Starting'");
    assert_int_equal(run.status, 0);
    assert_litter_is_gone(0);
}

static void refuses_what_cannot_start(void **)
{
    static const char *const cases[][6] = {
        {"cannot start", "garden", "--report", "--", "no-such-program"},
        {"--report runs the robot without one", "garden", "--", "true"},
        {"cannot open it", "no-such-maze", "--report", "--", "true"},
        {"the player takes one file", "garden", "hall", "--", "true"},
        {"give the program after --", "garden", "--report"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct finished run =
            MAZEWAVE("", "robot", cases[i][1], cases[i][2], cases[i][3], cases[i][4]);
        assert_contains(run.err, cases[i][0]);
        assert_int_equal(run.status, 2);
    }
}

int main(void)
{
    enter_scratch_folder();
    write_arena();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_as_the_protocol_says),
        cmocka_unit_test(starters_walk_as_the_left_hand_does),
        cmocka_unit_test(starters_find_a_wall_in_the_open),
        cmocka_unit_test(explains_the_first_departure_from_a_rule),
        cmocka_unit_test(stops_at_max_steps),
        cmocka_unit_test(tells_a_robot_that_it_goes_in_circles),
        cmocka_unit_test(lets_a_robot_redraw_at_length),
        cmocka_unit_test(mentions_the_first_false_wall),
        cmocka_unit_test(stops_a_robot_that_awaits_a_reply_to_a_mistake),
        cmocka_unit_test(every_other_ending_is_a_failure_with_its_reason),
        cmocka_unit_test(goes_on_after_an_unknown_command),
        cmocka_unit_test(refuses_what_cannot_start),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
