#include "export/paper/paper.h"

#include "view/shapes/lettering.h"

enum { MARGIN = 38, HEADING = 38, FOOTER = 8, NAME_LINE = 190 };

struct position paper_size(enum paper paper)
{
    return paper == PAPER_A4 ? (struct position){595.28, 841.89} : (struct position){612, 792};
}

struct area paper_body(enum paper paper)
{
    struct position size = paper_size(paper);
    return (struct area){MARGIN, MARGIN + HEADING, size.x - 2 * MARGIN,
                         size.y - 2 * MARGIN - HEADING - FOOTER};
}

void paper_draw_blank(struct surface *surface, struct position level, double width)
{
    struct position from = shifted(level, SOUTH, 6);
    surface_add_line(surface, from, shifted(from, EAST, width));
    surface_stroke(surface, ROLE_PLAIN, 0.6);
}

void paper_draw_heading(struct surface *surface, enum paper paper, const char *title,
                        const char *mark)
{
    enum { LEVEL = MARGIN + 14, GAP = 16 };
    struct position right = {paper_size(paper).x - MARGIN, LEVEL};
    if (mark) {
        right.x -=
            surface_write(surface, right, mark,
                          (struct lettering){.size = 16, .bold = true, .alignment = ALIGN_RIGHT});
    } else {
        right.x -= NAME_LINE;
        paper_draw_blank(surface, right, NAME_LINE);
        right.x -= surface_write(surface, shifted(right, WEST, 6), "Name",
                                 (struct lettering){.size = 11, .alignment = ALIGN_RIGHT});
    }
    surface_write(surface, (struct position){MARGIN, LEVEL}, title,
                  (struct lettering){.size = 20, .bold = true, .room = right.x - GAP - MARGIN});
}

void paper_draw_footer(struct surface *surface, enum paper paper, const char *text)
{
    surface_write(surface, (struct position){MARGIN, paper_size(paper).y - MARGIN + 4}, text,
                  (struct lettering){.size = 7.5, .room = paper_body(paper).width});
}
