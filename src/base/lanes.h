/* Sixteen bytes at a time. The compiler turns these into SSE2 on x86-64 and NEON on Arm. */
#pragma once

#include <stdint.h>
#include <string.h>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bytes are read as words, low first");

enum { LANE_COUNT = 16 };

typedef uint8_t lanes __attribute__((vector_size(LANE_COUNT)));
typedef uint64_t lane_words __attribute__((vector_size(LANE_COUNT)));

static inline lanes lanes_load(const void *bytes)
{
    lanes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

static inline void lanes_store(void *bytes, lanes value)
{
    memcpy(bytes, &value, sizeof value);
}

/* These give 0xff in each lane that passes the test and 0 in the others. */
static inline lanes lanes_equal(lanes value, uint8_t byte)
{
    return (lanes)(value == byte);
}

static inline lanes lanes_have(lanes value, uint8_t bits)
{
    return lanes_equal(value & bits, bits);
}

static inline lanes lanes_first(int count)
{
    static const uint64_t ramp[] = {UINT64_MAX, UINT64_MAX, 0, 0};
    return lanes_load((const uint8_t *)ramp + LANE_COUNT - count);
}

/* The first lane that is not 0. There must be one. */
static inline int lanes_find(lanes value)
{
    lane_words words = (lane_words)value;
    return words[0] ? __builtin_ctzll(words[0]) / 8 : 8 + __builtin_ctzll(words[1]) / 8;
}

static inline bool lanes_any(lanes value)
{
    lane_words words = (lane_words)value;
    return (words[0] | words[1]) != 0;
}
