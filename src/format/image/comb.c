#include "format/image/comb.h"

#include <math.h>

#include "base/number.h"

/* Edges of one kind are one blurred edge within this share of a wall and a corridor together. */
static const double BLUR = 0.2;
/* An edge is on its tooth within this share of the pitch, or within the rounding to pixels. */
static const double TOLERANCE = 0.125;
static const double ROUNDING = 0.7;
/* The share of all edges that letters, marks and specks may have. */
static const double MOST_ASTRAY = 0.125;
/* Below this pitch, runs of one pixel leave none to spare for rounding or specks. */
enum { LEAST_LOOSE_PITCH = 4 };

/* The edges of one kind. */
struct edges {
    const int *counts;
    int size, reach;
};

struct peak {
    int place; /* beyond the edges if there is no such peak */
    double centre, weight;
};

static bool is_within(struct edges edges, struct peak peak)
{
    return peak.place > 0 && peak.place < edges.size;
}

static bool is_peak(struct edges edges, int place)
{
    int count = edges.counts[place];
    for (int away = 1; count && away <= edges.reach; away++)
        if ((place - away >= 0 && edges.counts[place - away] >= count) ||
            (place + away < edges.size && edges.counts[place + away] > count))
            return false;
    return count > 0;
}

/* The next after `place`, in steps of 1 or -1. */
static struct peak next_peak(struct edges edges, int place, int step)
{
    struct peak peak = {place + step, 0, 0};
    while (is_within(edges, peak) && !is_peak(edges, peak.place))
        peak.place += step;
    if (!is_within(edges, peak))
        return peak;
    int reach = min_int(edges.reach, 1);
    for (int at = peak.place - reach; at <= min_int(peak.place + reach, edges.size - 1); at++) {
        peak.weight += edges.counts[at];
        peak.centre += (double)edges.counts[at] * at;
    }
    peak.centre /= peak.weight;
    return peak;
}

/* The mean of those steps from peak to peak that are about as long as the guess. */
static double mean_step(const struct edges edges[EDGE_COUNT], double guess)
{
    double shortest = guess - fmax(guess / 4, fmin(1, guess / 3));
    double longest = guess + fmax(guess / 4, fmin(1, guess / 2));
    double sum = 0;
    double weight = 0;
    for (const struct edges *kind = edges; kind < edges + EDGE_COUNT; kind++)
        for (struct peak peak = next_peak(*kind, 0, 1), next; is_within(*kind, peak); peak = next) {
            next = next_peak(*kind, peak.place, 1);
            double step = next.centre - peak.centre;
            if (step >= shortest && step <= longest) {
                sum += step * fmin(peak.weight, next.weight);
                weight += fmin(peak.weight, next.weight);
            }
        }
    return weight > 0 ? sum / weight : guess;
}

/* Sums for a least-squares line through the places of the teeth. */
struct line {
    double weight, tooth, place, tooth_tooth, tooth_place;
};

static void add_tooth(struct line *line, double tooth, struct peak peak)
{
    line->weight += peak.weight;
    line->tooth += peak.weight * tooth;
    line->place += peak.weight * peak.centre;
    line->tooth_tooth += peak.weight * tooth * tooth;
    line->tooth_place += peak.weight * tooth * peak.centre;
}

/* Numbers the peaks outwards from the strongest. Each is measured from the one before, so that an
 * error in the pitch does not add up. */
static struct line number_teeth(struct edges edges, double pitch, double tolerance)
{
    struct peak anchor = {};
    for (struct peak peak = next_peak(edges, 0, 1); is_within(edges, peak);
         peak = next_peak(edges, peak.place, 1))
        anchor = peak.weight > anchor.weight ? peak : anchor;
    struct line line = {};
    add_tooth(&line, 0, anchor);
    for (int step = -1; step <= 1; step += 2) {
        double tooth = 0;
        double latest = anchor.centre;
        for (struct peak peak = next_peak(edges, anchor.place, step); is_within(edges, peak);
             peak = next_peak(edges, peak.place, step)) {
            double teeth = round((peak.centre - latest) / pitch);
            if (teeth == 0 || fabs(peak.centre - latest - teeth * pitch) > 1.5 * tolerance)
                continue;
            tooth += teeth;
            latest = peak.centre;
            add_tooth(&line, tooth, peak);
        }
    }
    return line;
}

/* The slope that fits both lines best, or `guess` if each is a single tooth. */
static double shared_slope(const struct line lines[EDGE_COUNT], double guess)
{
    double variance = 0;
    double covariance = 0;
    for (const struct line *line = lines; line < lines + EDGE_COUNT; line++) {
        variance += line->tooth_tooth - line->tooth * line->tooth / line->weight;
        covariance += line->tooth_place - line->tooth * line->place / line->weight;
    }
    return variance > 0 ? covariance / variance : guess;
}

static double distance_to_tooth(const struct comb *comb, enum edge edge, double place)
{
    return fabs(
        remainder(place - comb->origin - (edge == INTO_FLOOR ? comb->wall : 0), comb->pitch));
}

/* Measures the comb by the peaks that lie on it, and returns the share of the edges that do not.
 * Slanted lines make no peaks, so edges far from every tooth count too. */
static double lay_on_edges(struct comb *comb, const struct edges edges[EDGE_COUNT],
                           double tolerance)
{
    double total = 0;
    double astray = 0;
    for (enum edge edge = INTO_WALL; edge < EDGE_COUNT; edge++) {
        /* A blurred edge spreads further than its peak, but not over the whole pitch. */
        double fringe = fmax(tolerance, fmin(tolerance + edges[edge].reach, comb->pitch / 3));
        int seen = 0;
        for (int place = 1; place < edges[edge].size; place++) {
            int count = edges[edge].counts[place];
            bool is_top = is_peak(edges[edge], place);
            double centre = is_top ? next_peak(edges[edge], place - 1, 1).centre : place;
            double away = count ? distance_to_tooth(comb, edge, centre) : 0;
            total += count;
            if (away > (is_top ? tolerance : fringe)) {
                astray += count;
            } else if (is_top) {
                comb->slack = fmax(comb->slack, away);
                seen++;
            }
        }
        comb->teeth_seen = max_int(comb->teeth_seen, seen);
    }
    comb->has_strays = astray > 0;
    return astray / total;
}

static double modulo(double value, double divisor)
{
    return value - floor(value / divisor) * divisor;
}

bool comb_fit(struct comb *comb, const struct profile *profile, struct runs runs, double guess)
{
    bool is_exact = min_int(runs.wall, runs.floor) == 1 && guess < LEAST_LOOSE_PITCH;
    int reach = (int)(BLUR * (runs.wall + runs.floor));
    reach = min_int(reach, (int)ceil(guess / 2) - 1);
    struct edges edges[EDGE_COUNT] = {{profile->edges[INTO_WALL], profile->size, reach},
                                      {profile->edges[INTO_FLOOR], profile->size, reach}};
    double pitch = is_exact ? round(guess) : mean_step(edges, guess);
    double tolerance = is_exact ? 0.01 : fmax(ROUNDING, TOLERANCE * pitch);
    struct line lines[EDGE_COUNT] = {number_teeth(edges[INTO_WALL], pitch, tolerance),
                                     number_teeth(edges[INTO_FLOOR], pitch, tolerance)};
    if (lines[INTO_WALL].weight == 0 || lines[INTO_FLOOR].weight == 0)
        return false;
    pitch = is_exact ? pitch : shared_slope(lines, pitch);
    double origins[EDGE_COUNT];
    for (enum edge edge = INTO_WALL; edge < EDGE_COUNT; edge++)
        origins[edge] = (lines[edge].place - pitch * lines[edge].tooth) / lines[edge].weight;
    *comb = (struct comb){.origin = modulo(origins[INTO_WALL], pitch),
                          .pitch = pitch,
                          .wall = modulo(origins[INTO_FLOOR] - origins[INTO_WALL], pitch)};
    return lay_on_edges(comb, edges, tolerance) <= (is_exact ? 0 : MOST_ASTRAY);
}
