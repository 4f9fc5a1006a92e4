#include "student/answer/judgement.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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
    size_t used = strlen(judgement->message);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(judgement->message + used, sizeof judgement->message - used, format, arguments);
    va_end(arguments);
}

double cost_figure(uint64_t cost)
{
    return round((double)cost / (double)COST_UNIT * 100) / 100;
}
