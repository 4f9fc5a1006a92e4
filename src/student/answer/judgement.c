#include "student/answer/judgement.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

bool judgement_give(struct judgement *judgement, enum ruling ruling, enum cause cause,
                    const char *format, ...)
{
    judgement->ruling = ruling;
    judgement->cause = cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(judgement->message, sizeof judgement->message, format, arguments);
    va_end(arguments);
    return false;
}

void judgement_add(struct judgement *judgement, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append(judgement->message, sizeof judgement->message, format, arguments);
    va_end(arguments);
}

double cost_figure(uint64_t cost)
{
    return round((double)cost / (double)COST_UNIT * 100) / 100;
}
