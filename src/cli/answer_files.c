#include "cli/answer_files.h"

#include <stdlib.h>

#include "base/text.h"

enum status answer_files_load(struct answer_files *answers, struct options *options)
{
    struct error error;
    bool is_input_taken = !strcmp(options_first_file(options), "-");
    for (size_t i = 0; i < options->lineup.count; i++) {
        struct span entry = options->answer_files[i];
        if (entry.length == 0)
            continue;
        if (!(answers->names[i] = strndup(entry.text, entry.length)))
            return report_no_memory();
        const char *path = answers->names[i] + 1;
        bool is_piped = !strcmp(path, "-");
        if (is_piped && is_input_taken) {
            error_set(&error, "@- needs standard input to itself; name the maze's file");
            return report(nullptr, &error);
        }
        is_input_taken |= is_piped;
        if (!text_file_read(&answers->files[i], path, nullptr, options->read.of[READ_ENCODING],
                            &error))
            return report(path, &error);
        played_answer_init(&answers->played[i], answers->names[i],
                           is_piped ? "Your answer" : file_name_of(path), answers->files[i].text,
                           (struct standard){.options = options->solve, .is_lenient = true});
        options->lineup.members[i].algorithm = &answers->played[i].algorithm;
    }
    return STATUS_OK;
}

void answer_files_destroy(struct answer_files *answers)
{
    for (size_t i = 0; i < MAX_ALGORITHMS_AT_ONCE; i++) {
        free(answers->files[i].bytes);
        free(answers->names[i]);
    }
}
