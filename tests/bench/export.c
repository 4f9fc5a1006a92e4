/* Times the pictures and the worksheets, whole processes. */
#include <stdio.h>
#include <sys/stat.h>

#include "bench/statistics.h"
#include "support/inputs.h"
#include "support/program.h"
#include "support/pty.h"

enum { ROUNDS = 5 };

int main(void)
{
    static const char *const jobs[][11] = {
        {"export", "-o", "40.gif", "cornfield"},
        {"export", "-o", "40.png", "cornfield"},
        {"export", "-o", "40.svg", "cornfield"},
        {"export", "-o", "1295.png", "1295"},
        {"export", "-o", "4095.png", "4095"},
        {"export", "-o", "4095.gif", "4095"},
        {"worksheet", "-o", "30.pdf", "--key", "key.pdf", "--count", "30", "--seed", "1"},
        {"worksheet", "-o", "300.pdf", "--key", "key.pdf", "--count", "300", "--seed", "1"},
    };
    enter_scratch_folder();
    write_input("1295", INPUT_PERFECT, 1295, 1, 1);
    write_input("4095", INPUT_PERFECT, 4095, 1, 1);
    printf("%-10s %-10s %8s %8s\n", "command", "output", "ms", "KB");
    for (size_t i = 0; i < sizeof jobs / sizeof *jobs; i++) {
        double times[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            double began = seconds_now();
            if (program_run(jobs[i], nullptr, -1).status != 0)
                return EXIT_FAILURE;
            times[round] = seconds_now() - began;
        }
        struct stat status;
        if (stat(jobs[i][2], &status) != 0)
            return EXIT_FAILURE;
        printf("%-10s %-10s %8.0f %8.0f\n", jobs[i][0], jobs[i][2],
               percentile(times, ROUNDS, 50) * 1e3, (double)status.st_size / 1e3);
    }
    return 0;
}
