/* What a program with some mistake would give for one number of an answer. */
#pragma once

struct prediction {
    enum {
        PREDICTS_NUMBER,
        PREDICTS_CIRCLING,
        PREDICTS_STUCK,   /* after so many squares */
        PREDICTS_NOTHING, /* stuck, in a program that prints only on arriving */
    } kind;
    long squares;
};
