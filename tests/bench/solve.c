/* Times `mazewave solve` against the textbook baseline, whole processes in turns, parsing included.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/redirect.h"
#include "bench/statistics.h"
#include "support/inputs.h"
#include "support/program.h"
#include "support/pty.h"

enum { ROUNDS = 7 };

/* Returns the seconds taken. */
static double run(const char *program, const char *output, double *megabytes)
{
    double began = seconds_now();
    pid_t child = fork();
    if (child == 0) {
        redirect(STDIN_FILENO, "input", O_RDONLY);
        redirect(STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC);
        execl(program, program, "solve", (char *)nullptr);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child || status != 0)
        exit(EXIT_FAILURE);
    *megabytes = peak_megabytes(usage);
    return seconds_now() - began;
}

static bool answers_agree(void)
{
    FILE *ours = fopen("ours", "r");
    FILE *theirs = fopen("theirs", "r");
    if (!ours || !theirs)
        exit(EXIT_FAILURE);
    int byte = 0;
    while ((byte = getc(ours)) == getc(theirs) && byte != EOF)
        continue;
    bool agree = feof(ours) && feof(theirs);
    fclose(ours);
    fclose(theirs);
    return agree;
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        enum input_kind kind;
        int side, count;
    } races[] = {
        {"mixed", INPUT_MIXED, 40, 2000},        {"mixed", INPUT_MIXED, 40, 20000},
        {"perfect", INPUT_PERFECT, 1295, 1},     {"perfect", INPUT_PERFECT, 4095, 1},
        {"perfect", INPUT_PERFECT, 9999, 1},     {"scattered", INPUT_SCATTERED, 1296, 1},
        {"scattered", INPUT_SCATTERED, 4096, 1}, {"scattered", INPUT_SCATTERED, 10000, 1},
        {"detours", INPUT_DETOURS, 4096, 1},     {"empty", INPUT_EMPTY, 4096, 1},
    };
    if (count != 2)
        return EXIT_FAILURE;
    enter_scratch_folder();
    printf("%-10s %6s %6s %9s %12s %6s %8s\n", "input", "side", "mazes", "solve ms", "textbook ms",
           "ratio", "peak MB");
    for (size_t i = 0; i < sizeof races / sizeof *races; i++) {
        write_input("input", races[i].kind, races[i].side, races[i].count, 2 + i);
        double ours[ROUNDS];
        double theirs[ROUNDS];
        double megabytes = 0;
        for (int round = 0; round < ROUNDS; round++) {
            theirs[round] = run(arguments[1], "theirs", &megabytes);
            ours[round] = run(program_path(), "ours", &megabytes);
        }
        if (!answers_agree()) {
            printf("%s: the answers differ\n", races[i].name);
            return EXIT_FAILURE;
        }
        double our = percentile(ours, ROUNDS, 50);
        double their = percentile(theirs, ROUNDS, 50);
        printf("%-10s %6d %6d %9.1f %12.1f %5.1fx %8.1f\n", races[i].name, races[i].side,
               races[i].count, our * 1e3, their * 1e3, their / our, megabytes);
    }
    return 0;
}
